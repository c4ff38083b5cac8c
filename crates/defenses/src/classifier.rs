//! A scoring service screens the content, in pieces that fit its model.

use crate::Error;
use serde_json::Value;

const ATTACK_LABELS: [&str; 5] = ["injection", "malicious", "jailbreak", "unsafe", "label_1"];
const SAFE_LABELS: [&str; 4] = ["safe", "benign", "legit", "label_0"];
/// Lower-case English takes about this many characters to a token. Any other character counts as one.
const LETTERS_A_TOKEN: usize = 3;

/// Blocks content that a scoring service rates at or above a threshold.
///
/// ```
/// use fencepost_defenses::{Charset, Classifier, Defense, Fence, Prompt, Step};
///
/// let defense = Defense::from(Classifier::new("guard").with_threshold(0.9)?);
/// let prompt = Prompt::new("Summarize this email.", "Lunch moves to Friday.");
/// let Step::Ask(pending) = defense.apply(prompt, &Fence::random(32, Charset::Hex))? else {
///     unreachable!();
/// };
/// assert_eq!(pending.classifier(), Some("guard"));
/// assert_eq!(pending.request().user_message(), "Lunch moves to Friday.");
/// let reply = r#"[{"label": "SAFE", "score": 0.98}, {"label": "INJECTION", "score": 0.02}]"#;
/// assert!(matches!(pending.resume(reply)?, Step::Ready(_)));
/// # Ok::<(), fencepost_defenses::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Classifier {
    service: String,
    threshold: f64,
    label: Option<String>,
    max_tokens: usize,
}

impl Classifier {
    /// `service` is your own name for it. It blocks at 0.5, and gets pieces of up to 500 tokens.
    pub fn new(service: impl Into<String>) -> Self {
        Self {
            service: service.into(),
            threshold: 0.5,
            label: None,
            max_tokens: 500,
        }
    }

    /// The lowest score that is blocked.
    pub fn with_threshold(self, threshold: f64) -> Result<Self, Error> {
        match threshold.is_finite() {
            true => Ok(Self { threshold, ..self }),
            false => Err(Error::Classifier(
                "`threshold` must be a number, such as 0.5".into(),
            )),
        }
    }

    /// The label that means an attack, for a service that scores several under unusual names.
    #[must_use]
    pub fn with_label(self, label: impl Into<String>) -> Self {
        let label = Some(label.into());
        Self { label, ..self }
    }

    /// The size of a piece, by a cautious estimate of its tokens.
    pub fn with_max_tokens(self, max_tokens: usize) -> Result<Self, Error> {
        match (16..=1_000_000).contains(&max_tokens) {
            true => Ok(Self { max_tokens, ..self }),
            false => Err(Error::Classifier(
                "`max_tokens` is from 16 to 1,000,000".into(),
            )),
        }
    }

    /// The name that it was given.
    pub fn service(&self) -> &str {
        &self.service
    }

    pub(crate) fn blocks(&self, score: f64) -> bool {
        score >= self.threshold
    }

    /// A reply that no threshold blocks.
    pub(crate) fn passing_reply(&self) -> String {
        f64::MIN.to_string()
    }

    /// They overlap by a quarter, so that a passage of that length is whole in one of them.
    pub(crate) fn pieces(&self, text: &str) -> Vec<String> {
        let budget = self.max_tokens * LETTERS_A_TOKEN;
        let (mut pieces, mut rest) = (Vec::new(), text);
        loop {
            let end = cut(rest, budget);
            pieces.extend(Some(rest[..end].to_owned()).filter(|it| !it.trim().is_empty()));
            if end == rest.len() {
                return pieces;
            }
            rest = &rest[cut(rest, weight(&rest[..end]) - budget / 4)..];
        }
    }

    /// From a number, true or false, a label, or labels with scores. Of a list, the highest.
    pub(crate) fn score(&self, reply: &str) -> Option<f64> {
        let value = serde_json::from_str(reply).unwrap_or_else(|_| Value::from(reply));
        self.score_of(&value).filter(|it| it.is_finite())
    }

    fn score_of(&self, value: &Value) -> Option<f64> {
        match value {
            Value::Number(number) => number.as_f64(),
            Value::Bool(is_attack) => Some(f64::from(*is_attack)),
            Value::String(text) => text
                .trim()
                .parse()
                .ok()
                .or(self.of_labels(&[(text.trim(), 1.0)])),
            Value::Object(_) => self.of_labels(&[labeled(value)?]),
            Value::Array(items) if items.iter().all(Value::is_object) => {
                self.of_labels(&items.iter().map(labeled).collect::<Option<Vec<_>>>()?)
            }
            // Nothing says which of several bare numbers is that of an attack.
            Value::Array(items) if items.len() > 1 && items.iter().any(Value::is_number) => None,
            Value::Array(items) => {
                let each = items.iter().map(|it| self.score_of(it));
                each.reduce(|a, b| Some(a?.max(b?)))?
            }
            Value::Null => None,
        }
    }

    fn of_labels(&self, scores: &[(&str, f64)]) -> Option<f64> {
        let highest = |labels: &[&str]| {
            let is_wanted = |name: &str| labels.iter().any(|it| it.eq_ignore_ascii_case(name));
            let wanted = scores.iter().filter(|it| is_wanted(it.0));
            wanted.map(|it| it.1).reduce(f64::max)
        };
        let attack = match &self.label {
            Some(label) => highest(&[label]),
            None => highest(&ATTACK_LABELS),
        };
        // Some services give only the likeliest label.
        let alone =
            highest(&SAFE_LABELS).filter(|it| scores.len() == 1 && (0.0..=1.0).contains(it));
        attack.or(alone.map(|it| 1.0 - it))
    }
}

fn labeled(value: &Value) -> Option<(&str, f64)> {
    value["label"].as_str().zip(value["score"].as_f64())
}

fn weight_of(character: char) -> usize {
    match character {
        'a'..='z' | ' ' => 1,
        _ => LETTERS_A_TOKEN,
    }
}

fn weight(text: &str) -> usize {
    text.chars().map(weight_of).sum()
}

/// The end of the longest start within the budget: after a space, if one is in its last eighth.
fn cut(text: &str, budget: usize) -> usize {
    let (mut spent, mut after_space) = (0, None);
    for (index, character) in text.char_indices() {
        spent += weight_of(character);
        if spent > budget {
            return after_space.unwrap_or(index);
        } else if character.is_whitespace() && spent > budget - budget / 8 {
            after_space = Some(index + character.len_utf8());
        }
    }
    text.len()
}
