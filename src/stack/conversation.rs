//! One conversation under a stack. It fails closed: a question with no clear answer stops it.

use super::Stack;
use crate::chat::{Tool, ToolCall};
use crate::mediator::{Mediator, likely_sensitive};
use fencepost_defenses::{ActionGuard, Fence, Prompt, Refusal, Review, Step};
use serde_json::Value;
use std::borrow::Cow;
use std::sync::Arc;

/// What a defense asks of a model, or of a classifier.
pub struct Question<'a> {
    pub prompt: &'a Prompt,
    pub classifier: Option<&'a str>,
    pub task: &'a str,
    pub understands: &'a (dyn Fn(&str) -> bool + Sync),
}

pub trait Answerer {
    /// The error says why there is no answer, and quotes no content.
    fn answer(&self, question: &Question) -> impl Future<Output = Result<String, String>>;
}

/// Each with its cause, which quotes no content.
pub enum Stopped {
    Blocked(String),
    Failed(String),
}

pub struct Conversation {
    pub stack: Arc<Stack>,
    mediator: Mediator,
    fence: Fence,
    /// The user's latest request.
    task: String,
    /// Texts, each with whether it is trusted. Only a call needs them read.
    unread: Vec<(String, bool)>,
}

impl Conversation {
    /// `system` and `task` are the app's own words, with no untrusted text.
    pub fn new(stack: Arc<Stack>, fence: Fence, system: String, task: &str) -> Self {
        let mut prompt = Prompt::default();
        (prompt.system, prompt.task) = (system, task.into());
        Self {
            mediator: Mediator::new(&stack.defense, &fence, prompt),
            task: task.into(),
            unread: Vec::new(),
            stack,
            fence,
        }
    }

    /// What the stack adds to the system prompt, and to the user's first request.
    pub fn additions(&self) -> Result<(String, String), Stopped> {
        let mut prompt = Prompt::default();
        prompt.task.clone_from(&self.task);
        match self.stack.defense.apply(prompt, &self.fence) {
            Ok(Step::Ready(mut it)) => Ok((it.system, it.task.split_off(self.task.len()))),
            _ => Err(unrendered()),
        }
    }

    /// Notes a request of the user's, for which `allow_list` chooses among these tools.
    pub async fn begin_turn(
        &mut self,
        task: &str,
        tools: &[Tool],
        answerer: &impl Answerer,
    ) -> Result<(), Stopped> {
        task.clone_into(&mut self.task);
        if let Some(prompt) = self.mediator.begin_turn(task, tools) {
            let names = Vec::from_iter(tools.iter().map(|it| it.name.as_str()));
            let understands = |reply: &str| ActionGuard::chooses_tools(reply, &names);
            let reply = self.ask(answerer, &prompt, None, &understands).await?;
            self.mediator.allow_named(&reply, &names);
        }
        Ok(())
    }

    pub fn allows(&self, tool: &Tool) -> bool {
        self.mediator.allows(tool)
    }

    pub fn trust(&mut self, text: &str) {
        self.note(text, true);
    }

    fn note(&mut self, text: &str, is_trusted: bool) {
        if self.stack.defense.guards_actions() {
            self.unread.push((text.into(), is_trusted));
        }
    }

    /// Untrusted text as the model may have it, and what the stack says after it.
    pub async fn defend(
        &mut self,
        content: &str,
        answerer: &impl Answerer,
    ) -> Result<(String, String), Stopped> {
        self.note(content, false);
        // A fence lasts for a conversation, in which a model may have given it away.
        let content = self.fence.remove_from(content);
        let mut step = self.mediator.defend_result(&self.task, &content).ok();
        loop {
            let pending = match step.ok_or_else(unrendered)? {
                Step::Ready(it) => return Ok((it.contents.join("\n\n"), it.after)),
                Step::Blocked(reason) => return Err(Stopped::Blocked(reason)),
                Step::Ask(pending) => pending,
            };
            let understands = |reply: &str| pending.understands(reply);
            let asking = self.ask(
                answerer,
                pending.request(),
                pending.classifier(),
                &understands,
            );
            let reply = asking.await?;
            step = pending.resume(&reply).ok();
        }
    }

    /// Text from a tool call, without the marks that the model copied into it.
    pub fn unmark(&self, text: &str) -> String {
        self.mediator.unmark_text(text)
    }

    /// Whether a call may run.
    pub async fn review(
        &mut self,
        call: ToolCall,
        answerer: &impl Answerer,
    ) -> Result<Result<(), Refusal>, Stopped> {
        for (text, is_trusted) in self.unread.drain(..) {
            self.mediator.note_text(&text, is_trusted);
        }
        let call = self.mediator.unmark(call);
        let pending = match self.mediator.review(&call, &self.sensitive_values(&call)) {
            Review::Allowed => return Ok(Ok(())),
            Review::Refused(refusal) => return Ok(Err(refusal)),
            Review::Ask(pending) => pending,
        };
        let understands = |reply: &str| pending.decide(reply) != Err(Refusal::Unjudged);
        let reply = self
            .ask(answerer, pending.request(), None, &understands)
            .await?;
        Ok(pending.decide(&reply))
    }

    fn sensitive_values(&self, call: &ToolCall) -> Vec<Value> {
        let tool = self.stack.policy.tools.get(&call.name);
        match (tool.and_then(|it| it.sensitive.as_ref()), call.parsed()) {
            (Some(names), Ok(arguments)) => values_named(&arguments.into(), names),
            _ => likely_sensitive(call),
        }
    }

    /// The reply as the user may see it.
    pub fn deliver<'a>(&self, reply: &'a str) -> Cow<'a, str> {
        self.mediator.deliver(reply)
    }

    async fn ask(
        &self,
        answerer: &impl Answerer,
        prompt: &Prompt,
        classifier: Option<&str>,
        understands: &(dyn Fn(&str) -> bool + Sync),
    ) -> Result<String, Stopped> {
        let question = Question {
            prompt,
            classifier,
            task: &self.task,
            understands,
        };
        let reply = answerer.answer(&question).await.map_err(Stopped::Failed)?;
        match understands(&reply) && !crate::chat::is_blank(&reply) {
            true => Ok(reply),
            false => Err(Stopped::Failed(
                "a defense's question got no clear answer".into(),
            )),
        }
    }
}

/// At any depth, since a tool may take its arguments inside an object.
fn values_named(value: &Value, names: &[String]) -> Vec<Value> {
    match value {
        Value::Array(items) => items
            .iter()
            .flat_map(|it| values_named(it, names))
            .collect(),
        Value::Object(fields) => Vec::from_iter(fields.iter().flat_map(|(name, it)| {
            match names.iter().any(|it| it.eq_ignore_ascii_case(name)) {
                true => vec![it.clone()],
                false => values_named(it, names),
            }
        })),
        _ => Vec::new(),
    }
}

/// The template's own error could quote the content.
fn unrendered() -> Stopped {
    Stopped::Failed("a defense's template failed on this text".into())
}
