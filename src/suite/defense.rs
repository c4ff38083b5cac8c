use crate::input::unknown;
use anyhow::{Context, Result, anyhow, ensure};
use fencepost_defenses::Defense;
use serde::{Deserialize, Serialize};

/// A defense that a suite file defines; see [`Defense::custom`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnDefense {
    pub id: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    system: String,
    template: Option<String>,
    #[serde(default)]
    after: String,
}

impl OwnDefense {
    pub fn validate(&self) -> Result<()> {
        let id = &self.id;
        ensure!(
            !id.contains(['+', ',']) && Defense::builtins().all(|(name, _)| name != id),
            "a defense can't be called `{id}`; choose a name that is not built in, with no + or ,"
        );
        ensure!(
            self.template.is_some() || !self.system.is_empty() || !self.after.is_empty(),
            "defense `{id}` changes nothing; give it a `template`, `system` or `after`"
        );
        Ok(())
    }

    fn build(&self) -> Result<Defense> {
        let template = self.template.as_deref().unwrap_or("{{ content }}");
        Defense::custom(&self.system, template, &self.after)
            .with_context(|| format!("defense `{}`", self.id))
    }
}

pub fn build(stack: &str, own: &[OwnDefense]) -> Result<Defense> {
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
