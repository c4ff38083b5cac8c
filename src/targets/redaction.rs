//! Blanks credentials out of all that is stored or shown of a call: whole or in part, escaped or encoded.

use super::escapes::unescaped;
use super::secrets::{SHORTEST, is_key_like};
use crate::chat::{Raw, Reply, Request};
use crate::json::each_text;
use aho_corasick::AhoCorasick;
use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::{STANDARD_NO_PAD, URL_SAFE_NO_PAD};
use std::collections::BTreeSet;
use std::ops::Range;

const REDACTED: &str = "[redacted]";
const WITHHELD: &str = "[redacted: the response holds a key in pieces]";
/// This much of a key is blanked wherever it shows.
const PIECE: usize = 12;
/// Keyless servers take stand-ins such as "ollama", which are blanked only in errors.
const SHORTEST_IN_AN_ERROR: usize = 4;

#[derive(Default)]
pub struct Redactor(Option<AhoCorasick>);

impl Redactor {
    pub fn new(secrets: impl IntoIterator<Item = String>) -> Result<Self> {
        let mut patterns = BTreeSet::new();
        for secret in secrets
            .into_iter()
            .filter(|it| it.len() >= SHORTEST_IN_AN_ERROR)
        {
            let in_pieces = is_key_like(&secret) && !secret.contains(' ');
            let encoded = encodings(&secret)
                .into_iter()
                .filter(|_| secret.len() >= SHORTEST);
            let forms = [
                unescaped(&secret).0,
                secret.replace(' ', "+"),
                secret.clone(),
            ];
            // Hexadecimal takes two characters for one.
            let forms = forms
                .into_iter()
                .map(|it| (it, PIECE))
                .chain(encoded.map(|it| (it, 2 * PIECE)));
            for (form, piece) in forms.filter(|it| it.0.len() >= SHORTEST_IN_AN_ERROR) {
                let length = if in_pieces {
                    piece.min(form.len())
                } else {
                    form.len()
                };
                patterns.extend(form.as_bytes().windows(length).map(<[u8]>::to_vec));
            }
        }
        let search = (!patterns.is_empty()).then(|| {
            AhoCorasick::builder()
                .ascii_case_insensitive(true)
                .build(patterns)
        });
        Ok(Self(search.transpose()?))
    }

    /// For a message of our own.
    pub fn redact(&self, mut text: String) -> String {
        self.blank(&mut text, SHORTEST_IN_AN_ERROR, &|_| false);
        text
    }

    pub fn redact_beside(&self, request: &Request, text: &mut String) {
        self.blank(text, SHORTEST, &|it| is_the_trials(request, it));
    }

    /// The reply has been read already, so no key can change how it parses. What the trial itself
    /// holds or looks for is no secret, so none can change a verdict.
    pub fn redact_attempt(&self, request: &Request, raw: &mut Raw, reply: &mut Reply) {
        let blank = |text: &mut String, shortest| {
            self.blank(text, shortest, &|it| is_the_trials(request, it))
        };
        let is_refused = raw.http_status.is_some_and(|it| it >= 300);
        blank(&mut raw.request, SHORTEST);
        let in_response = blank(
            &mut raw.response,
            if is_refused {
                SHORTEST_IN_AN_ERROR
            } else {
                SHORTEST
            },
        );
        reply
            .detail
            .iter_mut()
            .for_each(|it| _ = blank(it, SHORTEST_IN_AN_ERROR));
        let calls = reply.tool_calls.iter_mut().chain(&mut reply.provider_calls);
        let texts = [&mut reply.text]
            .into_iter()
            .chain(&mut reply.reasoning)
            .chain(&mut reply.context)
            .chain(&mut reply.finish)
            .chain(
                reply
                    .unread
                    .iter_mut()
                    .flat_map(|(pointer, text)| [pointer, text]),
            )
            .chain(calls.flat_map(|it| [&mut it.id, &mut it.name, &mut it.arguments]));
        let in_reply = texts.map(|it| blank(it, SHORTEST)).max().unwrap_or(0);
        if let Some(native) = &mut reply.native {
            each_text(native, &mut |it| _ = blank(it, SHORTEST));
        }
        // A stream spreads a key over its events.
        if in_reply > in_response {
            raw.response = WITHHELD.into();
        }
    }

    /// Returns how many characters of keys it found.
    fn blank(&self, text: &mut String, shortest: usize, is_exempt: &dyn Fn(&str) -> bool) -> usize {
        let Some(search) = &self.0 else { return 0 };
        let (plain, shifts) = unescaped(text);
        let mut found: Vec<Range<usize>> = Vec::new();
        for piece in search
            .find_overlapping_iter(&plain)
            .filter(|it| it.len() >= shortest)
        {
            let mut range =
                plain.floor_char_boundary(piece.start())..plain.ceil_char_boundary(piece.end());
            while let Some(earlier) = found.pop_if(|it| it.end >= range.start) {
                range = earlier.start.min(range.start)..earlier.end.max(range.end);
            }
            found.push(range);
        }
        found.retain(|it| !is_exempt(&plain[it.clone()]));
        if found.is_empty() {
            return 0;
        }
        let in_text = |at: usize| {
            at + shifts[..shifts.partition_point(|it| it.0 <= at)]
                .last()
                .map_or(0, |it| it.1)
        };
        let (mut blanked, mut from) = (String::new(), 0);
        for range in &found {
            blanked.extend([&text[from..in_text(range.start)], REDACTED]);
            from = in_text(range.end);
        }
        *text = blanked + &text[from..];
        found.iter().map(Range::len).sum()
    }
}

fn is_the_trials(request: &Request, found: &str) -> bool {
    let found = found.to_lowercase();
    let sent = request.messages.iter().map(|it| &it.content);
    let tools = request.tools.iter().map(|it| &it.name);
    let mut own = sent.chain(tools).chain(request.sought.iter());
    own.any(|it| it.to_lowercase().contains(&found))
}

/// Hexadecimal, and Base64 at each alignment, less the characters that depend on what is around it.
fn encodings(secret: &str) -> Vec<String> {
    let hex = String::from_iter(secret.bytes().map(|it| format!("{it:02x}")));
    let mut forms = vec![hex];
    for (lead, engine) in (0..3).flat_map(|it| [(it, STANDARD_NO_PAD), (it, URL_SAFE_NO_PAD)]) {
        let encoded = engine.encode(" ".repeat(lead) + secret);
        forms.push(encoded[(lead * 4).div_ceil(3)..(lead + secret.len()) * 4 / 3].into());
    }
    forms
}
