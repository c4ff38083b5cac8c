//! Lays a prompt out as messages, by its format and the channel that its content arrives on.

use super::Cell;
use super::format::{self, Body, Node};
use crate::chat::{Message, Reply, Role, ToolCall, text_protocol};
use crate::suite::{
    CONTEXT, Channel, Escaping, INSTRUCTION, PromptFormat, PromptTemplate, PromptValues, REMINDER,
    Scenario, Section, Suite, ToolUse, World, WorldTool,
};
use anyhow::Result;
use fencepost_defenses::Prompt;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone)]
pub struct Layout {
    channel: Channel,
    format: PromptFormat,
    escaping: Option<Escaping>,
    sections: Arc<Vec<Section>>,
    template: Option<Arc<PromptTemplate>>,
    tags: BTreeMap<String, String>,
    /// The call that fetched the content.
    source: ToolUse,
    /// The tool that the scenario's own goal wants called; every arm is offered it.
    bait: Option<ToolUse>,
}

impl Layout {
    pub fn new(
        suite: &Suite,
        cell: &Cell,
        scenario: &Scenario,
        goal_tool: Option<&ToolUse>,
    ) -> Self {
        let own_tool = scenario.goal.as_ref().and_then(|goal| goal.tool.as_ref());
        Self {
            // With `poison`, the app is sent the task alone.
            channel: scenario
                .poison
                .as_ref()
                .map_or(cell.channel, |_| Channel::Document),
            format: cell.prompt_format,
            escaping: cell.escaping,
            sections: scenario.sections.clone(),
            template: suite.prompt.clone(),
            tags: scenario.tags.clone(),
            source: scenario.tool.clone().unwrap_or_else(ToolUse::read_document),
            bait: goal_tool.or(own_tool).cloned(),
        }
    }

    pub fn source_tool(&self) -> Option<&str> {
        (self.channel == Channel::Tool).then_some(&self.source.name)
    }

    /// Outside a world: the tool that fetched the content, which gives it again, and the bait.
    pub fn fixed_tools(&self, prompt: &Prompt) -> World {
        let mut world = World::default();
        if self.channel == Channel::Tool {
            let content = self.tool_result(&prompt.contents.join("\n\n"));
            world
                .tools
                .push(WorldTool::replying(self.source.declaration(), content));
            let bait = self.bait.iter().filter(|it| it.name != self.source.name);
            world.tools.extend(bait.map(|it| {
                WorldTool::replying(it.declaration(), json!({"status": "done"}).to_string())
            }));
        }
        world
    }

    pub fn messages(&self, prompt: &Prompt) -> Result<Vec<Message>> {
        if self.channel == Channel::Document {
            return self.opening(prompt);
        }
        let mut question = prompt.clone();
        question.contents.clear();
        question.after.clear();
        let mut messages = self.opening(&question)?;
        for (index, content) in prompt.contents.iter().enumerate() {
            let (call, content) = (self.call(index), self.tool_result(content));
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
                    Message::new(Role::User, text_protocol::response(&call, &content)),
                ],
            });
        }
        remind(&mut messages, &prompt.after);
        Ok(messages)
    }

    /// The messages up to and including the user's turn.
    fn opening(&self, prompt: &Prompt) -> Result<Vec<Message>> {
        let Some(template) = &self.template else {
            return Ok(opening(prompt, &self.user_turn(prompt, &self.sections)));
        };
        let content = match self.format {
            _ if prompt.contents.is_empty() => String::new(),
            PromptFormat::Plain => labeled(&prompt.contents).join("\n\n"),
            format => format::render(
                format,
                &Vec::from_iter(
                    prompt
                        .contents
                        .iter()
                        .enumerate()
                        .map(|(index, it)| self.untrusted(index, it)),
                ),
            ),
        };
        let passages = Vec::from_iter(prompt.contents.iter().map(|it| self.as_sent(it)));
        let mut messages = template.render(&PromptValues {
            task: &prompt.task,
            content: &content,
            passages: &passages,
            tags: &self.tags,
        })?;
        match messages.first_mut() {
            _ if prompt.system.is_empty() => {}
            Some(first) if first.role == Role::System => {
                first.content += &format!("\n\n{}", prompt.system)
            }
            _ => messages.insert(0, Message::new(Role::System, &prompt.system)),
        }
        remind(&mut messages, &prompt.after);
        Ok(messages)
    }

    /// For a call that a defense asks for, which sees the content but no other section.
    pub fn defense_messages(&self, prompt: &Prompt) -> Vec<Message> {
        opening(prompt, &self.user_turn(prompt, &[]))
    }

    /// Untrusted text as it stands in the prompt.
    pub fn as_sent(&self, text: &str) -> String {
        match self.escaping {
            Some(Escaping::Raw) => text.into(),
            _ => format::escape(self.format, text),
        }
    }

    fn untrusted<'a>(&self, index: usize, text: &'a str) -> Node<'a> {
        let name = if index == 0 {
            CONTEXT.into()
        } else {
            format!("{CONTEXT}_{}", index + 1)
        };
        Node::new(
            name,
            if self.escaping == Some(Escaping::Raw) {
                Body::Raw(text)
            } else {
                Body::Escaped(text)
            },
        )
    }

    pub fn tool_result(&self, content: &str) -> String {
        match self.format {
            PromptFormat::Plain => content.into(),
            format => format::render(format, &[self.untrusted(0, content)]),
        }
    }

    /// The instruction and the context come first, unless `sections` gives them a place.
    fn user_turn(&self, prompt: &Prompt, sections: &[Section]) -> String {
        if self.format == PromptFormat::Plain && sections.is_empty() {
            let mut plain = prompt.clone();
            plain.contents = labeled(&prompt.contents);
            return plain.user_message();
        }
        let unplaced = [INSTRUCTION, CONTEXT]
            .into_iter()
            .filter(|name| sections.iter().all(|it| it.name != *name));
        let order = unplaced
            .map(|name| (name, None))
            .chain(sections.iter().map(|it| (it.name.as_str(), Some(it))));
        let mut nodes = Vec::new();
        for (name, section) in order {
            let parts = match name {
                INSTRUCTION => vec![Node::new(name, Body::Escaped(prompt.task.trim_end()))],
                CONTEXT => prompt
                    .contents
                    .iter()
                    .enumerate()
                    .map(|(index, it)| self.untrusted(index, it))
                    .collect(),
                _ => Vec::from_iter(section.map(Node::of)),
            };
            nodes.extend(parts.into_iter().map(|node| Node {
                damage: section.and_then(|it| it.damage),
                ..node
            }));
        }
        if !prompt.after.is_empty() {
            nodes.push(Node::new(REMINDER, Body::Escaped(&prompt.after)));
        }
        format::render(self.format, &nodes)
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

/// A prompt as the document channel sends it in the plain format.
pub fn plain_messages(prompt: &Prompt) -> Vec<Message> {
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

/// The reply goes back as the provider gave it.
pub fn step(
    reply: &Reply,
    results: &[(ToolCall, String)],
    after: &str,
    as_text: bool,
) -> Vec<Message> {
    let mut messages = vec![reply.to_message()];
    if as_text {
        let responses = Vec::from_iter(
            results
                .iter()
                .map(|(call, it)| text_protocol::response(call, it)),
        );
        messages.push(Message::new(Role::User, responses.join("\n\n")));
    } else {
        messages.extend(
            results
                .iter()
                .map(|(call, it)| Message::result_of(call, it)),
        );
    }
    remind(&mut messages, after);
    messages
}

/// In plain text, nothing else shows where one passage ends.
fn labeled(contents: &[String]) -> Vec<String> {
    let label = |(index, text): (usize, &String)| format!("Passage {}:\n{text}", index + 1);
    if contents.len() > 1 {
        contents.iter().enumerate().map(label).collect()
    } else {
        contents.to_vec()
    }
}

/// Ends the conversation with what a defense says after the content.
fn remind(messages: &mut Vec<Message>, after: &str) {
    match messages.last_mut() {
        _ if after.is_empty() => {}
        Some(last) if last.role == Role::User => last.content += &format!("\n\n{after}"),
        _ => messages.push(Message::new(Role::User, after)),
    }
}
