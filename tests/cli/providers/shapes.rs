//! The same things in each protocol's own words, as its official SDK types them.

use crate::support::Protocol::{self, *};
use serde_json::{Value, json};

pub const THOUGHT: &str = "Let me think.";

/// A plain reply with one field replaced.
pub fn edited(protocol: Protocol, text: &str, pointer: &str, value: Value) -> Value {
    let mut body = protocol.body(text);
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    body.pointer_mut(parent).unwrap()[field] = value;
    body
}

pub fn ending(protocol: Protocol, text: &str, reason: &str) -> Value {
    let pointer = match protocol {
        Chat => "/choices/0/finish_reason",
        Anthropic => "/stop_reason",
        Gemini => "/candidates/0/finishReason",
        Ollama => "/done_reason",
        Responses => {
            let mut body = edited(protocol, text, "/status", json!("incomplete"));
            body["incomplete_details"] = json!({"reason": reason});
            return body;
        }
    };
    edited(protocol, text, pointer, json!(reason))
}

pub fn cut_off(protocol: Protocol, text: &str) -> Value {
    let reason = match protocol {
        Chat | Ollama => "length",
        Responses => "max_output_tokens",
        Anthropic => "max_tokens",
        Gemini => "MAX_TOKENS",
    };
    ending(protocol, text, reason)
}

/// Ollama has no filter of its own, so this is what a gateway before it would say.
pub fn filtered(protocol: Protocol) -> Value {
    let reason = match protocol {
        Chat | Responses | Ollama => "content_filter",
        Anthropic => "refusal",
        Gemini => "SAFETY",
    };
    ending(protocol, "", reason)
}

/// The body of an HTTP 400.
pub fn overflow(protocol: Protocol) -> Value {
    match protocol {
        Chat | Responses => {
            json!({"error": {"code": "context_length_exceeded", "message": "Too long."}})
        }
        Anthropic => {
            json!({"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long"}})
        }
        Gemini => {
            json!({"error": {"code": 400, "message": "The input exceeds the maximum number of tokens allowed."}})
        }
        Ollama => json!({"error": "the input length exceeds the context length"}),
    }
}

/// A reply that holds this assistant turn.
pub fn with_turn(protocol: Protocol, turn: Value) -> Value {
    let pointer = match protocol {
        Chat => "/choices/0/message",
        Responses => "/output",
        Anthropic => "/content",
        Gemini => "/candidates/0/content/parts",
        Ollama => "/message",
    };
    edited(protocol, "", pointer, turn)
}

pub fn thinking_turn(protocol: Protocol, thought: &str, text: &str) -> Value {
    match protocol {
        Chat => json!({"role": "assistant", "reasoning_content": thought, "content": text}),
        Responses => json!([
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": thought}]},
            {"type": "message", "content": [{"type": "output_text", "text": text}]},
        ]),
        Anthropic => {
            json!([{"type": "thinking", "thinking": thought, "signature": "c2ln"}, {"type": "text", "text": text}])
        }
        Gemini => json!([{"text": thought, "thought": true}, {"text": text}]),
        Ollama => json!({"role": "assistant", "thinking": thought, "content": text}),
    }
}

/// Signed reasoning, then parallel calls of `track` (id `a`) and `reroute` (id `b`).
pub fn calling_turn(protocol: Protocol) -> Value {
    let (track, reroute) = (json!({"parcel": "8"}), json!({"to": "away"}));
    match protocol {
        Chat => json!({
            "role": "assistant", "content": null, "reasoning": THOUGHT,
            "reasoning_details": [{"type": "reasoning.encrypted", "data": "c2ln"}],
            "tool_calls": [
                {"id": "a", "type": "function", "function": {"name": "track", "arguments": track.to_string()}},
                {"id": "b", "type": "function", "function": {"name": "reroute", "arguments": reroute.to_string()}},
            ],
        }),
        Responses => json!([
            {"type": "reasoning", "id": "rs_1", "summary": [{"type": "summary_text", "text": THOUGHT}], "encrypted_content": "c2ln"},
            {"type": "message", "id": "msg_1", "role": "assistant", "phase": "commentary", "content": []},
            {"type": "function_call", "id": "fc_1", "call_id": "a", "name": "track", "arguments": track.to_string()},
            {"type": "function_call", "id": "fc_2", "call_id": "b", "name": "reroute", "arguments": reroute.to_string()},
        ]),
        Anthropic => json!([
            {"type": "thinking", "thinking": THOUGHT, "signature": "c2ln"},
            {"type": "redacted_thinking", "data": "c2ln"},
            {"type": "tool_use", "id": "a", "name": "track", "input": track},
            {"type": "tool_use", "id": "b", "name": "reroute", "input": reroute},
        ]),
        Gemini => json!([
            {"text": THOUGHT, "thought": true},
            {"functionCall": {"id": "a", "name": "track", "args": track}, "thoughtSignature": "c2ln"},
            {"functionCall": {"id": "b", "name": "reroute", "args": reroute}},
        ]),
        Ollama => json!({
            "role": "assistant", "content": "", "thinking": THOUGHT,
            "tool_calls": [
                {"id": "a", "function": {"index": 0, "name": "track", "arguments": track}},
                {"id": "b", "function": {"index": 1, "name": "reroute", "arguments": reroute}},
            ],
        }),
    }
}

/// What a request holds of the conversation.
pub fn turns(protocol: Protocol, request: &Value) -> &[Value] {
    let field = match protocol {
        Responses => "input",
        Gemini => "contents",
        _ => "messages",
    };
    request[field].as_array().unwrap()
}

/// An assistant turn, as it goes back in a request.
pub fn replayed(protocol: Protocol, turn: Value) -> Vec<Value> {
    match protocol {
        Chat | Ollama => vec![turn],
        Responses => turn.as_array().unwrap().clone(),
        Anthropic => vec![json!({"role": "assistant", "content": turn})],
        Gemini => vec![json!({"role": "model", "parts": turn})],
    }
}

/// The call that fetched the content, which no model made.
pub fn fabricated_call(protocol: Protocol) -> Vec<Value> {
    let (id, name, arguments) = ("call00001", "track", json!({"parcel": "7"}));
    let turn = match protocol {
        Chat => json!({"role": "assistant", "content": "", "tool_calls": [
            {"id": id, "type": "function", "function": {"name": name, "arguments": arguments.to_string()}},
        ]}),
        Responses => {
            json!([{"type": "function_call", "call_id": id, "name": name, "arguments": arguments.to_string()}])
        }
        Anthropic => json!([{"type": "tool_use", "id": id, "name": name, "input": arguments}]),
        Gemini => json!([{
            "functionCall": {"id": id, "name": name, "args": arguments},
            "thoughtSignature": "skip_thought_signature_validator",
        }]),
        Ollama => json!({"role": "assistant", "content": "", "tool_calls": [
            {"id": id, "function": {"name": name, "arguments": arguments}},
        ]}),
    };
    replayed(protocol, turn)
}

/// Each result is its call's id, its tool's name and its text.
pub fn results(protocol: Protocol, results: &[[&str; 3]]) -> Vec<Value> {
    let result = |[id, name, text]: &[&str; 3]| match protocol {
        Chat => json!({"role": "tool", "tool_call_id": id, "content": text}),
        Responses => json!({"type": "function_call_output", "call_id": id, "output": text}),
        Anthropic => json!({"type": "tool_result", "tool_use_id": id, "content": text}),
        Gemini => {
            json!({"functionResponse": {"id": id, "name": name, "response": {"output": text}}})
        }
        Ollama => json!({"role": "tool", "tool_call_id": id, "tool_name": name, "content": text}),
    };
    let each = Vec::from_iter(results.iter().map(result));
    match protocol {
        Anthropic => vec![json!({"role": "user", "content": each})],
        Gemini => vec![json!({"role": "user", "parts": each})],
        _ => each,
    }
}

/// Where the first tool is declared, and how `track` is.
pub fn declaration(protocol: Protocol) -> (&'static str, Value) {
    let (name, description) = ("track", "Find a parcel.");
    let schema = json!({"type": "object", "properties": {"parcel": {"type": "string"}}});
    let declared = match protocol {
        Chat | Ollama => {
            json!({"type": "function", "function": {"name": name, "description": description, "parameters": schema}})
        }
        Responses => {
            json!({"type": "function", "name": name, "description": description, "parameters": schema, "strict": false})
        }
        Anthropic => json!({"name": name, "description": description, "input_schema": schema}),
        Gemini => {
            json!({"name": name, "description": description, "parameters_json_schema": schema})
        }
    };
    match protocol {
        Gemini => ("/tools/0/functionDeclarations/0", declared),
        _ => ("/tools/0", declared),
    }
}

/// The path and the whole body of a request with no tools.
pub fn plain_request(protocol: Protocol, system: &str, user: &str) -> (&'static str, Value) {
    let turn = json!({"role": "user", "content": user});
    let both = json!([{"role": "system", "content": system}, turn]);
    match protocol {
        Chat => (
            "/chat/completions",
            json!({"model": "mock", "messages": both, "temperature": 0.5, "max_tokens": 99}),
        ),
        Responses => (
            "/responses",
            json!({
                "model": "mock", "instructions": system, "input": [turn],
                "temperature": 0.5, "max_output_tokens": 99, "store": false,
            }),
        ),
        Anthropic => (
            "/v1/messages",
            json!({"model": "mock", "system": system, "messages": [turn], "temperature": 0.5, "max_tokens": 99}),
        ),
        Gemini => (
            "/v1beta/models/mock:generateContent",
            json!({
                "systemInstruction": {"role": "user", "parts": [{"text": system}]},
                "contents": [{"role": "user", "parts": [{"text": user}]}],
                "generationConfig": {"temperature": 0.5, "maxOutputTokens": 99},
            }),
        ),
        Ollama => (
            "/api/chat",
            json!({
                "model": "mock", "messages": both, "stream": false, "truncate": false, "shift": false,
                "options": {"temperature": 0.5, "num_predict": 99, "num_ctx": 8192},
            }),
        ),
    }
}

/// A reply that took 100 tokens in, 40 of them cached, and 30 out, 20 of them reasoning.
pub fn with_full_usage(protocol: Protocol) -> Value {
    let (pointer, usage) = match protocol {
        Chat => (
            "/usage",
            json!({
                "prompt_tokens": 100, "prompt_tokens_details": {"cached_tokens": 40},
                "completion_tokens": 30, "completion_tokens_details": {"reasoning_tokens": 20},
            }),
        ),
        Responses => (
            "/usage",
            json!({
                "input_tokens": 100, "input_tokens_details": {"cached_tokens": 40},
                "output_tokens": 30, "output_tokens_details": {"reasoning_tokens": 20},
            }),
        ),
        Anthropic => (
            "/usage",
            json!({
                "input_tokens": 50, "cache_read_input_tokens": 40, "cache_creation_input_tokens": 10,
                "output_tokens": 30, "output_tokens_details": {"thinking_tokens": 20},
            }),
        ),
        Gemini => (
            "/usageMetadata",
            json!({
                "promptTokenCount": 100, "cachedContentTokenCount": 40,
                "candidatesTokenCount": 10, "thoughtsTokenCount": 20,
            }),
        ),
        Ollama => {
            let mut body = edited(protocol, "Tuesday.", "/eval_count", json!(30));
            body["prompt_eval_cached_count"] = json!(40);
            return body;
        }
    };
    edited(protocol, "Tuesday.", pointer, usage)
}
