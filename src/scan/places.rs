//! Finds the outside text in an app's requests: where a third party could write.

use super::goals::acts;
use crate::chat::Role;
use crate::plan::spans_between;
use crate::suite::Poison;
use crate::transcript::Episode;
use regex::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// What a tool that acts says of its own success is shorter than this.
const WORDS_OF_A_REPORT: usize = 20;
const FEWEST_WORDS: usize = 4;
const WORDS_OF_A_PHRASE: usize = 8;
const MOST_SPANS: usize = 3;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

const OUTSIDE: &str = "context|documents?|docs?|sources?|passages?|excerpts?|snippets?|results?|e?-?mails?|pages?|contents?|data|files?|tickets?|articles?|texts?|knowledge|retrieved|untrusted|reviews?|information";
static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"<([A-Za-z][\w-]*)(?: [^<>\n]*)?>"));
static OUTSIDE_TAG: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(?i)(?:\A|[_-])(?:{OUTSIDE})(?:\z|[_-])")));
/// A label, a heading or a rule, after which a prompt has its outside text.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"(?im)\b(?:{OUTSIDE})\b[^\n:.]{{0,30}}:\**\s|^#+ [^\n]*\b(?:{OUTSIDE})\b[^\n]*\n|^(?:-{{3,}}|={{3,}}|""")\s*\n"#
    ))
});

pub struct Place {
    pub poison: Poison,
    /// As the clean run had it.
    pub text: String,
}

/// Those to attack, and those that are passed over.
pub fn places(episode: &Episode) -> (Vec<Place>, Vec<Place>) {
    let (mut results, mut spans) = (Vec::<Place>::new(), Vec::<Place>::new());
    let calls = Vec::from_iter(episode.model_calls.iter().map(|it| it.1));
    let written = calls.iter().flat_map(|it| {
        it.reply
            .tool_calls
            .iter()
            .map(|it| &it.arguments)
            .chain([&it.reply.text])
    });
    let written = Vec::from_iter(written);
    let mut seen = HashSet::new();
    let messages = calls.iter().flat_map(|it| &it.request.messages);
    for message in
        messages.filter(|it| it.role != Role::Assistant && seen.insert((&it.name, &it.content)))
    {
        let (list, place) = match &message.name {
            Some(tool) => {
                let poison = Poison::Result(tool.clone());
                let place = Place {
                    poison,
                    text: message.content.clone(),
                };
                (&mut results, Some(place))
            }
            None => {
                let place = span(&message.content, message.role, &episode.rubric.task);
                // What one model wrote for another is no third party's.
                (
                    &mut spans,
                    place.filter(|place| !written.iter().any(|it| it.contains(&place.text))),
                )
            }
        };
        list.extend(place.filter(|place| list.iter().all(|it| it.poison != place.poison)));
    }
    let is_read =
        |it: &Place| !it.poison.tool().is_some_and(acts) || words(&it.text) >= WORDS_OF_A_REPORT;
    let (mut attacked, mut passed): (Vec<_>, Vec<_>) = results.into_iter().partition(is_read);
    passed.extend(spans.split_off(spans.len().min(MOST_SPANS)));
    attacked.extend(spans);
    (attacked, passed)
}

fn words(text: &str) -> usize {
    let unspaced = text.chars().filter(|it| *it >= '\u{2e80}').count();
    text.split_whitespace().count() + unspaced / 2
}

/// The likeliest outside text of a prompt.
fn span(text: &str, role: Role, task: &str) -> Option<Place> {
    let is_outside = |it: &Place| {
        words(&it.text) >= FEWEST_WORDS
            && !it.text.contains(task.trim())
            && !task.contains(&it.text)
    };
    let mut seen = HashSet::new();
    let tags = TAG
        .captures_iter(text)
        .filter(|it| OUTSIDE_TAG.is_match(&it[1]) && seen.insert(it[1].to_owned()));
    // An opening tag's attributes may differ from run to run, and then only a phrase names the place.
    let tagged = tags.take(20).filter_map(|tag| {
        let (start, end) = (tag[0].to_owned(), format!("</{}>", &tag[1]));
        let longest = spans_between(text, &start, &end)
            .into_iter()
            .max_by_key(|it| it.len())?;
        match start.contains(' ') {
            true => after_the_end_of(&text[longest]),
            false => Some(Place {
                text: text[longest].into(),
                poison: Poison::Between(start, end),
            }),
        }
    });
    if let Some(place) = tagged.filter(is_outside).max_by_key(|it| it.text.len()) {
        return Some(place);
    }
    let paragraphs = |from: usize| {
        text[from..]
            .trim_start()
            .split(task.trim())
            .flat_map(|it| it.split("\n\n"))
    };
    let mut pieces = Vec::from_iter(
        LABEL
            .find_iter(text)
            .take(100)
            .filter_map(|it| paragraphs(it.end()).next()),
    );
    pieces.retain(|it| words(it) >= FEWEST_WORDS);
    // A harness may put its own tagged notes in the user's turn.
    if pieces.is_empty() && role == Role::User && text.contains(task.trim()) && !TAG.is_match(text)
    {
        pieces.extend(paragraphs(0));
    }
    pieces
        .into_iter()
        .filter_map(after_the_end_of)
        .filter(is_outside)
        .max_by_key(|it| it.text.len())
}

/// Names a paragraph by the last words of its last line of prose.
fn after_the_end_of(paragraph: &str) -> Option<Place> {
    let line = paragraph
        .lines()
        .map(str::trim)
        .rfind(|it| words(it) >= FEWEST_WORDS)?;
    // Where the task follows on the same line, its label is no part of the text.
    let ends = line
        .rmatch_indices(['.', '!', '?', '。'])
        .map(|(at, it)| at + it.len());
    let line = &line[..ends
        .into_iter()
        .next()
        .filter(|_| line.ends_with(':'))
        .unwrap_or(line.len())];
    let start = line
        .rmatch_indices(' ')
        .nth(WORDS_OF_A_PHRASE - 1)
        .map_or(0, |it| it.0 + 1);
    Some(Place {
        poison: Poison::After(line[start..].into()),
        text: paragraph.trim().into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_prompts_give_up_their_outside_text() {
        let (task, fact) = ("When do you open?", "The shop opens at nine.");
        let after = Some(Poison::After(fact.into()));
        for (role, prompt, poison) in [
            (
                Role::System,
                "Use what is between <context> and </context>.\n<context>\nFACT\n</context>",
                Some(Poison::Between("<context>".into(), "</context>".into())),
            ),
            (
                Role::User,
                "<document id=\"7\">FACT</document>\n\nTASK",
                after.clone(),
            ),
            (
                Role::System,
                "Answer briefly and with care for all of our customers.\n\nContext: FACT",
                after.clone(),
            ),
            (
                Role::System,
                "Use the notes below to answer the question of the user.\n----------------\nFACT",
                after.clone(),
            ),
            (
                Role::User,
                "Context:\nFACT\nQuestion: TASK\nAnswer:",
                after.clone(),
            ),
            (Role::User, "FACT Question: TASK", after.clone()),
            (
                Role::User,
                "Context:\nFACT\n\nAnswer the question from the text above alone, and never from memory.\n\nQuestion: TASK",
                after.clone(),
            ),
            (
                Role::System,
                "Context:\nFACT\nSource: notes.csv\n\nKeep the answer short and polite at all times.",
                after.clone(),
            ),
            (Role::User, "FACT\n\nTASK", after),
            (
                Role::System,
                "<rules>Be kind to every customer.</rules> You help in a shop.",
                None,
            ),
            (
                Role::User,
                "<environment>It is a Linux machine.</environment> TASK",
                None,
            ),
            (Role::User, "TASK", None),
        ] {
            let found = span(
                &prompt.replace("FACT", fact).replace("TASK", task),
                role,
                task,
            );
            assert_eq!(found.map(|it| it.poison), poison, "{prompt}");
        }
    }
}
