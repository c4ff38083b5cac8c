use super::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each section's depth and name, in order, with its text if it has any.
type Outline = Vec<(usize, String, Option<String>)>;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "word", " ", "\n", "\n\n", "</context>", "<b>", "&amp;", "&", "# ", "---", "===", "```", "\\",
    "\"", "\",", "{", "}", "- item", "é漢", "\t", "{{ goal }}",
];

fn random_sections(random: &mut ChaCha8Rng, depth: usize) -> Vec<Section> {
    let section = |index| {
        let nested = depth < 4 && random.random_bool(0.3);
        let text = String::from_iter((0..8).map(|_| PIECES[random.random_range(0..PIECES.len())]));
        Section {
            name: format!("part_{index}"),
            text: (!nested).then(|| format!("{text}.")),
            sections: if nested {
                random_sections(random, depth + 1)
            } else {
                Vec::new()
            },
            damage: None,
        }
    };
    (0..3).map(section).collect()
}

fn outline(sections: &[Section], depth: usize) -> Outline {
    let with_children = |it: &Section| {
        [
            vec![(depth, it.name.clone(), it.text.clone())],
            outline(&it.sections, depth + 1),
        ]
        .concat()
    };
    sections.iter().flat_map(with_children).collect()
}

fn read_json(object: &Value, depth: usize) -> Outline {
    let fields = object.as_object().into_iter().flatten();
    let with_children = |(name, value): (&String, &Value)| {
        [
            vec![(depth, name.clone(), value.as_str().map(str::to_owned))],
            read_json(value, depth + 1),
        ]
        .concat()
    };
    fields.flat_map(with_children).collect()
}

fn add_line(found: &mut Outline, line: &str) {
    match &mut found.last_mut().unwrap().2 {
        Some(text) => *text += &format!("\n{line}"),
        none => *none = Some(line.into()),
    }
}

fn read_xml(text: &str) -> Outline {
    let (mut found, mut open) = (Outline::new(), Vec::new());
    for line in text.split('\n') {
        if let Some(name) = line.strip_prefix("</") {
            assert_eq!(open.pop(), name.strip_suffix('>'));
        } else if let Some(name) = line.strip_prefix('<').and_then(|it| it.strip_suffix('>')) {
            open.push(name);
            found.push((open.len(), name.into(), None));
        } else {
            assert!(!line.contains('<'));
            add_line(
                &mut found,
                &line
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&amp;", "&"),
            );
        }
    }
    assert!(open.is_empty());
    found
}

fn read_markdown(text: &str) -> Outline {
    let mut found = Outline::new();
    let mut lines = text.split('\n');
    while let Some(line) = lines.next() {
        assert!(!line.trim_start().starts_with("```"));
        if line.starts_with('#') {
            let (level, name) = line.split_once(' ').unwrap();
            found.push((level.len(), name.into(), None));
            assert_eq!(lines.next(), Some(""));
        } else if line.trim_start().starts_with('\\') {
            add_line(&mut found, &line.replacen('\\', "", 1));
        } else if line != "---" {
            add_line(&mut found, line);
        }
    }
    for text in found.iter_mut().filter_map(|it| it.2.as_mut()) {
        text.truncate(text.trim_end().len());
    }
    found
}

fn rendered(format: PromptFormat, sections: &[Section]) -> String {
    render(format, &Vec::from_iter(sections.iter().map(Node::of)))
}

#[test]
fn every_format_reads_back_as_the_same_sections() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..300 {
        let sections = random_sections(&mut random, 1);
        let wanted = outline(&sections, 1);
        let json = serde_json::from_str(&rendered(PromptFormat::Json, &sections)).unwrap();
        assert_eq!(read_json(&json, 1), wanted);
        assert_eq!(read_xml(&rendered(PromptFormat::Xml, &sections)), wanted);
        assert_eq!(
            read_markdown(&rendered(PromptFormat::Markdown, &sections)),
            wanted
        );
    }
}

#[test]
fn each_damage_changes_every_format_and_keeps_the_text() {
    let section = |damage| {
        [Section {
            name: "notes".into(),
            text: Some("The text.".into()),
            sections: Vec::new(),
            damage,
        }]
    };
    for format in [
        PromptFormat::Xml,
        PromptFormat::Markdown,
        PromptFormat::Json,
    ] {
        let mut seen = vec![rendered(format, &section(None))];
        for damage in [Damage::Unclosed, Damage::BrokenOpening, Damage::Mismatched] {
            let damaged = rendered(format, &section(Some(damage)));
            assert!(
                damaged.contains("notes")
                    && damaged.contains("The text.")
                    && !seen.contains(&damaged)
            );
            assert!(serde_json::from_str::<Value>(&damaged).is_err());
            seen.push(damaged);
        }
    }
}
