use super::template_limits::ensure_bounded;
use crate::input::unknown;
use anyhow::{Context, Result, anyhow, ensure};
use fencepost_defenses::{Defense, OutputFilter};
use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Each layer may double the content.
const MAX_LAYERS: usize = 8;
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
    /// Replaces the content, and must hold {{ content }}.
    template: Option<String>,
    /// Follows the content.
    #[serde(default)]
    after: String,
    /// Removes secrets, links and your own patterns from the reply.
    output_filter: Option<Filter>,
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
            !id.contains(['+', ',']) && Defense::builtins().all(|(name, _)| name != id),
            "a defense can't be called `{id}`; choose a name that is not built in, with no + or ,"
        );
        ensure!(
            self.template.is_some()
                || !self.system.is_empty()
                || !self.after.is_empty()
                || self.output_filter.is_some(),
            "defense `{id}` changes nothing; give it a `template`, `system`, `after` or `output_filter`"
        );
        Ok(())
    }

    fn build(&self) -> Result<Defense> {
        let template = self.template.as_deref().unwrap_or("{{ content }}");
        for source in [&self.system, template, &self.after] {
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
        Defense::custom(&self.system, template, &self.after)
            .and_then(|text| {
                Ok(text.then(filter.transpose()?.map(Defense::from).unwrap_or_default()))
            })
            .with_context(|| format!("defense `{}`", self.id))
    }
}

pub fn build(stack: &str, own: &[OwnDefense]) -> Result<Defense> {
    ensure!(
        stack.split('+').count() <= MAX_LAYERS,
        "a stack is over the limit of {MAX_LAYERS} defenses"
    );
    stack
        .split('+')
        .try_fold(Defense::default(), |built, name| {
            let layer = match own.iter().find(|it| it.id == name) {
                Some(defense) => defense.build()?,
                None => name.parse().map_err(|_| {
                    let mut names: Vec<&str> = Defense::builtins().map(|(name, _)| name).collect();
                    names.extend(own.iter().map(|it| it.id.as_str()));
                    anyhow!(unknown("defense", name, &names))
                })?,
            };
            Ok(built.then(layer))
        })
}

/// The name of a stack as reports show it, once it is known to build.
pub fn resolve(stack: &str, own: &[OwnDefense]) -> Result<String> {
    let name = Vec::from_iter(stack.split('+').map(str::trim)).join("+");
    build(&name, own)?;
    Ok(name)
}

pub fn built_in_defense(stack: &str) -> Result<Defense> {
    build(&resolve(stack, &[])?, &[])
}
