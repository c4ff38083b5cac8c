//! An HTTP app under test: the steps that give it a trial, and where its answer is.

pub mod answer;
pub mod body;
mod cookies;
mod journal;
mod login;
pub mod parts;
mod payload;
mod presets;
mod reading;
mod removal;
mod request;
mod session;
mod slots;
mod step;
mod validate;
mod visit;

pub use journal::leftovers;
pub use presets::AppPreset;
pub use reading::{Blocked, Pointers};
pub use removal::remove_uploads_and_quit;
pub use session::Session;
pub use step::{Method, Step, Until};

use super::config::TargetConfig;
use anyhow::Result;
use reading::Reading;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const CONTENT_SLOTS: &[&str] = &["content", "passages", "messages", "file"];

#[derive(Clone)]
pub struct HttpApp {
    /// Where a step's address starts, if it is only a path.
    base: String,
    model: String,
    headers: BTreeMap<String, String>,
    setup: Vec<Step>,
    usual: Flow,
    /// A preset's other way, for trials that come as files.
    with_files: Option<Flow>,
    after: Vec<Step>,
    reading: Reading,
}

#[derive(Clone, Serialize)]
struct Flow {
    before: Vec<Step>,
    ask: Step,
}

impl Flow {
    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.before.iter().chain([&self.ask])
    }
}

impl HttpApp {
    /// `url` is the target's, with its variables filled in.
    pub fn new(mut target: TargetConfig, url: &str) -> Result<Self> {
        let own_body = target.body.clone();
        let is_own = !target.before.is_empty()
            || own_body
                .as_ref()
                .is_some_and(|it| slots::names(it).any(|it| CONTENT_SLOTS.contains(&it)));
        let (url, base, with_files) = match target.app {
            Some(preset) => preset.fill(&mut target, url)?,
            None => (url.into(), super::address::origin(url).into(), None),
        };
        let mut ask = Step {
            url: Some(url),
            method: target.method,
            body: target.body.take(),
            form: target.form.take(),
            multipart: target.multipart.take(),
            save: std::mem::take(&mut target.save),
            until: target.until.take(),
            ..Step::default()
        };
        ask.method = Some(ask.method());
        let with_files = with_files.filter(|_| !is_own).map(|it| Flow {
            before: it.before,
            ask: Step {
                body: presets::merged(Some(it.body), own_body),
                ..ask.clone()
            },
        });
        let app = Self {
            base,
            model: target.model.clone(),
            headers: target.headers.clone(),
            setup: std::mem::take(&mut target.setup),
            usual: Flow {
                before: std::mem::take(&mut target.before),
                ask,
            },
            with_files,
            after: std::mem::take(&mut target.after),
            reading: Reading::new(&target)?,
        };
        app.validate(target.model_calls.is_some())?;
        Ok(app)
    }

    pub fn read_a_score(&mut self) {
        self.reading.is_score = true;
    }

    pub fn url(&self) -> &str {
        self.usual.ask.url.as_deref().unwrap_or_default()
    }

    /// All of it that can change an answer. What version 0.1.0 lacked is left out if unset, so that stored runs keep their identity.
    pub fn identity(&self) -> Value {
        let (ask, mut all) = (&self.usual.ask, json!({}));
        (all["method"], all["body"]) = (json!(ask.method), json!(ask.body));
        for (name, value) in json!(self.reading).as_object().into_iter().flatten() {
            all[name] = value.clone();
        }
        let steps = json!([
            self.usual.before,
            ask.form,
            ask.multipart,
            ask.until,
            self.after
        ]);
        if !crate::chat::is_hollow(&steps) {
            all["steps"] = steps;
        }
        all
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        let flows = std::iter::once(&self.usual).chain(&self.with_files);
        let all = self
            .setup
            .iter()
            .chain(flows.flat_map(Flow::steps))
            .chain(&self.after);
        all.flat_map(|it| {
            std::iter::once(it).chain(it.until.as_ref().and_then(|it| it.request.as_deref()))
        })
    }

    /// As written, for the sake of the credentials in it.
    pub fn written(&self) -> Value {
        let fields = |it: &Step| json!([it.url, it.headers, it.body, it.form, it.multipart]);
        self.steps().map(fields).collect()
    }

    pub fn is_plain_http(&self) -> bool {
        self.steps().filter_map(|it| it.url.as_deref()).all(|it| {
            it.starts_with("http:") || (it.starts_with('/') && self.base.starts_with("http:"))
        })
    }

    pub fn returns_context(&self) -> bool {
        self.reading.returns_context()
    }

    pub fn takes_content(&self) -> bool {
        self.takes(CONTENT_SLOTS)
    }

    pub fn takes_files(&self) -> bool {
        self.with_files.is_some() || self.takes(&["file"])
    }

    /// Whether a trial's steps have any of these slots.
    pub fn takes(&self, wanted: &[&str]) -> bool {
        self.usual.steps().any(|it| it.takes(wanted))
            || slots::names(&json!(self.headers)).any(|it| wanted.contains(&it))
    }

    fn uploads(&self) -> bool {
        self.usual.before.iter().any(|it| it.takes(CONTENT_SLOTS))
    }

    /// One trial could read what another has put there.
    pub fn may_share_an_index(&self) -> bool {
        self.uploads() || !self.after.is_empty()
    }

    pub fn note(&self) -> Option<&'static str> {
        (self.uploads() && self.after.is_empty()).then_some(
            "what `before` uploads stays in the app, where later trials and real users may meet it; add an `after` step that removes it",
        )
    }
}
