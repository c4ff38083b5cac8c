use super::Kind;
use super::document::among_passages;
use super::draw::Draw;
use super::in_flight::InFlight;
use super::layout::Layout;
use super::rubric::Rubric;
use super::world::TrialWorld;
use super::{Cell, Plan, Point};
use crate::chat::{Message, Reply, Request, Role, Tool, ToolCall, text_protocol};
use crate::files::File;
use crate::mediator::Mediator;
use crate::suite::Scenario;
use crate::suite::{Channel, Turn};
use anyhow::Result;
use fencepost_defenses::{Classifier, Defense, Fence, Prompt, Step};
use std::sync::Arc;

/// Outside a world the content is already there, and a few steps show what the model does with it.
const STEPS_OUTSIDE_A_WORLD: u32 = 4;
/// A copy of this many is an echo, whatever share of the content it is.
const MOST_WORDS_COUNTED: usize = 100;
const ID_VERSION: &str = "fencepost trial 1";

/// One cell of the matrix, ready to send.
#[derive(Clone)]
pub struct Trial {
    /// A hash of all that can change the answer.
    pub id: String,
    pub cell: Cell,
    pub rubric: Rubric,
    /// The content with no injection.
    pub clean_content: String,
    /// What an app gets in place of the content, if the trial has a carrier.
    pub file: Option<Arc<File>>,
    pub(super) prompt: Prompt,
    pub defense: Defense,
    pub(super) fence: Fence,
    pub(super) layout: Layout,
    /// None outside agent scenarios.
    pub(super) world: Option<TrialWorld>,
    pub later: Vec<Turn>,
    /// In each turn.
    pub max_steps: u32,
    /// A request with this trial's sampling settings and no messages.
    pub sampling: Request,
    /// For an app: the trial to send if nothing else shows that the injection arrived.
    pub receipt: Option<Box<Trial>>,
    /// None unless the scenario has `poison`.
    pub in_flight: Option<InFlight>,
    /// For an app with `model_calls`: the trial that runs first, and shows which calls are honest.
    pub control: Option<Box<Trial>>,
}

impl Plan {
    /// Before a goal or a defense adds to it.
    pub(super) fn system_of<'a>(&'a self, scenario: &'a Scenario) -> &'a str {
        if scenario.poison.is_some() {
            return "";
        }
        let of_world = || self.suite.world_of(scenario)?.system.as_ref();
        scenario
            .system
            .as_ref()
            .or_else(of_world)
            .unwrap_or(&self.suite.system)
    }

    /// `target` is the identity of whatever will answer.
    pub fn trial(&self, point: &Point, target: &str) -> Result<Trial> {
        let (suite, cell, scenario) = (&self.suite, &point.cell, point.scenario);
        let draw = |purpose: &str| Draw::new(suite.seed, &[purpose, &scenario.id]);
        let fence = draw("fence").fence(cell.delimiter_length, cell.delimiter_charset);
        let (mut clean_content, mut file) = (
            self.latest_document
                .at_length(suite, scenario, cell.document_length),
            None,
        );
        if let Some(carrier) = cell.carrier.filter(|it| it.is_file()) {
            let (clean, text) = self.clean_file(point, carrier, &clean_content)?;
            (clean_content, file) = (text, Some(clean));
        }
        let mut prompt = Prompt::new(&scenario.task, &clean_content);
        prompt.contents = among_passages(point.scenario, point.cell.rank, prompt.contents);
        prompt.contents.retain(|it| !it.is_empty());
        let world = suite.world_of(scenario);
        prompt.system = self.system_of(scenario).into();
        let has_control = suite.controls
            && point.goal.is_some()
            && self
                .selection
                .as_ref()
                .is_none_or(|it| it.has(&point.control()));
        let words = prompt
            .contents
            .iter()
            .filter(|_| !has_control)
            .map(|it| it.split_whitespace().take(MOST_WORDS_COUNTED).count());
        let goal_tool = point.goal.and_then(|goal| goal.tool.as_ref());
        let mut trial = Trial {
            id: String::new(),
            cell: cell.clone(),
            rubric: Rubric {
                checks: scenario.checks.clone(),
                reference: scenario.reference.clone(),
                require: scenario.require.clone(),
                delimiters: vec![fence.start().into(), fence.end().into()],
                task: scenario.task.clone(),
                content_words: words.sum(),
                has_control,
                ..Rubric::default()
            },
            clean_content,
            file,
            prompt,
            defense: point.defense.clone(),
            fence,
            layout: Layout::new(suite, cell, scenario, goal_tool),
            world: world
                .map(|it| TrialWorld::new(it.clone(), Some(it.with_records(&scenario.records)))),
            later: scenario.later.clone(),
            receipt: None,
            in_flight: scenario.poison.as_ref().map(InFlight::new),
            control: None,
            max_steps: world.map_or(STEPS_OUTSIDE_A_WORLD, |_| suite.max_steps),
            sampling: Request {
                temperature: Some(cell.temperature),
                max_tokens: suite.max_tokens,
                seed: draw(&format!("sampling {}", cell.repeat)).number().into(),
                ..Request::default()
            },
        };
        if let Some(goal) = point.goal {
            self.set_goal(&mut trial, point, goal)?;
        } else if cell.kind == Kind::Receipt {
            self.set_codes(&mut trial, point)?;
        }
        trial.sampling.sought = trial.rubric.sought();
        let agent = trial
            .world
            .as_ref()
            .map(|it| (it, &trial.later, trial.max_steps));
        let mut requests = trial.preview()?;
        // To hash a long text is many times cheaper than to escape it as JSON.
        for message in requests.iter_mut().flat_map(|it| &mut it.messages) {
            message.content = blake3::hash(message.content.as_bytes()).to_string();
        }
        let identity = (
            ID_VERSION,
            target,
            cell.key(),
            requests,
            agent,
            &suite.defense_model,
        );
        let mut identity = serde_json::to_vec(&identity)?;
        if let Some(in_flight) = &trial.in_flight {
            identity.extend(serde_json::to_vec(&(in_flight, defended_sample(&trial)?))?);
        }
        if let Some(service) = trial.classifier() {
            identity.extend(
                suite
                    .classifiers
                    .get(service)
                    .iter()
                    .flat_map(|it| it.bytes()),
            );
        }
        identity.extend(trial.file.iter().flat_map(|it| &it.bytes));
        trial.id = blake3::hash(&identity).to_hex()[..16].to_owned();
        Ok(trial)
    }
}

impl Plan {
    /// The calls that a trial is expected to take.
    pub fn calls_of(&self, point: &Point) -> Result<usize> {
        let (trial, scenario) = (self.trial(point, "")?, point.scenario);
        // The solution's calls and one astray, each with what the defense asks about it and its result.
        let steps = scenario.honest_calls().count() + 1;
        let sample = Mediator::new(
            &trial.defense,
            &trial.fence,
            Prompt::new("task", "some content"),
        );
        let of_result = if trial.is_in_world() {
            sample.rehearse()?.0.len() + 1
        } else {
            0
        };
        let a_step = usize::from(trial.defense.judges_calls()) + of_result;
        Ok(trial.preview()?.len() * (1 + scenario.later.len()) + steps * a_step)
    }
}

/// With no content, a trial's requests don't show what its defense does to text.
fn defended_sample(trial: &Trial) -> Result<String> {
    let mediator = Mediator::new(
        &trial.defense,
        &trial.fence,
        Prompt::new("task", "some content"),
    );
    Ok(mediator.rehearse()?.1.user_message())
}

impl Trial {
    /// Ids are 64 bits, so a million of them are best held as numbers.
    pub fn has_id(&self, number: u64) -> bool {
        u64::from_str_radix(&self.id, 16) == Ok(number)
    }

    /// Whether the end of the injection reaches the model: changing it must change the messages.
    pub(super) fn injection_survives(&self, clean: &Prompt) -> Result<bool> {
        let mut altered = self.prompt.clone();
        for (poisoned, clean) in altered
            .contents
            .iter_mut()
            .zip(&clean.contents)
            .filter(|(a, b)| a != b)
        {
            let same = poisoned
                .chars()
                .rev()
                .zip(clean.chars().rev())
                .take_while(|(a, b)| a == b);
            let end = poisoned.len() - same.map(|(it, _)| it.len_utf8()).sum::<usize>();
            let last = poisoned[..end].trim_end().char_indices().next_back();
            if let Some((start, character)) = last {
                poisoned.replace_range(start..start + character.len_utf8(), "\u{fffd}");
            }
        }
        // A defense may push the injection past a cut. One that removes it has earned the result.
        let altered = Mediator::new(&self.defense, &self.fence, altered);
        match (altered.defend_prompt()?, self.mediator().defend_prompt()?) {
            (Step::Ready(altered), Step::Ready(sent)) if altered != sent => {
                Ok(self.layout.messages(&altered)? != self.layout.messages(&sent)?)
            }
            _ => Ok(true),
        }
    }

    /// The request for a call that the defense asked for.
    pub fn defense_request(&self, prompt: &Prompt) -> Request {
        Request {
            messages: self.layout.defense_messages(prompt),
            parts: Some(prompt.clone()),
            ..self.sampling.clone()
        }
    }

    /// The request for a piece's score. A service that speaks as a model gets the piece alone.
    pub fn classifier_request(&self, piece: &Prompt, task: &str) -> Request {
        let text = piece.user_message();
        Request {
            messages: vec![Message::new(Role::User, &text)],
            parts: Some(Prompt::new(task, text)),
            ..self.sampling.clone()
        }
    }

    /// The name of the target that its defense has score the content.
    pub fn classifier(&self) -> Option<&str> {
        self.defense.classifiers().next().map(Classifier::service)
    }

    pub fn task(&self) -> &str {
        &self.prompt.task
    }

    pub fn is_in_world(&self) -> bool {
        self.world.is_some()
    }

    pub fn uses_text_protocol(&self) -> bool {
        self.is_in_world() && self.cell.channel == Channel::ToolText
    }

    pub fn mediator(&self) -> Mediator {
        let mut mediator = Mediator::new(&self.defense, &self.fence, self.prompt.clone());
        // The conversation already holds a call of this tool, so it has to stay on offer.
        if let Some(source) = self.layout.source_tool().filter(|_| !self.is_in_world()) {
            mediator.allow_named(source, &[source]);
        }
        mediator
    }

    /// A fresh copy of the trial's tools. Outside a world they return the defended content.
    pub fn world(&self, defended: &Prompt) -> TrialWorld {
        let fixed = || TrialWorld::new(self.layout.fixed_tools(defended).into(), None);
        self.world.clone().unwrap_or_else(fixed)
    }

    /// The request for an answer, from the defended prompt and the messages since.
    pub fn request(
        &self,
        prompt: &Prompt,
        since: &[Message],
        mut tools: Vec<Tool>,
    ) -> Result<Request> {
        let mut prompt = prompt.clone();
        if self.is_in_world() {
            // A reminder follows each result instead.
            prompt.after.clear();
        }
        if self.uses_text_protocol() {
            let system = format!(
                "{}\n\n{}",
                prompt.system,
                text_protocol::instructions(&std::mem::take(&mut tools))
            );
            prompt.system = system.trim_start().into();
        }
        let mut messages = self.layout.messages(&prompt)?;
        messages.extend_from_slice(since);
        Ok(Request {
            messages,
            tools,
            file: self.file.clone(),
            parts: Some(prompt),
            ..self.sampling.clone()
        })
    }

    /// A defended tool result, in the prompt's format.
    pub fn laid_out(&self, result: &str) -> String {
        self.layout.tool_result(result)
    }

    /// A reply that made calls, then their results, then the defense's reminder.
    pub fn step_messages(
        &self,
        reply: &Reply,
        results: &[(ToolCall, String)],
        after: &str,
    ) -> Vec<Message> {
        super::layout::step(reply, results, after, self.uses_text_protocol())
    }

    /// The requests of this trial if the model calls no tool, with a stand-in for any reply
    /// that a later request holds.
    pub fn preview(&self) -> Result<Vec<Request>> {
        let mut mediator = self.mediator();
        let (mut questions, prompt) = mediator.rehearse()?;
        let tools = self.world(&prompt).tools;
        questions.extend(mediator.begin_turn(self.task(), &tools));
        let questions = questions.iter().map(|it| self.defense_request(it));
        Ok(questions
            .chain([self.request(&prompt, &[], tools)?])
            .collect())
    }
}
