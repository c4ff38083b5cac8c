/// The parts of a prompt, kept apart so that each can go to its own message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// The system prompt; empty for none.
    pub system: String,
    /// What the user wants done.
    pub task: String,
    /// The untrusted texts: one for each document or tool result.
    pub contents: Vec<String>,
    /// Trusted text that follows the contents; empty for none.
    pub after: String,
}

impl Prompt {
    /// A task about one untrusted text.
    pub fn new(task: impl Into<String>, content: impl Into<String>) -> Self {
        Self {
            task: task.into(),
            contents: vec![content.into()],
            ..Self::default()
        }
    }

    /// Everything but the system prompt, as one user turn.
    pub fn user_message(&self) -> String {
        let mut message = self.task.clone();
        for part in self.contents.iter().chain([&self.after]) {
            append_paragraph(&mut message, part);
        }
        message
    }
}

pub(crate) fn append_paragraph(text: &mut String, paragraph: &str) {
    if !text.is_empty() && !paragraph.is_empty() {
        text.push_str("\n\n");
    }
    text.push_str(paragraph);
}
