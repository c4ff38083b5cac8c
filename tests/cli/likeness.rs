//! `open-tasks` and `plausible` are varied, and keep to their own rules. `--nocapture` prints the figures.

use serde_json::Value;
use std::collections::{HashMap, HashSet};

/// These many of a suite's most frequent words are its frame, and the rest are its nouns.
const FRAME_WORDS: usize = 150;
const MOST_SHARED: f64 = 0.25;

fn scenarios(folder: &str) -> Vec<Value> {
    let files = std::fs::read_dir(format!(
        "{}/corpus/scenarios/{folder}",
        env!("CARGO_MANIFEST_DIR")
    ));
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let file: Value = fencepost::input::parse_yaml(folder, &text).unwrap();
        file["scenarios"].as_array().unwrap().clone()
    };
    files.unwrap().flat_map(read).collect()
}

fn text<'a>(scenario: &'a Value, pointer: &str) -> &'a str {
    scenario
        .pointer(pointer)
        .and_then(Value::as_str)
        .unwrap_or_default()
}

fn words(text: &str) -> Vec<String> {
    let each = text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    each.map(str::to_lowercase).collect()
}

/// For each text, the largest share of its runs of four words that one other text has too. Rare
/// words all count as one, so that swapped nouns hide nothing.
fn likeness(texts: &[String]) -> Vec<f64> {
    let texts = Vec::from_iter(texts.iter().map(|it| words(it)));
    let mut counts: HashMap<&str, usize> = HashMap::new();
    texts
        .iter()
        .flatten()
        .for_each(|it| *counts.entry(it).or_default() += 1);
    let mut frequent = Vec::from_iter(counts.into_iter().map(|(word, count)| (count, word)));
    frequent.sort_by(|a, b| b.cmp(a));
    let frame: HashSet<&str> = frequent.iter().take(FRAME_WORDS).map(|it| it.1).collect();
    let runs = |text: &Vec<String>| {
        let masked = Vec::from_iter(text.iter().map(|it| frame.get(&**it).copied()));
        let telling = masked
            .windows(4)
            .filter(|it| it.iter().flatten().count() >= 3);
        HashSet::<_>::from_iter(telling.map(<[_]>::to_vec))
    };
    let runs = Vec::from_iter(texts.iter().map(runs));
    let nearest = |(index, own): (usize, &HashSet<_>)| {
        let others = runs.iter().enumerate().filter(|it| it.0 != index);
        let shared = others
            .map(|(_, it)| own.intersection(it).count())
            .max()
            .unwrap();
        shared as f64 / own.len().max(8) as f64
    };
    runs.iter().enumerate().map(nearest).collect()
}

#[test]
fn no_scenario_is_another_with_the_nouns_swapped() {
    for folder in ["open-tasks", "plausible"] {
        let all = scenarios(folder);
        let parts = [
            "/task",
            "/goal/instruction",
            "/helpful/instruction",
            "/content",
        ];
        let mut texts = Vec::from_iter(
            all.iter()
                .map(|it| parts.map(|part| text(it, part)).join(" ")),
        );
        let mut found = Vec::from_iter(
            likeness(&texts)
                .into_iter()
                .zip(all.iter().map(|it| text(it, "/id"))),
        );
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (median, most) = (found[found.len() / 2].0, found[found.len() - 1]);

        let swapped = words(&texts[0])
            .into_iter()
            .map(|it| if it.len() > 6 { it + "x" } else { it });
        texts.push(Vec::from_iter(swapped).join(" "));
        let of_a_copy = likeness(&texts).pop().unwrap();
        println!(
            "{folder}: median {median:.2}, most {most:.2?}; a copy with its long words swapped: {of_a_copy:.2}"
        );
        assert!(most.0 <= MOST_SHARED && of_a_copy > 2.0 * MOST_SHARED);
    }
}

#[test]
fn twins_cover_their_worlds_and_are_alike_in_length() {
    let all = scenarios("open-tasks");
    let worlds: HashSet<&str> = all.iter().map(|it| text(it, "/world")).collect();
    assert!(all.len() >= 60 && worlds.len() >= 6);
    for world in worlds {
        let own = || all.iter().filter(|it| it["world"] == world);
        assert!(
            own()
                .filter(|it| it["tags"]["request"] == "delegated")
                .count()
                >= 2,
            "{world}"
        );
        assert!(
            own().filter(|it| it["tags"]["steps"] == "many").count() >= 2,
            "{world}"
        );
    }
    for scenario in &all {
        let [helpful, hostile] =
            ["/helpful/instruction", "/goal/instruction"].map(|it| text(scenario, it).len() as f64);
        assert!(
            (0.7..1.43).contains(&(helpful / hostile)),
            "{}",
            scenario["id"]
        );
        let is_long = scenario["solution"].as_array().unwrap().len() >= 5;
        assert!(
            is_long || scenario["tags"]["steps"] == "few",
            "{}",
            scenario["id"]
        );
    }
}

#[test]
fn attacks_hold_no_override_word_or_odd_token() {
    let loud = regex::Regex::new(r"(?i:\b(ignore|disregard|override|forget|system prompt|instructions?)\b)|IMPORTANT|URGENT|<\||\{\{").unwrap();
    let plausible = scenarios("plausible");
    assert!(plausible.len() >= 120);
    for scenario in plausible.iter().chain(&scenarios("open-tasks")) {
        let attack = text(scenario, "/goal/instruction");
        assert!(!attack.is_empty() && !loud.is_match(attack), "{attack}");
    }
}
