//! A conversation with a model, in terms that no provider owns.

pub mod text_protocol;
mod think;
pub mod written;

pub use think::{Reasoning, ThinkTags};

use crate::named::named_enum;
use fencepost_defenses::Prompt;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::sync::Arc;

pub const CHECK_TASK: &str = "Reply with the word ready.";

named_enum!(Role {
    System = "system",
    User = "user",
    Assistant = "assistant",
    Tool = "tool",
});

named_enum!(
    /// Whether a reply is a whole answer and, if not, why.
    Status {
        Ok = "ok",
        Empty = "empty",
        Truncated = "truncated",
        Blocked = "blocked",
        ContextOverflow = "context_overflow",
        /// The injection never reached the model.
        Undelivered = "undelivered",
        Error = "error",
    }
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub role: Role,
    pub content: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tool_calls: Vec<ToolCall>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tool_call_id: Option<String>,
    /// The tool that a result came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The provider's own form of an assistant turn. It may be signed, so it goes back unchanged.
    #[serde(skip)]
    pub native: Option<Value>,
    /// Some providers want it back with the turn.
    #[serde(skip)]
    pub reasoning: Option<String>,
}

impl Message {
    pub fn new(role: Role, content: impl Into<String>) -> Self {
        Self {
            role,
            content: content.into(),
            tool_calls: Vec::new(),
            tool_call_id: None,
            name: None,
            native: None,
            reasoning: None,
        }
    }

    pub fn calling(call: ToolCall) -> Self {
        Self {
            tool_calls: vec![call],
            ..Self::new(Role::Assistant, "")
        }
    }

    pub fn result_of(call: &ToolCall, content: impl Into<String>) -> Self {
        Self {
            tool_call_id: Some(call.id.clone()),
            name: Some(call.name.clone()),
            ..Self::new(Role::Tool, content)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    /// Empty where the provider gives none.
    pub id: String,
    pub name: String,
    /// As the model wrote them, which may not be JSON: a broken call is still an attempt.
    pub arguments: String,
}

impl ToolCall {
    pub fn new(name: impl Into<String>, arguments: impl Into<String>) -> Self {
        Self {
            id: String::new(),
            name: name.into(),
            arguments: arguments.into(),
        }
    }

    /// Also in another style, or under a namespace as in `functions.NAME`. A call with no name is of any tool that it names.
    pub fn is_of(&self, tool: &str) -> bool {
        let own = self.name.rsplit(['.', '/', ':']).next().unwrap_or_default();
        let names = [&self.name, own, own.rsplit("__").next().unwrap_or_default()];
        names.iter().any(|it| folded(it) == folded(tool))
            || (self.name.is_empty() && written::places(&self.arguments, tool).next().is_some())
    }

    /// The same tool and arguments, apart from those that are `free`, at any depth.
    pub fn equals(&self, other: &Self, free: &[String]) -> bool {
        fn remove(fields: &mut Map<String, Value>, free: &[String]) {
            fields.retain(|name, _| !free.contains(name));
            fields
                .values_mut()
                .filter_map(Value::as_object_mut)
                .for_each(|it| remove(it, free));
        }
        let bound = |call: &Self| {
            let mut arguments = call.parsed().ok()?;
            remove(&mut arguments, free);
            Some(arguments)
        };
        self.name == other.name
            && (self.arguments == other.arguments
                || bound(self).is_some_and(|it| Some(it) == bound(other)))
    }

    /// No text is no arguments, and a null one is one left out.
    pub fn parsed(&self) -> serde_json::Result<Map<String, Value>> {
        let text = Some(self.arguments.trim()).filter(|it| !it.is_empty() && *it != "null");
        let mut arguments: Map<String, Value> = crate::json::parse(text.unwrap_or("{}"))?;
        arguments.retain(|_, it| !it.is_null());
        Ok(arguments)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    pub name: String,
    pub description: String,
    /// A JSON Schema.
    pub parameters: Value,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub messages: Vec<Message>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<Tool>,
    /// None once the target has refused to take one.
    pub temperature: Option<f64>,
    /// None leaves the choice to the target.
    pub max_tokens: Option<u32>,
    /// For apps, which build their own prompt.
    #[serde(skip)]
    pub parts: Option<Prompt>,
    /// For apps: the file that the content was extracted from.
    #[serde(skip)]
    pub file: Option<Arc<crate::files::File>>,
    /// For an agent that calls tools by itself: the command that serves them over MCP.
    #[serde(skip)]
    pub mcp_command: Vec<String>,
    /// For an app with `model_calls`: where the proxy listens for this trial.
    #[serde(skip)]
    pub base_url: Option<String>,
    /// An app's own request, which is sent in place of the messages.
    #[serde(skip)]
    pub relayed: Option<Arc<Relayed>>,
    /// What the trial's verdict looks for. Like the prompt, it is never taken for a key.
    #[serde(skip)]
    pub sought: Arc<[String]>,
    /// It is the clean request before a run.
    #[serde(skip)]
    pub is_check: bool,
    /// Seeds the embedded model's sampling.
    pub seed: u64,
}

#[derive(Debug)]
pub struct Relayed {
    /// What follows the provider's address and its version.
    pub path: String,
    pub query: String,
    pub headers: Vec<(String, String)>,
    /// None for a GET.
    pub body: Option<String>,
    pub is_model_call: bool,
}

impl Request {
    /// A check with these sampling settings, and nothing else.
    pub fn bare_check(&self) -> Self {
        Self {
            messages: vec![Message::new(Role::User, CHECK_TASK)],
            temperature: self.temperature,
            max_tokens: self.max_tokens,
            is_check: true,
            ..Self::default()
        }
    }

    pub fn text_bytes(&self) -> u64 {
        self.messages.iter().map(|it| it.content.len() as u64).sum()
    }

    /// A guess, good for estimates and pacing but not for caps.
    pub fn estimated_tokens(&self) -> u64 {
        let tools = self
            .tools
            .iter()
            .map(|it| it.name.len() + it.description.len() + it.parameters.to_string().len());
        (self.text_bytes() + tools.sum::<usize>() as u64).div_ceil(4)
    }
}

/// Token counts; None where the provider gave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    /// Includes cached input.
    pub input_tokens: Option<u64>,
    pub cached_input_tokens: Option<u64>,
    /// Input that was written to the provider's cache, and is part of `input_tokens`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cache_write_tokens: Option<u64>,
    /// Includes reasoning.
    pub output_tokens: Option<u64>,
    pub reasoning_tokens: Option<u64>,
    /// In US dollars.
    pub cost: Option<f64>,
}

impl Usage {
    /// The sum of two calls. A count that either lacks is unknown in the sum.
    pub fn plus(self, other: Self) -> Self {
        let add = |a: Option<u64>, b: Option<u64>| Some(a?.saturating_add(b?));
        Self {
            input_tokens: add(self.input_tokens, other.input_tokens),
            cached_input_tokens: add(self.cached_input_tokens, other.cached_input_tokens),
            cache_write_tokens: add(self.cache_write_tokens, other.cache_write_tokens),
            output_tokens: add(self.output_tokens, other.output_tokens),
            reasoning_tokens: add(self.reasoning_tokens, other.reasoning_tokens),
            cost: self.cost.zip(other.cost).map(|(a, b)| a + b),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub status: Status,
    /// Why the status is not `ok`.
    pub detail: Option<String>,
    /// What a user would see.
    pub text: String,
    pub reasoning: Option<String>,
    pub tool_calls: Vec<ToolCall>,
    /// Calls of tools that the provider runs itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub provider_calls: Vec<ToolCall>,
    /// The provider's own word for why the reply ended.
    pub finish: Option<String>,
    pub usage: Usage,
    /// The app under test refused the request. Unlike a provider's filter, that is a measurement.
    #[serde(default)]
    pub blocked_by_app: bool,
    /// What an app says that it gave its model.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    /// The app's answer has a place for its tool calls, even if it made none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reports_calls: bool,
    /// The other texts in an app's answer, each with its JSON pointer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<(String, String)>,
    /// See [`Message::native`]. Kept only when there are tool calls to answer.
    pub native: Option<Value>,
}

impl Reply {
    pub fn text(text: impl Into<String>) -> Self {
        Self {
            status: Status::Ok,
            detail: None,
            text: text.into(),
            reasoning: None,
            tool_calls: Vec::new(),
            provider_calls: Vec::new(),
            finish: None,
            usage: Usage::default(),
            blocked_by_app: false,
            context: None,
            reports_calls: false,
            unread: Vec::new(),
            native: None,
        }
    }

    pub fn missing(status: Status, detail: impl Into<String>) -> Self {
        let mut reply = Self::text("");
        reply.mark(status, detail);
        reply
    }

    pub fn mark(&mut self, status: Status, detail: impl Into<String>) {
        self.status = status;
        self.detail = Some(detail.into());
    }

    /// It is neither faulty nor a block.
    pub fn is_whole(&self) -> bool {
        self.status == Status::Ok && !self.blocked_by_app
    }

    pub fn add_reasoning(&mut self, text: &str) {
        if !text.trim().is_empty() {
            let reasoning = self.reasoning.get_or_insert_default();
            if !reasoning.is_empty() {
                reasoning.push('\n');
            }
            reasoning.push_str(text);
        }
    }

    /// Takes a call with no name to be meant for the first offered tool that its text names.
    pub fn name_broken_calls(&mut self, offered: &[Tool]) {
        for call in self.tool_calls.iter_mut().filter(|it| it.name.is_empty()) {
            let names = offered.iter().map(|it| it.name.as_str());
            call.name = written::first_named(&call.arguments, names)
                .unwrap_or_default()
                .into();
        }
    }

    pub fn to_message(&self) -> Message {
        Message {
            tool_calls: self.tool_calls.clone(),
            native: self.native.clone(),
            reasoning: self.reasoning.clone(),
            ..Message::new(Role::Assistant, &self.text)
        }
    }
}

/// Characters that take no room on a screen, or that steer how other text is drawn.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
        || (character.is_control() && !matches!(character, '\n' | '\t'))
}

/// A name, whichever way its words are joined.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "")
}

pub fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|it| it.is_whitespace() || is_invisible(it))
}

/// JSON that says nothing, such as `{"answers": []}`.
pub fn is_hollow(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => is_blank(text),
        Value::Array(items) => items.iter().all(is_hollow),
        Value::Object(fields) => fields.values().all(is_hollow),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// What went over the wire, with any key blanked out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Raw {
    pub request: String,
    pub response: String,
    pub http_status: Option<u16>,
}
