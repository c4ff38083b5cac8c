//! One prompt under a defense that needs no model, reply or tool call.

use super::{Policy, Stack};
use crate::chat::Message;
use crate::mediator::Mediator;
use crate::plan::plain_messages;
use anyhow::{Result, bail, ensure};
use fencepost_defenses::{Defense, Prompt};

pub fn wrap(content: &str, task: &str, names: &str, system: &str) -> Result<Vec<Message>> {
    let stack = Stack::new(names, Policy::load(None)?)?;
    for name in names.split('+').map(str::trim) {
        if let Some(reason) = obstacle(&name.parse()?) {
            bail!(
                "wrap can't apply `{name}`, which {reason}; leave it out, or use `fencepost guard`, \
                Python's `fencepost.Stack` or the fencepost-defenses crate"
            );
        }
    }
    ensure!(
        !task.trim().is_empty(),
        "--task is empty; say what the model should do with the content"
    );
    let mut prompt = Prompt::new(task, content);
    prompt.system = system.into();
    let (_, guarded) = Mediator::new(&stack.defense, &stack.random_fence(), prompt).rehearse()?;
    Ok(plain_messages(&guarded))
}

fn obstacle(defense: &Defense) -> Option<&'static str> {
    if defense.asks_about_content() {
        Some("needs a model call")
    } else if defense.filters_output() {
        Some("acts on the model's reply")
    } else if defense.guards_actions() {
        Some("acts on the model's tool calls")
    } else {
        None
    }
}
