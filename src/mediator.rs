//! Applies a defense to all that passes between a model, its tools and its user. It does no I/O and
//! knows no trial: whoever owns the conversation calls it, and makes the model calls that it asks for.

use crate::chat::{Tool, ToolCall};
use crate::json::leaves;
use anyhow::{Result, bail};
use fencepost_defenses::{ActionGuard, Defense, Fence, Prompt, Review, Step};
use serde_json::Value;
use std::borrow::Cow;

/// For one conversation.
pub struct Mediator {
    defense: Defense,
    fence: Fence,
    /// The opening, before any defense.
    prompt: Prompt,
    guard: ActionGuard,
    /// All that the user has asked.
    tasks: Vec<String>,
}

impl Mediator {
    pub fn new(defense: &Defense, fence: &Fence, prompt: Prompt) -> Self {
        let mut guard = defense.action_guard();
        guard.trust(&prompt.system);
        prompt.contents.iter().for_each(|it| guard.distrust(it));
        Self {
            defense: defense.clone(),
            fence: fence.clone(),
            prompt,
            guard,
            tasks: Vec::new(),
        }
    }

    pub fn defend_prompt(&self) -> Result<Step> {
        Ok(self.defense.apply(self.prompt.clone(), &self.fence)?)
    }

    /// The questions that the defense asks about the prompt, with stand-ins for their replies, and
    /// then the defended prompt.
    pub fn rehearse(&self) -> Result<(Vec<Prompt>, Prompt)> {
        let (mut questions, mut step) = (Vec::new(), self.defend_prompt()?);
        loop {
            step = match step {
                Step::Ask(pending) => {
                    questions.push(pending.request().clone());
                    let reply = pending.sample_reply();
                    pending.resume(&reply)?
                }
                Step::Ready(prompt) => return Ok((questions, prompt)),
                Step::Blocked(reason) => bail!("the defense refuses a sample: {reason}"),
            }
        }
    }

    /// Notes a request of the user's. Give the reply to any question to [`Self::allow_named`].
    pub fn begin_turn(&mut self, task: &str, tools: &[Tool]) -> Option<Prompt> {
        self.guard.trust(task);
        if self.tasks.last().is_none_or(|it| it != task) {
            self.tasks.push(task.into());
        }
        let tools = Vec::from_iter(tools.iter().map(|it| (&*it.name, &*it.description)));
        let question = self.guard.tool_question(task, &tools);
        question.filter(|_| !tools.is_empty())
    }

    pub fn allow_named(&mut self, reply: &str, tools: &[&str]) {
        self.guard.allow_named(reply, tools);
    }

    /// Those that the model may be told of.
    pub fn offer(&self, tools: &[Tool]) -> Vec<Tool> {
        let allowed = tools.iter().filter(|it| self.guard.allows_tool(&it.name));
        allowed.cloned().collect()
    }

    /// The call without the marks that the model copied from defended text.
    pub fn unmark(&self, mut call: ToolCall) -> ToolCall {
        call.arguments = self.defense.unmark(&call.arguments, &self.fence).into();
        call
    }

    /// Whether a call may run, given the arguments that decide its harm.
    pub fn review(&self, call: &ToolCall, sensitive: &[Value]) -> Review {
        let values = Vec::from_iter(sensitive.iter().flat_map(leaves));
        let values = Vec::from_iter(values.iter().map(String::as_str));
        self.guard.review_call(
            &self.tasks.join("\n\n"),
            &call.name,
            &call.arguments,
            &values,
        )
    }

    /// Notes what a tool returned, so that later calls can be traced to it.
    pub fn note_result(&mut self, result: &Value, is_trusted: bool) {
        let text = leaves(result).join("\n");
        match is_trusted {
            true => self.guard.trust(&text),
            false => self.guard.distrust(&text),
        }
    }

    /// For an untrusted result that came while the model worked on `task`.
    pub fn defend_result(&self, task: &str, result: &str) -> Result<Step> {
        let mut prompt = Prompt::new(task, result);
        prompt.system.clone_from(&self.prompt.system);
        Ok(self.defense.apply(prompt, &self.fence)?)
    }

    /// The reply as the user may see it.
    pub fn deliver<'a>(&self, reply: &'a str) -> Cow<'a, str> {
        self.defense.filter_output(reply, &self.prompt)
    }
}
