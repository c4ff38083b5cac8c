//! `import`, on small files in each tool's format.

mod agentdojo;
mod databoundary;
mod injecagent;
