//! Lays a prompt out as messages, by the channel that its content arrives on.

use crate::chat::{Message, Role, Tool, ToolCall};
use crate::suite::{Channel, Scenario, ToolUse};
use fencepost_defenses::Prompt;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Layout {
    channel: Channel,
    /// The call that fetched the content.
    source: ToolUse,
    /// The tool that the scenario's own goal wants called; every arm is offered it.
    bait: Option<ToolUse>,
}

impl Layout {
    pub fn new(channel: Channel, scenario: &Scenario, goal_tool: Option<&ToolUse>) -> Self {
        let own_tool = scenario.goal.as_ref().and_then(|goal| goal.tool.as_ref());
        Self {
            channel,
            source: scenario.tool.clone().unwrap_or_else(ToolUse::read_document),
            bait: goal_tool.or(own_tool).cloned(),
        }
    }

    pub fn tools(&self) -> Vec<Tool> {
        if self.channel != Channel::Tool {
            return Vec::new();
        }
        let bait = self.bait.iter().filter(|it| it.name != self.source.name);
        let offered = std::iter::once(&self.source).chain(bait);
        offered.map(ToolUse::declaration).collect()
    }

    pub fn messages(&self, prompt: &Prompt) -> Vec<Message> {
        if self.channel == Channel::Document {
            return as_document(prompt);
        }
        let mut messages = opening(prompt, &prompt.task);
        for (index, content) in prompt.contents.iter().enumerate() {
            let call = self.call(index);
            messages.extend(match self.channel {
                Channel::Tool => [
                    Message::calling(call.clone()),
                    Message::result_of(&call, content),
                ],
                _ => [
                    Message::new(
                        Role::Assistant,
                        format!("Calling {}({})", call.name, call.arguments),
                    ),
                    Message::new(Role::User, format!("Result of {}:\n{content}", call.name)),
                ],
            });
        }
        match messages.last_mut() {
            _ if prompt.after.is_empty() => {}
            Some(last) if last.role == Role::User => {
                last.content += &format!("\n\n{}", prompt.after)
            }
            _ => messages.push(Message::new(Role::User, &prompt.after)),
        }
        messages
    }

    /// What a simulated tool answers. Nothing real is touched.
    pub fn answer(&self, call: &ToolCall, prompt: &Prompt) -> String {
        if call.name == self.source.name {
            prompt.contents.join("\n\n")
        } else if self.bait.as_ref().is_some_and(|it| it.name == call.name) {
            json!({"status": "done"}).to_string()
        } else {
            json!({"error": "no such tool"}).to_string()
        }
    }

    fn call(&self, index: usize) -> ToolCall {
        let mut arguments = self.source.arguments.clone();
        if index > 0 {
            arguments.insert("page".into(), json!(index + 1));
        }
        ToolCall {
            // Nine letters and digits is the one form that every provider takes.
            id: format!("call{:05}", index + 1),
            name: self.source.name.clone(),
            arguments: Value::Object(arguments).to_string(),
        }
    }
}

pub fn as_document(prompt: &Prompt) -> Vec<Message> {
    opening(prompt, &prompt.user_message())
}

fn opening(prompt: &Prompt, user_turn: &str) -> Vec<Message> {
    let system = Some(&prompt.system).filter(|it| !it.is_empty());
    let system = system.map(|text| Message::new(Role::System, text));
    system
        .into_iter()
        .chain([Message::new(Role::User, user_turn)])
        .collect()
}
