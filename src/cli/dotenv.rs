use anyhow::{Result, anyhow};
use fencepost::input::read_text;
use std::path::Path;

/// Adds `.env` to the environment; variables that are set already win. Call it before any thread starts.
pub fn load_dotenv() -> Result<()> {
    let path = Path::new(".env");
    if !path.is_file() {
        return Ok(());
    }
    let text = read_text(path)?;
    // The library's own message quotes the line, which may hold a key.
    dotenvy::from_read(text.as_bytes()).map_err(|error| {
        let line = match &error {
            dotenvy::Error::LineParse(bad, _) => text.find(bad.trim()),
            _ => None,
        };
        let line = line.map(|offset| format!(":{}", text[..offset].matches('\n').count() + 1));
        anyhow!(
            ".env{}: write each line as NAME=value, with quotes around a value that has spaces",
            line.unwrap_or_default()
        )
    })
}
