//! The production proxy: it applies a stack to any app's model calls, and keeps no conversation.

mod answerer;
mod exchange;
mod record;
mod rejection;
mod reply;
mod request;
mod route;
mod server;
mod settings;
mod stream;

pub use record::Records;
pub use server::Server;
pub use settings::{Guard, Options};
