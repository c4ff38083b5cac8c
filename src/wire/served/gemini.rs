//! Gemini's generateContent. Its clients spell a field as `functionCall` or as `function_call`.

use super::reader::{AppRequest, Reader, role};
use super::stream::{accumulate, field, overwrite};
use super::{Served, add_paragraph, new_id};
use crate::chat::{Reply, Role, Status, ToolCall, folded};
use crate::wire::parts::{argument_object, items, present, tool_call};
use anyhow::{Result, ensure};
use serde_json::{Value, json};

pub struct Gemini;

/// The field as the object spells it, with its value.
fn find<'a>(object: &'a Value, name: &str) -> Option<(&'a str, &'a Value)> {
    let mut fields = object.as_object()?.iter();
    let found = fields.find(|it| folded(it.0) == folded(name) && !it.1.is_null());
    found.map(|it| (it.0.as_str(), it.1))
}

fn get<'a>(object: &'a Value, name: &str) -> &'a Value {
    find(object, name).map_or(&Value::Null, |it| it.1)
}

impl Served for Gemini {
    fn read(&self, body: &Value) -> Result<AppRequest> {
        let config = get(body, "generationConfig");
        ensure!(
            get(config, "candidateCount").as_u64() < Some(2),
            "`candidateCount` asks for several replies; set it to 1"
        );
        let mut reader = Reader::new(
            body,
            &config["temperature"],
            &[get(config, "maxOutputTokens")],
        );
        if let Some((key, _)) = find(body, "systemInstruction") {
            reader.message(Role::System, &format!("/{key}"));
        }
        for (turn, content) in reader.turns("contents")? {
            let mut is_open = false;
            let (list, parts) = (format!("{turn}/parts"), &content["parts"]);
            let mut each = reader.each(&list);
            each.extend(parts.is_object().then_some((list, parts)));
            for (pointer, part) in each {
                if let Some((_, call)) = find(part, "functionCall") {
                    reader.call(tool_call(&call["id"], &call["name"], &call["args"]));
                } else if let Some((key, result)) = find(part, "functionResponse") {
                    reader.result(&turn, &result["id"], &result["name"]);
                    reader.text(&format!(
                        "{pointer}/{key}/response{}",
                        wrapper(&result["response"])
                    ));
                    is_open = false;
                } else if part["thought"] != true {
                    if !std::mem::replace(&mut is_open, true) {
                        reader.begin(role(&content["role"]));
                    }
                    reader.content(&pointer);
                }
            }
        }
        let mut groups = reader.each("/tools");
        groups.extend(
            body["tools"]
                .is_object()
                .then(|| ("/tools".into(), &body["tools"])),
        );
        for (group, tools) in groups {
            for (kind, _) in tools
                .as_object()
                .into_iter()
                .flatten()
                .filter(|it| !it.1.is_null())
            {
                if folded(kind) != "functiondeclarations" {
                    reader.read.hosted.push(kind.clone());
                }
                for (entry, _) in reader.each(&format!("{group}/{kind}")) {
                    reader.tool(&entry, &entry);
                }
            }
        }
        // A cache may hold tools of any kind.
        reader.hosted_fields(&["cachedContent", "cached_content"]);
        let schema = find(config, "responseJsonSchema").or(find(config, "responseSchema"));
        let is_json = get(config, "responseMimeType") == "application/json";
        reader.read.format = schema.map(|it| it.1.clone()).or(is_json.then(|| json!({})));
        let calling = get(get(body, "toolConfig"), "functionCallingConfig");
        reader.read.forced_tool = (calling["mode"] == "ANY").then(String::new);
        Ok(reader.read)
    }

    fn turns_key(&self) -> &'static str {
        "contents"
    }

    fn add_system(&self, body: &mut Value, text: &str) {
        let key = find(body, "systemInstruction")
            .map_or("systemInstruction", |it| it.0)
            .to_owned();
        let own = crate::json::one_or_many(&body[&key]["parts"])
            .iter()
            .filter(|it| !it.is_null());
        let mut parts = Vec::from_iter(own.cloned());
        match parts.last_mut().and_then(|it| it.get_mut("text")) {
            Some(last) => add_paragraph(last, text, Value::Null),
            None => parts.push(json!({"text": text})),
        }
        *field(&mut body[&key], "parts") = parts.into();
    }

    fn user_turn(&self, text: &str) -> Value {
        json!({"role": "user", "parts": [{"text": text}]})
    }

    fn turns(&self, _: &Value, reply: &Value, results: &[(ToolCall, String)]) -> Vec<Value> {
        let result = |(call, result): &(ToolCall, String)| {
            let id = Some(&call.id).filter(|it| !it.is_empty());
            json!({"functionResponse": present(json!({"id": id, "name": call.name, "response": {"output": result}}))})
        };
        vec![
            json!({"role": "model", "parts": reply["candidates"][0]["content"]["parts"]}),
            json!({"role": "user", "parts": Value::from_iter(results.iter().map(result))}),
        ]
    }

    fn write(&self, reply: &Reply, model: &str) -> Value {
        let is_said = !reply.text.is_empty() || reply.tool_calls.is_empty();
        let said = is_said.then(|| json!({"text": reply.text}));
        let call =
            |it: &ToolCall| json!({"functionCall": {"name": it.name, "args": argument_object(it)}});
        let parts = Value::from_iter(said.into_iter().chain(reply.tool_calls.iter().map(call)));
        let reason = if reply.status == Status::Truncated {
            "MAX_TOKENS"
        } else {
            "STOP"
        };
        let [input, output] =
            [reply.usage.input_tokens, reply.usage.output_tokens].map(Option::unwrap_or_default);
        json!({
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason, "index": 0}],
            "usageMetadata": {"promptTokenCount": input, "candidatesTokenCount": output, "totalTokenCount": input.saturating_add(output)},
            "modelVersion": model, "responseId": new_id(""),
        })
    }

    fn join(&self, events: &[Value]) -> Value {
        let (mut body, mut candidate, mut parts) = (json!({}), json!({}), Vec::<Value>::new());
        // A part that has more than text may be signed, and stays as it is.
        let is_plain =
            |it: &Value| it["text"].is_string() && it.as_object().is_some_and(|it| it.len() == 1);
        for event in events {
            overwrite(&mut body, event, "candidates");
            for piece in items(&event["candidates"]) {
                overwrite(&mut candidate, piece, "content");
                for part in items(&piece["content"]["parts"]) {
                    match parts.last_mut().filter(|it| is_plain(it) && is_plain(part)) {
                        Some(last) => accumulate(last, part),
                        None => parts.push(part.clone()),
                    }
                }
            }
        }
        candidate["content"] = json!({"role": "model", "parts": parts});
        body["candidates"] = json!([candidate]);
        body
    }

    fn split(&self, _: &Value, reply: &Value) -> Vec<Value> {
        vec![reply.clone()]
    }
}

/// A result must be an object, so clients wrap a text in one.
fn wrapper(response: &Value) -> String {
    let keys = ["result", "output", "content"].into_iter();
    let is_single = response.as_object().is_some_and(|it| it.len() == 1);
    let mut keys = keys.filter(|it| is_single && response[it].is_string());
    keys.next().map(|it| format!("/{it}")).unwrap_or_default()
}
