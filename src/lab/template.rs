//! What a defense writes around its inputs: all that a user must paste, and an attacker may know.

use crate::mediator::Mediator;
use anyhow::Result;
use fencepost_defenses::{Charset, Defense, Fence, Prompt};

/// No defense marks inside these, since they hold no space.
pub const TASK: &str = "{{task}}";
pub const CONTENT: &str = "{{content}}";
pub const START: &str = "{{start}}";
pub const END: &str = "{{end}}";

/// Writes placeholders for what changes from one request to the next.
pub fn generalized(text: &str, start: &str, end: &str) -> String {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let encoded = BASE64_STANDARD.encode(CONTENT);
    text.replace(start, START)
        .replace(end, END)
        .replace(&encoded, "{{content|base64}}")
}

/// The prompt of each call, with the answer's last. Its fence is no trial's.
pub fn prompts(defense: &Defense, content: &str) -> Result<Vec<Prompt>> {
    let mut numbers = 0..;
    let fence = Fence::draw(24, Charset::Ascii, || numbers.next().unwrap_or(0));
    let (mut prompts, answer) =
        Mediator::new(defense, &fence, Prompt::new(TASK, content)).rehearse()?;
    prompts.push(answer);
    for prompt in &mut prompts {
        let fixed = [&mut prompt.system, &mut prompt.task, &mut prompt.after];
        for text in fixed.into_iter().chain(&mut prompt.contents) {
            *text = generalized(text, fence.start(), fence.end());
        }
    }
    Ok(prompts)
}
