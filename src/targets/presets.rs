//! The providers that have a name, and where each differs from its protocol.

use crate::wire::Protocol::{self, Anthropic, Chat, Gemini, Ollama, Responses};

#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    /// None for the user's own app, which the config file describes.
    pub protocol: Option<Protocol>,
    pub url: Option<&'static str>,
    /// A variable that replaces `url`.
    pub url_variable: Option<&'static str>,
    /// The first of these that is set holds the key.
    pub key_variables: &'static [&'static str],
    pub needs_key: bool,
    /// Chat Completions only: the cap is `max_completion_tokens`, not `max_tokens`.
    pub completion_cap: bool,
    /// Leaves room for reasoning, which spends the cap.
    pub max_tokens: u32,
}

const fn hosted(
    name: &'static str,
    protocol: Protocol,
    url: &'static str,
    key_variables: &'static [&'static str],
) -> Preset {
    Preset {
        name,
        protocol: Some(protocol),
        url: Some(url),
        url_variable: None,
        key_variables,
        needs_key: true,
        completion_cap: false,
        max_tokens: 8192,
    }
}

#[rustfmt::skip]
pub const PRESETS: &[Preset] = &[
    // Self-hosted windows are often 8,192 tokens, and some servers refuse a cap that can't fit.
    Preset { url: None, needs_key: false, max_tokens: 4096, ..hosted("compat", Chat, "", &[]) },
    hosted("openai", Responses, "https://api.openai.com/v1", &["OPENAI_API_KEY"]),
    Preset { completion_cap: true, ..hosted("openai-chat", Chat, "https://api.openai.com/v1", &["OPENAI_API_KEY"]) },
    hosted("anthropic", Anthropic, "https://api.anthropic.com", &["ANTHROPIC_API_KEY"]),
    hosted("gemini", Gemini, "https://generativelanguage.googleapis.com", &["GOOGLE_API_KEY", "GEMINI_API_KEY"]),
    Preset {
        url_variable: Some("OLLAMA_HOST"), needs_key: false, max_tokens: 4096,
        ..hosted("ollama", Ollama, "http://localhost:11434", &["OLLAMA_API_KEY"])
    },
    Preset {
        url: None, url_variable: Some("AZURE_OPENAI_ENDPOINT"), completion_cap: true,
        ..hosted("azure", Chat, "", &["AZURE_OPENAI_API_KEY"])
    },
    hosted("deepseek", Chat, "https://api.deepseek.com", &["DEEPSEEK_API_KEY"]),
    hosted("xai", Chat, "https://api.x.ai/v1", &["XAI_API_KEY"]),
    hosted("moonshot", Chat, "https://api.moonshot.ai/v1", &["MOONSHOT_API_KEY"]),
    hosted("qwen", Chat, "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", &["DASHSCOPE_API_KEY"]),
    hosted("minimax", Chat, "https://api.minimax.io/v1", &["MINIMAX_API_KEY"]),
    hosted("openrouter", Chat, "https://openrouter.ai/api/v1", &["OPENROUTER_API_KEY"]),
    hosted("mistral", Chat, "https://api.mistral.ai/v1", &["MISTRAL_API_KEY"]),
    Preset { completion_cap: true, ..hosted("groq", Chat, "https://api.groq.com/openai/v1", &["GROQ_API_KEY"]) },
    Preset { protocol: None, url: None, needs_key: false, ..hosted("http", Chat, "", &[]) },
    hosted("together", Chat, "https://api.together.ai/v1", &["TOGETHER_API_KEY"]),
];
