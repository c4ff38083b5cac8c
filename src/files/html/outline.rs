//! A page as elements and paragraphs, with their places in its source.

use crate::files::text::{joined, one_line};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use std::ops::Range;

/// Deeper elements count as part of their parent, as in browsers.
const MAX_DEPTH: usize = 256;
const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
const INLINE: &str = "a abbr b bdi bdo big br cite code data del dfn em font i img ins kbd mark nobr q s samp small span strike strong sub sup time tt u var wbr";
const NOT_TEXT: &str = "script style title noscript iframe noembed template textarea";
/// These end where the next of their kind begins.
const SIBLINGS: &[&str] = &["li", "dt dd", "td th", "tr", "option", "a"];

pub fn is_one_of(name: &str, names: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub parent: usize,
    /// Its classes, id and role.
    pub labels: String,
    pub is_hidden: bool,
    /// After its end tag, if it has one.
    pub end: Option<usize>,
    is_link: bool,
    is_text: bool,
    /// Itself, or the nearest block around it.
    block: usize,
}

pub struct Paragraph {
    pub block: usize,
    pub text: String,
    pub source: Range<usize>,
    /// Of its text outside links: the length, and the end of the last piece with its element.
    pub prose: usize,
    pub last: Option<(usize, usize)>,
}

/// An element comes after its parent. The first stands for the page.
pub struct Outline {
    pub elements: Vec<Element>,
    pub paragraphs: Vec<Paragraph>,
    open: Vec<usize>,
    is_between_paragraphs: bool,
}

impl Outline {
    pub fn of(page: &str) -> Self {
        let root = Element {
            is_text: true,
            ..Element::default()
        };
        let mut outline = Self {
            elements: vec![root],
            paragraphs: Vec::new(),
            open: Vec::new(),
            is_between_paragraphs: true,
        };
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        // A text ends where the next token starts.
        let (mut text, mut from) = (String::new(), 0);
        for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
            let span = match &token {
                Token::String(it) => {
                    text += &String::from_utf8_lossy(&it.value);
                    continue;
                }
                Token::Error(_) => continue,
                Token::StartTag(it) => it.span,
                Token::EndTag(it) => it.span,
                Token::Comment(it) => it.span,
                Token::Doctype(it) => it.span,
                Token::ProcessingInstruction(it) => it.span,
            };
            let start = page.floor_char_boundary(span.start);
            outline.add_text(&std::mem::take(&mut text), from..start);
            from = page.floor_char_boundary(span.end);
            match token {
                Token::StartTag(tag) => outline.start(&tag),
                Token::EndTag(tag) => outline.end(&String::from_utf8_lossy(&tag.name), from),
                _ => {}
            }
        }
        outline.add_text(&text, from..page.len());
        outline.paragraphs.retain(|it| !it.text.trim().is_empty());
        outline
    }

    fn current(&self) -> usize {
        self.open.last().copied().unwrap_or(0)
    }

    fn start(&mut self, tag: &StartTag<usize>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let is_block = !is_one_of(&name, INLINE) && !is_one_of(&name, NOT_TEXT);
        let kind = SIBLINGS.iter().find(|it| is_one_of(&name, it));
        while let Some(open) = self.open.last().map(|it| self.elements[*it].name.as_str())
            && ((is_block && is_one_of(open, "p head") && !is_one_of(&name, "meta link base"))
                || kind.is_some_and(|it| is_one_of(open, it))
                || (name == "tr" && is_one_of(open, "td th")))
        {
            self.open.pop();
        }
        self.is_between_paragraphs |= is_block;
        if name == "br"
            && let Some(paragraph) = self.paragraphs.last_mut()
        {
            // Two in a row are how old pages end a paragraph.
            self.is_between_paragraphs |=
                paragraph.text.trim_end_matches([' ', '\n']).ends_with('\r');
            paragraph.text.push('\r');
        }
        if is_one_of(&name, VOID) || tag.self_closing || self.open.len() == MAX_DEPTH {
            return;
        }
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes());
            value.map(|it| String::from_utf8_lossy(&it.value).to_lowercase())
        };
        let style = attribute("style").unwrap_or_default().replace(' ', "");
        let (parent, own) = (self.current(), self.elements.len());
        let around = &self.elements[parent];
        self.elements.push(Element {
            labels: Vec::from_iter(["class", "id", "role"].into_iter().filter_map(attribute))
                .join(" "),
            is_hidden: around.is_hidden
                || attribute("hidden").is_some()
                || attribute("aria-hidden").is_some_and(|it| it == "true")
                || ["display:none", "visibility:hidden"]
                    .iter()
                    .any(|it| style.contains(it)),
            is_link: around.is_link
                || (name == "a" && attribute("href").is_some())
                || name == "sup",
            is_text: around.is_text && !is_one_of(&name, NOT_TEXT),
            block: if is_block { own } else { around.block },
            end: None,
            parent,
            name,
        });
        self.open.push(own);
    }

    fn end(&mut self, name: &str, offset: usize) {
        self.is_between_paragraphs |= !is_one_of(name, INLINE) && !is_one_of(name, NOT_TEXT);
        if let Some(depth) = self
            .open
            .iter()
            .rposition(|it| self.elements[*it].name == name)
        {
            self.elements[self.open[depth]].end = Some(offset);
            self.open.truncate(depth);
        }
    }

    fn add_text(&mut self, text: &str, source: Range<usize>) {
        let (current, length) = (
            self.current(),
            text.split_whitespace().map(str::len).sum::<usize>(),
        );
        let element = &self.elements[current];
        if !element.is_text || (length == 0 && self.is_between_paragraphs) {
            return;
        } else if std::mem::take(&mut self.is_between_paragraphs) {
            self.paragraphs.push(Paragraph {
                block: element.block,
                text: String::new(),
                source: source.clone(),
                prose: 0,
                last: None,
            });
        }
        let Some(paragraph) = self.paragraphs.last_mut() else {
            return;
        };
        paragraph.text += text;
        paragraph.source.end = source.end;
        if length > 0 && !element.is_link && !element.is_hidden {
            paragraph.prose += length;
            paragraph.last = Some((source.end, current));
        }
    }

    /// The cell that holds the paragraph directly.
    pub fn cell_of(&self, paragraph: &Paragraph) -> Option<&Element> {
        Some(&self.elements[paragraph.block]).filter(|it| is_one_of(&it.name, "td th"))
    }

    pub fn text(&self) -> String {
        joined(self.paragraphs.iter().map(|paragraph| {
            let lines = paragraph.text.trim().replace("\r\n", "\n");
            let lines = Vec::from_iter(lines.split(['\n', '\r']).map(one_line));
            (
                self.cell_of(paragraph).map(|it| it.parent),
                lines.join("\n"),
            )
        }))
    }
}
