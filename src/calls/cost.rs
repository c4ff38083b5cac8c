//! The most that a call could cost: by the user's prices, or by what the provider has charged.

use crate::chat::{Request, Usage};
use crate::targets::Prices;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Covers chat-template tokens and a provider's own preamble for tools.
const PROMPT_OVERHEAD_TOKENS: u64 = 600;

pub struct Costs {
    prices: Option<Prices>,
    seen: Mutex<Seen>,
}

/// Prices may be stale, and some providers let reasoning run past the cap.
struct Seen {
    /// The most by which a charge has exceeded the prices.
    factor: f64,
    dearest: f64,
}

impl Costs {
    pub fn new(prices: Option<Prices>) -> Self {
        let (factor, dearest) = (1.0, 0.0);
        let seen = Mutex::new(Seen { factor, dearest });
        Self { prices, seen }
    }

    pub fn worst_case(&self, request: &Request, output_cap: u32) -> f64 {
        let seen = self.seen();
        let priced = self.by_prices(request, output_cap);
        priced.map_or(0.0, |it| seen.dearest.max(it * seen.factor))
    }

    pub fn learn(&self, request: &Request, output_cap: u32, usage: &Usage) {
        let (Some(prices), Some(cost)) = (self.prices, usage.cost) else {
            return;
        };
        let expected = [prices.cost(usage), self.by_prices(request, output_cap)];
        let mut seen = self.seen();
        seen.dearest = seen.dearest.max(cost);
        for expected in expected.into_iter().flatten().filter(|it| *it > 0.0) {
            seen.factor = seen.factor.max(cost / expected);
        }
    }

    fn by_prices(&self, request: &Request, output_cap: u32) -> Option<f64> {
        Some(
            self.prices?
                .of(most_input_tokens(request), output_cap.into()),
        )
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// No tokenizer makes more than one token of a byte.
fn most_input_tokens(request: &Request) -> u64 {
    let native = Vec::from_iter(request.messages.iter().flat_map(|it| &it.native));
    let calls = Vec::from_iter(request.messages.iter().flat_map(|it| &it.tool_calls));
    let beside_text = serde_json::json!([request.tools, calls, native]).to_string();
    request.text_bytes() + beside_text.len() as u64 + PROMPT_OVERHEAD_TOKENS
}
