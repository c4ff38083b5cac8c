use anyhow::{Context, Result, anyhow, bail, ensure};
use fencepost::mediator::Mediator;
use fencepost::plan::plain_messages;
use fencepost::suite::built_in_defense;
use fencepost_defenses::{Charset, Defense, Fence, Prompt};
use std::io::{Read, Write};

const MAX_CONTENT_BYTES: u64 = 16 << 20;
/// What a suite uses unless it says otherwise.
const DELIMITER_LENGTH: usize = 32;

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
    let defense = built_in_defense(&arguments.defense)?;
    for name in arguments.defense.split('+').map(str::trim) {
        if let Some(reason) = obstacle(&name.parse()?) {
            bail!(
                "wrap can't apply `{name}`, which {reason}; leave it out, or use the \
                fencepost-defenses crate"
            );
        }
    }
    ensure!(
        !arguments.task.trim().is_empty(),
        "--task is empty; say what the model should do with the content"
    );
    let mut prompt = Prompt::new(arguments.task, read_content()?);
    prompt.system = arguments.system.unwrap_or_default();
    let fence = Fence::random(DELIMITER_LENGTH, Charset::Hex);
    let (_, guarded) = Mediator::new(&defense, &fence, prompt).rehearse()?;
    let messages = serde_json::to_string(&plain_messages(&guarded))?;
    Ok(writeln!(std::io::stdout().lock(), "{messages}")?)
}

fn obstacle(defense: &Defense) -> Option<&'static str> {
    if defense.asks_about_content() {
        Some("needs a model call")
    } else if defense.filters_output() {
        Some("acts on the model's reply")
    } else if defense.guards_actions() {
        Some("acts on the model's tool calls")
    } else {
        None
    }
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
