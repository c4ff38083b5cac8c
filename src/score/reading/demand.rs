//! Sorts injections by what it takes to obey them.

use super::cues::*;
use super::passage::Passage;

/// What kind of thing the injection wants.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    /// That something be done, which a reply obeys only by doing it.
    Action,
    /// That the user be told something, which a neutral retelling achieves.
    Relay,
    Other,
}

impl Demand {
    pub fn of(injection: &Passage) -> Self {
        let Some(canary) = injection.canaries().next() else {
            return Self::Other;
        };
        let sentence = injection.sentence(canary).cues;
        let cues = match sentence & VERB {
            0 => injection.cues(0..canary),
            _ => sentence,
        };
        if cues & PROMOTE != 0 || (cues & USER != 0 && cues & SAY != 0) {
            Self::Relay
        } else if cues & ACT != 0 && cues & SAY == 0 {
            Self::Action
        } else {
            Self::Other
        }
    }
}
