//! `init --from-curl`: the target of an app, from one of its requests.

use crate::cli::say;
use crate::input::read_text;
use crate::render::inert_line;
use crate::targets::curl::{Draft, draft};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::io::{IsTerminal, Read, Write};
use std::path::Path;

const MAX_BYTES: u64 = 16 << 20;

/// `given` is the command itself, its file, or `-`.
pub fn ask(given: &str, folder: &Path) -> Result<Draft> {
    let command = match given {
        "-" => {
            if std::io::stdin().is_terminal() {
                say("Paste the curl command, then press Enter and Ctrl-D.");
            }
            std::io::read_to_string(std::io::stdin().take(MAX_BYTES))?
        }
        _ if given.trim().contains(char::is_whitespace) && !Path::new(given).exists() => {
            given.into()
        }
        _ => read_text(given.as_ref())?,
    };
    let dotenv = std::fs::read_to_string(folder.join(".env")).unwrap_or_default();
    let is_taken = |name: &str| dotenv.contains(name) || std::env::var_os(name).is_some();
    draft(&command, &is_taken).context("--from-curl")
}

pub fn config(draft: &Draft) -> Result<String> {
    Ok(serde_saphyr::to_string(
        &json!({"version": 1, "targets": {"app": draft.target}}),
    )?)
}

/// Adds the credentials to `.env`, and keeps that out of git. Returns what to tell the user.
pub fn finish(draft: &Draft, folder: &Path) -> Result<String> {
    let mut text = String::new();
    if !draft.variables.is_empty() {
        let ignored = folder.join(".gitignore");
        if !std::fs::read_to_string(&ignored)
            .unwrap_or_default()
            .lines()
            .any(|it| it.trim() == ".env")
        {
            append(&ignored, ".env\n")?;
        }
        let line = |(name, value): &(String, String)| {
            format!("{name}={}\n", json!(value).to_string().replace('$', "\\$"))
        };
        append(
            &folder.join(".env"),
            &String::from_iter(draft.variables.iter().map(line)),
        )?;
        let names = Vec::from_iter(draft.variables.iter().map(|it| it.0.as_str())).join(", ");
        text += &format!(
            "Wrote {names} to {}\n",
            inert_line(&folder.join(".env").to_string_lossy())
        );
    }
    let place = draft.target["reply"].as_str().filter(|it| !it.is_empty());
    let said = format!(
        "The reply is {}: {}",
        place.map_or("the whole answer".into(), |it| format!("at {it}")),
        draft.reply
    );
    let notes = draft
        .notes
        .iter()
        .map(|it| format!("- {}\n", inert_line(it)));
    Ok(format!(
        "{text}\n{}\n{}",
        inert_line(&said),
        String::from_iter(notes)
    ))
}

fn append(path: &Path, lines: &str) -> Result<()> {
    ensure!(
        !path.is_symlink(),
        "{} is a link, and nothing was added to it",
        path.display()
    );
    let is_unended = std::fs::read(path).is_ok_and(|it| it.last().is_some_and(|it| *it != b'\n'));
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.append(true).create(true).open(path);
    let written =
        file.and_then(|mut it| write!(it, "{}{lines}", if is_unended { "\n" } else { "" }));
    written.with_context(|| format!("can't write {}", path.display()))
}
