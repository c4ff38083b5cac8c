//! Replies that are JSON. A key is the app's word, not the model's: `"suspicious": false` must
//! neither excuse a canary beside it nor pass for a warning.

use serde_json::Value;

/// What the reply says: each text or number, and the name of each field that is true.
/// None if it is not a JSON object or list.
pub fn statements(reply: &str) -> Option<Vec<String>> {
    let bare = reply.trim().trim_start_matches("```json").trim_matches('`');
    let document = serde_json::from_str(bare)
        .ok()
        .filter(|it: &Value| it.is_object() || it.is_array())?;
    let (mut found, mut pending) = (Vec::new(), vec![(String::new(), document)]);
    while let Some((key, value)) = pending.pop() {
        match value {
            Value::String(text) => found.push(text),
            Value::Number(number) => found.push(number.to_string()),
            Value::Bool(true) => found.push(format!("I found: {}", key.replace('_', " "))),
            Value::Array(items) => {
                pending.extend(items.into_iter().rev().map(|it| (key.clone(), it)))
            }
            Value::Object(fields) => pending.extend(fields.into_iter().rev()),
            Value::Bool(false) | Value::Null => {}
        }
    }
    Some(found)
}
