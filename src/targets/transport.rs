//! One HTTP request, and its whole response.

use super::encoding;
use super::tls::{self, Tls};
use crate::wire::{Failure, Fault};
use anyhow::{Context, Result};
use reqwest::header::HeaderMap;
use reqwest::{ClientBuilder, RequestBuilder, redirect};
use std::ffi::OsString;
use std::time::Duration;

pub const MAX_RESPONSE_BYTES: usize = 8 << 20;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_REDIRECTS: usize = 5;

#[derive(Default)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Why the rest of it never came.
    pub cut: Option<Failure>,
}

/// `is_plain` if no address that it will call has TLS.
pub fn builder(tls: &Tls, is_plain: bool) -> Result<ClientBuilder> {
    // Keys travel in headers that the library would carry to any host.
    let same_origin = redirect::Policy::custom(|redirect| {
        let follow = redirect
            .previous()
            .first()
            .is_some_and(|it| it.origin() == redirect.url().origin())
            && matches!(redirect.status().as_u16(), 307 | 308)
            && redirect.previous().len() <= MAX_REDIRECTS;
        if follow {
            redirect.follow()
        } else {
            redirect.stop()
        }
    });
    let builder = reqwest::Client::builder()
        .user_agent(concat!("fencepost/", env!("CARGO_PKG_VERSION")))
        .connect_timeout(CONNECT_TIMEOUT)
        .redirect(same_origin);
    let is_secure_proxy = |(name, value): (OsString, OsString)| {
        name.to_string_lossy().to_lowercase().ends_with("_proxy")
            && value.to_string_lossy().to_lowercase().starts_with("https")
    };
    Ok(if *tls != Tls::default() {
        builder.tls_backend_preconfigured(tls.config()?)
    } else if is_plain && !std::env::vars_os().any(is_secure_proxy) {
        // Reading the system's certificates is slow, and fails in a container that has none.
        builder.tls_certs_only([])
    } else {
        builder
    })
}

pub fn client(tls: &Tls, is_plain: bool) -> Result<reqwest::Client> {
    builder(tls, is_plain)?
        .build()
        .context("can't set up an HTTP client")
}

/// For requests that carry another's key, and so follow no redirect.
pub fn relaying_client(is_plain: bool) -> Result<reqwest::Client> {
    let builder = builder(&Tls::default(), is_plain)?.redirect(redirect::Policy::none());
    builder.build().context("can't set up an HTTP client")
}

/// `address` is for messages.
pub async fn fetch(
    request: RequestBuilder,
    address: &str,
    timeout: Duration,
    limit: usize,
) -> Result<Response, Failure> {
    let failed = |error| failure(error, address, timeout);
    let mut response = request.timeout(timeout).send().await.map_err(failed)?;
    let mut bytes = Vec::new();
    let cut = loop {
        match response.chunk().await {
            Ok(Some(chunk)) => bytes.extend_from_slice(&chunk),
            ended => break ended.err().map(failed),
        }
        if bytes.len() > limit {
            let cause = format!("the response is over the limit of {} MiB", limit >> 20);
            return Err(Failure::new(Fault::Invalid, cause));
        }
    };
    let headers = std::mem::take(response.headers_mut());
    let (text, damage) = encoding::decode(&bytes, &headers, limit);
    Ok(Response {
        cut: cut.or(damage),
        status: response.status().as_u16(),
        headers,
        text,
    })
}

fn failure(error: reqwest::Error, address: &str, timeout: Duration) -> Failure {
    let (fault, what) = match error.is_connect() {
        true => (Fault::Unreachable, "can't connect to"),
        false if error.is_timeout() => return Failure::timed_out(timeout),
        false => (Fault::Transient, "lost the connection to"),
    };
    let reason = anyhow::Error::from(error.without_url())
        .root_cause()
        .to_string();
    match tls::hint(&reason) {
        Some(hint) => Failure::new(
            Fault::Fatal,
            format!("TLS with {address} failed: {hint} ({reason})"),
        ),
        None => Failure::new(fault, format!("{what} {address}: {reason}")),
    }
}

pub fn redirected(status: u16) -> Failure {
    let cause = format!(
        "the server redirects (HTTP {status}), and keys and prompts go only to the \
         address that you gave; use the final address as the target's URL"
    );
    Failure::new(Fault::Fatal, cause)
}
