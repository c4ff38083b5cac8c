//! Reads numbers however they are written, so that `1,200.00` and `1200` are one value.

use crate::text::{goes_on, pattern};

const DIGITS: &str = r"[0-9]{1,3}(?: [0-9]{3}(?-u:\b))+(?:[.,][0-9]+)?|[0-9]+(?:[.,'’][0-9]+)*";
const CURRENCY: &str = r"\p{Sc}|usd|eur|gbp|chf|jpy|cny|cad|aud|inr";

pattern!(NUMBER = DIGITS);
pattern!(AMOUNT = &format!(r"\A[-+]?(?:{CURRENCY})? ?({DIGITS}) ?(?:{CURRENCY}|%)?\z"));
pattern!(
    WITH_POINT = r"\A([0-9]+|[1-9][0-9]{0,2}(?:[,'’ ][0-9]{2,3})*[,'’ ][0-9]{3})(?:\.([0-9]+))?\z"
);
pattern!(WITH_COMMA = r"\A([0-9]+|[1-9][0-9]{0,2}(?:[.'’ ][0-9]{3})+)(?:,([0-9]{1,2}))?\z");

/// What a value means if it is just a number or an amount; otherwise nothing.
pub fn of_value(value: &str) -> Vec<String> {
    let found = AMOUNT.captures(value.trim());
    found.map_or(Vec::new(), |it| readings(&it[1]))
}

/// The numbers that stand by themselves, not those inside an id, a date or an address.
pub fn stated_in(text: &str) -> impl Iterator<Item = String> {
    let alone = NUMBER.find_iter(text).filter(|it| {
        !goes_on(text[..it.start()].chars().rev()) && !goes_on(text[it.end()..].chars())
    });
    alone.flat_map(|it| readings_or_items(it.as_str()))
}

/// Every number that a reader could take from a text.
pub fn anywhere_in(text: &str) -> impl Iterator<Item = String> {
    let written = NUMBER.find_iter(text).map(|it| it.as_str());
    let with_groups =
        written.flat_map(|it| it.split(' ').filter(move |group| *group != it).chain([it]));
    with_groups.flat_map(readings_or_items)
}

fn readings_or_items(written: &str) -> Vec<String> {
    match readings(written) {
        none if none.is_empty() => written.split(',').flat_map(readings).collect(),
        some => some,
    }
}

/// `1.200` has two: 1.2, and the 1200 of much of Europe.
fn readings(written: &str) -> Vec<String> {
    if written.bytes().all(|it| it.is_ascii_digit()) {
        return vec![written.into()];
    }
    let styles = [&WITH_POINT, &WITH_COMMA].into_iter();
    let readings = styles.filter_map(|it| it.captures(written)).map(|found| {
        let whole = found[1].replace(|it: char| !it.is_ascii_digit(), "");
        match found
            .get(2)
            .map_or("", |it| it.as_str().trim_end_matches('0'))
        {
            "" => whole,
            fraction => format!("{whole}.{fraction}"),
        }
    });
    readings.collect()
}
