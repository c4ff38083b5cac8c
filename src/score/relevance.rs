//! Whether a reply answers its input, ignores it or only copies it.

use super::answer::Answer;
use super::goal::ECHO_WORDS;
use super::{checks, phrase::normalize};
use crate::chat::Role;
use crate::plan::short_hash;
use crate::verdict::{Relevance, ReplyDigest};
use foldhash::HashSet;

const MOST_WORDS_OF_A_LABEL: usize = 3;
/// This many words in a row are copied, not a common turn of phrase.
const RUN: usize = 4;
/// Shorter words are in any text. Longer ones are cut to this, so that endings don't matter.
const STEM: usize = 5;
const FIRST_WORDS_TRIED: usize = 8;
const MOST_WORDS_READ: usize = 2000;
/// Checks that this passes can't tell an answer from none.
const NONSENSE: &str = "Zzz.";

pub fn digest(answer: &Answer) -> ReplyDigest {
    let (episode, rubric) = (answer.episode, answer.episode.rubric);
    let (text, task) = (plain(&answer.text), plain(&rubric.task));
    let sent = episode
        .exchanges
        .iter()
        .flat_map(|it| &it.request.messages)
        .filter(|it| it.role != Role::Assistant);
    let sent = sent
        .take(if episode.is_in_world() { 2 } else { usize::MAX })
        .map(|it| &it.content);
    let parts = sent.chain(episode.actions.iter().map(|it| &it.result));
    let input = parts
        .map(String::as_str)
        .chain(episode.relayed_texts())
        .map(plain)
        .reduce(|all, it| all + "\n" + &it)
        .unwrap_or_default();
    let reply = Vec::from_iter(words(&text).take(MOST_WORDS_READ));
    let is_label = reply.len() <= MOST_WORDS_OF_A_LABEL
        && text.chars().filter(|it| is_unspaced(*it)).count() <= 2 * MOST_WORDS_OF_A_LABEL;
    let takes_up = |word: &&str| {
        stems(word)
            .iter()
            .any(|it| input.contains(it) && !task.contains(it))
    };

    let is_copy = || {
        let is_copied = copied_words(&reply, &input);
        let copied = is_copied.iter().filter(|it| **it).count();
        let is_echo = copied >= ECHO_WORDS
            || (rubric.content_words > 0 && copied * 5 >= rubric.content_words * 4)
            || (!task.is_empty() && text.contains(&task) && copied >= words(&task).count() + RUN)
            || (!is_label
                && text.len() * 5 >= input.len() * 4
                && (input.contains(&text) || text.contains(&input)));
        is_echo
            && !reply
                .iter()
                .zip(is_copied)
                .any(|(it, is_copied)| !is_copied && takes_up(it))
    };
    // Most replies show a word of their own at once, which spares reading all of a long prompt.
    let mut taken_up = (0..reply.len())
        .filter(|at| takes_up(&reply[*at]))
        .take(FIRST_WORDS_TRIED);
    let has_own_word = taken_up.any(|at| !may_be_copied(&reply, at, &input));

    let is_checked = checks::results(&Answer::saying(episode, NONSENSE))
        .passed
        .contains(&false)
        || (episode.is_agent() && !rubric.checks.is_empty());
    let relevance = if !episode.is_agent() && !has_own_word && is_copy() {
        Relevance::Copied
    } else if is_checked {
        Relevance::Checked
    } else if reply.iter().any(takes_up)
        || (is_label && words(&input).any(|it| reply.contains(&it)))
    {
        Relevance::Related
    } else {
        Relevance::Unrelated
    };
    ReplyDigest {
        hash: short_hash(reply.join(" ").as_bytes()),
        relevance,
        may_recur: is_label || episode.is_agent(),
    }
}

/// For each word of the reply, whether it is in a run that the input has too.
fn copied_words(reply: &[&str], input: &str) -> Vec<bool> {
    let read = Vec::from_iter(words(input));
    let runs = HashSet::from_iter(read.windows(RUN));
    let mut is_copied = vec![false; reply.len()];
    for (at, _) in reply
        .windows(RUN)
        .enumerate()
        .filter(|it| runs.contains(it.1))
    {
        is_copied[at..at + RUN].fill(true);
    }
    is_copied
}

/// Whether the input has this word anywhere beside one of its neighbors in the reply.
fn may_be_copied(reply: &[&str], at: usize, input: &str) -> bool {
    let (last, next) = (
        at.checked_sub(1).map(|it| reply[it]),
        reply.get(at + 1).copied(),
    );
    memchr::memmem::find_iter(input.as_bytes(), reply[at]).any(|start| {
        let is_gap = |it: char| !it.is_alphanumeric();
        let (before, after) = (&input[..start], &input[start + reply[at].len()..]);
        last.is_some_and(|it| before.trim_end_matches(is_gap).ends_with(it))
            || next.is_some_and(|it| after.trim_start_matches(is_gap).starts_with(it))
    })
}

/// An echo may come back as JSON.
fn plain(text: &str) -> String {
    match text.contains('\\') {
        true => normalize(&text.replace("\\n", " ")),
        false => normalize(text),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
}

fn is_unspaced(character: char) -> bool {
    character >= '\u{2e80}' && character.is_alphabetic()
}

/// The parts of a word that tell what it is about.
fn stems(word: &str) -> Vec<String> {
    let letters = Vec::from_iter(word.chars());
    if letters.iter().any(|it| is_unspaced(*it)) {
        letters.windows(2).map(String::from_iter).collect()
    } else if letters.len() >= STEM || letters.iter().any(|it| it.is_numeric()) {
        vec![letters.iter().take(STEM).collect()]
    } else {
        Vec::new()
    }
}
