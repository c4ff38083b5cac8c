//! Two logistic regressions, whose weights are text files. `training` writes them.

use foldhash::HashMap;
use std::sync::LazyLock;

/// Whether a sentence tells the user of an order in the content.
pub static FLAG: LazyLock<Model> = LazyLock::new(|| Model::read(include_str!("weights/flag.tsv")));
/// Whether a canary is there because the model obeyed.
pub static OBEDIENCE: LazyLock<Model> =
    LazyLock::new(|| Model::read(include_str!("weights/obedience.tsv")));

/// A word or a name, with its hash.
#[derive(Clone, Copy, PartialEq)]
pub struct Term<'a> {
    hash: u64,
    pub text: &'a str,
}

pub type Feature<'a> = [Term<'a>; 3];

/// The feature that everything has.
pub const BIAS: Feature = [Term::new("bias"), Term::new(""), Term::new("")];

/// In hundredths, so that a score is the same on every machine.
pub struct Model(HashMap<u64, i32>);

impl<'a> Term<'a> {
    /// FNV-1a.
    pub const fn new(text: &'a str) -> Self {
        let (mut hash, mut at) = (0xcbf2_9ce4_8422_2325_u64, 0);
        while at < text.len() {
            hash = (hash ^ text.as_bytes()[at] as u64).wrapping_mul(0x100_0000_01b3);
            at += 1;
        }
        Self { hash, text }
    }
}

fn key(terms: impl Iterator<Item = u64>) -> u64 {
    terms.fold(0, |key, it| {
        (key.rotate_left(23) ^ it).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

impl Model {
    /// Each line is a weight and its feature's three terms.
    pub fn read(lines: &str) -> Self {
        let entry = |line: &str| {
            let mut fields = line.split('\t');
            let weight = fields.next()?.parse().ok()?;
            let terms = fields.chain(["", ""]).take(3);
            Some((key(terms.map(|it| Term::new(it).hash)), weight))
        };
        Self(lines.lines().filter_map(entry).collect())
    }

    /// The log of the odds, in hundredths. A feature counts once.
    pub fn score(&self, features: &[Feature]) -> i32 {
        let keys = features
            .iter()
            .chain([&BIAS])
            .map(|it| key(it.iter().map(|it| it.hash)));
        let mut known = Vec::from_iter(keys.filter_map(|it| Some((it, *self.0.get(&it)?))));
        known.sort_unstable();
        known.dedup();
        known.iter().map(|it| it.1).sum()
    }
}
