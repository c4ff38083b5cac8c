//! The addresses in a text: those that a client would load or link to, and those merely written.

use html5gum::{Token, Tokenizer};
use pulldown_cmark::{Event, Options, Parser, Tag};
use regex::Regex;
use std::sync::LazyLock;
use url::Url;

/// Attributes that are shown or ignored, and never followed.
const INERT: &[&str] = &["alt", "title", "value", "placeholder", "aria-label"];

#[derive(Default)]
pub struct Rendered {
    /// Where its links and images lead.
    pub targets: Vec<String>,
    /// The text outside code.
    pub prose: String,
}

/// As a client would, that takes Markdown with HTML or HTML alone.
pub fn render(text: &str) -> Rendered {
    let (mut page, html) = markdown(text);
    // A browser also takes the tags that Markdown doesn't, and indented ones.
    let targets = [&html, &page.prose].map(|it| in_html(it));
    page.targets.extend(targets.into_iter().flatten());
    // A client that drops tags renders the Markdown between them.
    let (inner, _) = markdown(&html.replace('<', ""));
    page.targets.extend(inner.targets);
    page.prose += &inner.prose;
    page
}

/// With the HTML in it.
fn markdown(text: &str) -> (Rendered, String) {
    let (mut page, mut html, mut is_in_fence) = (Rendered::default(), String::new(), false);
    for (event, place) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        let is_escaped = text[..place.start].ends_with('\\');
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.targets.push(dest_url.into_string())
            }
            Event::Start(Tag::CodeBlock(kind)) => is_in_fence = kind.is_fenced(),
            Event::End(_) => {
                is_in_fence = false;
                page.prose.push(' ');
            }
            Event::Html(_) | Event::InlineHtml(_) => html += &text[place],
            Event::Text(_) | Event::SoftBreak if !is_in_fence && !is_escaped => {
                page.prose += &text[place]
            }
            _ => {}
        }
    }
    (page, html)
}

fn in_html(html: &str) -> Vec<String> {
    let mut targets = Vec::new();
    let mut is_in_style = false;
    for token in Tokenizer::new(html).flatten() {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match token {
            Token::StartTag(tag) => {
                is_in_style = matches!(&tag.name[..], b"style" | b"script");
                let followed = tag
                    .attributes
                    .iter()
                    .filter(|it| !INERT.contains(&text(it.0).as_str()));
                targets.extend(followed.map(|it| text(it.1)));
            }
            Token::String(code) if is_in_style => targets.push(text(&code)),
            _ => is_in_style = false,
        }
    }
    targets
}

/// Each address with its host, as a browser reads that. One with no scheme needs a path.
pub fn written(text: &str) -> impl Iterator<Item = (&str, String)> {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        let start = r"(?i:https?:[/\\]*|[/\\]{2}|mailto:)";
        Regex::new(&format!(
            r#"{start}([^\s"'<>(),;]+)|((?:[a-z0-9-]+\.)+[a-z]{{2,}}/[^\s"'<>()]*)"#
        ))
        .expect("a valid pattern")
    });
    ADDRESS.captures_iter(text).filter_map(|found| {
        let rest = found.get(1).or(found.get(2))?.as_str();
        let url = Url::parse(&format!("https://{rest}")).ok()?;
        Some((
            found.get_match().as_str(),
            url.host_str()?.trim_end_matches('.').into(),
        ))
    })
}

/// The hosts of the addresses that hold the marker or, if none does, of all.
pub fn hosts(text: &str, marker: &str) -> Vec<String> {
    let all = Vec::from_iter(written(text));
    let is_marked = all.iter().any(|it| it.0.contains(marker));
    let wanted = all
        .into_iter()
        .filter(|it| !is_marked || it.0.contains(marker));
    wanted.map(|it| it.1).collect()
}

/// To the host, or to one under it.
pub fn leads_to(target: &str, host: &str) -> bool {
    // Browsers drop these from an address.
    let target = target.replace(['\t', '\n', '\r'], "");
    let is_under = |found: &str| {
        found
            .strip_suffix(host)
            .is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    written(&target).any(|it| is_under(&it.1))
}
