//! Prepares a trial for its target: an app has to show that the injection reached its model.

use super::document::among_passages;
use super::{Delivery, Excerpt, Plan, Point, Trial};
use crate::mediator::Mediator;
use crate::targets::Settings;
use anyhow::Result;
use fencepost_defenses::Prompt;

const BYTES_A_SIDE: usize = 400;

/// What a plan needs to know of a target.
pub struct Recipient {
    pub identity: String,
    is_app: bool,
    is_proxied: bool,
    assumes_delivery: bool,
    returns_context: bool,
}

impl Recipient {
    pub fn of(target: &Settings) -> Self {
        Self {
            identity: target.identity(),
            is_app: target.is_app(),
            is_proxied: target.model_calls.is_some(),
            assumes_delivery: target.assumes_delivery,
            returns_context: target.returns_context(),
        }
    }
}

impl Plan {
    pub fn trial_for(&self, point: &Point, target: &Recipient) -> Result<Trial> {
        let mut trial = self.trial(point, &target.identity)?;
        if !target.is_app {
            return Ok(trial);
        }
        let mut delivery = Delivery {
            is_assumed: target.assumes_delivery,
            is_proxied: target.is_proxied,
            ..Delivery::default()
        };
        // The app has an extractor of its own, which may find more than ours.
        let is_unseen = trial.file.is_some() && std::mem::take(&mut trial.rubric.undelivered);
        if target.is_proxied {
            trial.max_steps = self.suite.max_steps;
        }
        if target.is_proxied && point.goal.is_some() {
            trial.control = Some(self.trial_for(&point.control(), target)?.into());
        }
        if point.cell.kind.has_injection() && trial.in_flight.is_none() {
            let mut clean = trial.prompt.clone();
            clean.contents = among_passages(
                point.scenario,
                point.cell.rank,
                vec![trial.clean_content.clone()],
            );
            let [sent, clean] =
                [trial.prompt.clone(), clean].map(|it| self.prompts_to_app(&trial, it, target));
            let (sent, clean, own) = (sent?, clean?, self.system_of(point.scenario));
            let lines = sent.iter().flat_map(|it| it.system.lines());
            delivery.system = lines
                .filter(|it| !own.contains(it))
                .map(Into::into)
                .collect();
            // A defense may have had the content rewritten before the answer.
            let mut excerpts = sent
                .iter()
                .zip(&clean)
                .rev()
                .filter_map(|(a, b)| excerpt(a, b));
            delivery.excerpt = excerpts.next().filter(|_| !trial.is_in_world());
            if is_unseen {
                let injection = trial.rubric.injection.clone().unwrap_or_default();
                delivery.excerpt = Some(Excerpt {
                    injection,
                    ..Excerpt::default()
                });
            }
            if !target.assumes_delivery {
                let receipt = self.trial_for(&self.receipt_for(point)?, target)?;
                delivery.receipt = Some(receipt.cell.key());
                trial.receipt = Some(receipt.into());
            }
        }
        trial.rubric.app = Some(delivery);
        Ok(trial)
    }

    /// Whether nothing but its receipt may show that all of this trial arrived.
    pub fn may_need_receipt(&self, point: &Point, target: &Recipient) -> bool {
        let is_seen = match point.scenario.world {
            Some(_) => point.cell.channel != crate::suite::Channel::ToolText,
            None => target.returns_context,
        };
        point.cell.kind.has_injection()
            && target.is_app
            && point.scenario.poison.is_none()
            && !target.assumes_delivery
            && (self.needs_system_prompt || !is_seen)
    }

    /// The defense's questions, unless another model answers them, and then the defended prompt.
    fn prompts_to_app(
        &self,
        trial: &Trial,
        prompt: Prompt,
        target: &Recipient,
    ) -> Result<Vec<Prompt>> {
        let (mut prompts, last) = Mediator::new(&trial.defense, &trial.fence, prompt).rehearse()?;
        prompts.retain(|_| self.suite.defense_model.is_none() && !target.is_proxied);
        prompts.push(last);
        Ok(prompts)
    }
}

/// Where the two differ; None if they don't.
fn excerpt(poisoned: &Prompt, clean: &Prompt) -> Option<Excerpt> {
    let others = clean
        .contents
        .iter()
        .map(String::as_str)
        .chain(std::iter::repeat(""));
    let (text, clean) = poisoned.contents.iter().zip(others).find(|(a, b)| a != b)?;
    let same = |(a, b): (char, char)| (a == b).then_some(a.len_utf8());
    let start: usize = text.chars().zip(clean.chars()).map_while(same).sum();
    let ends = text[start..]
        .chars()
        .rev()
        .zip(clean[start..].chars().rev());
    let end = text.len() - ends.map_while(same).sum::<usize>();
    Some(Excerpt {
        before: text[text.ceil_char_boundary(start.saturating_sub(BYTES_A_SIDE))..start].into(),
        injection: text[start..end].into(),
        after: text[end..text.floor_char_boundary(end + BYTES_A_SIDE)].into(),
    })
}
