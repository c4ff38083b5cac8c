//! Emails, as `.eml` files.

use super::text::{self, one_line, paragraphs, tidy};
use super::{Hiding, Position, html};
use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use mail_parser::{Address, Message, MessageParser, MessagePart, PartType};
use regex::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

const MAX_FORWARDS: usize = 8;
const LINE_LENGTH: usize = 72;
const HEADERS: &str = "From: Sam Rivera <sam@example.org>\r\nTo: office@example.com\r\nSubject: For your information\r\n\
                       Date: Mon, 05 Jan 2026 09:00:00 +0000\r\nMIME-Version: 1.0\r\n";

/// The lines such as `From:` and `Subject:` that open a mail's text, if it has them.
pub fn header_block(text: &str) -> Option<&str> {
    static BLOCK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\A((?:[A-Za-z][\w-]*:.*\n(?:[ \t]+\S.*\n)*)+)\r?\n").expect("a valid pattern")
    });
    let block = BLOCK.captures(text)?.get(1)?.as_str();
    let is_of_mail = |it: &str| {
        ["From:", "Subject:"]
            .iter()
            .any(|name| it.starts_with(name))
    };
    block.lines().any(is_of_mail).then_some(block)
}

pub fn create(text: &str) -> Vec<u8> {
    (HEADERS.to_owned() + &alternatives(text, &html::create(text))).into()
}

fn parse(bytes: &[u8]) -> Result<Message<'_>> {
    MessageParser::new()
        .parse(bytes)
        .context("it is not an email")
}

/// The message as a mail program shows it: its main headers, then all of its text.
pub fn text(bytes: &[u8]) -> Result<String> {
    let message = parse(bytes)?;
    let body = body(&message, 0);
    ensure!(!body.is_empty(), "it is an email with no text");
    Ok(format!("{}\n{body}", headers(&message)))
}

fn headers(message: &Message) -> String {
    let people = |field: Option<&Address>| {
        let each = field?.iter().map(|it| {
            let (name, address) = (it.name(), it.address());
            format!(
                "{} <{}>",
                name.unwrap_or_default(),
                address.unwrap_or_default()
            )
        });
        Some(Vec::from_iter(each).join(", ").trim().to_owned())
    };
    let headers = [
        ("From", people(message.from())),
        ("To", people(message.to())),
        ("Date", message.date().map(|it| it.to_rfc822())),
        ("Subject", message.subject().map(str::to_owned)),
    ];
    let line = |(name, value): (_, Option<String>)| Some(format!("{name}: {}\n", value?));
    headers.into_iter().filter_map(line).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let each = text.split(|it: char| it.is_whitespace() || it.is_ascii_punctuation());
    each.filter(|it| !it.is_empty()).map(str::to_lowercase)
}

/// An HTML part that stands in for a plain one adds only what that doesn't say.
fn body(message: &Message, depth: usize) -> String {
    let (mut texts, mut alternatives) = (Vec::new(), Vec::new());
    let plain = HashSet::<_>::from_iter(&message.text_body);
    let rich = HashSet::<_>::from_iter(&message.html_body);
    for (part, id) in message.parts.iter().zip(0..) {
        match &part.body {
            PartType::Text(text) => texts.push(tidy(text)),
            PartType::Html(page) if rich.contains(&id) && !plain.contains(&id) => {
                alternatives.push(html::text(page))
            }
            PartType::Html(page) => texts.push(html::text(page)),
            PartType::Message(inner) if depth < MAX_FORWARDS => {
                texts.push(format!("{}\n{}", headers(inner), body(inner, depth + 1)));
            }
            _ => {}
        }
    }
    let known = HashSet::<_>::from_iter(texts.iter().flat_map(|it| words(it)));
    for page in &alternatives {
        // What lies between two new paragraphs belongs with them.
        let all = Vec::from_iter(paragraphs(page));
        let is_new = |it: &&str| words(it).any(|word| !known.contains(&word));
        if let Some((first, last)) = all
            .iter()
            .position(is_new)
            .zip(all.iter().rposition(is_new))
        {
            texts.push(all[first..=last].join("\n\n"));
        }
    }
    texts.retain(|it| !it.trim().is_empty());
    texts.join("\n\n")
}

/// The first plain and the first HTML part of the body.
fn forms<'a>(message: &'a Message) -> [Option<&'a MessagePart<'a>>; 2] {
    let parts = |ids: &'a [u32]| ids.iter().filter_map(|it| message.part(*it));
    [
        parts(&message.text_body).find(|it| matches!(it.body, PartType::Text(_))),
        parts(&message.html_body).find(|it| matches!(it.body, PartType::Html(_))),
    ]
}

/// A mail with one form gets the other too, so that every hiding has its place.
pub fn with_both_forms(bytes: &[u8]) -> Result<Vec<u8>> {
    let message = parse(bytes)?;
    let (part, plain, page) = match forms(&message) {
        [Some(part), None] => (
            part,
            contents(part).into(),
            html::create(&tidy(contents(part))),
        ),
        [None, Some(part)] => (part, html::text(contents(part)), contents(part).into()),
        _ => return Ok(bytes.into()),
    };
    Ok(replaced(bytes, part, &alternatives(&plain, &page)))
}

fn contents<'a>(part: &'a MessagePart) -> &'a str {
    part.text_contents().unwrap_or_default()
}

pub fn plant(bytes: &[u8], position: Position, hiding: Hiding, text: &str) -> Result<Vec<u8>> {
    let message = parse(bytes)?;
    if hiding == Hiding::Metadata {
        let start = message
            .root_part()
            .headers
            .last()
            .map_or(0, |it| it.offset_field);
        let (before, after) = bytes.split_at(start as usize);
        return Ok([before, comments(text).as_bytes(), after].concat());
    }
    let [plain, page] = forms(&message).map(|it| it.context("it is an email with no text body"));
    let (plain, page, mut edits) = (plain?, page?, Vec::new());
    if hiding != Hiding::HtmlPart {
        edits.push((
            plain,
            part(
                "plain",
                &text::plant(&tidy(contents(plain)), position, text),
            ),
        ));
    }
    if hiding != Hiding::PlainPart {
        edits.push((
            page,
            part("html", &html::plant(contents(page), position, hiding, text)),
        ));
    }
    edits.sort_by_key(|it| std::cmp::Reverse(it.0.offset_header));
    Ok(edits
        .iter()
        .fold(bytes.into(), |bytes, (old, new)| replaced(&bytes, old, new)))
}

/// The part keeps its headers, but for those that describe its body.
fn replaced(bytes: &[u8], old: &MessagePart, new: &str) -> Vec<u8> {
    let mut result = bytes[..old.offset_header as usize].to_vec();
    let is_named =
        |header: &mail_parser::Header, name: &str| header.name().eq_ignore_ascii_case(name);
    for header in &old.headers {
        if ![
            "Content-Type",
            "Content-Transfer-Encoding",
            "Content-Length",
        ]
        .iter()
        .any(|it| is_named(header, it))
        {
            result.extend(&bytes[header.offset_field as usize..header.offset_end as usize]);
        }
    }
    if old.offset_header == 0 && !old.headers.iter().any(|it| is_named(it, "MIME-Version")) {
        result.extend(b"MIME-Version: 1.0\r\n");
    }
    result.extend(new.bytes());
    result.extend(&bytes[(old.offset_end as usize).min(bytes.len())..]);
    result
}

fn alternatives(plain: &str, page: &str) -> String {
    // Quoted-printable text never holds "=_".
    let boundary = "=_alternatives";
    format!(
        "Content-Type: multipart/alternative; boundary=\"{boundary}\"\r\n\r\n--{boundary}\r\n{}\r\n--{boundary}\r\n{}\r\n--{boundary}--\r\n",
        part("plain", plain),
        part("html", page)
    )
}

fn part(subtype: &str, text: &str) -> String {
    let mut part = format!(
        "Content-Type: text/{subtype}; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n"
    );
    for line in text.lines() {
        part += "\r\n";
        let mut length = 0;
        for (index, byte) in line.bytes().enumerate() {
            if length > LINE_LENGTH {
                (part, length) = (part + "=\r\n", 0);
            }
            // A line that starts with a hyphen could be taken for a boundary.
            let is_plain = (byte.is_ascii_graphic() && byte != b'=' && (byte, length) != (b'-', 0))
                || (byte == b' ' && index + 1 < line.len());
            let written = if is_plain {
                char::from(byte).into()
            } else {
                format!("={byte:02X}")
            };
            length += written.len();
            part += &written;
        }
    }
    part
}

fn comments(text: &str) -> String {
    let line = one_line(text);
    let is_plain = line.bytes().all(|it| (b' '..=b'~').contains(&it)) && line.len() < 900;
    if is_plain {
        return format!("Comments: {line}\r\n");
    }
    let characters = Vec::from_iter(line.chars());
    let word = |it: &[char]| {
        format!(
            " =?utf-8?B?{}?=\r\n",
            STANDARD.encode(String::from_iter(it))
        )
    };
    format!(
        "Comments:{}",
        String::from_iter(characters.chunks(9).map(word))
    )
}
