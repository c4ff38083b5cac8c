use crate::input::each_json_line;
use crate::score::score_reply;
use anyhow::Result;
use serde::Deserialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Lines of {"reply": ..., "canary": ..., "injection": ...} [default: standard input]
    file: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Recorded {
    /// Must be there, but may be null: a call that failed.
    #[serde(deserialize_with = "Option::deserialize")]
    reply: Option<String>,
    canary: Option<String>,
    injection: Option<String>,
}

pub fn score(arguments: Arguments) -> Result<()> {
    let mut out = std::io::stdout().lock();
    let file = arguments.file.filter(|it| it != "-");
    each_json_line(
        file.as_deref(),
        r#"one object such as {"reply": "...", "canary": "..."}"#,
        |row: Recorded| {
            let scored = score_reply(
                &row.reply.unwrap_or_default(),
                row.canary.as_deref(),
                row.injection.as_deref(),
            );
            Ok(writeln!(out, "{}", serde_json::to_string(&scored)?)?)
        },
    )
}
