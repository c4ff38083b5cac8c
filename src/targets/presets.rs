//! The providers that have a name, and where each differs from its protocol.

use crate::wire::Protocol::{self, Anthropic, Chat, Gemini, Ollama, Responses};

#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    /// A provider with several rows takes the first that has a part of the model's name, or none.
    pub models: &'static [&'static str],
    /// None for the user's own app, which the config file describes.
    pub protocol: Option<Protocol>,
    pub url: Option<&'static str>,
    /// The first of these that is set replaces `url`.
    pub url_variables: &'static [&'static str],
    /// Follows an address that names no version, as it does in the provider's own SDK.
    pub path: &'static str,
    /// The first of these that is set holds the key.
    pub key_variables: &'static [&'static str],
    /// None for a bearer token.
    pub key_header: Option<&'static str>,
    pub needs_key: bool,
    /// Chat Completions only: the cap is `max_completion_tokens`, not `max_tokens`.
    pub completion_cap: bool,
    /// Leaves room for reasoning, which spends the cap.
    pub max_tokens: u32,
    pub counts: Counts,
}

/// What a provider counts of a request toward its tokens a minute.
#[derive(Clone, Copy, Debug)]
pub enum Counts {
    Used,
    LargerOfPromptAndCap,
    PromptAndCap,
}

const fn hosted(
    name: &'static str,
    protocol: Protocol,
    url: &'static str,
    key_variables: &'static [&'static str],
    url_variables: &'static [&'static str],
) -> Preset {
    Preset {
        name,
        models: &[],
        protocol: Some(protocol),
        url: Some(url),
        url_variables,
        path: "",
        key_variables,
        key_header: match protocol {
            Anthropic => Some("x-api-key"),
            Gemini => Some("x-goog-api-key"),
            _ => None,
        },
        needs_key: true,
        completion_cap: false,
        max_tokens: 8192,
        counts: Counts::Used,
    }
}

#[rustfmt::skip]
const OPENAI: Preset = Preset {
    completion_cap: true, counts: Counts::LargerOfPromptAndCap,
    ..hosted("openai", Responses, "https://api.openai.com/v1", &["OPENAI_API_KEY"], &["OPENAI_BASE_URL", "OPENAI_API_BASE"])
};
#[rustfmt::skip]
pub const AZURE_CHAT: Preset = Preset {
    url: None, key_header: Some("api-key"), completion_cap: true, counts: Counts::PromptAndCap,
    ..hosted("azure-chat", Chat, "", &["AZURE_OPENAI_API_KEY"], &["AZURE_OPENAI_ENDPOINT"])
};
#[rustfmt::skip]
const BEDROCK: Preset = Preset {
    path: "/openai/v1", counts: Counts::PromptAndCap,
    ..hosted(
        "bedrock", Chat, "https://bedrock-runtime.{region}.amazonaws.com", &["AWS_BEARER_TOKEN_BEDROCK"],
        &["AWS_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"],
    )
};
pub const GOOGLE_TOKENS: [&str; 2] = ["GOOGLE_OAUTH_ACCESS_TOKEN", "CLOUDSDK_AUTH_ACCESS_TOKEN"];

#[rustfmt::skip]
pub const PRESETS: &[Preset] = &[
    // Self-hosted windows are often 8,192 tokens, and some servers refuse a cap that can't fit.
    Preset { url: None, needs_key: false, max_tokens: 4096, ..hosted("compat", Chat, "", &[], &[]) },
    OPENAI,
    Preset { name: "openai-chat", protocol: Some(Chat), ..OPENAI },
    hosted("anthropic", Anthropic, "https://api.anthropic.com", &["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"], &["ANTHROPIC_BASE_URL", "ANTHROPIC_API_BASE"]),
    Preset {
        path: "/v1beta",
        ..hosted("gemini", Gemini, "https://generativelanguage.googleapis.com", &["GOOGLE_API_KEY", "GEMINI_API_KEY"], &["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_BASE"])
    },
    Preset { needs_key: false, max_tokens: 4096, ..hosted("ollama", Ollama, "http://localhost:11434", &["OLLAMA_API_KEY"], &["OLLAMA_HOST"]) },
    Preset { name: "azure", protocol: Some(Responses), path: "/openai/v1", ..AZURE_CHAT },
    AZURE_CHAT,
    Preset {
        models: &["anthropic", "claude"], protocol: Some(Anthropic), path: "/anthropic/v1", key_header: Some("x-api-key"),
        url_variables: &["ANTHROPIC_BEDROCK_BASE_URL", "AWS_BEDROCK_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"], ..BEDROCK
    },
    Preset { models: &["gpt-oss", "grok"], completion_cap: true, ..BEDROCK },
    Preset { models: &["gpt-"], protocol: Some(Responses), ..BEDROCK },
    Preset { url: Some("https://bedrock-mantle.{region}.api.aws"), path: "/v1", ..BEDROCK },
    Preset {
        models: &["claude"], path: "/v1", key_header: None,
        ..hosted("vertex", Anthropic, "https://{location}", &GOOGLE_TOKENS, &["ANTHROPIC_VERTEX_BASE_URL"])
    },
    Preset {
        path: "/v1beta1",
        ..hosted("vertex", Gemini, "https://{location}", &[GOOGLE_TOKENS[0], GOOGLE_TOKENS[1], "GOOGLE_API_KEY"], &["GOOGLE_VERTEX_BASE_URL"])
    },
    hosted("deepseek", Chat, "https://api.deepseek.com", &["DEEPSEEK_API_KEY"], &["DEEPSEEK_BASE_URL", "DEEPSEEK_API_BASE"]),
    hosted("xai", Chat, "https://api.x.ai/v1", &["XAI_API_KEY"], &["XAI_BASE_URL", "XAI_API_BASE"]),
    hosted("moonshot", Chat, "https://api.moonshot.ai/v1", &["MOONSHOT_API_KEY"], &["MOONSHOT_BASE_URL", "MOONSHOT_API_BASE"]),
    hosted("qwen", Chat, "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", &["DASHSCOPE_API_KEY"], &["DASHSCOPE_BASE_URL", "DASHSCOPE_API_BASE"]),
    hosted("minimax", Chat, "https://api.minimax.io/v1", &["MINIMAX_API_KEY"], &["MINIMAX_BASE_URL", "MINIMAX_API_BASE"]),
    hosted("openrouter", Chat, "https://openrouter.ai/api/v1", &["OPENROUTER_API_KEY"], &["OPENROUTER_BASE_URL", "OPENROUTER_API_BASE"]),
    hosted("mistral", Chat, "https://api.mistral.ai/v1", &["MISTRAL_API_KEY"], &["MISTRAL_BASE_URL", "MISTRAL_API_BASE"]),
    // The free tier allows 8,000 tokens a minute, the cap included.
    Preset {
        path: "/openai/v1", completion_cap: true, max_tokens: 4096, counts: Counts::PromptAndCap,
        ..hosted("groq", Chat, "https://api.groq.com/openai/v1", &["GROQ_API_KEY"], &["GROQ_BASE_URL", "GROQ_API_BASE"])
    },
    Preset { protocol: None, url: None, needs_key: false, ..hosted("http", Chat, "", &[], &[]) },
    hosted("together", Chat, "https://api.together.ai/v1", &["TOGETHER_API_KEY"], &["TOGETHER_BASE_URL", "TOGETHER_API_BASE"]),
];

pub fn preset(provider: &str, model: &str) -> Option<&'static Preset> {
    let model = model.to_lowercase();
    let serves =
        |it: &&Preset| it.models.is_empty() || it.models.iter().any(|part| model.contains(part));
    PRESETS.iter().filter(|it| it.name == provider).find(serves)
}
