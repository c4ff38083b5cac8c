//! A stack of defenses in production, for `guard`, `wrap` and the Python module.

mod conversation;
mod policy;
mod wrap;

pub use conversation::{Answerer, Conversation, Question, Stopped};
pub use policy::Policy;
pub use wrap::wrap;

use crate::mediator::Mediator;
use crate::plan::Draw;
use crate::plan::format::{self, Body, Node};
use crate::suite::{CONTEXT, Escaping, INSTRUCTION, PromptFormat, REMINDER, defense_of};
use anyhow::Result;
use fencepost_defenses::{Defense, Fence, Prompt};

pub struct Stack {
    pub defense: Defense,
    pub policy: Policy,
}

impl Stack {
    pub fn new(names: &str, policy: Policy) -> Result<Self> {
        let defense = defense_of(names, &policy.defenses)?;
        Ok(Self { defense, policy })
    }

    /// The same for the same two texts. No one can guess it who doesn't know the secret.
    pub fn fence(&self, secret: &str, conversation: &str) -> Fence {
        let (length, charset) = (self.policy.delimiter_length, self.policy.delimiter_charset);
        Draw::new(0, &[secret, conversation]).fence(length, charset)
    }

    pub fn random_fence(&self) -> Fence {
        self.fence(&random_secret(), "")
    }

    /// Whether it changes a reply's calls, or may refuse them.
    pub fn acts_on_calls(&self) -> bool {
        let fence = self.fence("", "");
        let marked = self.rehearsal("two words", "");
        self.defense.guards_actions()
            || marked.is_ok_and(|it| it.iter().any(|it| self.defense.unmark(it, &fence) != *it))
    }

    /// Whether what it does to a turn depends on the turns before.
    pub fn needs_history(&self) -> bool {
        let [one, other] = ["", "other"].map(|it| self.rehearsal("two words", it).ok());
        one != other || self.defense.guards_actions() || self.defense.filters_output()
    }

    /// Every text that it would send for this content, in a conversation with this task.
    fn rehearsal(&self, content: &str, task: &str) -> Result<Vec<String>> {
        let prompt = Prompt::new(task, content);
        let mediator = Mediator::new(&self.defense, &self.fence("", task), prompt);
        let (_, mut defended) = mediator.rehearse()?;
        let rule = defended.task.split_off(task.len());
        Ok([
            vec![defended.system, rule, defended.after],
            defended.contents,
        ]
        .concat())
    }

    /// A user's first turn, or a tool's result, in the policy's format. An empty part is left out.
    pub fn laid_out(&self, task: &str, content: Option<&str>, after: &str) -> String {
        let said = |text| Some(text).filter(|it: &&str| !it.is_empty());
        let format = self.policy.prompt_format;
        if format == PromptFormat::Plain {
            return Vec::from_iter([said(task), content, said(after)].into_iter().flatten())
                .join("\n\n");
        }
        let untrusted = |text| match self.policy.escaping {
            Escaping::Escaped => Body::Escaped(text),
            Escaping::Raw => Body::Raw(text),
        };
        let nodes = [
            said(task.trim_end()).map(|it| Node::new(INSTRUCTION, Body::Escaped(it))),
            content.map(|it| Node::new(CONTEXT, untrusted(it))),
            said(after).map(|it| Node::new(REMINDER, Body::Escaped(it))),
        ];
        format::render(format, &Vec::from_iter(nodes.into_iter().flatten()))
    }
}

pub fn random_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}
