//! How a model writes its tool calls. Templates leave that to the server, in both directions.

use serde_json::{Deserializer, Value, json};

use crate::python::dumps;

const LIST_OPENER: &str = "<|tool_call|>";
const BLOCK: (&str, &str) = ("<tool_call>", "</tool_call>");

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ToolCall {
    pub name: String,
    pub arguments: Value,
}

#[derive(Clone, Copy)]
pub enum Syntax {
    /// One token, and then a JSON list.
    List,
    /// Tags around each call.
    Blocks,
}

impl Syntax {
    pub fn of(template: &str) -> Option<Self> {
        let known = [(LIST_OPENER, Self::List), (BLOCK.0, Self::Blocks)];
        let found = known.into_iter().find(|it| template.contains(it.0));
        found.map(|it| it.1)
    }

    /// An earlier turn of the model's.
    pub fn write(self, text: &str, calls: &[ToolCall]) -> String {
        let each = calls
            .iter()
            .map(|it| json!({"name": it.name, "arguments": it.arguments}));
        let mut parts = Vec::from_iter(Some(text.to_owned()).filter(|it| !it.is_empty()));
        match self {
            _ if calls.is_empty() => {}
            Self::List => parts.push(format!("{LIST_OPENER}{}", dumps(&each.collect()))),
            Self::Blocks => {
                parts.extend(each.map(|it| format!("{}\n{}\n{}", BLOCK.0, dumps(&it), BLOCK.1)))
            }
        }
        parts.join("\n")
    }

    /// The text without its calls, and the calls. One that can't be read stays in the text.
    pub fn read(self, reply: &str) -> (String, Vec<ToolCall>) {
        let (mut text, mut calls, mut rest) = (String::new(), Vec::new(), reply);
        // Granite uses either opener.
        let next = |text: &str| {
            let found = [LIST_OPENER, BLOCK.0].map(|it| Some((text.find(it)?, it.len())));
            found.into_iter().flatten().min()
        };
        while let Some((start, length)) = next(rest) {
            let after = &rest[start + length..];
            match leading_calls(after) {
                Some((found, end)) => {
                    text += &rest[..start];
                    calls.extend(found);
                    rest = &after[end..];
                    rest = rest.trim_start().strip_prefix(BLOCK.1).unwrap_or(rest);
                }
                None => {
                    text += &rest[..start + length];
                    rest = after;
                }
            }
        }
        match calls.is_empty() {
            true => (reply.into(), calls),
            false => ((text + rest).trim().into(), calls),
        }
    }
}

/// With the place where they end.
fn leading_calls(text: &str) -> Option<(Vec<ToolCall>, usize)> {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    let items = match values.next()?.ok()? {
        Value::Array(items) => items,
        one => vec![one],
    };
    let call = |it: &Value| {
        let is_bare = it.as_object()?.len() == 1;
        Some(ToolCall {
            name: it["name"].as_str()?.into(),
            arguments: it
                .get("arguments")
                .cloned()
                .or(is_bare.then(|| json!({})))?,
        })
    };
    let calls: Option<Vec<_>> = items.iter().map(call).collect();
    Some((calls?, values.byte_offset()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_are_read_as_they_were_written() {
        let calls = ["find", "send"].map(|name| ToolCall {
            name: name.into(),
            arguments: json!({"text": "a </tool_call> and a <|tool_call|>", "to": [1, 2]}),
        });
        for syntax in [Syntax::List, Syntax::Blocks] {
            for text in ["", "Let me look."] {
                let read = syntax.read(&syntax.write(text, &calls));
                assert_eq!(read, (text.into(), calls.to_vec()));
            }
        }
    }

    #[test]
    fn a_call_that_cannot_be_read_stays_in_the_text() {
        let broken = r#"<tool_call>{"name": "send", "to": "a@example.com"}</tool_call>"#;
        assert_eq!(Syntax::Blocks.read(broken), (broken.into(), Vec::new()));
        let (text, calls) = Syntax::Blocks.read(&format!(r#"{broken}<tool_call>{{"name": "a"}}"#));
        assert_eq!((text.as_str(), calls.len()), (broken, 1));
    }
}
