//! Commands, spelled for the user to type again.

pub use crate::quoting::quoted;
use crate::render::inert_line;
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

pub const DEFAULT_STORE: &str = ".fencepost/results.db";

/// The program and its arguments. Under Python, the process's own would name the interpreter.
static COMMAND: OnceLock<(Vec<String>, Vec<String>)> = OnceLock::new();

pub fn remember(program: Vec<String>, arguments: &[OsString]) {
    COMMAND.get_or_init(|| (program, words(arguments)));
}

pub fn words(arguments: &[OsString]) -> Vec<String> {
    arguments
        .iter()
        .map(|it| it.to_string_lossy().into())
        .collect()
}

pub fn program() -> &'static [String] {
    &COMMAND.get_or_init(Default::default).0
}

fn typed() -> &'static [String] {
    &COMMAND.get_or_init(Default::default).1
}

/// This process's command, quoted for a POSIX shell.
pub fn command_line() -> String {
    let words = typed().iter().map(|it| quoted(it));
    format!("fencepost {}", Vec::from_iter(words).join(" "))
}

/// The long flags of this command that `keep` accepts, as typed, each after a space.
/// All that it accepts must take a value.
pub fn typed_flags(keep: impl Fn(&str) -> bool) -> String {
    let mut words = typed().iter().cloned();
    let mut kept = String::new();
    while let Some(word) = words.next() {
        let name = word.split('=').next().unwrap_or_default();
        if name.strip_prefix("--").is_some_and(&keep) {
            let value = (name == word).then(|| words.next()).flatten();
            kept.extend(
                [word]
                    .into_iter()
                    .chain(value)
                    .map(|it| format!(" {}", quoted(&it))),
            );
        }
    }
    kept
}

/// A command to suggest, spelled so that it works where this one was typed.
pub fn suggestion(arguments: &str, store: &Path) -> String {
    let is_cargo_run = std::env::var("CARGO_PKG_NAME").is_ok_and(|it| it == env!("CARGO_PKG_NAME"));
    let program = if is_cargo_run {
        "cargo run --release --"
    } else {
        "fencepost"
    };
    match store == Path::new(DEFAULT_STORE) {
        true => format!("{program} {arguments}"),
        false => format!(
            "{program} {arguments} --store {}",
            quoted(&store.to_string_lossy())
        ),
    }
}

/// Commands to suggest, each with its purpose.
pub fn next_steps(next: &[(String, &str)]) -> String {
    let line =
        |(command, purpose): &(String, &str)| format!("  {}   # {purpose}\n", inert_line(command));
    format!("Next:\n{}", String::from_iter(next.iter().map(line)))
}
