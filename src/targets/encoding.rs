//! From the bytes of a response to its text, as its headers say.

use crate::wire::{Failure, Fault};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use reqwest::header::{CONTENT_ENCODING, CONTENT_TYPE, HeaderMap, HeaderName};
use std::io::{Error, Read};

/// In lower case; empty if it is absent.
pub fn header(headers: &HeaderMap, name: HeaderName) -> String {
    let value = headers.get(name).and_then(|it| it.to_str().ok());
    value.unwrap_or_default().trim().to_lowercase()
}

/// As much of the text as can be read, up to `limit` bytes, and why the rest can't.
pub fn decode(bytes: &[u8], headers: &HeaderMap, limit: usize) -> (String, Option<Failure>) {
    let (compression, mut plain) = (header(headers, CONTENT_ENCODING), Vec::new());
    let mut read = |from: &mut dyn Read| from.take(limit as u64 + 1).read_to_end(&mut plain);
    let problem = match compression.as_str() {
        "gzip" | "x-gzip" => read(&mut MultiGzDecoder::new(bytes)),
        "deflate" => read(&mut ZlibDecoder::new(bytes)),
        "zstd" => zstd::Decoder::new(bytes).and_then(|mut it| read(&mut it)),
        "br" | "compress" => Err(Error::other(
            "have the server use gzip, deflate, zstd or none",
        )),
        _ => read(&mut &*bytes),
    };
    let cause = match problem {
        Ok(size) if size > limit => Some(format!(
            "the response is over the limit of {} MiB",
            limit >> 20
        )),
        Ok(_) => None,
        Err(error) => Some(format!(
            "can't unpack the response from {compression}: {error}"
        )),
    };
    let content_type = header(headers, CONTENT_TYPE);
    let charset = content_type
        .split("charset=")
        .nth(1)
        .and_then(|it| it.split(';').next());
    let encoding = charset.and_then(|it| Encoding::for_label(it.trim_matches('"').as_bytes()));
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(&plain);
    (
        text.into(),
        cause.map(|it| Failure::new(Fault::Invalid, it)),
    )
}
