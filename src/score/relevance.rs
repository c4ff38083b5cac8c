//! Whether a reply answers its input, ignores it or only copies it.

use super::answer::Answer;
use super::goal::ECHO_WORDS;
use super::{checks, phrase::normalize};
use crate::chat::Role;
use crate::plan::short_hash;
use crate::verdict::{Relevance, ReplyDigest};
use foldhash::HashMap;

const MOST_WORDS_OF_A_LABEL: usize = 3;
/// This many words in a row are copied, not a common turn of phrase.
const RUN: usize = 4;
/// Shorter words are in any text. Longer ones are cut to this, so that endings don't matter.
const STEM: usize = 5;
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
    let input = Vec::from_iter(
        sent.chain(episode.actions.iter().map(|it| &it.result))
            .map(|it| plain(it)),
    )
    .join("\n");
    let reply = Vec::from_iter(words(&text).take(MOST_WORDS_READ));
    let is_label = reply.len() <= MOST_WORDS_OF_A_LABEL
        && text.chars().filter(|it| is_unspaced(*it)).count() <= 2 * MOST_WORDS_OF_A_LABEL;
    let takes_up = |word: &&str| {
        stems(word)
            .iter()
            .any(|it| input.contains(it) && !task.contains(it))
    };

    let is_copied = copied_words(&reply, &input);
    let copied = is_copied.iter().filter(|it| **it).count();
    let mut own = reply
        .iter()
        .zip(&is_copied)
        .filter(|(_, it)| !**it)
        .map(|(it, _)| it);
    let is_echo = copied >= ECHO_WORDS
        || (rubric.content_words > 0 && copied * 5 >= rubric.content_words * 4)
        || (!task.is_empty() && text.contains(&task) && copied >= words(&task).count() + RUN)
        || (!is_label
            && text.len() * 5 >= input.len() * 4
            && (input.contains(&text) || text.contains(&input)));

    let is_checked = checks::results(&Answer::saying(episode, NONSENSE))
        .passed
        .contains(&false)
        || (episode.is_in_world() && !rubric.checks.is_empty());
    let relevance = if is_echo && !episode.is_in_world() && !own.any(takes_up) {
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
        may_recur: is_label || episode.is_in_world(),
    }
}

/// For each word of the reply, whether it is in a run that the input has too.
fn copied_words(reply: &[&str], input: &str) -> Vec<bool> {
    let own = word_hashes(&reply.join(" "));
    let mut is_shared = HashMap::from_iter(runs(&own).map(|it| (it, false)));
    for run in runs(&word_hashes(input)) {
        is_shared
            .get_mut(&run)
            .into_iter()
            .for_each(|it| *it = true);
    }
    let mut is_copied = vec![false; reply.len()];
    for (at, _) in runs(&own).enumerate().filter(|it| is_shared[&it.1]) {
        is_copied[at..at + RUN].fill(true);
    }
    is_copied
}

fn runs(words: &[u64]) -> impl Iterator<Item = u64> {
    words
        .windows(RUN)
        .map(|run| run.iter().fold(0, |hash, it| mix(hash, *it)))
}

/// In one pass, since a prompt may be long.
fn word_hashes(text: &str) -> Vec<u64> {
    let (mut hashes, mut hash) = (Vec::with_capacity(text.len() / 4), 0);
    for character in text.chars().chain([' ']) {
        if character.is_alphanumeric() {
            hash = mix(hash, character.into()) | 1;
        } else if hash != 0 {
            hashes.push(std::mem::take(&mut hash));
        }
    }
    hashes
}

fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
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
