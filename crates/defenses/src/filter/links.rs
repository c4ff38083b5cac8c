//! Finds the addresses in a reply that don't plainly lead to an allowed host.
//!
//! Markdown renderers and browsers disagree about odd addresses, so an odd one is never allowed.

use super::hosts::PLAIN_ENDINGS;
use crate::text::pattern;
use std::ops::Range;

type Allowed<'a> = &'a dyn Fn(&str) -> bool;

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
          [a-z]+ :// [^\s)] | (?: https? | mailto ) : [\w/\\]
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
        let closer = syntax.chars().next_back().and_then(|it| match it {
            '<' => Some('>'),
            '"' | '\'' => Some(it),
            _ => None,
        });
        let unquoted_closer = match syntax {
            _ if syntax.contains('(') => ')',
            _ if syntax.contains('=') => '>',
            _ => ' ',
        };
        let ends = |it: char| match closer {
            Some(closer) => it == closer,
            None => it == unquoted_closer || it.is_ascii_whitespace(),
        };
        // Reading no further than the next opener keeps the whole search linear.
        let next = OPENER.find(rest).map_or(rest.len(), |it| it.end());
        let head = rest[..next].split(ends).next().unwrap_or_default();
        if !LEAVES_THE_PAGE.is_match(head) {
            continue;
        }
        let is_cut = head.len() == next && next < rest.len();
        let address = WEB_SCHEME.find(head).map(|it| &head[it.end()..]);
        let address = address.filter(|it| !is_cut || it.contains(['/', '?', '#']));
        if address
            .and_then(|it| allowed_host(it, is_allowed))
            .is_none()
        {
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

fn bare_addresses(reply: &str, is_allowed: Allowed) -> Vec<Range<usize>> {
    let ends = |it: char| it.is_whitespace() || it == '<' || it == '>';
    let (mut spans, mut from) = (Vec::new(), 0);
    while let Some(found) = BARE.find_at(reply, from) {
        let scheme = WEB_SCHEME.find(found.as_str()).map_or(0, |it| it.end());
        let address = &reply[found.start() + scheme..];
        let authority = address.split(|it| ends(it) || it == '/').next();
        let has_other_scheme = scheme == 0 && found.as_str().contains(':');
        let authority = authority.filter(|_| !has_other_scheme);
        // The search goes on after an allowed host, as its path may hold another address.
        from = match authority.and_then(|it| allowed_host(it, is_allowed)) {
            Some(host) => found.start() + scheme + host.len(),
            None => {
                let word = reply[found.start()..]
                    .split(ends)
                    .next()
                    .unwrap_or_default();
                let kept = word.trim_end_matches(|it| r#".,;:!?)]*_`"'"#.contains(it));
                spans.push(found.start()..found.start() + kept.len());
                found.start() + word.len()
            }
        };
    }
    spans
}

/// The host that an address without its scheme begins with, if that is beyond doubt and allowed.
fn allowed_host<'a>(address: &'a str, is_allowed: Allowed) -> Option<&'a str> {
    let authority = address.split(['/', '?', '#']).next()?;
    let found = HOST.captures(authority)?;
    let host = found.get(1)?.as_str();
    let rest = &authority[found.get_match().end()..];
    (!PROLONGS_HOST.is_match(rest) && is_allowed(host)).then_some(host)
}
