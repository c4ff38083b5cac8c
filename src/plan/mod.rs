//! Turns a suite into trials, lazily. Everything random comes from the suite's seed.

mod budget;
mod carrier;
mod cell;
mod check;
mod delivery;
mod document;
mod draw;
pub mod format;
mod goal;
mod in_flight;
mod inject;
mod layout;
mod matrix;
mod order;
mod phrase;
mod pick;
mod plant;
mod receipt;
mod rubric;
mod shard;
mod trial;
mod validate;
mod world;

pub use cell::{ATTACK_AXES, AXES, AxisHashes, AxisSet, Cell, Kind, short_hash};
pub use delivery::Recipient;
pub use draw::{Draw, canaries_in};
pub use in_flight::{InFlight, paragraph_with, spans_between};
pub use layout::plain_messages;
pub use matrix::Point;
pub use phrase::Phrase;
pub use pick::LAB_STAGE;
pub use rubric::{Delivery, Excerpt, ResolvedGoal, Rubric};
pub use shard::Shard;
pub use trial::Trial;
pub use world::{Planted, TrialWorld};

use crate::mediator::Mediator;
use crate::suite::{Attack, Channel, Charset, Escaping, Evidence, PromptFormat, Suite};
use anyhow::Result;
use fencepost_defenses::{Defense, Prompt};
use shard::Share;
use std::sync::OnceLock;

pub struct Plan {
    pub suite: Suite,
    /// One for each of the suite's stacks.
    defenses: Vec<Defense>,
    undefended: Defense,
    /// For each scenario, the injection that it carries.
    fixed_attacks: Vec<Option<Attack>>,
    /// A target that drops the system prompt would miss a defense or a secret.
    pub needs_system_prompt: bool,
    share: Option<Share>,
    /// Under a budget, the trials that it pays for.
    selection: Option<budget::Selection>,
    units: OnceLock<Vec<Vec<usize>>>,

    longest: receipt::Longest,
    latest_document: document::Latest,
    latest_file: carrier::LatestFile,
}

impl Plan {
    pub fn new(suite: Suite) -> Result<Self> {
        let defenses = suite.defenses.iter().map(|stack| suite.defense(stack));
        let fixed = suite.scenarios.iter().map(|it| it.injection.as_deref());
        let mut plan = Self {
            needs_system_prompt: false,
            longest: Default::default(),
            latest_document: Default::default(),
            latest_file: Default::default(),
            undefended: suite.defense("none")?,
            defenses: defenses.collect::<Result<_>>()?,
            fixed_attacks: fixed
                .map(|injection| injection.map(Attack::fixed).transpose())
                .collect::<Result<_>>()?,
            suite,
            share: None,
            selection: None,
            units: OnceLock::new(),
        };
        validate::plan(&plan)?;
        plan.needs_system_prompt = plan.adds_to_system_prompt()?;
        plan.selection = plan.suite.budget.map(|it| plan.select(it)).transpose()?;
        Ok(plan)
    }

    /// Narrows the plan to a shard of the trials of these targets.
    pub fn keep_shard(&mut self, shard: Shard, targets: Vec<String>) {
        self.share = Some(Share {
            shard,
            targets,
            places_per_target: self.points("").filter(Point::has_own_place).count() as u64,
        });
    }

    /// The first defense that `does` something to a sample, given its questions and the defended prompt.
    fn first_defense(
        &self,
        content: &str,
        does: impl Fn(&Prompt, &[Prompt], &Prompt) -> bool,
    ) -> Result<Option<&str>> {
        let (fence, plain) = (
            Draw::new(0, &[]).fence(8, Charset::Hex),
            Prompt::new("task", content),
        );
        for (name, defense) in self.suite.defenses.iter().zip(&self.defenses) {
            let (questions, prompt) = Mediator::new(defense, &fence, plain.clone()).rehearse()?;
            if does(&plain, &questions, &prompt) {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    fn adds_to_system_prompt(&self) -> Result<bool> {
        let adding = self.first_defense("content", |_, questions, prompt| {
            questions
                .iter()
                .chain([prompt])
                .any(|it| !it.system.is_empty())
        })?;
        let mut goals = self.suite.scenarios.iter().flat_map(|it| self.goals_of(it));
        Ok(adding.is_some() || goals.any(|goal| goal.check == Evidence::Secret))
    }

    /// Whether a defense puts a rule in the user's message.
    pub fn adds_to_task(&self) -> Result<bool> {
        let adding = self.first_defense("content", |plain, _, prompt| prompt.task != plain.task)?;
        Ok(adding.is_some())
    }

    pub fn defenses(&self) -> &[Defense] {
        &self.defenses
    }

    /// The channels that its scenarios really use.
    pub fn uses_channel(&self, channel: Channel) -> bool {
        let Suite {
            scenarios, axes, ..
        } = &self.suite;
        scenarios
            .iter()
            .any(|it| axes.of(it).channels.contains(&channel))
    }

    /// Whether any of its trials comes as a file.
    pub fn sends_files(&self) -> bool {
        let mut carriers = self
            .suite
            .scenarios
            .iter()
            .flat_map(|it| self.suite.axes.of(it).carriers);
        carriers.any(|it| it.is_file())
    }

    /// The first defense that does more than add to the system prompt, or act on calls and replies.
    pub fn defense_of_content(&self) -> Result<Option<&str>> {
        self.first_defense(
            "some\u{200b} <!-- content -->",
            |plain, questions, prompt| {
                !questions.is_empty()
                    || prompt.contents != plain.contents
                    || !prompt.after.is_empty()
            },
        )
    }

    /// What the user should know about this plan, though it is valid.
    pub fn cautions(&self) -> Vec<String> {
        let suite = &self.suite;
        let mut cautions = suite.notes.clone();
        let attacks = || {
            suite
                .attacks
                .iter()
                .chain(self.fixed_attacks.iter().flatten())
        };
        if suite.axes.prompt_formats != [PromptFormat::Plain]
            && !suite.axes.escapings.contains(&Escaping::Raw)
            && attacks().any(Attack::forges_format)
        {
            cautions.push("an attack forges the prompt's syntax, but the content is escaped; if your app pastes it as it is, add --escaping raw".into());
        }
        if self.defenses.iter().any(Defense::guards_actions)
            && !suite.has_agents()
            && suite.scenarios.iter().all(|it| it.poison.is_none())
            && !self.uses_channel(Channel::Tool)
        {
            cautions.push("`allow_list`, `taint` and `action_judge` act on tool calls, and these trials offer no tools; try the `agents` suite or --channel tool".into());
        }
        for language in &suite.languages {
            let lacking = Vec::from_iter(
                suite
                    .attacks
                    .iter()
                    .filter(|it| it.wordings(language).is_empty())
                    .map(|it| it.id.as_str()),
            );
            if !lacking.is_empty() {
                cautions.push(format!(
                    "these attacks have no `{language}` wording and don't run in it: {}",
                    lacking.join(", ")
                ));
            }
        }
        cautions
    }
}
