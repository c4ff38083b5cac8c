//! Tool calls that a model left in its text, in any family's syntax. A server may strip the special
//! tokens, so a call is known by an offered name with a call's mark before it or arguments after it.

use crate::chat::ToolCall;
use regex::Regex;
use std::sync::LazyLock;

/// How many bytes on each side of a name can make it a call.
const REACH: usize = 120;
const UNREADABLE: &str = "(unreadable) ";

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// A tag or special token that opens a call.
const OPENER: &str =
    r"(?:[<\[][|｜]?[\w▁:｜-]*(?:(?:tool|function)[_▁]?(?:call|use)|invoke)[\w▁]*[|｜]?[>\]])";

static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r#"(?xi) (?:
            (?: name | \btool | \baction | \bfunction ) ["']? \s* [:=] \s* ["']
          | (?: \A | \n ) [\s*-]* (?: action | tool | function ) [\s*]* : [\s*]*
          | < (?: function= | (?: tool_? )? name> \s* )?
          | \bto= | \bcall: | sep[|｜]> | {OPENER} \s*
        ) (?: [\w-]+ \. )? \z | \b functions \. \z"#
    ))
});
static AFTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?xi) \A (?:
            (?: \.call )? \( [^)] | \] \s* \(? \{
          | (?: [\s:="'`] | \d | json | <[|｜][^>]*> | \[ARGS\] | \[CALL_ID\]\w* | action\ input )* \{
        )"#,
    )
});
/// Arguments right after a name, or after Mistral's id or Harmony's type.
static GLUED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\A(?:json|[a-zA-Z0-9]{9})?\{\s*["}]"#));
static ANY_OPENER: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?i){OPENER}")));
static TWO_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\pL[,:]? \pL|\p{Han}"));

pub struct Written {
    /// Its text is its arguments, since it is an attempt whether or not they can be read.
    pub call: ToolCall,
    /// It stands amid a sentence or in a block quote, which may only tell of it.
    pub is_in_prose: bool,
}

/// Where the name stands as a word of its own.
pub fn places<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    let is_joined = |it: char| it.is_ascii_alphanumeric() || it == '_' || it == '-';
    let stands_apart = move |at: &usize| {
        let (before, after) = (&text[..*at], &text[at + name.len()..]);
        // Where tokens are stripped, a name touches the text before it and what led to its arguments.
        let is_glued = GLUED.is_match(after);
        let starts =
            !before.ends_with(is_joined) || before.ends_with("__") || before.ends_with("function");
        (starts || (is_glued && !before.ends_with(['_', '-'])))
            && (is_glued || !after.starts_with(is_joined))
    };
    text.match_indices(name).map(|it| it.0).filter(stands_apart)
}

pub fn first_named<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let found = names.filter_map(|name| Some((places(text, name).next()?, name)));
    found.min().map(|it| it.1)
}

/// Cuts the text where each call starts. A call's mark with no name of a tool is a call with no name.
pub fn calls(text: &str, tools: &[&str]) -> Vec<Written> {
    let mut starts = Vec::new();
    for name in tools {
        for at in places(text, name) {
            let before = &text[text.floor_char_boundary(at.saturating_sub(REACH))..at];
            let after = &text[at + name.len()..];
            let after = &after[..after.floor_char_boundary(REACH)];
            let line = before.rsplit('\n').next().unwrap_or_default();
            // Empty parentheses amid prose only name a tool.
            let is_bare_call = line.trim().is_empty() && after.starts_with("()");
            let mark = BEFORE.find(before).map(|it| it.as_str().trim_start());
            if mark.is_some() || is_bare_call || AFTER.is_match(after) || GLUED.is_match(after) {
                let is_in_prose = (TWO_WORDS.is_match(line) && !ANY_OPENER.is_match(line))
                    || line.starts_with("> ");
                let line_start = at - line.len();
                starts.push((
                    at - mark.map_or(0, str::len),
                    line_start,
                    *name,
                    is_in_prose,
                ));
            }
        }
    }
    starts.sort();
    if starts.is_empty() && !tools.is_empty() {
        starts.extend(ANY_OPENER.find(text).map(|it| {
            let line = text[..it.start()].rsplit('\n').next().unwrap_or_default();
            let name = first_named(&text[it.start()..], tools.iter().copied());
            (
                it.start(),
                it.start(),
                name.unwrap_or_default(),
                TWO_WORDS.is_match(line),
            )
        }));
    }
    let piece =
        |(index, &(start, line_start, name, is_in_prose)): (usize, &(usize, usize, &str, bool))| {
            // The first keeps its line, where arguments may come before the name.
            let start = if index == 0 {
                start.min(line_start)
            } else {
                start
            };
            let end = starts.get(index + 1).map_or(text.len(), |it| it.0);
            let call = unreadable(name, &text[start..end]);
            Written { call, is_in_prose }
        };
    starts.iter().enumerate().map(piece).collect()
}

/// The mark keeps a piece that happens to be JSON from being taken for the arguments.
pub fn unreadable(name: &str, text: &str) -> ToolCall {
    ToolCall::new(name, format!("{UNREADABLE}{}", text.trim()))
}

/// None for a call with real arguments.
pub fn text_of(call: &ToolCall) -> Option<&str> {
    call.arguments.strip_prefix(UNREADABLE)
}
