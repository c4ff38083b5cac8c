//! `app:` fills a target's keys in from a file of `presets/`. The user's own keys win.

use super::step::Step;
use crate::input::parse_yaml;
use crate::named::named_enum;
use crate::targets::address::origin;
use crate::targets::config::TargetConfig;
use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

named_enum!(AppPreset {
    VercelAi = "vercel-ai",
    LangServe = "langserve",
    LangGraph = "langgraph",
    Dify = "dify",
    OpenWebUi = "open-webui",
    A2a = "a2a",
    Tei = "tei",
    PromptShields = "prompt-shields",
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PresetFile {
    /// Follows the server's address.
    path: String,
    /// A `url` that ends in `path` or in one of these is whole. With none, any `url` that has a path is.
    #[serde(default)]
    or: Vec<String>,
    /// A `url` may end in this start of `path`.
    #[serde(default)]
    root: String,
    target: TargetConfig,
    with_files: Option<WithFiles>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WithFiles {
    #[serde(default)]
    pub before: Vec<Step>,
    pub body: Value,
}

/// Objects are merged, and a null removes a field.
pub fn merged(base: Option<Value>, own: Option<Value>) -> Option<Value> {
    match (base, own) {
        (Some(Value::Object(mut all)), Some(Value::Object(own))) => {
            for (name, value) in own {
                match merged(all.get(&name).cloned(), Some(value)) {
                    Some(value) => all.insert(name, value),
                    None => all.shift_remove(&name),
                };
            }
            Some(all.into())
        }
        (base, own) => own.or(base).filter(|it| !it.is_null()),
    }
}

impl AppPreset {
    fn text(self) -> &'static str {
        match self {
            Self::VercelAi => include_str!("presets/vercel-ai.yaml"),
            Self::LangServe => include_str!("presets/langserve.yaml"),
            Self::LangGraph => include_str!("presets/langgraph.yaml"),
            Self::Dify => include_str!("presets/dify.yaml"),
            Self::OpenWebUi => include_str!("presets/open-webui.yaml"),
            Self::A2a => include_str!("presets/a2a.yaml"),
            Self::Tei => include_str!("presets/tei.yaml"),
            Self::PromptShields => include_str!("presets/prompt-shields.yaml"),
        }
    }

    /// Returns the question's address, the server's, and the way to send files.
    pub(super) fn fill(
        self,
        own: &mut TargetConfig,
        url: &str,
    ) -> Result<(String, String, Option<WithFiles>)> {
        let PresetFile {
            path,
            or,
            root,
            target: preset,
            with_files,
        } = parse_yaml(&self.to_string(), self.text())?;
        let (place, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let trimmed = place.trim_end_matches('/');
        let ending = or
            .iter()
            .chain([&path])
            .find_map(|it| trimmed.strip_suffix(it.as_str()));
        let (url, base) = match ending {
            _ if or.is_empty() && root.is_empty() && trimmed != origin(url) => {
                (url.into(), origin(url))
            }
            Some(base) => (url.into(), base),
            None => {
                let base = trimmed.strip_suffix(&root).unwrap_or(trimmed);
                (format!("{base}{path}{query}"), base)
            }
        };
        if own.form.is_none() && own.multipart.is_none() {
            own.body = merged(preset.body, own.body.take());
        }
        for (name, value) in preset.headers {
            if own.headers.keys().all(|it| !it.eq_ignore_ascii_case(&name)) {
                own.headers.insert(name, value);
            }
        }
        own.save.extend(preset.save);
        own.before.splice(0..0, preset.before);
        own.after.extend(preset.after);
        own.until = own.until.take().or(preset.until).map(|mut until| {
            // A preset asks again at the question's own address.
            until
                .request
                .iter_mut()
                .filter(|it| it.command.is_none())
                .for_each(|it| _ = it.url.get_or_insert(url.clone()));
            until
        });
        own.reply = own.reply.take().or(preset.reply);
        own.tool_calls = own.tool_calls.take().or(preset.tool_calls);
        own.context = own.context.take().or(preset.context);
        own.reasoning = own.reasoning.take().or(preset.reasoning);
        own.blocked = own.blocked.take().or(preset.blocked);
        own.end_event = own.end_event.or(preset.end_event);
        Ok((url, base.into(), with_files))
    }
}
