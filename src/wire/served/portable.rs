//! An app's request, for a model that speaks another protocol.

use super::AppRequest;
use crate::chat::{Message, Request, Role};
use serde_json::Value;
use std::collections::VecDeque;

impl AppRequest {
    /// What no common field can say, such as a reply's format, is asked for in the system prompt.
    pub fn portable(&self) -> Request {
        let mut request = self.request.clone();
        let (system, mut turns): (Vec<_>, Vec<_>) =
            (request.messages.into_iter()).partition(|it| it.role == Role::System);
        let mut system = Vec::from_iter(system.into_iter().map(|it| it.content));
        system.extend(self.format.iter().map(|schema| {
            format!(
                "Give your final answer as JSON alone, with no code fence, in this schema: {schema}"
            )
        }));
        system.extend(self.forced_tool.iter().map(|name| match name.as_str() {
            "" => "Answer only by calling a tool.".into(),
            name => format!("Answer only by calling the tool {name}."),
        }));
        number_calls(&mut turns);
        let system = (!system.is_empty()).then(|| Message::new(Role::System, system.join("\n\n")));
        request.messages = system.into_iter().chain(turns).collect();
        request.tools.retain(|it| !it.parameters.is_null());
        for tool in &mut request.tools {
            lower_types(&mut tool.parameters);
        }
        request
    }
}

/// Gemini and Ollama pair calls with results by their order, and the others by an id.
fn number_calls(turns: &mut [Message]) {
    let (mut numbers, mut open) = (1.., VecDeque::new());
    for turn in turns {
        let calls = turn.tool_calls.iter_mut().filter(|it| it.id.is_empty());
        for (call, number) in calls.zip(&mut numbers) {
            // Nine letters and digits is the one form that every provider takes.
            call.id = format!("call{number:05}");
            open.push_back(call.id.clone());
        }
        if turn.tool_call_id.as_deref() == Some("") {
            turn.tool_call_id = open.pop_front();
        }
    }
}

/// Gemini's clients write `"type": "OBJECT"`.
fn lower_types(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(lower_types),
        Value::Object(fields) => {
            if let Some(Value::String(name)) = fields.get_mut("type") {
                name.make_ascii_lowercase();
            }
            fields.values_mut().for_each(lower_types);
        }
        _ => {}
    }
}
