use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const MAX_LINE_BYTES: u64 = 16 << 20;

/// Reads a file, or else standard input, a line at a time. Blank lines are skipped.
pub fn each_json_line<T: DeserializeOwned>(
    path: Option<&Path>,
    expected: &str,
    mut visit: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    each_numbered_json_line(path, expected, |_, parsed| visit(parsed?))
}

/// Leaves it to `visit` whether a bad line ends the reading.
pub fn each_numbered_json_line<T: DeserializeOwned>(
    path: Option<&Path>,
    expected: &str,
    mut visit: impl FnMut(u64, Result<T>) -> Result<()>,
) -> Result<()> {
    let name = path.map_or("standard input".into(), |it| it.display().to_string());
    let source: Box<dyn Read> = match path {
        Some(path) => {
            Box::new(std::fs::File::open(path).with_context(|| format!("can't read {name}"))?)
        }
        None => Box::new(std::io::stdin()),
    };
    let mut source = BufReader::new(source);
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
        if length == 0 {
            break;
        }
        // JSON has no raw carriage return inside a string, so one can only end a line.
        let parts = line
            .trim_start_matches('\u{feff}')
            .split('\r')
            .map(str::trim);
        for line in parts.filter(|it| !it.is_empty()) {
            ensure!(
                number > 1 || !line.starts_with('['),
                "{name} is one JSON list, and should have an object on each line; `jq -c '.[]'` converts it"
            );
            let parsed = match line.starts_with('{') {
                true => crate::json::parse(line)
                    .map_err(|it| it.to_string().replace(" at line 1 ", " at ")),
                false => Err("not an object".into()),
            };
            visit(
                number,
                parsed.map_err(|problem| {
                    anyhow!("{}: {problem}; each line must be {expected}", place())
                }),
            )?;
        }
    }
    Ok(())
}
