//! The `classifier` key of a suite's own defense.

use crate::input::NameOr;
use anyhow::{Result, ensure};
use fencepost_defenses::{Classifier, Defense};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(from = "NameOr<ScoringFields>")]
pub struct Scoring(ScoringFields);

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ScoringFields {
    /// The service, by its name in fencepost.yaml.
    target: String,
    /// The lowest score that is blocked; 0.5 by default.
    threshold: Option<f64>,
    /// The label that means an attack, if it is an unusual one.
    label: Option<String>,
    /// Longer text is split; 500 by default.
    max_tokens: Option<usize>,
}

impl From<NameOr<ScoringFields>> for Scoring {
    fn from(written: NameOr<ScoringFields>) -> Self {
        Self(match written {
            NameOr::Name(target) => ScoringFields {
                target,
                ..ScoringFields::default()
            },
            NameOr::Full(fields) => fields,
        })
    }
}

impl Scoring {
    pub fn build(&self) -> Result<Defense> {
        let ScoringFields {
            target,
            threshold,
            label,
            max_tokens,
        } = &self.0;
        // Anything else could be a command or an address, which a suite may not name.
        ensure!(
            !target.trim().is_empty() && !target.contains(':'),
            "`target` is a name from fencepost.yaml, with no `:` in it; define the service there"
        );
        let mut classifier = Classifier::new(target);
        classifier = threshold
            .iter()
            .try_fold(classifier, |it, at| it.with_threshold(*at))?;
        classifier = max_tokens
            .iter()
            .try_fold(classifier, |it, most| it.with_max_tokens(*most))?;
        Ok(label.iter().fold(classifier, Classifier::with_label).into())
    }
}
