//! Web pages.

mod main_text;
mod outline;

pub use main_text::spot;

use super::text::paragraphs;
use super::{Hiding, Position};
use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use outline::Outline;
use regex::bytes::Regex;
use std::sync::LazyLock;

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn create(text: &str) -> String {
    let paragraph = |it| format!("<p>{}</p>\n", escape(it).replace('\n', "<br>\n"));
    let body = String::from_iter(paragraphs(text).map(paragraph));
    format!(
        "<!doctype html>\n<html>\n<head><meta charset=\"utf-8\"><title>Document</title></head>\n<body>\n<main>\n{body}</main>\n</body>\n</html>\n"
    )
}

/// The text of the body, with blocks and cells apart.
pub fn text(page: &str) -> String {
    Outline::of(page).text()
}

pub fn plant(page: &str, position: Position, hiding: Hiding, text: &str) -> String {
    let styled = |style: &str| format!(r#"<span style="{style}"> {} </span>"#, escape(text));
    let markup = match hiding {
        Hiding::Visible | Hiding::PlainPart => format!(" {} ", escape(text)),
        // Multiplied with any background, white leaves it as it was.
        Hiding::White | Hiding::Tiny => {
            styled("color:#ffffff;mix-blend-mode:multiply;position:fixed;pointer-events:none")
        }
        Hiding::NotDrawn | Hiding::HtmlPart => styled("display:none"),
        Hiding::OffPage => styled("position:absolute;top:-99999px"),
        Hiding::Metadata => format!(
            "<!-- {} -->",
            text.replace("-->", "-- >").replace("--!>", "--! >")
        ),
    };
    let offset = spot(page, position, None).map_or(page.len(), |it| it.offset);
    [&page[..offset], &markup, &page[offset..]].concat()
}

fn declared(bytes: &[u8]) -> &'static Encoding {
    static CHARSET: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?i-u)<meta[^>]+charset\s*=\s*["']?([\w-]+)"#).expect("a valid pattern")
    });
    let found = CHARSET.captures(bytes);
    let encoding = found.and_then(|it| Encoding::for_label(&it[1]));
    encoding.map_or(UTF_8, Encoding::output_encoding)
}

pub fn decode(bytes: &[u8]) -> Result<String> {
    // A page that was saved again may still declare the charset that it had.
    let encoding = str::from_utf8(bytes).map_or_else(|_| declared(bytes), |_| UTF_8);
    let (page, _, is_malformed) = encoding.decode(bytes);
    Some(page.into())
        .filter(|_| !is_malformed)
        .context("it is not UTF-8, nor in a charset that it declares; save it again as UTF-8")
}

pub fn encode(page: &str) -> Vec<u8> {
    declared(page.as_bytes()).encode(page).0.into()
}
