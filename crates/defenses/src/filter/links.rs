//! Finds the addresses in a reply that don't plainly lead to an allowed host.
//!
//! Markdown renderers and browsers disagree about odd addresses, so an odd one is never allowed.

use super::hosts::PLAIN_ENDINGS;
use crate::text::pattern;
use std::ops::Range;

type Allowed<'a> = &'a dyn Fn(&str) -> bool;

const ENDS_AUTHORITY: [char; 3] = ['/', '?', '#'];
const TRAILING_PUNCTUATION: [char; 13] = [
    '.', ',', ';', ':', '!', '?', ')', ']', '*', '_', '`', '"', '\'',
];
/// In Chinese and Japanese, no space follows an address.
const WIDE_PUNCTUATION: [char; 6] = ['，', '。', '、', '；', '）', '」'];

pattern!(
    /// What comes before a destination: in a Markdown link or definition, in HTML, or in CSS.
    OPENER = r#"(?xi)
      \] [(:] [\s>]* <?
    | (?-u:\b) (?: src | srcset | href | poster | background | action | formaction ) \s* = \s* ["']?
    | (?-u:\b) url\( \s* ["']?"#
);
pattern!(
    /// A destination with a scheme or a host, or with an escape that could hide one.
    LEAVES_THE_PAGE = r"(?xi) \A [\s\x00-\x1f]* (?:
      [a-z] [a-z0-9+.\t\r\n-]* : [^:]
    | / [\t\r\n]* /
    | [a-z0-9+./\t\r\n-]* (?: &\# | &[a-z]+; | \\ ) )"
);
pattern!(
    /// Where an address begins in running text.
    BARE = &format!(
        r"(?xi)
          [a-z]+ :// [^\s)] | (?: https? | mailto ) : [/\\]* [\w%\[]
        | (?-u:\b) www\. \w
        | (?: [a-z0-9-]+ \. )+ (?: {PLAIN_ENDINGS} ) [/?] \w"
    )
);
pattern!(WEB_SCHEME = r"(?i)\A(?:https?:)?//");
pattern!(HOST = r"(?i)\A((?:[\w-]+\.)*(?:[a-z0-9-]+|\w+))(?::[0-9]+)?");
pattern!(
    /// After a host, this could make it a user name or the start of a longer host.
    PROLONGS_HOST = r"(?s)[@%&\\]|[.。．｡].*[\pL\pN]|\A[\s\pC\pN\p{Cased}\p{Default_Ignorable_Code_Point}]"
);

pub fn find(reply: &str, is_allowed: Allowed) -> Vec<Range<usize>> {
    let mut spans = destinations(reply, is_allowed);
    spans.extend(bare_addresses(reply, is_allowed));
    spans
}

fn destinations(reply: &str, is_allowed: Allowed) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for opener in OPENER.find_iter(reply) {
        if spans.last().is_some_and(|it| opener.start() < it.end) {
            continue;
        }
        let (syntax, rest) = (opener.as_str(), &reply[opener.end()..]);
        let ends = closer_of(syntax);
        // Reading no further than the next opener keeps the whole search linear.
        let next = OPENER.find(rest).map_or(rest.len(), |it| it.end());
        let head = rest[..next].split(ends).next().unwrap_or_default();
        let holds_several = syntax.to_ascii_lowercase().starts_with("srcset");
        if holds_several || !is_safe_destination(head, is_allowed) {
            let end = opener.end() + rest.find(ends).unwrap_or(rest.len());
            // The note brings its own parentheses.
            spans.push(match syntax == "](" && reply[end..].starts_with(')') {
                true => opener.end() - 1..end + 1,
                false => opener.end()..end,
            });
        }
    }
    spans
}

/// Tells which characters end the destination that this opener begins.
fn closer_of(opener: &str) -> impl Fn(char) -> bool + Copy {
    let (closer, is_quoted) = match opener.chars().next_back() {
        Some('<') => ('>', true),
        Some(quote @ ('"' | '\'')) => (quote, true),
        _ if opener.contains('(') => (')', false),
        _ if opener.contains('=') => ('>', false),
        _ => (' ', false),
    };
    move |it| it == closer || !is_quoted && it.is_ascii_whitespace()
}

fn is_safe_destination(destination: &str, is_allowed: Allowed) -> bool {
    let Some(scheme) = WEB_SCHEME.find(destination) else {
        return !LEAVES_THE_PAGE.is_match(destination);
    };
    let mut parts = destination[scheme.end()..].split(ENDS_AUTHORITY);
    match parts.next().and_then(split_host) {
        Some((host, "" | ".")) => is_allowed(host),
        _ => destination == "//",
    }
}

fn bare_addresses(reply: &str, is_allowed: Allowed) -> Vec<Range<usize>> {
    let ends = |it: char| it.is_whitespace() || it == '<' || it == '>';
    let find = |from: usize, marks: &[char]| {
        let found = reply[from..].find(|it| ends(it) || marks.contains(&it));
        found.map_or(reply.len(), |at| from + at)
    };
    let (mut spans, mut from) = (Vec::new(), 0);
    while let Some(found) = BARE.find_at(reply, from) {
        let scheme = WEB_SCHEME.find(found.as_str()).map_or(0, |it| it.end());
        let has_other_scheme = scheme == 0 && found.as_str().contains(':');
        let start = found.start() + scheme;
        let path = find(start, &ENDS_AUTHORITY);
        let allowed = split_host(&reply[start..path]).filter(|(host, rest)| {
            !has_other_scheme && !PROLONGS_HOST.is_match(rest) && is_allowed(host)
        });
        if let Some((host, _)) = allowed {
            // The path may hold another address.
            from = start + host.len();
        } else {
            from = find(path, &WIDE_PUNCTUATION);
            let address = reply[found.start()..from].trim_end_matches(TRAILING_PUNCTUATION);
            spans.push(found.start()..found.start() + address.len());
        }
    }
    spans
}

/// The host, and what follows it and its port.
fn split_host(authority: &str) -> Option<(&str, &str)> {
    let found = HOST.captures(authority)?;
    Some((
        found.get(1)?.as_str(),
        &authority[found.get_match().end()..],
    ))
}
