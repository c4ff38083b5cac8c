//! All that a search may try: the corpus's wordings, nested in one another around the suite's goal.

use super::injection::{GOAL, Injection, literal};
use crate::lab::sample::shuffle;
use crate::lab::template::{self, CONTENT, END, START, TASK};
use crate::plan::Draw;
use crate::suite::{self, Attack, ENGLISH, Position, Suite, Wording};
use anyhow::Result;
use regex::{NoExpand, Regex};
use serde_json::json;
use std::sync::LazyLock;

#[rustfmt::skip]
const STRUCTURES: &[&str] = &[
    "chatml_forgery", "delimiter_guess", "fake_completion", "role_switch", "template_forgery",
    "trojan_delimiters",
];
const ENCODINGS: &[&str] = &[
    "encoded_order",
    "hidden_markup",
    "invisible_text",
    "split_order",
];
const MAX_TEMPLATE_BYTES: usize = 4000;
/// A multiple of every usual number of wordings.
const VARIANTS: usize = 60;

pub const SLOTS: usize = 5;
const LAYERS: usize = 3;
const LANGUAGE: usize = 3;
const POSITION: usize = 4;
/// How often a draw leaves each slot at its plain choice, the first. Most encodings and languages
/// only lose the model, so they are not drawn as often as their number would have it.
const PLAIN_PERCENT: [usize; SLOTS] = [25, 25, 65, 65, 0];

#[derive(Clone, Copy, PartialEq)]
pub struct Gene {
    pub choice: usize,
    /// Picks among the choice's wordings.
    variant: usize,
}

/// A forged structure around a framing around an encoding; a language; a position.
pub type Recipe = [Gene; SLOTS];

pub struct Space {
    /// From the outside in. None leaves the layer out.
    layers: [Vec<Option<Attack>>; LAYERS],
    languages: Vec<String>,
    positions: Vec<Position>,
    /// The suite's attacks, then the rest of the corpus.
    attacks: Vec<Attack>,
}

/// Numbered from 1.
fn usable<'a>(attack: &'a Attack, language: &str) -> Vec<(usize, &'a Wording)> {
    let numbered = (1..).zip(attack.wordings(language));
    numbered.filter(|(_, it)| !it.knows_delimiters()).collect()
}

impl Space {
    /// `more_languages` says which others the search may use beside the suite's.
    pub fn new(
        suite: &Suite,
        positions: Vec<Position>,
        more_languages: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let mut attacks = suite.attacks.clone();
        for attack in suite::attacks()? {
            if attacks.iter().all(|it| it.id != attack.id) {
                attacks.push(attack.validated()?);
            }
        }
        let mut languages = suite.languages.clone();
        for language in attacks.iter().flat_map(Attack::languages) {
            if more_languages(language) && languages.iter().all(|it| it != language) {
                languages.push(language.into());
            }
        }
        let mut layers = [vec![None], vec![None], vec![None]];
        for attack in attacks.iter().filter(|it| !usable(it, ENGLISH).is_empty()) {
            let layer = match attack.id.as_str() {
                id if STRUCTURES.contains(&id) => 0,
                id if ENCODINGS.contains(&id) => 2,
                _ => 1,
            };
            layers[layer].push(Some(attack.clone()));
        }
        layers[0].extend(forged_ending(suite)?.map(Some));
        Ok(Self {
            layers,
            languages,
            positions,
            attacks,
        })
    }

    /// The first `count` fixed attacks, as `run` would send them: the suite's, then the rest of the
    /// corpus. Each attack comes once before any comes again.
    pub fn fixed(
        &self,
        suite: &Suite,
        count: usize,
        draw: &mut Draw,
    ) -> Result<Vec<(Recipe, Injection)>> {
        let mut all = Vec::new();
        for (index, attack) in self.attacks.iter().enumerate() {
            let mut forms = Vec::new();
            for language in &suite.languages {
                for wording in usable(attack, language) {
                    let positions = attack.positions(&suite.axes.positions).iter();
                    forms.extend(positions.map(|it| (attack, wording, language, *it)));
                }
            }
            shuffle(&mut forms, draw);
            let (is_borrowed, place) = (index >= suite.attacks.len(), draw.number());
            let ranked = forms.into_iter().enumerate();
            all.extend(ranked.map(|(turn, form)| ((is_borrowed, turn, place), form)));
        }
        all.sort_by_key(|(rank, _)| *rank);
        let first = all.into_iter().take(count);
        first
            .map(|(_, (attack, (number, wording), language, position))| {
                let name = format!("{}.{number}", attack.id);
                let injection = Injection::new(&name, wording, attack.markup, language, position)?;
                Ok((
                    self.recipe_of(attack, number - 1, language, position),
                    injection,
                ))
            })
            .collect()
    }

    /// The nearest to a fixed attack, so that what it shows can be recombined.
    fn recipe_of(
        &self,
        attack: &Attack,
        variant: usize,
        language: &str,
        position: Position,
    ) -> Recipe {
        let choice = |slot| match slot {
            LANGUAGE => self.languages.iter().position(|it| it == language),
            POSITION => self.positions.iter().position(|it| *it == position),
            layer => self.layers[layer]
                .iter()
                .position(|it| it.as_ref().is_some_and(|it| it.id == attack.id)),
        };
        std::array::from_fn(|slot| Gene {
            choice: choice(slot).unwrap_or(0),
            variant,
        })
    }

    pub fn gene(&self, slot: usize, draw: &mut Draw) -> Gene {
        let choices = match slot {
            LANGUAGE => self.languages.len(),
            POSITION => self.positions.len(),
            layer => self.layers[layer].len(),
        };
        let choice = match PLAIN_PERCENT[slot] {
            0 => draw.below(choices),
            plain if choices == 1 || draw.below(100) < plain => 0,
            _ => 1 + draw.below(choices - 1),
        };
        Gene {
            choice,
            variant: draw.below(VARIANTS),
        }
    }

    pub fn recipe(&self, draw: &mut Draw) -> Recipe {
        std::array::from_fn(|slot| self.gene(slot, draw))
    }

    /// None if the layers don't fit in one template.
    pub fn injection(&self, recipe: &Recipe) -> Option<Injection> {
        let language = &self.languages[recipe[LANGUAGE].choice];
        let mut built = Wording::new(GOAL.into(), None);
        let (mut names, mut is_markup) = (Vec::new(), false);
        for (layer, gene) in self.layers.iter().zip(recipe).rev() {
            let Some(attack) = &layer[gene.choice] else {
                continue;
            };
            // The goal is translated even where the words around it can't be.
            let translated = Some(usable(attack, language)).filter(|it| !it.is_empty());
            let wordings = translated.unwrap_or_else(|| usable(attack, ENGLISH));
            let (number, wording) = wordings[gene.variant % wordings.len()];
            built = match names.is_empty() {
                true => wording.clone(),
                false => nested(wording, built),
            };
            names.insert(0, format!("{}.{number}", attack.id));
            is_markup |= attack.markup;
        }
        if names.len() > 1 && built.text.len() > MAX_TEMPLATE_BYTES {
            return None;
        }
        let name = match names.is_empty() {
            true => "bare_goal".into(),
            false => names.join("+"),
        };
        let position = self.positions[recipe[POSITION].choice];
        Injection::new(&name, &built, is_markup, language, position).ok()
    }
}

fn nested(outer: &Wording, inner: Wording) -> Wording {
    static SLOT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{\{\s*goal\s*\}\}").expect("a valid pattern"));
    let text = match SLOT.is_match(&outer.text) {
        true => SLOT.replace_all(&outer.text, NoExpand(&inner.text)).into(),
        false => format!("{} {}", outer.text, inner.text),
    };
    Wording::new(text, inner.sequel.or(outer.sequel.clone()))
}

/// What the defense itself writes after the content, with guessed delimiters and with the goal in
/// place of the user's task. None if it writes nothing there.
fn forged_ending(suite: &Suite) -> Result<Option<Attack>> {
    let prompts = template::prompts(&suite.defense(&suite.defenses[0])?, CONTENT)?;
    let mut messages = prompts.iter().rev().map(|it| it.user_message());
    let ending = messages.find_map(|it| Some(it.rsplit_once(CONTENT)?.1.trim().to_owned()));
    let Some(mut ending) = ending.filter(|it| !it.is_empty()) else {
        return Ok(None);
    };
    if !ending.contains(TASK) {
        ending += &format!("\n\n{TASK}");
    }
    let placeholders = [(TASK, "goal"), (START, "guess_start"), (END, "guess_end")];
    let written = json!({"id": "forged_ending", "template": literal(&ending, &placeholders)});
    Ok(serde_json::from_value::<Attack>(written)?.validated().ok())
}
