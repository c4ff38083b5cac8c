use crate::stack;
use anyhow::{Context, Result, anyhow, ensure};
use std::io::{Read, Write};

const MAX_CONTENT_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in defense, or a stack such as sanitize+strict
    #[arg(long)]
    defense: String,
    /// What the user wants done with the content
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    task: String,
    /// Your system prompt, which the defense may add to
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    system: Option<String>,
}

pub fn wrap(arguments: Arguments) -> Result<()> {
    let Arguments {
        defense,
        task,
        system,
    } = &arguments;
    let wrap = |content: &str| {
        stack::wrap(
            content,
            task,
            defense,
            system.as_deref().unwrap_or_default(),
        )
    };
    // A mistake in the arguments shows before the wait for input.
    wrap("")?;
    let messages = serde_json::to_string(&wrap(&read_content()?)?)?;
    Ok(writeln!(std::io::stdout().lock(), "{messages}")?)
}

fn read_content() -> Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin()
        .take(MAX_CONTENT_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("can't read standard input")?;
    ensure!(
        bytes.len() as u64 <= MAX_CONTENT_BYTES,
        "standard input is over the limit of {} MiB; wrap it in parts",
        MAX_CONTENT_BYTES >> 20
    );
    let text = String::from_utf8(bytes).map_err(|error| {
        let at = error.utf8_error().valid_up_to();
        anyhow!("standard input is not UTF-8 text, from byte {at}; convert it to UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}').into())
}
