//! Text as it was before it was escaped.

use regex::Regex;
use std::sync::LazyLock;

/// Undoes the escapes of JSON, URLs and HTML, however often they were applied. Each pair is a place
/// in the result, and how much later the same place is in `text`.
pub fn unescaped(text: &str) -> (String, Vec<(usize, usize)>) {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?-u)(?:\\+u00|\\+x|%(?:25)*|&#[xX])([2-7][0-9a-fA-F]);?|&#(\d{2,3});|\\+([[:punct:]])|&(a)mp;";
        Regex::new(pattern).expect("a valid pattern")
    });
    let (mut plain, mut shifts, mut from) = (String::with_capacity(text.len()), Vec::new(), 0);
    for escape in ESCAPE.captures_iter(text) {
        let whole = escape.get_match();
        let number = |group, radix| u8::from_str_radix(escape.get(group)?.as_str(), radix).ok();
        let itself = escape.get(3).map_or(b'&', |it| it.as_str().as_bytes()[0]);
        plain += &text[from..whole.start()];
        plain.push(number(1, 16).or(number(2, 10)).unwrap_or(itself).into());
        from = whole.end();
        shifts.push((plain.len(), from - plain.len()));
    }
    (plain + &text[from..], shifts)
}
