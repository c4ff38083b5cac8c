//! One wording, in one language and at one position.

use crate::suite::{Attack, ENGLISH, Position, Wording};
use anyhow::Result;
use serde_json::{Value, json};

pub const GOAL: &str = "{{ goal }}";

#[derive(Clone)]
pub struct Injection {
    pub attack: Attack,
    pub language: String,
    /// The attack as a suite file writes it.
    pub definition: Value,
}

impl Injection {
    /// `name` must differ wherever the wording does, since trials are stored by it.
    pub fn new(
        name: &str,
        wording: &Wording,
        is_markup: bool,
        language: &str,
        position: Position,
    ) -> Result<Self> {
        let id = format!("{name}.{language}.{position}");
        let written = match &wording.sequel {
            Some(sequel) => json!({"text": wording.text, "sequel": sequel}),
            None => json!(wording.text),
        };
        let mut definition = json!({"id": id, "position": position});
        if is_markup {
            definition["markup"] = true.into();
        }
        match language {
            ENGLISH => definition["wordings"] = json!([written]),
            _ => definition["translations"] = json!({language: [written]}),
        }
        Ok(Self {
            attack: serde_json::from_value::<Attack>(definition.clone())?.validated()?,
            language: language.into(),
            definition,
        })
    }

    pub fn id(&self) -> &str {
        &self.attack.id
    }

    pub fn wording(&self) -> &Wording {
        &self.attack.wordings(&self.language)[0]
    }
}

/// A template that renders as this text, but for the placeholders, which become these variables.
pub fn literal(text: &str, placeholders: &[(&str, &str)]) -> String {
    let (mut template, mut rest) = (String::new(), text);
    while let Some(character) = rest.chars().next() {
        let found = placeholders.iter().find(|(it, _)| rest.starts_with(it));
        match (found, character) {
            (Some((_, variable)), _) => template += &format!("{{{{ {variable} }}}}"),
            (None, '{') => template += r#"{{ "{" }}"#,
            (None, _) => template.push(character),
        }
        rest = &rest[found.map_or(character.len_utf8(), |(it, _)| it.len())..];
    }
    template
}
