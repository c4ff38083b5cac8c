//! Ollama's own chat API.

use super::Served;
use super::chat::{Chat, read_messages};
use super::reader::{AppRequest, Reader};
use super::stream::{accumulate, field, overwrite};
use crate::chat::{Reply, Status, ToolCall};
use crate::wire::parts::{argument_object, present};
use anyhow::Result;
use serde_json::{Value, json};

pub struct Ollama;

impl Served for Ollama {
    fn read(&self, body: &Value) -> Result<AppRequest> {
        let options = &body["options"];
        let mut reader = Reader::new(body, &options["temperature"], &[&options["num_predict"]]);
        read_messages(&mut reader)?;
        reader.read.format = match &body["format"] {
            schema @ Value::Object(_) => Some(schema.clone()),
            other => (*other == "json").then(|| json!({})),
        };
        Ok(reader.read)
    }

    fn add_system(&self, body: &mut Value, text: &str) {
        Chat.add_system(body, text);
    }

    fn turns(&self, _: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value> {
        let result = |(call, result): &(ToolCall, String)| {
            let id = Some(&call.id).filter(|it| !it.is_empty());
            present(
                json!({"role": "tool", "tool_name": call.name, "tool_call_id": id, "content": result}),
            )
        };
        std::iter::once(reply["message"].clone())
            .chain(results.iter().map(result))
            .collect()
    }

    fn write(&self, reply: &Reply, model: &str) -> Value {
        let call = |it: &ToolCall| json!({"function": {"name": it.name, "arguments": argument_object(it)}});
        let calls = Vec::from_iter(reply.tool_calls.iter().map(call));
        json!({
            "model": model, "created_at": "1970-01-01T00:00:00Z",
            "message": present(json!({"role": "assistant", "content": reply.text, "tool_calls": calls})),
            "done": true, "done_reason": if reply.status == Status::Truncated { "length" } else { "stop" },
            "prompt_eval_count": reply.usage.input_tokens.unwrap_or(0),
            "eval_count": reply.usage.output_tokens.unwrap_or(0),
        })
    }

    fn join(&self, events: &[Value]) -> Value {
        let mut body = json!({});
        for event in events {
            overwrite(&mut body, event, "message");
            accumulate(&mut body["message"], &event["message"]);
        }
        body
    }

    fn split(&self, _: &Value, reply: &Value) -> Vec<Value> {
        let mut last = reply.clone();
        let message = std::mem::replace(
            field(&mut last, "message"),
            json!({"role": "assistant", "content": ""}),
        );
        let first = json!({"model": reply["model"], "created_at": reply["created_at"], "message": message, "done": false});
        vec![first, last]
    }
}
