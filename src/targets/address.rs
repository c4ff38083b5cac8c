//! The address that a target's requests go to.

use super::presets::{GOOGLE_TOKENS, Preset};
use super::variables::{first_set, variable};
use crate::wire::Protocol;
use anyhow::{Context, Result, ensure};
use reqwest::Url;

pub const WEBSOCKET: &str = "a WebSocket app is tested through a `cmd:` target; examples/websocket has one to copy (docs/http-apps.md)";
const AZURE_VERSION: &str = "2025-04-01-preview";
const OLLAMA_PORT: &str = "11434";
const GOOGLE_PROJECT: [&str; 2] = ["GOOGLE_CLOUD_PROJECT", "ANTHROPIC_VERTEX_PROJECT_ID"];

/// No message repeats the address, which may hold a password.
pub fn parse(preset: &Preset, written: &str) -> Result<Url> {
    let written = match preset.protocol == Some(Protocol::Ollama) && !written.contains("://") {
        true => ollama_address(written),
        false => written.into(),
    };
    let url = Url::parse(&written).ok();
    ensure!(
        !url.as_ref()
            .is_some_and(|it| matches!(it.scheme(), "ws" | "wss")),
        WEBSOCKET
    );
    let url = url.filter(|it| matches!(it.scheme(), "http" | "https"));
    url.context("the address is not a URL; write it as http://HOST:PORT/v1")
}

/// The provider's own address.
pub fn of_preset(preset: &Preset) -> Result<String> {
    let url = preset.url.with_context(|| {
        let variable = preset
            .url_variables
            .first()
            .map(|it| format!(", or set {it}"));
        format!(
            "`{0}` needs the server's address: {0}:MODEL@http://127.0.0.1:8080/v1{1}",
            preset.name,
            variable.unwrap_or_default()
        )
    })?;
    Ok(match preset.name {
        "bedrock" => {
            let region = label(["AWS_REGION", "AWS_DEFAULT_REGION"])?;
            url.replace(
                "{region}",
                &region.context("`bedrock` needs a region; set AWS_REGION")?,
            )
        }
        "vertex" => url.replace(
            "{location}",
            &match vertex_place(preset)?
                .as_ref()
                .map_or("global", |it| it.1.as_str())
            {
                "global" => "aiplatform.googleapis.com".into(),
                many @ ("us" | "eu") => format!("aiplatform.{many}.rep.googleapis.com"),
                one => format!("{one}-aiplatform.googleapis.com"),
            },
        ),
        _ => url.into(),
    })
}

/// A variable that becomes part of an address, and so must not be able to change its host.
fn label(names: [&str; 2]) -> Result<Option<String>> {
    let Some((name, value)) = first_set(names) else {
        return Ok(None);
    };
    ensure!(
        value
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '-'),
        "{name} may hold only letters, digits and hyphens"
    );
    Ok(Some(value))
}

/// The project and its location. None in express mode, which takes a key and has neither.
fn vertex_place(preset: &Preset) -> Result<Option<(String, String)>> {
    let has_token = first_set(GOOGLE_TOKENS).is_some();
    let is_gemini = preset.protocol == Some(Protocol::Gemini);
    let project = label(GOOGLE_PROJECT)?;
    if is_gemini && !has_token && (project.is_none() || variable("GOOGLE_API_KEY").is_some()) {
        return Ok(None);
    }
    let project = project.context("`vertex` needs a project; set GOOGLE_CLOUD_PROJECT")?;
    let location = label(["GOOGLE_CLOUD_LOCATION", "CLOUD_ML_REGION"])?;
    Ok(Some((project, location.unwrap_or("global".into()))))
}

/// OLLAMA_HOST customarily has no scheme, and may lack the host or the port.
fn ollama_address(written: &str) -> String {
    let (authority, path) = written.split_once('/').unwrap_or((written, ""));
    let (host, port) = authority
        .rsplit_once(':')
        .filter(|_| !authority.ends_with(']'))
        .unwrap_or((authority, OLLAMA_PORT));
    let host = if host.is_empty() { "127.0.0.1" } else { host };
    format!("http://{host}:{port}/{path}")
}

/// Adds what the provider's SDK would to an address that names no version.
pub fn with_version(preset: &Preset, mut base: Url) -> Url {
    let path = base.path().trim_end_matches('/');
    let (folder, _) = preset.path.rsplit_once('/').unwrap_or_default();
    if !path.split('/').any(|it| it.starts_with("v1")) {
        base.set_path(&format!(
            "{}{}",
            path.strip_suffix(folder).unwrap_or(path),
            preset.path
        ));
    }
    base
}

/// The address to post to. `base` may stop anywhere from the host to the full path.
pub fn endpoint(preset: &Preset, mut base: Url, model: &str) -> Result<Url> {
    let Some(protocol) = preset.protocol else {
        return Ok(base);
    };
    let mut path = base.path().trim_end_matches('/').to_owned();
    if preset.name == "vertex" && !path.contains("/publishers/") {
        if !path.contains("/projects/")
            && let Some((project, location)) = vertex_place(preset)?
        {
            path += &format!("/projects/{project}/locations/{location}");
        }
        path += if protocol == Protocol::Gemini {
            "/publishers/google"
        } else {
            "/publishers/anthropic"
        };
    }
    let without = |ends: &[&str]| {
        let stem = ends.iter().find_map(|end| path.strip_suffix(end));
        stem.unwrap_or(&path).to_owned()
    };
    let has_api_version = preset.name == "azure-chat" && !path.ends_with("/v1");
    let path = match protocol {
        Protocol::Chat if has_api_version && !path.contains("/deployments/") => {
            format!(
                "{}/openai/deployments/{model}/chat/completions",
                without(&["/openai"])
            )
        }
        Protocol::Chat => without(&["/chat/completions"]) + "/chat/completions",
        Protocol::Responses => without(&["/responses"]) + "/responses",
        Protocol::Anthropic if preset.name == "vertex" => {
            format!("{path}/models/{model}:rawPredict")
        }
        Protocol::Anthropic => without(&["/v1/messages", "/v1"]) + "/v1/messages",
        Protocol::Ollama => without(&["/api/chat", "/api", "/v1"]) + "/api/chat",
        Protocol::Gemini => {
            let version = if path.is_empty() { preset.path } else { &path };
            format!(
                "{version}/models/{}:generateContent",
                model.trim_start_matches("models/")
            )
        }
    };
    base.set_path(&path);
    if has_api_version && base.query().is_none() {
        let version = variable("OPENAI_API_VERSION").unwrap_or(AZURE_VERSION.into());
        base.query_pairs_mut().append_pair("api-version", &version);
    }
    Ok(base)
}

/// The scheme and the host of an address as it is written; empty for a path.
pub fn origin(url: &str) -> &str {
    let host = url
        .find("://")
        .filter(|it| !url[..*it].contains('/'))
        .map(|it| it + 3);
    host.map_or("", |at| {
        &url[..url[at..].find(['/', '?']).map_or(url.len(), |it| at + it)]
    })
}

#[cfg(test)]
mod tests {
    use super::ollama_address;

    #[test]
    fn a_bare_ollama_host_is_read_as_its_own_client_reads_it() {
        for (written, address) in [
            ("gpu.example", "http://gpu.example:11434/"),
            ("gpu.example/llm", "http://gpu.example:11434/llm"),
            ("gpu.example:80", "http://gpu.example:80/"),
            (":5678", "http://127.0.0.1:5678/"),
            ("[::1]", "http://[::1]:11434/"),
            ("[::1]:5678/llm", "http://[::1]:5678/llm"),
        ] {
            assert_eq!(ollama_address(written), address);
        }
    }
}
