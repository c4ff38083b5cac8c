//! The paths that the proxy serves. Any other could run tools unseen, with the user's key.

use crate::wire::Protocol::{self, Anthropic, Chat, Gemini, Ollama, Responses};

#[derive(Clone, Debug)]
pub struct Route {
    pub protocol: Protocol,
    /// What follows the provider's address and its version.
    pub path: String,
    /// Otherwise it asks for embeddings, a count of tokens or facts about models.
    pub is_model_call: bool,
    pub is_get: bool,
    /// Gemini has it in the path.
    pub model: Option<String>,
}

const MOST_PARTS: usize = 16;
const VERSIONS: [&str; 3] = ["v1", "v1beta", "v1alpha"];
const PROVIDERS: [(&str, Protocol); 4] = [
    ("openai", Chat),
    ("anthropic", Anthropic),
    ("gemini", Gemini),
    ("ollama", Ollama),
];

impl Route {
    /// The path may start with a provider's name, which only `/models` needs, and may lack its version.
    pub fn find(method: &str, path: &str) -> Option<Self> {
        let path = path.replace("%3A", ":").replace("%3a", ":");
        let mut parts = Vec::from_iter(path.split('/').filter(|it| !it.is_empty()));
        if !is_plain_path(&path) {
            return None;
        }
        let provider = PROVIDERS.iter().find(|it| parts.first() == Some(&it.0));
        parts.drain(..usize::from(provider.is_some()));
        parts.drain(..parts.iter().take_while(|it| VERSIONS.contains(it)).count());
        let mut model = None;
        let (protocol, is_model_call) = match (method, &parts[..]) {
            ("POST", ["chat", "completions"]) => (Chat, true),
            ("POST", ["responses"]) => (Responses, true),
            ("POST", ["messages"]) => (Anthropic, true),
            ("POST", ["api", "chat"]) => (Ollama, true),
            ("POST", ["models", last]) => {
                let (name, verb) = last.rsplit_once(':')?;
                model = Some(name.to_owned());
                match verb {
                    "generateContent" | "streamGenerateContent" => (Gemini, true),
                    "countTokens" | "embedContent" | "batchEmbedContents" => (Gemini, false),
                    _ => return None,
                }
            }
            ("POST", ["embeddings" | "moderations"] | ["responses", "input_tokens"]) => {
                (Chat, false)
            }
            ("POST", ["messages", "count_tokens"]) => (Anthropic, false),
            ("POST", ["api", "embed" | "embeddings" | "show"])
            | ("GET", ["api", "tags" | "ps" | "version"]) => (Ollama, false),
            ("GET", ["models"] | ["models", _]) => (provider.map_or(Chat, |it| it.1), false),
            _ => return None,
        };
        Some(Self {
            protocol,
            path: format!("/{}", parts.join("/")),
            is_model_call,
            is_get: method == "GET",
            model,
        })
    }

    /// The same after any prefix, such as an Azure deployment's or a Vertex project's.
    pub fn ending(method: &str, path: &str) -> Option<Self> {
        let endings = path.match_indices('/').map(|it| &path[it.0..]);
        let found = endings
            .take(MOST_PARTS)
            .find_map(|it| Self::find(method, it));
        found.filter(|_| is_plain_path(path))
    }
}

/// No server could read it as another path.
pub fn is_plain_path(path: &str) -> bool {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_.:@/".contains(it);
    let path = path.replace("%3A", ":").replace("%3a", ":");
    !path.contains("/.") && path.chars().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_found_with_or_without_its_provider_and_version() {
        for (path, protocol, rest) in [
            ("/openai/v1/chat/completions", Chat, "/chat/completions"),
            ("/chat/completions/", Chat, "/chat/completions"),
            ("/anthropic/messages", Anthropic, "/messages"),
            ("/v1/v1/messages", Anthropic, "/messages"),
            ("/ollama/v1/responses", Responses, "/responses"),
            (
                "/gemini/models/m%3AcountTokens",
                Gemini,
                "/models/m:countTokens",
            ),
        ] {
            let route = Route::find("POST", path).unwrap();
            assert_eq!((route.protocol, route.path.as_str()), (protocol, rest));
        }
        let listed = Route::find("GET", "/anthropic/v1/models").unwrap();
        assert_eq!(listed.protocol, Anthropic);
    }

    #[test]
    fn a_path_that_could_run_tools_unseen_is_not_found() {
        for (method, path) in [
            ("POST", "/v1/batches"),
            ("POST", "/v1/messages/batches"),
            ("POST", "/v1/interactions"),
            ("POST", "/models/m:batchGenerateContent"),
            ("POST", "/api/generate"),
            ("GET", "/v1/responses"),
            ("GET", "/v1/models/.."),
            ("GET", "/v1/models/%2e%2e"),
            ("DELETE", "/v1/models/m"),
        ] {
            assert!(Route::find(method, path).is_none(), "{method} {path}");
        }
    }
}
