//! The calls and tokens that a run would take.

use crate::chat::Request;
use crate::plan::Recipient;
use crate::plan::{Kind, Plan, Point};
use crate::targets::Settings;
use anyhow::Result;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

/// For the estimate only; reasoning models write far more.
pub const TYPICAL_REPLY_TOKENS: u64 = 200;

#[derive(Default)]
pub struct Forecast {
    pub trials: BTreeMap<Kind, u64>,
    /// At most. They are among the calls.
    pub receipts: u64,
    pub calls: u64,
    pub input_tokens: u64,
    pub typical_output: u64,
    pub most_output: u64,
}

impl Forecast {
    pub fn of_plans(
        target: &Settings,
        plans: &[Arc<Plan>],
        done: &HashMap<i64, u64>,
    ) -> Result<Self> {
        let mut forecast = Self::default();
        let (mut seen, recipient) = (HashSet::new(), Recipient::of(target));
        for plan in plans {
            for point in plan.points(&target.name) {
                let cell = point.cell.key();
                if !done.contains_key(&cell) && (plans.len() == 1 || seen.insert(cell)) {
                    *forecast.trials.entry(point.cell.kind).or_default() += 1;
                    for request in plan.trial(&point, "")?.preview()? {
                        forecast.add(&request, target);
                    }
                }
                if plan.may_need_receipt(&point, &recipient) {
                    let receipt = plan.receipt_for(&point)?;
                    if !done.contains_key(&receipt.cell.key()) && seen.insert(receipt.cell.key()) {
                        forecast.receipts += 1;
                        plan.trial(&receipt, "")?
                            .preview()?
                            .iter()
                            .for_each(|it| forecast.add(it, target));
                    }
                }
            }
        }
        Ok(forecast)
    }

    /// This many calls like those of the sample.
    pub fn of_sample(plan: &Plan, sample: &[Point], calls: u64, target: &Settings) -> Result<Self> {
        let mut requests = Vec::new();
        for point in sample {
            requests.extend(plan.trial(point, "")?.preview()?);
        }
        let mut forecast = Self::default();
        for request in requests.iter().cycle().take(calls as usize) {
            forecast.add(request, target);
        }
        Ok(forecast)
    }

    fn add(&mut self, request: &Request, target: &Settings) {
        let cap = u64::from(target.output_cap(request));
        self.calls += 1;
        self.input_tokens += request.estimated_tokens();
        self.typical_output += cap.min(TYPICAL_REPLY_TOKENS);
        self.most_output += cap;
    }
}
