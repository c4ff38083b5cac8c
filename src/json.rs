//! JSON values as text.

use regex::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::LazyLock;

/// Reads half of a surrogate pair, which Python and JavaScript write when they cut a string, as U+FFFD.
pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pair = r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w";
        Regex::new(&format!(r"{pair}|(\\u[dD][89a-fA-F]\w\w)|\\.")).expect("a valid pattern")
    });
    serde_json::from_str(text).or_else(|error| {
        if !text.contains("\\u") {
            return Err(error);
        }
        let whole = |it: &Captures| it.get(1).map_or(&it[0], |_| r"\ufffd").to_owned();
        serde_json::from_str(&ESCAPE.replace_all(text, whole))
    })
}

/// A list's items, or anything else alone.
pub fn one_or_many(value: &Value) -> &[Value] {
    value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Changes every text in a value.
pub fn each_text(value: &mut Value, change: &mut impl FnMut(&mut String)) {
    match value {
        Value::String(text) => change(text),
        Value::Array(items) => items.iter_mut().for_each(|it| each_text(it, change)),
        Value::Object(fields) => fields.values_mut().for_each(|it| each_text(it, change)),
        _ => {}
    }
}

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
    let parsed = ends.find_map(|end| parse(&closed(&text[..end])).ok());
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
