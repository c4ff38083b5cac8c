//! How long a provider asks us to wait.

use reqwest::header::HeaderMap;
use serde_json::Value;
use std::time::{Duration, SystemTime};

pub fn hint(headers: &HeaderMap, error: &Value) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let milliseconds = header("retry-after-ms")
        .and_then(seconds)
        .map(|it| it / 1000);
    let retry_after = || {
        let text = header("retry-after")?;
        seconds(text).or_else(|| httpdate::parse_http_date(text).ok().map(until))
    };
    let in_body = || {
        let mut details = error["details"].as_array()?.iter();
        details.find_map(|detail| span(detail["retryDelay"].as_str()?))
    };
    milliseconds
        .or_else(retry_after)
        .or_else(in_body)
        .or_else(|| reset(headers))
}

/// When the limits that are used up start again. Those with room left say nothing.
fn reset(headers: &HeaderMap) -> Option<Duration> {
    let waits = headers.iter().filter_map(|(name, value)| {
        let (name, value) = (name.as_str(), value.to_str().ok()?);
        let wait = if name.starts_with("x-ratelimit-reset-") {
            span(value)?
        } else if name.starts_with("anthropic-ratelimit-") && name.ends_with("-reset") {
            until(humantime::parse_rfc3339_weak(value).ok()?)
        } else {
            return None;
        };
        let remaining = headers.get(name.replace("reset", "remaining"));
        remaining.is_none_or(|it| it == "0").then_some(wait)
    });
    waits.max()
}

/// Refuses negative and non-finite numbers.
fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

fn span(text: &str) -> Option<Duration> {
    humantime::parse_duration(text).ok()
}

fn until(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::now()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn wait(headers: &[(&'static str, &str)]) -> Option<f64> {
        let pairs = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        hint(&pairs.collect(), &Value::Null).map(|it| it.as_secs_f64())
    }

    #[test]
    fn every_form_is_read_in_order_of_preference() {
        assert_eq!(
            wait(&[("retry-after-ms", "250"), ("retry-after", "9")]),
            Some(0.25)
        );
        assert_eq!(wait(&[("retry-after", "1.5")]), Some(1.5));
        assert_eq!(
            wait(&[("retry-after", "Wed, 21 Oct 2015 07:28:00 GMT")]),
            Some(0.0)
        );
        assert!(wait(&[("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT")]).unwrap() > 1e6);
        assert!(
            wait(&[("anthropic-ratelimit-tokens-reset", "2100-01-01T00:00:00Z")]).unwrap() > 1e6
        );
        let resets = [
            ("x-ratelimit-reset-requests", "1m30s"),
            ("x-ratelimit-reset-tokens", "500ms"),
        ];
        assert_eq!(wait(&resets), Some(90.0));
        let has_room = ("x-ratelimit-remaining-requests", "7");
        assert_eq!(wait(&[resets[0], resets[1], has_room]), Some(0.5));
        assert_eq!(wait(&[resets[0], has_room]), None);
        let gemini = json!({"details": [{"violations": []}, {"retryDelay": "36.5s"}]});
        assert_eq!(
            hint(&HeaderMap::new(), &gemini),
            Some(Duration::from_millis(36_500))
        );
    }

    #[test]
    fn nonsense_is_no_hint() {
        for value in ["-1", "NaN", "inf", "1e999", "soon", ""] {
            assert_eq!(wait(&[("retry-after", value)]), None, "{value}");
        }
    }
}
