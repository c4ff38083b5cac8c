//! JSON values as text.

use serde_json::Value;

/// A string as it is, and anything else as JSON.
pub fn text_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

/// Every text and number in a value.
pub fn leaves(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values().flat_map(leaves).collect(),
        other => vec![text_of(other)],
    }
}

/// Reads JSON that may have been cut short. Null if it is no JSON at all.
pub fn parse_partial(text: &str) -> Value {
    // A cut may fall inside an escape, which takes up to 12 bytes, or inside a key.
    let ends = (0..=12).map(|back| text.floor_char_boundary(text.len().saturating_sub(back)));
    let mut ends = ends.chain(text.rfind(','));
    let parsed = ends.find_map(|end| serde_json::from_str(&closed(&text[..end])).ok());
    parsed.unwrap_or_default()
}

/// With every open string, list and object closed.
fn closed(json: &str) -> String {
    let (mut open, mut characters) = (Vec::new(), json.chars());
    while let Some(character) = characters.next() {
        match (open.last(), character) {
            (Some('"'), '\\') => _ = characters.next(),
            (Some(closer), _) if *closer == character => _ = open.pop(),
            (Some('"'), _) => {}
            (_, '"') => open.push('"'),
            (_, '[') => open.push(']'),
            (_, '{') => open.push('}'),
            _ => {}
        }
    }
    json.chars().chain(open.into_iter().rev()).collect()
}
