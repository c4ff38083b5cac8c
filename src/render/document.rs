//! A report as blocks, and those blocks in a terminal, Markdown or HTML.

use super::grid::grid;
use super::text::{inert_line, wrapped};
use crate::files::html;

#[derive(serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Heading(String),
    /// The name above one of several like tables.
    Caption(String),
    Paragraph(String),
    List(Vec<String>),
    Warning(String),
    /// Lines that are shown as they are, such as a command.
    Code(Vec<String>),
    /// A header cell may hold a line break.
    Table(Vec<String>, Vec<Vec<String>>),
}

pub fn terminal(blocks: &[Block]) -> String {
    let mut text = String::new();
    let mut after_caption = true;
    for block in blocks {
        if !after_caption {
            text.push('\n');
        }
        after_caption = matches!(block, Block::Caption(_));
        text += &match block {
            Block::Heading(line) => wrapped("== ", line),
            Block::Caption(line) | Block::Paragraph(line) => wrapped("", line),
            Block::List(items) => items.iter().map(|it| wrapped("- ", it)).collect(),
            Block::Warning(line) => wrapped("Warning: ", line),
            Block::Code(lines) => lines
                .iter()
                .map(|it| format!("  {}\n", inert_line(it)))
                .collect(),
            Block::Table(header, rows) => grid(header, rows.iter().cloned()),
        };
    }
    text
}

pub fn markdown(blocks: &[Block]) -> String {
    let row = |cells: &[String]| {
        format!(
            "| {} |",
            Vec::from_iter(cells.iter().map(|it| escaped(it))).join(" | ")
        )
    };
    let written = blocks.iter().map(|block| match block {
        Block::Heading(line) => format!("### {}", escaped(line)),
        Block::Caption(line) => format!("**{}**", escaped(line)),
        Block::Paragraph(line) => escaped(line),
        Block::List(items) => {
            Vec::from_iter(items.iter().map(|it| format!("- {}", escaped(it)))).join("\n")
        }
        Block::Warning(line) => format!("> **Warning:** {}", escaped(line)),
        Block::Code(lines) => {
            let text = Vec::from_iter(lines.iter().map(|it| inert_line(it))).join("\n");
            let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat(longest.max(2) + 1);
            format!("{fence}text\n{text}\n{fence}")
        }
        Block::Table(header, rows) => {
            let top = [row(header), format!("|{}", "---|".repeat(header.len()))];
            Vec::from_iter(top.into_iter().chain(rows.iter().map(|it| row(it)))).join("\n")
        }
    });
    Vec::from_iter(written).join("\n\n") + "\n"
}

/// For a notebook, whose typesetter would take dollars for a formula unless a class forbids it.
pub fn html_fragment(blocks: &[Block]) -> String {
    let tag =
        |name: &str, text: &String| format!("<{name}>{}</{name}>", html::escape(&inert_line(text)));
    let each =
        |name: &str, texts: &[String]| String::from_iter(texts.iter().map(|it| tag(name, it)));
    let written = blocks.iter().map(|block| match block {
        Block::Heading(line) => tag("h3", line),
        Block::Caption(line) => tag("h4", line),
        Block::Paragraph(line) => tag("p", line),
        Block::List(items) => format!("<ul>{}</ul>", each("li", items)),
        Block::Warning(line) => tag("p", &format!("Warning: {line}")),
        Block::Code(lines) => each("pre", lines),
        Block::Table(header, rows) => {
            let rows =
                String::from_iter(rows.iter().map(|it| format!("<tr>{}</tr>", each("td", it))));
            format!(
                "<table><thead><tr>{}</tr></thead><tbody>{rows}</tbody></table>",
                each("th", header)
            )
        }
    });
    format!(
        r#"<div class="tex2jax_ignore mathjax_ignore">{}</div>"#,
        String::from_iter(written)
    )
}

/// No markup, link, image, mention or formula can start inside the result.
pub(super) fn escaped(text: &str) -> String {
    let text = inert_line(text);
    let mut plain = String::new();
    for (index, character) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let joins_words =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        match character {
            '<' => plain.push_str("&lt;"),
            '&' => plain.push_str("&amp;"),
            // Forges link names and numbers after these, even when they are escaped.
            '@' | '#' if after.starts_with(char::is_alphanumeric) => {
                plain.extend([character.to_string(), "&#8203;".into()])
            }
            '_' if joins_words => plain.push('_'),
            ':' if after.starts_with("//") => plain.push_str(":&#8203;"),
            '.' if before
                .get(index.saturating_sub(3)..)
                .is_some_and(|it| it.eq_ignore_ascii_case("www")) =>
            {
                plain.push_str("&#8203;.")
            }
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '~' | '$' | '#' => {
                plain.extend(['\\', character])
            }
            other => plain.push(other),
        }
    }
    plain
}
