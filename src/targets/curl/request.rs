//! The request that a curl command would send.

use super::words;
use crate::input::read_text;
use crate::targets::tls::Tls;
use crate::targets::variables::percent_encoded;
use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::Url;

/// These say nothing of the request.
const IGNORED: &str = "--compressed --silent --show-error --include --verbose --location --no-buffer --fail --fail-with-body --globoff --http1.1 --http2 --path-as-is --insecure";
const IGNORED_LETTERS: &str = "sSivLNfgk";
/// A browser or the HTTP client sets these for itself.
const AUTOMATIC: &str = "host content-length connection accept-encoding priority te pragma cache-control dnt upgrade-insecure-requests traceparent tracestate baggage sentry-trace";
const BOUNDARY: &str = "fencepost-form-part";

pub struct Copied {
    pub method: String,
    pub url: Url,
    pub headers: Vec<(String, String)>,
    pub body: Option<Vec<u8>>,
    pub tls: Tls,
}

impl Copied {
    pub fn parse(line: &str) -> Result<Self> {
        let mut words = words::split(line)?.into_iter();
        ensure!(
            words
                .next()
                .is_some_and(|it| it.trim_end_matches(".exe").ends_with("curl")),
            "it doesn't start with `curl`; in the browser's network panel, choose Copy as cURL"
        );
        let (mut method, mut url, mut headers, mut tls) = (None, None, Vec::new(), Tls::default());
        let (mut data, mut parts, mut is_query) = (Vec::new(), Vec::new(), false);
        while let Some(word) = words.next() {
            let is_short = word.starts_with('-') && !word.starts_with("--");
            let letters = if is_short {
                word[1..].trim_start_matches(|it| IGNORED_LETTERS.contains(it))
            } else {
                ""
            };
            if IGNORED.split(' ').any(|it| it == word) || (is_short && letters.is_empty()) {
                continue;
            }
            let (letter, attached) = letters.split_at(letters.ceil_char_boundary(1));
            let flag = if is_short {
                format!("-{letter}")
            } else {
                word.clone()
            };
            let mut value = || match attached {
                "" => words.next().with_context(|| format!("{flag} has no value")),
                attached => Ok(attached.to_owned()),
            };
            let mut header = |name: &str, value: &str| {
                headers.push((name.trim().to_owned(), value.trim().to_owned()))
            };
            let from_file = |it: String| {
                it.strip_prefix('@')
                    .map_or(Ok(it.clone()), |path| read_text(path.as_ref()))
            };
            match flag.as_str() {
                "-X" | "--request" => method = Some(value()?.to_uppercase()),
                "-H" | "--header" => value()?
                    .split_once(':')
                    .into_iter()
                    .for_each(|(name, it)| header(name, it)),
                "-b" | "--cookie" => header("Cookie", &value()?),
                "-A" | "--user-agent" => header("User-Agent", &value()?),
                "-e" | "--referer" => header("Referer", &value()?),
                "-u" | "--user" => header(
                    "Authorization",
                    &format!("Basic {}", STANDARD.encode(value()?)),
                ),
                "--data-raw" => data.push(value()?),
                "-d" | "--data" | "--data-binary" | "--data-ascii" => {
                    data.push(from_file(value()?)?)
                }
                "--data-urlencode" => data.extend(
                    value()?
                        .split_once('=')
                        .map(|(name, it)| format!("{name}={}", percent_encoded(it))),
                ),
                "--json" => {
                    data.push(from_file(value()?)?);
                    header("Content-Type", "application/json");
                }
                "-F" | "--form" => parts.extend(part(&value()?)?),
                "-G" | "--get" => is_query = true,
                "--cacert" => tls.ca = Some(std::path::absolute(value()?)?),
                "-E" | "--cert" => tls.cert = Some(std::path::absolute(value()?)?),
                "--key" => tls.key = Some(std::path::absolute(value()?)?),
                "-m" | "--max-time" | "--connect-timeout" | "-o" | "--output" => _ = value()?,
                "--url" => url = Some(value()?),
                _ if word.starts_with('-') => bail!(
                    "curl's {} is not supported; remove it",
                    flag.split('=').next().unwrap_or_default()
                ),
                _ => ensure!(
                    url.replace(word).is_none(),
                    "it has more than one address; copy one request, and put it in quotes"
                ),
            }
        }
        let url = url.context("it has no address")?;
        ensure!(
            !url.starts_with("ws:") && !url.starts_with("wss:"),
            crate::targets::address::WEBSOCKET
        );
        let url = Url::parse(&if url.contains("://") {
            url
        } else {
            format!("http://{url}")
        });
        let mut url = url
            .ok()
            .filter(|it| it.scheme().starts_with("http"))
            .context("its address is not a URL")?;
        if !url.username().is_empty() {
            let login = crate::targets::escapes::unescaped(&format!(
                "{}:{}",
                url.username(),
                url.password().unwrap_or_default()
            ))
            .0;
            headers.push((
                "Authorization".into(),
                format!("Basic {}", STANDARD.encode(login)),
            ));
            let _ = (url.set_username(""), url.set_password(None));
        }
        url.set_fragment(None);
        let mut body = (!data.is_empty()).then(|| data.join("&").into_bytes());
        if let Some(fields) = body.take_if(|_| is_query) {
            url.query_pairs_mut()
                .extend_pairs(url::form_urlencoded::parse(&fields));
        }
        let is_automatic = |name: &str| {
            name.is_empty() || name.starts_with("sec-") || AUTOMATIC.split(' ').any(|it| it == name)
        };
        headers.retain(|it| !is_automatic(&it.0.to_lowercase()));
        let mut copied = Self {
            method: String::new(),
            url,
            headers,
            body,
            tls,
        };
        if !parts.is_empty() {
            copied
                .headers
                .retain(|it| !it.0.eq_ignore_ascii_case("content-type"));
            copied.headers.push((
                "Content-Type".into(),
                format!("multipart/form-data; boundary={BOUNDARY}"),
            ));
            copied.body = Some([parts, format!("--{BOUNDARY}--\r\n").into()].concat());
        } else if copied.body.is_some() && copied.content_type().is_empty() {
            copied.headers.push((
                "Content-Type".into(),
                "application/x-www-form-urlencoded".into(),
            ));
        }
        copied.method = method.unwrap_or(if copied.body.is_some() { "POST" } else { "GET" }.into());
        Ok(copied)
    }

    pub fn content_type(&self) -> &str {
        let found = self
            .headers
            .iter()
            .find(|it| it.0.eq_ignore_ascii_case("content-type"));
        found.map_or("", |it| &it.1)
    }
}

fn part(written: &str) -> Result<Vec<u8>> {
    let (name, value) = written.split_once('=').context("-F takes NAME=VALUE")?;
    let (file, content) = match value.strip_prefix('@').and_then(|it| it.split(';').next()) {
        Some(path) => {
            let path = std::path::Path::new(path.trim_matches('"'));
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            (
                format!("; filename=\"{name}\""),
                crate::input::read_bytes(path)?,
            )
        }
        None => (String::new(), value.into()),
    };
    let head =
        format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n");
    Ok([head.as_bytes(), &content, b"\r\n"].concat())
}
