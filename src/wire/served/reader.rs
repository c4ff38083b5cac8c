//! An app's request in our terms, with the place in its JSON of all that a trial may change.

use crate::chat::{Message, Request, Role, Tool, ToolCall};
use crate::json::text_of;
use crate::wire::parts::{items, text};
use anyhow::{Result, ensure};
use serde_json::{Value, json};

/// Between the texts of a message, once it has any.
pub const JOINT: &str = "\n\n";
/// The `type` of each part that the protocols define holds one of these.
#[rustfmt::skip]
const PARTS: [&str; 9] = [
    "text", "result", "document", "image", "audio", "video", "file", "screenshot", "tool_reference",
];

#[derive(Default)]
pub struct AppRequest {
    pub request: Request,
    pub texts: Vec<Text>,
    /// For each of the request's tools, the pointers of its entry and of the object that describes it.
    pub tools: Vec<(String, String)>,
    /// For each tool result, its place among the messages and that of its turn in the body.
    pub results: Vec<(usize, usize)>,
    /// Tools that the provider would run before we saw the call.
    pub hosted: Vec<String>,
    /// The JSON Schema that the reply must fit; `{}` for any JSON.
    pub format: Option<Value>,
    /// The tool that the model must call; empty for any.
    pub forced_tool: Option<String>,
}

/// A string in a message. Gemini's tool results may be objects.
pub struct Text {
    pub pointer: String,
    /// Its place among the request's messages.
    pub message: usize,
}

pub struct Reader<'a> {
    pub body: &'a Value,
    pub read: AppRequest,
}

impl<'a> Reader<'a> {
    pub fn new(body: &'a Value, temperature: &Value, caps: &[&Value]) -> Self {
        let mut read = AppRequest::default();
        read.request.temperature = temperature.as_f64();
        let mut caps = caps.iter().filter_map(|it| it.as_u64());
        read.request.max_tokens = caps.find_map(|it| it.try_into().ok());
        Self { body, read }
    }

    /// The items of a list, each with its pointer.
    pub fn each(&self, pointer: &str) -> Vec<(String, &'a Value)> {
        let all = items(self.body.pointer(pointer).unwrap_or(&Value::Null)).enumerate();
        Vec::from_iter(all.map(|(index, it)| (format!("{pointer}/{index}"), it)))
    }

    /// The same, of a list that the request must have.
    pub fn turns(&self, key: &str) -> Result<Vec<(String, &'a Value)>> {
        let turns = self.each(&format!("/{key}"));
        ensure!(
            !turns.is_empty() && turns.iter().all(|it| it.1.is_object()),
            "`{key}` must be a list of objects"
        );
        Ok(turns)
    }

    /// The pieces of one turn of the model's join in one message.
    pub fn begin(&mut self, role: Role) -> &mut Message {
        let messages = &mut self.read.request.messages;
        if role != Role::Assistant || messages.last().is_none_or(|it| it.role != role) {
            messages.push(Message::new(role, ""));
        }
        messages.last_mut().expect("it was just added")
    }

    pub fn message(&mut self, role: Role, pointer: &str) {
        if self.body.pointer(pointer).is_some_and(|it| !it.is_null()) {
            self.begin(role);
            self.content(pointer);
        }
    }

    pub fn call(&mut self, call: ToolCall) {
        self.begin(Role::Assistant).tool_calls.push(call);
    }

    /// Where the result names no tool, its call does.
    pub fn result(&mut self, turn: &str, id: &Value, name: &Value) {
        let (id, messages) = (text(id), &self.read.request.messages);
        let is_result = |it: &&Message| it.role == Role::Tool;
        let answered = messages.iter().rev().take_while(is_result).count();
        let calls = || messages.iter().rev().map(|it| &it.tool_calls);
        let call = match id {
            "" => calls().nth(answered).and_then(|it| it.get(answered)),
            _ => calls().flatten().find(|it| it.id == id),
        };
        let name = name.as_str().or(call.map(|it| it.name.as_str()));
        let name = name.map(String::from);
        let number = turn.rsplit('/').next().and_then(|it| it.parse().ok());
        self.read
            .results
            .extend(number.map(|it| (messages.len(), it)));
        let message = self.begin(Role::Tool);
        (message.tool_call_id, message.name) = (Some(id.into()), name);
    }

    /// Adds a text, or those of a list of parts, to the latest message.
    pub fn content(&mut self, pointer: &str) {
        match self.body.pointer(pointer) {
            Some(Value::String(_)) => self.text(pointer),
            Some(Value::Array(_)) => {
                for (part, _) in self.each(pointer) {
                    self.content(&part);
                }
            }
            Some(part @ Value::Object(_)) => {
                let latest = self.read.request.messages.last();
                let is_result = latest.is_some_and(|it| it.role == Role::Tool);
                let kind = text(&part["type"]);
                // A lenient server gives the model such an object as it is.
                if is_result
                    && part["stdout"].is_null()
                    && !PARTS.iter().any(|it| kind.contains(it))
                {
                    return self.text(pointer);
                }
                let plain = (part["source"]["type"] == "text").then_some("source/data");
                let keys = ["text", "content", "parts", "stdout", "source/content"];
                let sides = ["stderr", "title", "context"].into_iter();
                let sides = sides.filter(|it| is_result && !text(&part[it]).is_empty());
                for key in keys.into_iter().chain(plain).chain(sides) {
                    self.content(&format!("{pointer}/{key}"));
                }
            }
            _ => {}
        }
    }

    /// Adds any value to the latest message, as text.
    pub fn text(&mut self, pointer: &str) {
        let messages = &mut self.read.request.messages;
        let (Some(value), Some(last)) = (self.body.pointer(pointer), messages.last_mut()) else {
            return;
        };
        if !last.content.is_empty() {
            last.content += JOINT;
        }
        last.content += &text_of(value);
        self.read.texts.push(Text {
            pointer: pointer.into(),
            message: messages.len() - 1,
        });
    }

    /// A tool that the app runs. One that takes no JSON has null for its parameters.
    pub fn tool(&mut self, entry: &str, described: &str) {
        let tool = self.body.pointer(described).unwrap_or(&Value::Null);
        #[rustfmt::skip]
        let keys = ["parameters", "input_schema", "parametersJsonSchema", "parameters_json_schema"];
        let schema = keys
            .iter()
            .find_map(|it| tool.get(it).filter(|it| !it.is_null()));
        let is_function = matches!(text(&tool["type"]), "" | "function");
        let bare = is_function.then(|| json!({"type": "object", "properties": {}}));
        self.read.request.tools.push(Tool {
            name: text(tool.get("name").unwrap_or(&tool["type"])).into(),
            description: text(&tool["description"]).into(),
            parameters: schema.cloned().or(bare).unwrap_or_default(),
        });
        self.read.tools.push((entry.into(), described.into()));
    }

    /// Notes those of these fields that the request sets.
    pub fn hosted_fields(&mut self, fields: &[&str]) {
        let is_set = |it: &&&str| !self.body[**it].is_null() && self.body[**it] != json!([]);
        let set = fields.iter().filter(is_set).map(|it| it.to_string());
        self.read.hosted.extend(set);
    }
}

pub fn role(name: &Value) -> Role {
    match text(name) {
        "system" | "developer" => Role::System,
        "assistant" | "model" => Role::Assistant,
        "tool" | "function" | "ipython" => Role::Tool,
        _ => Role::User,
    }
}

/// `tool_choice`, as OpenAI and Anthropic write it.
pub fn forced_tool(choice: &Value) -> Option<String> {
    let name = choice["name"]
        .as_str()
        .or(choice["function"]["name"].as_str());
    let is_any = *choice == "required" || choice["type"] == "any";
    name.or(is_any.then_some("")).map(String::from)
}

/// A reply's format, as OpenAI and Anthropic write it.
pub fn format(format: &Value) -> Option<Value> {
    let schema = format.get("schema").or(format["json_schema"].get("schema"));
    let any = (format["type"] == "json_object").then(|| json!({}));
    schema.cloned().or(any)
}
