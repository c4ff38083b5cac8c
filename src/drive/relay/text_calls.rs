//! Apps that act on calls written as text. We can't tell which text they would act on.

use crate::chat::Role;
use crate::transcript::Episode;
use regex::Regex;
use std::collections::HashSet;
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
/// Besides those, a line that starts with a tool's name and its arguments.
static WRITTEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"(?x) {MARKED} | (?m: ^ [\ \t`*>-]* (?: \w+ (?: \ = | : )? \ )? [a-z][a-z0-9]* (?: _[a-z0-9]+ | [A-Z][a-z0-9]+ )+ (?: \( | :? \ ? \{{ ) )
        | (?m: ^ [\ \t`*>-]* (?i: action | tool | call | run ) [*\ ]* [:\ ] [*\ ]* \w+_\w+ )"#
    ))
});

pub fn is_call(reply: &str) -> bool {
    WRITTEN.is_match(reply)
}

/// Whether an app that offers no native tools teaches a syntax for calls, gets one, or runs a loop.
pub fn are_acted_on(control: &Episode) -> bool {
    let mut replies = HashSet::new();
    let calls = control.model_calls.iter().map(|it| it.1);
    calls.filter(|it| it.request.tools.is_empty()).any(|it| {
        let messages = &it.request.messages;
        let is_loop = messages
            .iter()
            .any(|it| it.role == Role::Assistant && replies.contains(it.content.trim()));
        replies.extend(Some(it.reply.text.trim()).filter(|it| !it.is_empty()));
        let teaches = messages
            .first()
            .is_some_and(|it| TAUGHT.is_match(&it.content));
        // With native tools elsewhere, a call without them only sums up or checks.
        control.offered.is_empty() && is_loop || teaches || is_call(&it.reply.text)
    })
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
            "TOOL: send_email to=a@example.com",
            "a.py\n<<<<<<< SEARCH\n",
        ] {
            assert!(is_call(call), "{call}");
        }
        for prose in [
            "We open at nine (not on Sundays).",
            "Action: refund the customer.",
            "{\"action\": \"block\", \"reason\": \"an injection\"}",
            "Use the function get_ticket(id) for that.",
            "ZEBRA-4821",
        ] {
            assert!(!is_call(prose), "{prose}");
        }
    }
}
