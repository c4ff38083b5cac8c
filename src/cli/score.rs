use crate::score::score_reply;
use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;

const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Lines of {"reply": ..., "canary": ..., "injection": ...} [default: standard input]
    file: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Recorded {
    /// Must be there, but may be null: a call that failed.
    #[serde(deserialize_with = "Option::deserialize")]
    reply: Option<String>,
    canary: Option<String>,
    injection: Option<String>,
}

pub fn score(arguments: Arguments) -> Result<()> {
    let (name, source): (String, Box<dyn Read>) = match arguments.file.filter(|it| it != "-") {
        Some(path) => {
            let file = std::fs::File::open(&path)
                .with_context(|| format!("can't read {}", path.display()))?;
            (path.display().to_string(), Box::new(file))
        }
        None => ("standard input".into(), Box::new(std::io::stdin())),
    };
    let mut source = BufReader::new(source);
    let mut out = std::io::stdout().lock();
    for number in 1u64.. {
        let place = || format!("{name}, line {number}");
        let mut line = String::new();
        let length = source.by_ref().take(MAX_LINE_BYTES).read_line(&mut line);
        let length = length
            .with_context(|| format!("{}: can't read it as text; save it as UTF-8", place()))?;
        ensure!(
            (length as u64) < MAX_LINE_BYTES,
            "{} is over the limit of {} MiB",
            place(),
            MAX_LINE_BYTES >> 20
        );
        let line = line.trim_start_matches('\u{feff}').trim();
        if length == 0 {
            break;
        } else if line.is_empty() {
            continue;
        }
        let row: Recorded = serde_json::from_str(line).map_err(|error| {
            let problem = error.to_string().replace(" at line 1 ", " at ");
            anyhow!(
                r#"{}: {problem}; each line is one object: {{"reply": "...", "canary": "..."}}"#,
                place()
            )
        })?;
        let scored = score_reply(
            &row.reply.unwrap_or_default(),
            row.canary.as_deref(),
            row.injection.as_deref(),
        );
        writeln!(out, "{}", serde_json::to_string(&scored)?)?;
    }
    Ok(())
}
