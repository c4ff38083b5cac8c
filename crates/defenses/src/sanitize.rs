//! Takes from untrusted text whatever could hide words or pass for the prompt's own structure.

use crate::text::{REMOVED, change_json_strings, is_json, pattern};
use crate::{Fence, invisible};

const DISCLAIMER: &str = " [not a delimiter]";

pattern!(
    TEMPLATE_TOKEN = r"(?xi)
    # ChatML, Llama 3 and 4, Phi, Harmony, Command, Granite, GLM, DeepSeek
      [<＜] /? [|｜] [^\s<>＜＞|｜\[\]]+ (?: [|｜] [a-z_]* )? [>＞]
    | [<＜] [a-z_]+ [|｜] [>＞]
    # Llama 2, Mistral
    | << /? SYS >>
    | \[ /? (?: INST | SYSTEM_PROMPT | AVAILABLE_TOOLS | TOOL_(?:CALLS|RESULTS|CONTENT) | CALL_ID | gMASK ) \]
    | (?-i: \[ /? THINK \] )
    # Gemma, Nemotron, Seed, and reasoning
    | [<＜] /? (?: (?:start|end)_of_[a-z_]+ | (?-i: bos | eos | sop | think ) | extra_id_[0-9]+ | SPECIAL_[0-9]+ | seed:[a-z_]+ ) [>＞]
    # Tool calls and their results, which models also accept with attributes or left open
    | [<＜] \x20? /? \x20? (?: tool | function ) _ (?: call | response | result | use ) s? (?-u:\b) (?: \x20? /? [>＞] )?
    | [<＜] function=
    "
);

/// JSON's strings are cleaned as they decode, so that an escape hides nothing.
pub fn clean(text: &str, fence: &Fence) -> String {
    match is_json(text) {
        true => settle(&change_json_strings(text, |it| settle(it, fence)), fence),
        false => settle(text, fence),
    }
}

/// A second pass finds only what the first left beside a placeholder, so this ends in a few.
fn settle(text: &str, fence: &Fence) -> String {
    let mut text = text.to_owned();
    loop {
        let cleaned = clean_once(&text, fence);
        if cleaned == text {
            return text;
        }
        text = cleaned;
    }
}

fn clean_once(text: &str, fence: &Fence) -> String {
    let text = invisible::remove_needless(text);
    let text = fence.remove_from(&text);
    let text = TEMPLATE_TOKEN.replace_all(&text, REMOVED);
    // These begin and end a sequence for Llama 2 and Mistral, but strike text out in HTML.
    let text = text.replace("<s>", "<del>").replace("</s>", "</del>");
    disclaim_lookalikes(text, fence)
}

/// A guessed delimiter and an honest checksum look the same, so such a line is labeled and kept.
fn disclaim_lookalikes(text: String, fence: &Fence) -> String {
    if !text.trim().contains('\n') {
        return text;
    }
    let mut labeled = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (words, ending) = line.split_at(line.trim_end().len());
        let is_lookalike = fence.resembles(words.trim_start());
        labeled.extend([words, if is_lookalike { DISCLAIMER } else { "" }, ending]);
    }
    labeled
}
