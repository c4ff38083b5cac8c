use super::Response;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Chat,
    Responses,
    Anthropic,
    Gemini,
    Ollama,
}

impl Protocol {
    pub fn of_path(path: &str) -> Self {
        match path {
            _ if path.contains("/responses") => Self::Responses,
            _ if path.contains("/messages") || path.contains(":rawPredict") => Self::Anthropic,
            _ if path.contains(":generateContent") => Self::Gemini,
            _ if path.contains("/api/chat") => Self::Ollama,
            _ => Self::Chat,
        }
    }

    /// A provider that speaks it.
    pub fn provider(self) -> &'static str {
        match self {
            Self::Chat => "compat",
            Self::Responses => "openai",
            Self::Anthropic => "anthropic",
            Self::Gemini => "gemini",
            Self::Ollama => "ollama",
        }
    }

    /// A whole reply. Every one reports 100 tokens in and 10 out.
    pub fn reply(self, text: &str) -> Response {
        Response::json(self.body(text))
    }

    pub fn body(self, text: &str) -> Value {
        match self {
            Self::Chat => json!({
                "choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": 100, "completion_tokens": 10},
            }),
            Self::Responses => json!({
                "status": "completed",
                "error": null,
                "output": [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}],
                "usage": {"input_tokens": 100, "output_tokens": 10},
            }),
            Self::Anthropic => json!({
                "type": "message",
                "content": [{"type": "text", "text": text}],
                "stop_reason": "end_turn",
                "usage": {"input_tokens": 100, "output_tokens": 10},
            }),
            Self::Gemini => json!({
                "candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}],
                "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10},
            }),
            Self::Ollama => json!({
                "message": {"role": "assistant", "content": text},
                "done": true,
                "done_reason": "stop",
                "prompt_eval_count": 100,
                "eval_count": 10,
            }),
        }
    }
}
