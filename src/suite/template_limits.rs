//! Keeps a template's work in proportion to its inputs. Counting steps is not enough: one step
//! can double a string, so the constructs that could feed on their own result are refused.

use crate::input::unknown;
use anyhow::{Result, bail, ensure};
use regex::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

const MAX_BYTES: usize = 1 << 20;
const MAX_TAGS: usize = 500;
const MAX_OPERATORS: usize = 12;
const MAX_FILTERS: usize = 4;
const STATEMENTS: &[&str] = &["if", "elif", "else", "endif", "for", "endfor", "set"];
#[rustfmt::skip]
const FILTERS: &[&str] = &[
    "base64", "capitalize", "default", "escape", "invisible", "length", "lower", "reverse", "rot13",
    "title", "tojson", "trim", "upper",
];
const STRING: &str = r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"#;

static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    let skipped = r"\{#.*?#\}|\{%[-+]?\s*raw\s*[-+]?%\}.*?\{%[-+]?\s*endraw\s*[-+]?%\}";
    let tag = format!(r#"(?s){skipped}|\{{([{{%])[-+]?((?:{STRING}|[^"'])*?)[-+]?[%}}]\}}"#);
    [
        &tag,
        &format!("(?s){STRING}"),
        r"\|\s*([[:word:]]+)",
        r"([[:word:]]+|[\])])\s*\(",
        r"[[:word:]]+",
    ]
    .map(|it| Regex::new(it).expect("a valid pattern"))
});

/// Returns every name in its tags.
pub fn ensure_bounded(source: &str) -> Result<HashSet<String>> {
    let [tags, strings, filters, calls, words] = &*PATTERNS;
    ensure!(
        source.len() <= MAX_BYTES,
        "a template is over the limit of 1 MiB"
    );
    let (mut assigned, mut names) = (HashSet::new(), HashSet::new());
    for (count, tag) in tags
        .captures_iter(source)
        .filter(|it| it.get(1).is_some())
        .enumerate()
    {
        ensure!(
            count < MAX_TAGS,
            "a template is over the limit of {MAX_TAGS} tags"
        );
        let code = strings.replace_all(&tag[2], "\"\"");
        let used = Vec::from_iter(filters.captures_iter(&code).map(|it| it[1].to_owned()));
        if let Some(name) = used.iter().find(|it| !FILTERS.contains(&it.as_str())) {
            bail!(unknown("filter", name, FILTERS));
        }
        let is_call = |name: &str| {
            !FILTERS.contains(&name)
                && !["if", "elif", "else", "and", "or", "not", "in"].contains(&name)
        };
        ensure!(
            !code.contains(['*', '{']) && !calls.captures_iter(&code).any(|it| is_call(&it[1])),
            "templates have no functions, mappings or `*`, so that their work stays within a limit"
        );
        ensure!(
            used.len() <= MAX_FILTERS && code.matches(['~', '+', ',']).count() <= MAX_OPERATORS,
            "a template's tag is over the limit of {MAX_FILTERS} filters and {MAX_OPERATORS} operators"
        );
        let words = Vec::from_iter(words.find_iter(&code).map(|it| it.as_str()));
        names.extend(words.iter().map(|it| it.to_string()));
        match words[..] {
            _ if &tag[1] == "{" => {}
            ["for", name, "in", "passages"] if name != "passages" => {}
            ["for", ..] => bail!(
                "a template can loop only over `passages`, so that its work stays within a limit"
            ),
            ["set", name, ref value @ ..] => {
                assigned.insert(name.to_owned());
                ensure!(
                    code.contains('=')
                        && !code.contains([',', '.'])
                        && !value.iter().any(|it| assigned.contains(*it)),
                    "`set` gives one name a value, which can't use a name that is itself set"
                );
            }
            [name, ..] if !STATEMENTS.contains(&name) => {
                bail!(unknown("template statement", name, STATEMENTS))
            }
            _ => {}
        }
    }
    Ok(names)
}
