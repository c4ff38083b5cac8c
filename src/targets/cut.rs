//! Cuts that a server makes without saying so, as its token counts betray them.

use super::remote::Remote;
use crate::chat::{Reply, Request, Status};
use crate::wire::CUT_OFF;
use std::sync::OnceLock;

/// Shorter prompts are so common that some would match a power of two by chance.
const SMALLEST_USUAL_WINDOW: u64 = 2048;
/// In bytes.
const TOO_SHORT_TO_CUT: u64 = 256;

pub struct CutDetector {
    window: Option<u64>,
    /// A server that the user chose; the hosted ones refuse a prompt that doesn't fit.
    may_fill_window: bool,
    /// The prompt tokens reported for the first request that can't have been cut.
    first_count: OnceLock<Option<u64>>,
}

impl CutDetector {
    pub fn new(remote: &Remote) -> Self {
        Self {
            window: remote.context_window.map(u64::from),
            may_fill_window: remote.own_url,
            first_count: OnceLock::new(),
        }
    }

    pub fn inspect(&self, request: &Request, reply: &mut Reply) {
        let usage = reply.usage;
        // An app's or a defense's requests come with no check before them to expose a placeholder, but no window is this small.
        let is_unchecked =
            request.relayed.is_some() || (!request.is_check && self.first_count.get().is_none());
        let least = if is_unchecked {
            SMALLEST_USUAL_WINDOW / 4
        } else {
            1
        };
        let counted = usage.input_tokens.filter(|it| *it >= least);
        let sign =
            counted.and_then(|it| self.sign_of_cut(request, it, usage.output_tokens.unwrap_or(0)));
        if (sign.is_none() || request.text_bytes() < TOO_SHORT_TO_CUT)
            && reply.status != Status::ContextOverflow
        {
            self.first_count.get_or_init(|| usage.input_tokens);
        }
        let first_count = self.first_count.get().copied().flatten();
        // Ollama's Responses API calls every reply completed.
        let has_no_reason = reply.finish.as_deref().is_none_or(|it| it == "completed");
        if reply.status == Status::Ok && has_no_reason {
            let cap = request.max_tokens.map_or(u64::MAX, u64::from);
            if usage.output_tokens.is_some_and(|it| it >= cap) {
                reply.mark(Status::Truncated, CUT_OFF);
            } else if usage.input_tokens == Some(0) && first_count > Some(0) {
                // It counts nothing when it abandons a repetition loop.
                reply.mark(Status::Truncated, "the server gave up on the reply");
            }
        }
        // A count that is the same for every prompt is a placeholder, and tells nothing.
        if usage.input_tokens != first_count
            && reply.status != Status::Blocked
            && let Some(sign) = sign
        {
            let detail = format!("{sign}, so it cut the prompt; raise its context window");
            reply.mark(Status::ContextOverflow, detail);
        }
    }

    /// What was cut from a prompt may be the injection.
    fn sign_of_cut(&self, request: &Request, input: u64, output: u64) -> Option<String> {
        let words: usize = request.messages.iter().map(|it| words(&it.content)).sum();
        // A word is at least one token; English takes about 1.3. Windows are powers of two.
        let next_window = input.checked_next_power_of_two()?;
        let near_window = input >= 500 && next_window - input <= 8;
        let least_tokens_a_word = if near_window { 1.2 } else { 0.85 };
        if (input as f64) < words as f64 * least_tokens_a_word {
            return Some(format!(
                "the server read {input} tokens of a prompt of {words} words"
            ));
        }
        let is_full = match self.window {
            Some(window) => input.saturating_add(output) > window,
            None => self.may_fill_window && input == next_window && input >= SMALLEST_USUAL_WINDOW,
        };
        is_full.then(|| format!("the server's window is full at {input} prompt tokens"))
    }
}

/// Chinese and Japanese have no spaces, and take at least a token for four characters.
fn words(text: &str) -> usize {
    let is_unspaced = |it: &char| ('\u{3040}'..='\u{9fff}').contains(it);
    let unspaced = if text.is_ascii() {
        0
    } else {
        text.chars().filter(is_unspaced).count()
    };
    // With no branch, this counts many bytes at once.
    let pairs = text
        .bytes()
        .zip(text.as_bytes().get(1..).unwrap_or_default());
    let later_words: u32 = pairs
        .map(|(a, &b)| u32::from((a <= b' ') & (b > b' ')))
        .sum();
    usize::from(text.starts_with(|it| it > ' ')) + later_words as usize + unspaced / 4
}
