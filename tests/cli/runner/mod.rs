//! How a run meets failures, limits and interruptions.

mod check;
