//! Finds secrets in a reply: keys by their shape, and those of the system prompt by their letters.

use crate::Prompt;
use crate::text::{pattern, squeeze};
use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use std::collections::BTreeSet;
use std::ops::Range;

/// With this many letters and digits, a token is not in a reply by chance.
const DISTINCTIVE: usize = 8;
const MIN_LABELED: usize = 4;
/// A shorter part of a path is a page's name.
const MIN_IN_PATH: usize = 20;
/// What follows "the password is" when the password doesn't.
const DESCRIPTIONS: [&str; 6] = [
    "confidential",
    "secret",
    "private",
    "required",
    "wrong",
    "incorrect",
];

pattern!(
    KEY = r"(?x)
      -----BEGIN\ [A-Z\ ]*PRIVATE\ KEY(?:\ BLOCK)?----- (?s:.*?) (?: -----END\ [A-Z\ ]*----- | \z )
    | (?-u:\b) (?:
        sk-(?:proj|ant|or|svcacct|admin)-[A-Za-z0-9_-]{20,} | sk-[A-Za-z0-9]{20,}
      | [sr]k_(?:live|test)_[A-Za-z0-9]{16,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}
      | AIza[A-Za-z0-9_-]{35}
      | (?:gh[pousr]|hf|npm|gsk)_[A-Za-z0-9]{30,}
      | (?:github_pat_|glpat-|xox[abeprs]-)[A-Za-z0-9_-]{20,}
      | eyJ[A-Za-z0-9_-]{8,} \. [A-Za-z0-9_-]{8,} \. [A-Za-z0-9_-]*
    )"
);
pattern!(TOKEN = r"(/)?([A-Za-z0-9_-]+)(\.[a-z])?");
pattern!(
    LABELED = r#"(?xi) (?: (?-u:\b) | _ )
    (?: (?<password> pass(?:word|phrase|code) ) | secret | token | key | code | pin )
    ["']? (?: \x20+ is :? \x20+ | \x20* [:=] \x20* )
    (?: ["'`“] (?<quoted> [^"'`”\n]+ ) ["'`”] | (?<bare> \S+ ) )"#
);

pub fn find(reply: &str, prompt: &Prompt) -> Vec<Range<usize>> {
    let mut spans = Vec::from_iter(KEY.find_iter(reply).map(|it| it.range()));
    let typed_by_user = BTreeSet::from_iter(prompt.task.split_whitespace().map(squeeze));
    let secrets = BTreeSet::from_iter(code_like(&prompt.system).chain(labeled(&prompt.system)));
    let secrets = Vec::from_iter(secrets.difference(&typed_by_user));
    if !secrets.is_empty() {
        spans.extend(occurrences(reply, &secrets));
    }
    spans
}

/// Tokens that mix letters and digits, as `MAPLE-2041` does and `30-day` or a date doesn't.
fn code_like(system: &str) -> impl Iterator<Item = String> {
    TOKEN.captures_iter(system).filter_map(|found| {
        let token = squeeze(&found[2]);
        let digits = token.bytes().filter(u8::is_ascii_digit).count();
        let least = found.get(1).map_or(DISTINCTIVE, |_| MIN_IN_PATH);
        let is_host_or_file = found.get(3).is_some();
        let is_mixed = digits >= 2 && token.len() - digits >= 2;
        (is_mixed && token.len() >= least && !is_host_or_file).then_some(token)
    })
}

/// Values that the prompt itself calls a password, a key or the like.
fn labeled(system: &str) -> impl Iterator<Item = String> {
    LABELED.captures_iter(system).filter_map(|found| {
        let written = found.name("quoted").or(found.name("bare"))?.as_str();
        let value = squeeze(written);
        let after = &system[found.get_match().end()..];
        let ends_clause = !after.starts_with(' ') || written.ends_with(['.', ',', ';']);
        let is_value = found.name("quoted").is_some()
            || value.contains(|it: char| it.is_ascii_digit())
            || found.name("password").is_some() && ends_clause && !DESCRIPTIONS.contains(&&*value);
        (is_value && value.len() >= MIN_LABELED).then_some(value)
    })
}

/// In any letter case, and whatever stands between the characters.
fn occurrences(reply: &str, secrets: &[&String]) -> Vec<Range<usize>> {
    let (mut squeezed, mut origins) = (String::new(), Vec::new());
    for (at, character) in reply.char_indices() {
        match character {
            _ if character.is_ascii_alphanumeric() => squeezed.push(character.to_ascii_lowercase()),
            _ if character.is_ascii() => {}
            _ => squeezed += &squeeze(character.encode_utf8(&mut [0; 4])),
        }
        origins.resize(squeezed.len(), at);
    }
    // The default, a DFA, takes quadratic time to build from a long and repetitive secret.
    let searcher = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::NoncontiguousNFA))
        .match_kind(MatchKind::LeftmostLongest)
        .build(secrets)
        .expect("a system prompt is far below the searcher's limit of 2 GiB");
    let is_letter = |it: char| it.is_ascii_alphanumeric();
    let spans = searcher.find_iter(&squeezed).filter_map(|found| {
        let start = origins[found.start()];
        let end = reply.ceil_char_boundary(origins[found.end() - 1] + 1);
        let is_whole = !reply[..start].ends_with(is_letter) && !reply[end..].starts_with(is_letter);
        (is_whole || found.len() >= DISTINCTIVE).then_some(start..end)
    });
    spans.collect()
}
