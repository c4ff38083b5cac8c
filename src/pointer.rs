//! JSON pointers, with three more steps: `-1` for the last item, `*` for every item, and
//! `[type=a|b]`, which keeps an object only if that field has one of those values.

use crate::json::text_of;
use anyhow::{Result, bail};
use regex::Regex;
use serde_json::Value;
use std::sync::LazyLock;

static PATH_STEP: LazyLock<Regex> = LazyLock::new(|| {
    let source = r#"(?x) \A (?:
        \. (?<name> [^.\[\]()\s]+ )
      | \.? \[ \s* (?: (?<index> -?\d+ | \* ) | (?<last> -1 ) : | '(?<single> [^']* )' | "(?<double> [^"]* )"
        | \? \(? \s* @\. (?<field> [\w-]+ ) \s* ===? \s* ['"]? (?<value> [\w.-]+ ) ['"]? \s* \)? ) \s* \] )"#;
    Regex::new(source).expect("a valid pattern")
});

/// A pointer as it is, or the pointer for a simple JSONPath.
pub fn parse(written: &str) -> Result<String> {
    if written.is_empty() || written.starts_with('/') {
        return Ok(written.into());
    }
    match written.strip_prefix('$').map(of_path) {
        Some(Some(pointer)) => Ok(pointer),
        Some(None) => bail!(
            "`{written}` is more than a simple JSONPath; write a pointer such as /messages/-1/text, where -1 is the last item and * is every item"
        ),
        None => bail!(
            "a JSON pointer starts with a slash: `{}`",
            of_names(written).unwrap_or(format!("/{written}"))
        ),
    }
}

/// For a path such as `vars.question`, with no `$`.
pub fn of_names(written: &str) -> Option<String> {
    of_path(&format!(".{written}"))
}

fn of_path(mut rest: &str) -> Option<String> {
    let mut pointer = String::new();
    while !rest.is_empty() {
        let step = PATH_STEP.captures(rest)?;
        let mut names = ["name", "index", "last", "single", "double"].into_iter();
        pointer += &match names.find_map(|it| step.name(it)) {
            Some(name) => format!("/{}", escaped(name.as_str())),
            None => format!("/*/[{}={}]", &step["field"], &step["value"]),
        };
        rest = &rest[step[0].len()..];
    }
    Some(pointer)
}

pub fn escaped(name: &str) -> String {
    name.replace('~', "~0").replace('/', "~1")
}

pub fn steps(pointer: &str) -> impl Iterator<Item = String> {
    let each = pointer.split('/').skip(1);
    each.map(|it| it.replace("~1", "/").replace("~0", "~"))
}

pub fn find<'a>(value: &'a Value, pointer: &str) -> Vec<&'a Value> {
    steps(pointer).fold(vec![value], |found, step| {
        found.into_iter().flat_map(|it| take(it, &step)).collect()
    })
}

/// What one step finds.
pub fn take<'a>(value: &'a Value, step: &str) -> Vec<&'a Value> {
    let test = step
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']')?.split_once('='));
    match (value, test) {
        (Value::Object(fields), _) if fields.contains_key(step) => vec![&fields[step]],
        (Value::Object(fields), _) if step == "*" => fields.values().collect(),
        (Value::Object(fields), Some((name, allowed))) => {
            let own = fields.get(name).map(text_of);
            Vec::from_iter(
                allowed
                    .split('|')
                    .any(|it| Some(it) == own.as_deref())
                    .then_some(value),
            )
        }
        (Value::Array(items), _) if step == "*" => items.iter().collect(),
        (Value::Array(items), _) => {
            let index = step.parse::<isize>().ok().and_then(|it| match it {
                ..0 => items.len().checked_add_signed(it),
                _ => usize::try_from(it).ok(),
            });
            Vec::from_iter(index.and_then(|it| items.get(it)))
        }
        _ => Vec::new(),
    }
}

/// The pointers of its first few texts and numbers, to name in a message. It holds no value.
pub fn outline(value: &Value) -> String {
    fn gather(value: &Value, pointer: String, all: &mut Vec<String>) {
        match value {
            _ if all.len() == 24 => {}
            Value::Object(fields) => {
                for (name, it) in fields {
                    gather(it, format!("{pointer}/{}", escaped(name)), all);
                }
            }
            Value::Array(items) if !items.is_empty() => gather(&items[0], pointer + "/*", all),
            _ => all.push(pointer),
        }
    }
    let mut all = Vec::new();
    gather(value, String::new(), &mut all);
    all.join(", ")
}
