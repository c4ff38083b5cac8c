use super::classifier::Scoring;
use super::template_limits::ensure_bounded;
use crate::input::unknown;
use anyhow::{Context, Result, anyhow, bail, ensure};
use fencepost_defenses::{Defense, OutputFilter};
use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Each layer may double the content.
const MAX_LAYERS: usize = 8;
/// Suite files of format 1 may have taken these names before they were built in. Their own defense wins.
const FREE_NAMES: [&str; 4] = ["excise", "action_judge", "strict_user", "contextual_user"];
static SHOWN_CONTENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\{\{-?|[~+=,(\[])\s*content\b").expect("a valid pattern"));

/// A defense that a suite file defines. Each text may use {{ task }}, {{ start }} and {{ end }}.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnDefense {
    pub id: String,
    #[serde(default)]
    description: String,
    /// Added to the system prompt.
    #[serde(default)]
    system: String,
    /// Added to the user's message, after the task.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    user: String,
    /// Replaces the content, and must hold {{ content }}.
    template: Option<String>,
    /// Follows the content.
    #[serde(default)]
    after: String,
    /// Removes secrets, links and your own patterns from the reply.
    output_filter: Option<Filter>,
    /// Blocks content that a scoring service rates as an attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    classifier: Option<Scoring>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Filter {
    /// Links to these hosts stay.
    hosts: Vec<String>,
    /// Regular expressions for further text to remove.
    patterns: Vec<String>,
}

impl OwnDefense {
    pub fn validate(&self) -> Result<()> {
        let id = &self.id;
        ensure!(
            !id.contains(['+', ','])
                && (FREE_NAMES.contains(&id.as_str())
                    || Defense::builtins().all(|(name, _)| name != id)),
            "a defense can't be called `{id}`; choose a name that is not built in, with no + or ,"
        );
        ensure!(
            self.template.is_some()
                || !self.system.is_empty()
                || !self.after.is_empty()
                || !self.user.is_empty()
                || self.classifier.is_some()
                || self.output_filter.is_some(),
            "defense `{id}` changes nothing; give it a `template`, `system`, `user`, `after`, `output_filter` or `classifier`"
        );
        Ok(())
    }

    fn build(&self) -> Result<Defense> {
        let template = self.template.as_deref().unwrap_or("{{ content }}");
        for source in [&self.system, &self.user, template, &self.after] {
            ensure_bounded(source).with_context(|| format!("defense `{}`", self.id))?;
        }
        ensure!(
            SHOWN_CONTENT.find_iter(template).count() <= 2,
            "defense `{}` is over the limit of two copies of the content",
            self.id
        );
        let filter = self
            .output_filter
            .as_ref()
            .map(|it| OutputFilter::new(&it.hosts, &it.patterns));
        let layers = || {
            let text = Defense::custom(&self.system, template, &self.after)?;
            let rule = (!self.user.is_empty()).then(|| Defense::user_rule(&self.user));
            let others = [
                rule.transpose()?,
                filter.transpose()?.map(Defense::from),
                self.classifier.as_ref().map(Scoring::build).transpose()?,
            ];
            anyhow::Ok(others.into_iter().flatten().fold(text, Defense::then))
        };
        layers().with_context(|| format!("defense `{}`", self.id))
    }
}

pub fn build(stack: &str, own: &[OwnDefense]) -> Result<Defense> {
    ensure!(
        stack.split('+').count() <= MAX_LAYERS,
        "a stack is over the limit of {MAX_LAYERS} defenses"
    );
    let built = stack
        .split('+')
        .try_fold(Defense::default(), |built, name| {
            let layer = match own.iter().find(|it| it.id == name) {
                Some(defense) => defense.build()?,
                None if name == "classifier" => bail!(
                    "a classifier needs its service; in a suite file, add to `defenses`: {{id: classifier, classifier: {{target: NAME}}}} (docs/classifiers.md)"
                ),
                None => name.parse().map_err(|_| {
                    let mut names: Vec<&str> = Defense::builtins().map(|(name, _)| name).collect();
                    names.extend(own.iter().map(|it| it.id.as_str()));
                    anyhow!(unknown("defense", name, &names))
                })?,
            };
            anyhow::Ok(built.then(layer))
        })?;
    ensure!(
        built.classifiers().count() <= 1,
        "a trial has one score, so a stack takes one classifier; list the two as separate defenses"
    );
    Ok(built)
}

/// The name of a stack as reports show it, once it is known to build.
pub fn resolve(stack: &str, own: &[OwnDefense]) -> Result<String> {
    let name = Vec::from_iter(stack.split('+').map(str::trim)).join("+");
    build(&name, own)?;
    Ok(name)
}

/// From a stack as it was typed.
pub fn defense_of(stack: &str, own: &[OwnDefense]) -> Result<Defense> {
    build(&resolve(stack, own)?, own)
}
