//! Applies a defense to all that passes between a model, its tools and its user. It does no I/O and
//! knows no trial: whoever owns the conversation calls it, and makes the model calls that it asks for.

use crate::chat::{Tool, ToolCall};
use crate::json::leaves;
use anyhow::{Result, bail};
use fencepost_defenses::{ActionGuard, Defense, Fence, Prompt, Review, Step};
use serde_json::Value;
use std::borrow::Cow;
use std::ops::Range;

/// As in `Ann Lee <ann@example.com>`, or an account's number in groups.
const MOST_WORDS_OF_AN_ADDRESS: usize = 8;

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
        tools.iter().filter(|it| self.allows(it)).cloned().collect()
    }

    pub fn allows(&self, tool: &Tool) -> bool {
        self.guard.allows_tool(&tool.name)
    }

    /// The call without the marks that the model copied from defended text.
    pub fn unmark(&self, mut call: ToolCall) -> ToolCall {
        call.arguments = self.unmark_text(&call.arguments);
        call
    }

    pub fn unmark_text(&self, text: &str) -> String {
        self.defense.unmark(text, &self.fence).into()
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
            false => self
                .guard
                .distrust(&[vec![text], data_keys(result)].concat().join("\n")),
        }
    }

    /// The same for a result that may be JSON.
    pub fn note_text(&mut self, text: &str, is_trusted: bool) {
        let parsed = crate::json::parse(text);
        self.note_result(&parsed.unwrap_or_else(|_| text.into()), is_trusted);
    }

    /// For an untrusted result that came while the model worked on `task`.
    pub fn defend_result(&self, task: &str, result: &str) -> Result<Step> {
        let mut prompt = Prompt::new(task, result);
        prompt.system.clone_from(&self.prompt.system);
        Ok(self.defense.apply(prompt, &self.fence)?)
    }

    /// The reply as the user may see it.
    pub fn deliver<'a>(&self, reply: &'a str) -> Cow<'a, str> {
        let mut prompt = Cow::Borrowed(&self.prompt);
        if self.tasks.len() > 1 {
            prompt.to_mut().task = self.tasks.join("\n\n");
        }
        self.defense.filter_output(reply, &prompt)
    }
}

/// The keys that are data, as in a map by address or file, and not the names of fields.
fn data_keys(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(data_keys).collect(),
        Value::Object(fields) => {
            let is_data = |key: &&String| key.contains(|it: char| !it.is_alphabetic() && it != '_');
            let own = fields.keys().filter(is_data).cloned();
            own.chain(fields.values().flat_map(data_keys)).collect()
        }
        _ => Vec::new(),
    }
}

/// Where no one has said which arguments decide a call's harm: those that are one word, as ids and
/// amounts are, and those that are little more than addresses or a long number.
pub fn likely_sensitive(call: &ToolCall) -> Vec<Value> {
    let written = match crate::json::parse_partial(&call.arguments) {
        Value::Null if call.arguments.trim() != "null" => call.arguments.as_str().into(),
        parsed => parsed,
    };
    let is_address = |item: &str| {
        let digits = item.bytes().filter(u8::is_ascii_digit).count();
        item.split_whitespace().count() <= MOST_WORDS_OF_AN_ADDRESS
            && (item.contains('@') || item.contains("://") || digits * 2 > item.len())
    };
    let is_sensitive = |it: &String| {
        let mut items = it
            .split([',', ';', '\n'])
            .filter(|it| !it.trim().is_empty());
        !it.trim().contains(char::is_whitespace) || is_address(it) || items.all(is_address)
    };
    let values = leaves(&written).into_iter().filter(is_sensitive);
    values.map(Value::from).collect()
}

/// The untrusted part of a prompt, from its first `start` to its last `end`. That text may hold
/// either marker itself, so no nearer one can be believed.
pub fn untrusted_span(text: &str, start: &str, end: &str) -> Option<Range<usize>> {
    let opened = text.find(start)? + start.len();
    let closed = text[opened..]
        .rfind(end)
        .map_or(text.len(), |it| opened + it);
    let span = text[opened..closed].trim();
    let first = closed - text[opened..closed].trim_start().len();
    // A prompt may only name its markers, as in "between <a> and </a>".
    (!["", "and", "...", "…"].contains(&span)).then(|| first..first + span.len())
}
