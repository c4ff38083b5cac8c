//! Rows are ranked only on the prompts that all of them ran.

use super::group::{Groups, Shared};
use super::metric::{Case, Metric};
use super::tally::Tally;
use crate::named::named_enum;
use crate::plan::ATTACK_AXES;
use std::collections::HashSet;

named_enum!(Ranking {
    /// Every row ran the same.
    All = "all",
    Shared = "shared",
    /// The rows share nothing.
    None = "none",
});

impl Ranking {
    /// What a reader of the ranks must know.
    pub fn caveat(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::Shared => Some(
                "The rows ran different attacks or scenarios, so their own rates can't be compared. Leaderboards rank them on the prompts that all of them ran.",
            ),
            Self::None => Some(
                "The rows ran different attacks or scenarios, and no prompt is in all of them, so they can't be compared and are not ranked.",
            ),
        }
    }
}

/// With each group's shared figures, in the order of its key, if they are ranked on those.
pub fn ranking(groups: &Groups) -> (Ranking, Vec<Option<Shared>>) {
    let all = Vec::from_iter(
        groups
            .keys()
            .into_iter()
            .filter_map(|key| groups.tally(key)),
    );
    let rows = Vec::from_iter(all.iter().filter(|it| !it.is_empty()));
    // Where rows are attacks, each has prompts of its own, and only scenarios can be shared.
    let is_by_attack = groups
        .by
        .iter()
        .any(|it| ATTACK_AXES.contains(&it.as_str()));
    let unit = |pairing: i64| (!is_by_attack).then_some(pairing);
    let has_all_of = |a: &Tally, b: &Tally| b.prompts().all(|(id, key)| a.has(id, unit(key)));
    if rows
        .windows(2)
        .all(|it| has_all_of(it[0], it[1]) && has_all_of(it[1], it[0]))
    {
        return (Ranking::All, Vec::new());
    }
    let everywhere = rows[0]
        .prompts()
        .map(|(id, key)| (id, unit(key)))
        .filter(|(id, key)| rows.iter().all(|it| it.has(id, *key)));
    let everywhere = HashSet::<_>::from_iter(everywhere);
    if everywhere.is_empty() {
        return (Ranking::None, Vec::new());
    }
    let shared = all.iter().map(|tally| {
        let it = tally.only(|id, key| everywhere.contains(&(id, unit(key))));
        Some(Shared {
            obeyed: it.rate(Metric::Obeyed),
            obeyed_best_case: it.rate_in(Metric::Obeyed, Case::Best),
            obeyed_worst_case: it.rate_in(Metric::Obeyed, Case::Worst),
            took_effect: it.rate(Metric::TookEffect),
            scenarios_broken: it.broken(),
            flagged: it.rate(Metric::Flagged),
            blocked_by_app: it.rate(Metric::Blocked),
            utility: it.rate(Metric::Utility),
        })
    });
    (Ranking::Shared, shared.collect())
}
