//! The `fencepost` command.

// A trial makes thousands of small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    let program = std::env::current_exe().unwrap_or(env!("CARGO_BIN_NAME").into());
    let program = vec![program.to_string_lossy().into()];
    fencepost::cli::main(program, std::env::args_os().skip(1).collect()).into()
}
