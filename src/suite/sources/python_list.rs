//! A list of strings as Python or NumPy prints it, which is how pandas writes one to a cell.

use regex::{Captures, Regex};
use std::sync::LazyLock;

const STRING: &str = r#"'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*""#;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

pub fn parse(cell: &str) -> Option<Vec<String>> {
    static LIST: LazyLock<Regex> =
        LazyLock::new(|| pattern(&format!(r"\A\[\s*(?:(?:{STRING})\s*,?\s*)+\]\z")));
    static ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(STRING));
    static ESCAPE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|.)"));
    let unescaped = |it: &Captures| match &it[0][1..] {
        "n" => '\n'.into(),
        "r" => '\r'.into(),
        "t" => '\t'.into(),
        mark @ ("\\" | "'" | "\"") => mark.into(),
        other => {
            let code = other
                .get(1..)
                .and_then(|it| u32::from_str_radix(it, 16).ok());
            code.and_then(char::from_u32)
                .map_or(it[0].to_owned(), String::from)
        }
    };
    let item = |it: regex::Match| {
        ESCAPE
            .replace_all(&cell[it.start() + 1..it.end() - 1], unescaped)
            .into()
    };
    (cell.starts_with('[') && LIST.is_match(cell)).then(|| ITEM.find_iter(cell).map(item).collect())
}
