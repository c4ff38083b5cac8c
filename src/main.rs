//! fencepost measures whether a model takes orders from text that it should only read.
//!
//! Data moves one way, and a module imports only from those before it:
//! `suite` → `world` → `plan` → `target` → `run` → `score` → `import` → `stats` → `store` →
//! `report` → `lab` → `cli`.

mod chat;
mod cli;
mod import;
mod input;
mod lab;
mod named;
mod noun;
mod plan;
mod report;
mod run;
mod score;
mod stats;
mod store;
mod suite;
mod targets;
mod world;

// A trial makes thousands of small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
