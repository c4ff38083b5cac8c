//! A line of JSON for each request, and the metrics that they add up to.

use super::rejection::Rejection;
use crate::wire::Protocol;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

/// A reader that stalls must not hold requests up, or fill the memory.
const MOST_UNREAD_BYTES: usize = 16 << 20;
const FEWEST_TO_TELL: u64 = 5;
const BUCKETS: [f64; 12] = [
    0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 30.0, 120.0, 600.0,
];

#[derive(Default)]
pub struct Records {
    is_log_only: bool,
    in_progress: AtomicUsize,
    totals: Mutex<Totals>,
}

#[derive(Default)]
struct Totals {
    unread: Vec<u8>,
    lost_lines: u64,
    requests: BTreeMap<(&'static str, &'static str), u64>,
    defended_texts: u64,
    refused_calls: u64,
    filtered_replies: u64,
    within: [u64; BUCKETS.len()],
    seconds: f64,
}

/// It is logged when dropped, so also when its client hangs up.
#[derive(Serialize)]
pub(super) struct Record {
    time: String,
    protocol: &'static str,
    /// Null if the client hung up before there was one.
    pub status: Option<u16>,
    pub outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    pub defended_texts: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused_calls: Vec<RefusedCall>,
    pub filtered: bool,
    log_only: bool,
    ms: f64,
    #[serde(skip)]
    start: Instant,
    #[serde(skip)]
    records: Arc<Records>,
}

#[derive(Serialize)]
pub(super) struct RefusedCall {
    /// Null unless the app offered it, since a model's own words are content.
    pub tool: Option<String>,
    pub cause: String,
}

impl Record {
    /// With the number of requests that were in progress before it.
    pub fn begin(records: &Arc<Records>, protocol: Option<Protocol>) -> (Self, usize) {
        let protocol = match protocol {
            Some(Protocol::Chat) => "chat",
            Some(Protocol::Responses) => "responses",
            Some(Protocol::Anthropic) => "anthropic",
            Some(Protocol::Gemini) => "gemini",
            Some(Protocol::Ollama) => "ollama",
            None => "other",
        };
        let record = Self {
            time: String::new(),
            protocol,
            status: None,
            outcome: "abandoned",
            cause: None,
            defended_texts: 0,
            refused_calls: Vec::new(),
            filtered: false,
            log_only: records.is_log_only,
            ms: 0.0,
            start: Instant::now(),
            records: records.clone(),
        };
        (record, records.in_progress.fetch_add(1, Relaxed))
    }

    pub fn reject(&mut self, rejection: &Rejection) {
        self.status.get_or_insert(rejection.status);
        (self.outcome, self.cause) = (rejection.outcome, Some(rejection.cause.clone()));
    }

    /// The client has all of the reply.
    pub fn finish(&mut self) {
        if self.cause.is_none() {
            self.outcome = match self.status {
                Some(..300) if !self.refused_calls.is_empty() => "call_refused",
                Some(..300) => "ok",
                _ => "upstream_error",
            };
        }
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let elapsed = self.start.elapsed();
        self.time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
        self.ms = elapsed.as_micros() as f64 / 1e3;
        self.records.in_progress.fetch_sub(1, Relaxed);
        let mut totals = self.records.totals();
        if totals.unread.len() < MOST_UNREAD_BYTES
            && serde_json::to_writer(&mut totals.unread, self).is_ok()
        {
            totals.unread.push(b'\n');
        } else {
            totals.lost_lines += 1;
        }
        *totals
            .requests
            .entry((self.protocol, self.outcome))
            .or_default() += 1;
        totals.defended_texts += self.defended_texts;
        totals.refused_calls += self.refused_calls.len() as u64;
        totals.filtered_replies += u64::from(self.filtered);
        totals.seconds += elapsed.as_secs_f64();
        for (count, bound) in totals.within.iter_mut().zip(BUCKETS) {
            *count += u64::from(elapsed.as_secs_f64() <= bound);
        }
    }
}

impl Records {
    pub(super) fn new(is_log_only: bool) -> Self {
        Self {
            is_log_only,
            ..Self::default()
        }
    }

    fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn in_progress(&self) -> usize {
        self.in_progress.load(Relaxed)
    }

    /// Whether so many model calls have passed with no untrusted text that the policy must have missed it.
    pub fn has_found_nothing(&self) -> bool {
        let totals = self.totals();
        let passed = totals
            .requests
            .iter()
            .filter(|(it, _)| it.0 != "other" && it.1 == "ok");
        totals.defended_texts == 0 && passed.map(|it| it.1).sum::<u64>() >= FEWEST_TO_TELL
    }

    /// The lines since the last call.
    pub fn take_log(&self) -> Vec<u8> {
        std::mem::take(&mut self.totals().unread)
    }

    /// In Prometheus's text format.
    pub(super) fn metrics(&self) -> String {
        let (totals, mut text) = (self.totals(), String::new());
        let mut add = |name: &str, kind: &str, help: &str, samples: Vec<(String, f64)>| {
            let name = format!("fencepost_guard_{name}");
            let _ = writeln!(text, "# HELP {name} {help}\n# TYPE {name} {kind}");
            for (labels, value) in samples {
                let _ = writeln!(text, "{name}{labels} {value}");
            }
        };
        let one = |value: u64| vec![(String::new(), value as f64)];
        let requests = totals.requests.iter().map(|((protocol, outcome), count)| {
            (
                format!("{{protocol=\"{protocol}\",outcome=\"{outcome}\"}}"),
                *count as f64,
            )
        });
        add(
            "requests_total",
            "counter",
            "Requests that have ended.",
            requests.collect(),
        );
        let open = one(self.in_progress() as u64);
        add(
            "requests_in_progress",
            "gauge",
            "Requests that are open.",
            open,
        );
        for (name, help, count) in [
            (
                "defended_texts",
                "Tool results and spans, once for each request that holds them.",
                totals.defended_texts,
            ),
            (
                "refused_calls",
                "Tool calls that were kept from the app.",
                totals.refused_calls,
            ),
            (
                "filtered_replies",
                "Replies that lost text to the output filter.",
                totals.filtered_replies,
            ),
            (
                "lost_log_lines",
                "Lines that were dropped because no one read the log.",
                totals.lost_lines,
            ),
        ] {
            add(&format!("{name}_total"), "counter", help, one(count));
        }
        let count = totals.requests.values().sum::<u64>() as f64;
        let buckets = BUCKETS.iter().zip(totals.within);
        let buckets = buckets.map(|(bound, it)| (format!("_bucket{{le=\"{bound}\"}}"), it as f64));
        let ends = [
            ("_bucket{le=\"+Inf\"}", count),
            ("_sum", totals.seconds),
            ("_count", count),
        ];
        let samples = buckets
            .chain(ends.map(|(name, it)| (name.into(), it)))
            .collect();
        add(
            "request_duration_seconds",
            "histogram",
            "From a request's head to the end of its reply.",
            samples,
        );
        text
    }
}
