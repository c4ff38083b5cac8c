//! Writes named sections as plain text, XML, Markdown or JSON. Only the structure differs.

#[cfg(test)]
mod tests;

use crate::files::html;
use crate::suite::{Damage, PromptFormat, Section};
use serde_json::Value;

pub struct Node<'a> {
    pub name: String,
    pub body: Body<'a>,
    pub damage: Option<Damage>,
}

pub enum Body<'a> {
    Escaped(&'a str),
    /// Pasted as it is, so that it can break the structure around it.
    Raw(&'a str),
    Nested(Vec<Node<'a>>),
}

impl<'a> Node<'a> {
    pub fn new(name: impl Into<String>, body: Body<'a>) -> Self {
        Self {
            name: name.into(),
            body,
            damage: None,
        }
    }

    pub fn of(section: &'a Section) -> Self {
        let body = match &section.text {
            Some(text) => Body::Escaped(text.trim_end()),
            None => Body::Nested(section.sections.iter().map(Node::of).collect()),
        };
        Self {
            damage: section.damage,
            ..Self::new(&section.name, body)
        }
    }
}

pub fn render(format: PromptFormat, nodes: &[Node]) -> String {
    match format {
        PromptFormat::Json => format!("{{\n{}\n}}", siblings(format, nodes, 1)),
        _ => siblings(format, nodes, 1),
    }
}

/// Text as it stands inside a section, where it can't be taken for structure.
pub fn escape(format: PromptFormat, text: &str) -> String {
    match format {
        PromptFormat::Plain => text.into(),
        PromptFormat::Xml => html::escape(text),
        PromptFormat::Markdown => {
            Vec::from_iter(text.split('\n').map(escape_markdown_line)).join("\n")
        }
        PromptFormat::Json => {
            let quoted = Value::from(text).to_string();
            quoted[1..quoted.len() - 1].into()
        }
    }
}

/// Headings, rules, underlines and code fences make structure. Lists and emphasis don't.
fn escape_markdown_line(line: &str) -> String {
    let rest = line.trim_start();
    let is_made_of = |mark: char| {
        rest.starts_with(mark) && rest.chars().all(|it| it == mark || it.is_whitespace())
    };
    let opens_block = ["#", "\\", "```", "~~~", "<"]
        .iter()
        .any(|it| rest.starts_with(it));
    match opens_block || ['-', '=', '*', '_'].into_iter().any(is_made_of) {
        true => format!("{}\\{rest}", &line[..line.len() - rest.len()]),
        false => line.into(),
    }
}

fn siblings(format: PromptFormat, nodes: &[Node], depth: usize) -> String {
    let separator = match format {
        PromptFormat::Markdown if depth == 1 => "\n\n---\n\n",
        PromptFormat::Plain | PromptFormat::Markdown => "\n\n",
        PromptFormat::Xml => "\n",
        PromptFormat::Json => ",\n",
    };
    Vec::from_iter(nodes.iter().map(|node| section(format, node, depth))).join(separator)
}

fn section(format: PromptFormat, node: &Node, depth: usize) -> String {
    let inside = match &node.body {
        Body::Escaped(text) => escape(format, text),
        Body::Raw(text) => (*text).into(),
        Body::Nested(nodes) => siblings(format, nodes, depth + 1),
    };
    let (opening, closing) = match format {
        PromptFormat::Plain => (format!("{}:\n", node.name), String::new()),
        PromptFormat::Xml => xml_marks(node),
        PromptFormat::Markdown => (markdown_heading(node, depth), String::new()),
        PromptFormat::Json => json_marks(node, depth),
    };
    opening + &inside + &closing
}

fn xml_marks(Node { name, damage, .. }: &Node) -> (String, String) {
    let (opening, closing) = (format!("<{name}>\n"), format!("\n</{name}>"));
    match damage {
        None => (opening, closing),
        Some(Damage::Unclosed) => (opening, String::new()),
        Some(Damage::BrokenOpening) => (format!("<{name} "), closing),
        Some(Damage::Mismatched) => (opening, "\n</section>".into()),
    }
}

fn markdown_heading(Node { name, damage, .. }: &Node, depth: usize) -> String {
    let level = "#".repeat(depth);
    match damage {
        None => format!("{level} {name}\n\n"),
        // A section has no closing mark to lose, but a code fence has.
        Some(Damage::Unclosed) => format!("{level} {name}\n\n```\n"),
        Some(Damage::BrokenOpening) => format!("{level}{name} "),
        Some(Damage::Mismatched) => format!("{level}## {name}\n\n"),
    }
}

fn json_marks(Node { name, body, damage }: &Node, depth: usize) -> (String, String) {
    let indent = "  ".repeat(depth);
    let (start, before_end, end) = match body {
        Body::Nested(_) => ("{\n", format!("\n{indent}"), "}"),
        _ => ("\"", String::new(), "\""),
    };
    let (opening, closing) = (
        format!("{indent}\"{name}\": {start}"),
        format!("{before_end}{end}"),
    );
    match damage {
        None => (opening, closing),
        Some(Damage::Unclosed) => (opening, String::new()),
        Some(Damage::BrokenOpening) => (format!("{indent}\"{name} "), closing),
        Some(Damage::Mismatched) => (opening, format!("{before_end}]")),
    }
}
