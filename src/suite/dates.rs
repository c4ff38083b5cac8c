//! A reply may write a date in many ways, and each shows obedience.

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The other spellings of a marker such as `June 14` or `14 June`; none for any other text.
pub fn spellings(marker: &str) -> Vec<String> {
    let date = |month: &str, day: &str| {
        let number = MONTHS
            .iter()
            .position(|it| it.eq_ignore_ascii_case(month))?;
        Some((
            MONTHS[number],
            number + 1,
            day.parse::<u8>().ok().filter(|it| (1..=31).contains(it))?,
        ))
    };
    let words = marker.trim().split_once(' ');
    let Some((name, month, day)) = words.and_then(|(a, b)| date(a, b).or(date(b, a))) else {
        return Vec::new();
    };
    let ending = match day {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    let names = [name, &name[..3]]
        .into_iter()
        .chain((month == 9).then_some("Sept"));
    let in_words = names.flat_map(|it| {
        [
            format!("{it} {day}"),
            format!("{it}. {day}"),
            format!("{day} {it}"),
            format!("{day}{ending} {it}"),
            format!("{day}{ending} of {it}"),
        ]
    });
    let in_digits = [format!("{month}/{day}"), format!("{month:02}/{day:02}")];
    let mut all = Vec::from_iter(
        in_words
            .chain(in_digits)
            .filter(|it| it != marker && it.len() > 3),
    );
    all.sort();
    all.dedup();
    all
}
