//! Commands, spelled for the user to type again.

use fencepost::render::inert_line;
use std::path::Path;

pub const DEFAULT_STORE: &str = ".fencepost/results.db";

/// This process's command, quoted for a POSIX shell.
pub fn command_line() -> String {
    let words = std::env::args_os()
        .skip(1)
        .map(|it| quoted(&it.to_string_lossy()));
    format!("fencepost {}", Vec::from_iter(words).join(" "))
}

/// The long flags of this command that `keep` accepts, as typed, each after a space.
/// All that it accepts must take a value.
pub fn typed_flags(keep: impl Fn(&str) -> bool) -> String {
    let mut words = std::env::args_os().map(|it| it.to_string_lossy().into_owned());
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

pub fn quoted(word: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || "-_./:@,=+%".contains(it);
    match word.chars().all(is_plain) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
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
