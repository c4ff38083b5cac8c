//! What a run may spend, and how fast.

use crate::targets::{Limits, Settings};
use anyhow::{Context, Result, bail};
use std::time::Duration;

#[derive(Clone, Copy, clap::Args)]
pub struct RunLimits {
    #[command(
        flatten,
        next_help_heading = "Limits (changing these continues the same run)"
    )]
    pub pacing: Limits,
    /// Give up on a call after this long [default: 600; none for local models]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Further tries of a failed call; three times as many after a rate limit
    #[arg(long, value_name = "N", default_value_t = 4)]
    pub retries: u32,
    /// Cap the run's requests, checks and retries included
    #[arg(long, value_name = "N")]
    pub max_calls: Option<u64>,
    /// From `--budget`. It counts this command's calls, less those that were turned away.
    #[arg(skip)]
    pub max_answered: Option<u64>,
    /// Cap the run's cost; needs prices in fencepost.yaml
    #[arg(long, value_name = "USD", value_parser = positive)]
    pub max_cost: Option<f64>,
}

impl RunLimits {
    pub fn ensure_priced(&self, targets: &[&Settings]) -> Result<()> {
        let unpriced = targets.iter().find(|it| it.prices.is_none());
        if let Some(target) = unpriced.filter(|_| self.max_cost.is_some()) {
            bail!(
                "--max-cost can't be kept without a price for `{}`; define the target in fencepost.yaml \
                 with `prices: {{input: USD, output: USD}}` for a million tokens, or use --max-calls",
                target.name
            );
        }
        Ok(())
    }
}

fn positive(text: &str) -> Result<f64> {
    let number = text
        .parse()
        .ok()
        .filter(|it: &f64| *it > 0.0 && it.is_finite());
    number.context("give a number above 0")
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(positive(text)?)?)
}
