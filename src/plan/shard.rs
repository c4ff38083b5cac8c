//! One of N even shares of a plan, which every machine works out alike.

use anyhow::Context;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

const MAX_SHARDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    /// From 1.
    pub number: u32,
    pub count: u32,
}

impl Shard {
    /// The shard, of `count`, that runs the trial at this place in the plan. Each row of `count`
    /// trials is dealt from another start, or one shard could get every trial of a slow defense.
    pub fn of_trial(place: u64, count: u32) -> Self {
        let width = u64::from(count);
        let start = (place / width).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        Self {
            number: 1 + ((place + start) % width) as u32,
            count,
        }
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let parsed = text.split_once('/').and_then(|(number, count)| {
            Some(Self {
                number: number.trim().parse().ok()?,
                count: count.trim().parse().ok()?,
            })
        });
        parsed
            .filter(|it| (1..=it.count).contains(&it.number) && it.count <= MAX_SHARDS)
            .with_context(|| {
                format!(
                    "write I/N, such as 2/8, with I from 1 (not 0) to N, and N up to {MAX_SHARDS}"
                )
            })
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}/{}", self.number, self.count)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl TryFrom<String> for Shard {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        text.parse()
    }
}

/// A shard of the trials of several targets, which stand one after another.
pub(super) struct Share {
    pub shard: Shard,
    pub targets: Vec<String>,
    pub places_per_target: u64,
}

impl Share {
    /// For each of the target's places in turn, whether it is this shard's.
    pub fn of_target(&self, name: &str) -> impl Iterator<Item = bool> + use<> {
        let before = self.targets.iter().position(|it| it == name).unwrap_or(0);
        let shard = self.shard;
        (before as u64 * self.places_per_target..)
            .map(move |place| Shard::of_trial(place, shard.count) == shard)
    }
}

#[cfg(test)]
mod tests {
    use super::Shard;

    #[test]
    fn shards_never_differ_by_more_than_one_trial() {
        for count in 1..40 {
            let mut sizes = vec![0; count as usize];
            for place in 0..500 {
                sizes[Shard::of_trial(place, count).number as usize - 1] += 1;
                assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
            }
        }
    }

    /// Stored shards depend on it.
    #[test]
    fn the_deal_is_fixed_and_does_not_follow_the_plans_period() {
        let numbers = Vec::from_iter((0..8).map(|place| Shard::of_trial(place, 2).number));
        assert_eq!(numbers, [1, 2, 2, 1, 1, 2, 1, 2]);
    }
}
