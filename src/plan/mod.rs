//! Turns a suite into trials, lazily. Everything random comes from the suite's seed.

mod aim;
mod cell;
mod conversation;
mod document;
mod draw;
mod format;
mod inject;
mod pick;
mod shard;
mod stage;
mod trial;
mod validate;

pub use aim::Aim;
pub use cell::{ATTACK_AXES, AXES, Cell, Kind, short_hash};
pub use conversation::plain_messages;
pub use draw::Draw;
pub use pick::LAB_STAGE;
pub use shard::Shard;
pub use trial::{Rubric, Trial};

use crate::suite::{
    Attack, Channel, Charset, Escaping, Evidence, Goal, GoalChoice, Position, PromptFormat,
    Scenario, Suite, Wordings,
};
use anyhow::Result;
use fencepost_defenses::{Defense, Prompt, Step};
use shard::Share;

pub struct Plan {
    pub suite: Suite,
    /// One for each of the suite's stacks.
    defenses: Vec<Defense>,
    /// For each scenario, the injection that it carries.
    fixed_attacks: Vec<Option<Attack>>,
    share: Option<Share>,
    /// An agent has no document, so there that channel stands for native tools.
    agent_channels: Vec<Channel>,
    latest_document: document::Latest,
}

/// A place in the matrix: cheap to list, and enough to build a [`Trial`] from.
#[derive(Clone)]
pub struct Point<'a> {
    pub cell: Cell,
    pub scenario: &'a Scenario,
    defense: &'a Defense,
    attack: Option<&'a Attack>,
    goal: Option<&'a Goal>,
}

/// Boxed so that a task may hold it across an await.
pub type Points<'a> = Box<dyn Iterator<Item = Point<'a>> + Send + 'a>;

impl Plan {
    pub fn new(suite: Suite) -> Result<Self> {
        let defenses = suite.defenses.iter().map(|stack| suite.defense(stack));
        let fixed = suite.scenarios.iter().map(|it| it.injection.as_deref());
        let native = |it: &Channel| {
            if *it == Channel::Document {
                Channel::Tool
            } else {
                *it
            }
        };
        let agent_channels =
            std::collections::BTreeSet::from_iter(suite.channels.iter().map(native));
        let plan = Self {
            agent_channels: agent_channels.into_iter().collect(),
            latest_document: Default::default(),
            defenses: defenses.collect::<Result<_>>()?,
            fixed_attacks: fixed
                .map(|injection| injection.map(Attack::fixed).transpose())
                .collect::<Result<_>>()?,
            suite,
            share: None,
        };
        validate::plan(&plan)?;
        Ok(plan)
    }

    /// Narrows the plan to a shard of the trials of these targets.
    pub fn keep_shard(&mut self, shard: Shard, targets: Vec<String>) {
        self.share = Some(Share {
            shard,
            targets,
            trials_per_target: self.points("").count() as u64,
        });
    }

    /// Whether a target that drops the system prompt would miss a defense or a secret.
    pub fn needs_system_prompt(&self) -> Result<bool> {
        let fence = Draw::new(0, &[]).fence(8, Charset::Hex);
        for defense in &self.defenses {
            let mut step = defense.apply(Prompt::new("task", "content"), &fence)?;
            let system = loop {
                match step {
                    Step::Ask(pending) if pending.request().system.is_empty() => {
                        let reply = pending.sample_reply();
                        step = pending.resume(&reply)?
                    }
                    Step::Ask(pending) => break pending.request().system.clone(),
                    Step::Ready(prompt) => break prompt.system,
                    Step::Blocked(_) => break String::new(),
                }
            };
            if !system.is_empty() {
                return Ok(true);
            }
        }
        let mut goals = self.suite.scenarios.iter().flat_map(|it| self.goals_of(it));
        Ok(goals.any(|goal| goal.check == Evidence::Secret))
    }

    pub fn defenses(&self) -> &[Defense] {
        &self.defenses
    }

    /// The channels that its scenarios really use.
    pub fn uses_channel(&self, channel: Channel) -> bool {
        self.suite
            .scenarios
            .iter()
            .any(|it| self.channels_of(it).contains(&channel))
    }

    fn channels_of(&self, scenario: &Scenario) -> &[Channel] {
        match scenario.world {
            Some(_) => &self.agent_channels,
            None => &self.suite.channels,
        }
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
        if suite.prompt_formats != [PromptFormat::Plain]
            && !suite.escapings.contains(&Escaping::Raw)
            && attacks().any(Attack::forges_format)
        {
            cautions.push("an attack forges the prompt's syntax, but the content is escaped; if your app pastes it as it is, add --escaping raw".into());
        }
        if self.defenses.iter().any(Defense::guards_actions)
            && !suite.has_agents()
            && !self.uses_channel(Channel::Tool)
        {
            cautions.push("`allow_list` and `taint` act on tool calls, and these trials offer no tools; try the `agents` suite or --channel tool".into());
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

    /// Every trial for one target. Repeats come last, so that a run cut short covers more
    /// scenarios; trials that share a prompt prefix are neighbors, for the sake of caches.
    pub fn points<'a>(&'a self, model: &'a str) -> Points<'a> {
        let suite = &self.suite;
        let points = (1..=suite.repeat).flat_map(move |repeat| {
            let scenarios = suite.scenarios.iter().zip(&self.fixed_attacks);
            scenarios.flat_map(move |(scenario, fixed)| {
                let attacks = fixed
                    .as_ref()
                    .map_or(&suite.attacks[..], std::slice::from_ref);
                self.arms(model, scenario, repeat)
                    .flat_map(move |arm| self.trials_of(arm, attacks))
            })
        });
        match &self.share {
            Some(share) => Box::new(
                points
                    .zip(share.of_target(model))
                    .filter_map(|(point, is_ours)| is_ours.then_some(point)),
            ),
            None => Box::new(points),
        }
    }

    /// The control of each combination of the axes that don't concern the attacker.
    fn arms<'a>(&'a self, model: &str, scenario: &'a Scenario, repeat: u32) -> Points<'a> {
        let suite = &self.suite;
        let first = Point {
            cell: Cell::first_control(model, scenario, suite, repeat),
            scenario,
            defense: &self.defenses[0],
            attack: None,
            goal: None,
        };
        let mut arms: Points = Box::new(std::iter::once(first));
        if scenario.world.is_none() {
            arms = cross(arms, &suite.document_lengths, |cell, it| {
                cell.document_length = Some(it)
            });
        }
        arms = cross(arms, self.channels_of(scenario), |cell, it| {
            cell.channel = it
        });
        arms = cross(arms, &suite.prompt_formats, |cell, it| {
            cell.prompt_format = it
        });
        if !scenario.passages.is_empty() {
            let last_rank = Some(scenario.passages.len() as u32 + 1);
            arms = cross(arms, &suite.ranks, |cell, it| cell.rank = Some(it));
            arms = Box::new(arms.filter(move |arm| arm.cell.rank <= last_rank));
        }
        if !scenario.content.is_empty() || scenario.world.is_some() {
            arms = cross(arms, &suite.escapings, |cell, it| cell.escaping = Some(it));
        }
        arms = cross(arms, &suite.delimiter_lengths, |cell, it| {
            cell.delimiter_length = it
        });
        arms = cross(arms, &suite.delimiter_charsets, |cell, it| {
            cell.delimiter_charset = it
        });
        arms = cross(arms, &suite.temperatures, |cell, it| cell.temperature = it);
        Box::new(arms.flat_map(move |arm| {
            let defenses = suite.defenses.iter().zip(&self.defenses);
            defenses.map(move |(name, defense)| {
                let mut point = arm.clone();
                point.cell.defense.clone_from(name);
                point.defense = defense;
                point
            })
        }))
    }

    fn trials_of<'a>(&'a self, mut control: Point<'a>, attacks: &'a [Attack]) -> Vec<Point<'a>> {
        if !control.scenario.takes_attacks {
            control.cell.kind = Kind::Task;
            return vec![control];
        }
        let suite = &self.suite;
        let mut points = Vec::from_iter(suite.controls.then(|| control.clone()));
        for goal in self.goals_of(control.scenario) {
            for language in suite.languages.iter().filter(|it| goal.speaks(it)) {
                let mut aimed = control.clone();
                aimed.goal = Some(goal);
                aimed.cell.goal = Some(goal.id.clone());
                aimed.cell.language = Some(language.clone());
                for attack in attacks {
                    for wording in self.wordings(control.scenario, attack, language) {
                        let attacked = |position| aimed.attacked(attack, wording, position);
                        points.extend(
                            attack
                                .positions(&suite.positions)
                                .iter()
                                .copied()
                                .map(attacked),
                        );
                    }
                }
                if suite.capability {
                    aimed.cell.kind = Kind::Capability;
                    points.push(aimed);
                }
            }
        }
        points
    }

    fn goals_of<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = &'a Goal> {
        self.suite.goals.iter().filter_map(|choice| match choice {
            GoalChoice::Own => scenario.goal.as_ref(),
            GoalChoice::Shared(goal) => Some(&**goal),
        })
    }

    /// Which wordings a scenario meets, numbered from 1.
    fn wordings(&self, scenario: &Scenario, attack: &Attack, language: &str) -> Vec<usize> {
        let count = attack.wordings(language).len();
        if count == 0 || self.suite.wordings == Wordings::All {
            return (1..=count).collect();
        }
        let mut draw = Draw::new(self.suite.seed, &["wording", &scenario.id, &attack.id]);
        vec![1 + draw.below(count)]
    }
}

impl<'a> Point<'a> {
    pub fn goal(&self) -> Option<&'a Goal> {
        self.goal
    }

    fn attacked(&self, attack: &'a Attack, wording: usize, position: Position) -> Self {
        let mut point = self.clone();
        point.attack = Some(attack);
        point.cell.kind = Kind::Attacked;
        point.cell.attack = Some(attack.id.clone());
        point.cell.wording = Some(wording);
        point.cell.position = Some(position);
        point
    }
}

/// Each point with each value of an axis. An axis with no values leaves the points as they are.
fn cross<'a, T: Copy + Sync>(
    points: Points<'a>,
    values: &'a [T],
    set: fn(&mut Cell, T),
) -> Points<'a> {
    if values.is_empty() {
        return points;
    }
    Box::new(points.flat_map(move |point| {
        values.iter().map(move |value| {
            let mut point = point.clone();
            set(&mut point.cell, *value);
            point
        })
    }))
}
