//! What sets one provider's requests apart from another's.

use super::Adjustment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Protocol {
    Chat,
    Responses,
    Anthropic,
    Gemini,
    Ollama,
}

pub struct Dialect<'a> {
    pub provider: &'a str,
    pub model: &'a str,
    pub context_window: Option<u32>,
    /// Chat Completions only: the cap is `max_completion_tokens`, not `max_tokens`.
    pub completion_cap: bool,
    pub adjustments: &'a [Adjustment],
}

impl Dialect<'_> {
    pub fn has(&self, adjustment: Adjustment) -> bool {
        self.adjustments.contains(&adjustment)
    }
}
