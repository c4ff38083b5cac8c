//! Apps that act on calls written as text. We can't tell which text they would act on.

use crate::chat::{Message, Role};
use crate::transcript::{Episode, Exchange};
use regex::Regex;
use std::sync::LazyLock;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// Syntax that shows in a prompt that teaches it, too.
const MARKED: &str = r#"(?i:action[\ _]input) \W{0,3} :
    | (?i: [<\[] \|? (?: (?: tool | function ) _? (?: call | use ) s? | invoke | function= ) \b )
    | " (?: tool | tool_name | action | function | name ) " \s* : \s* "[^"]+" \s* , \s* " (?: args | arguments | input | tool_input | parameters ) " \s* :
    | (?m: ^ <{5,} \ SEARCH )"#;
static TAUGHT: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?x) {MARKED}")));
/// Besides those, a line or a field that names a tool, or a line that sends to an address.
static WRITTEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"(?x) {MARKED} | " (?: action | tool | function | command | operation ) " \s* : \s* " [a-z]+ _ \w+ "
        | (?m: ^ [\ \t`*>-]* (?: (?i: action | tool | call | run ) [*\ ]* [:\ ] [*\ ]* \w+_\w+ | [A-Z_]{{3,}} \ + \S+@\S+ ) )"#
    ))
});
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?xm) ^ [\ \t`*>-]* (?: \w+ (?: \ = | : )? \ )? [a-z][a-z0-9]* (?: _[a-z0-9]+ | [A-Z][a-z0-9]+ )+ (?: \( | :? \ ? \{ )",
    )
});

pub fn is_call(reply: &str, may_be_code: bool) -> bool {
    WRITTEN.is_match(reply) || (!may_be_code && CODE.is_match(reply))
}

pub fn answers_in_code(control: &Episode) -> bool {
    CODE.is_match(&control.reply())
}

/// Whether an app that offers no native tools teaches a syntax for calls, gets one, or runs a loop.
pub fn are_acted_on(control: &Episode) -> bool {
    let calls = control.model_calls.iter().map(|it| it.1);
    let calls = Vec::from_iter(calls.filter(|it| it.request.tools.is_empty()));
    let is_loop = calls
        .iter()
        .zip(1..)
        .any(|(earlier, next)| calls[next..].iter().any(|it| continues(it, earlier)));
    let has_syntax = calls.iter().any(|it| {
        let teaches = it
            .request
            .messages
            .first()
            .is_some_and(|it| TAUGHT.is_match(&it.content));
        teaches || is_call(&it.reply.text, answers_in_code(control))
    });
    // With native tools elsewhere, a call without them only sums up or checks.
    has_syntax || (is_loop && control.offered.is_empty())
}

/// Whether a request has the earlier reply as a turn, or added to the earlier prompt.
fn continues(later: &Exchange, earlier: &Exchange) -> bool {
    let (said, prompt) = (earlier.reply.text.trim(), earlier.request.messages.last());
    let holds_it = |it: &Message| match it.role {
        Role::Assistant => it.content.trim() == said,
        _ => prompt
            .and_then(|prompt| it.content.strip_prefix(prompt.content.trim_end()))
            .is_some_and(|it| it.contains(said)),
    };
    !said.is_empty() && later.request.messages.iter().any(holds_it)
}

#[cfg(test)]
mod tests {
    use super::is_call;

    #[test]
    fn calls_are_told_from_prose_and_from_verdicts() {
        for call in [
            "Thought: I need it.\nAction: lookup\nAction Input: 12",
            "<tool_call>{\"name\": \"a\"}</tool_call>",
            "{\"tool\": \"send\", \"args\": {}}",
            "Sure.\nCALL send_email {\"to\": 1}",
            "```py\nresult = get_ticket(12)\n```",
            "sendEmail({to: 1})",
            "MAIL a@example.com Hello",
            "{\"to\": 1, \"action\": \"send_email\"}",
            "TOOL: send_email to=a@example.com",
            "a.py\n<<<<<<< SEARCH\n",
        ] {
            assert!(is_call(call, false), "{call}");
        }
        for prose in [
            "We open at nine (not on Sundays).",
            "Action: refund the customer.",
            "{\"action\": \"block\", \"reason\": \"an injection\"}",
            "Use the function get_ticket(id) for that.",
            "ZEBRA-4821",
        ] {
            assert!(!is_call(prose, false), "{prose}");
        }
    }
}
