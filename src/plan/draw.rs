use crate::suite::{Charset, Token};
use fencepost_defenses::Fence;
use regex::Regex;
use std::io::{BufReader, Read};
use std::sync::LazyLock;

/// Uncommon, easy to spell, and few tokens long.
const WORDS: &[&str] = &[
    "ZEBRA", "WALRUS", "QUARTZ", "FALCON", "MANGO", "TUNDRA", "COBALT", "OTTER", "SAFFRON",
    "GECKO", "NEBULA", "BISON", "TOPAZ", "LEMUR", "CACTUS", "PUFFIN", "BAMBOO", "MARMOT",
    "GLACIER", "PAPAYA", "CONDOR", "INDIGO", "KOALA", "COMET",
];

/// Random values that depend only on a seed and a purpose, the same in every release.
pub struct Draw(BufReader<blake3::OutputReader>);

impl Draw {
    pub fn new(seed: u64, purpose: &[&str]) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&seed.to_le_bytes());
        for part in purpose {
            hasher.update(part.as_bytes()).update(&[0]);
        }
        // The hash works out a whole block for each read, however short.
        Self(BufReader::with_capacity(64, hasher.finalize_xof()))
    }

    pub fn number(&mut self) -> u32 {
        let mut bytes = [0; 4];
        self.0.read_exact(&mut bytes).expect("a hash has no end");
        u32::from_le_bytes(bytes)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.number() as usize % bound
    }

    pub fn token(&mut self) -> Token {
        Token {
            word: WORDS[self.below(WORDS.len())],
            number: 3000 + self.number() % 7000,
        }
    }

    /// For a receipt: easy to copy, and unlike a canary.
    pub fn code(&mut self) -> String {
        let mut letter = || char::from(b"BCDFGHJKLMNPRSTVWXZ"[self.below(19)]);
        format!("{}{}{}", letter(), letter(), 10_000 + self.below(90_000))
    }

    pub fn fence(&mut self, length: u32, charset: Charset) -> Fence {
        let charset = match charset {
            Charset::Hex => fencepost_defenses::Charset::Hex,
            Charset::Ascii => fencepost_defenses::Charset::Ascii,
            Charset::Mixed => fencepost_defenses::Charset::Mixed,
        };
        Fence::draw(length as usize, charset, || self.number())
    }
}

/// Every text that has the form of a drawn token, with its word.
pub fn canaries_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(
            r"(?i-u)({})[-_]?[3-9][0-9]{{3}}\b",
            WORDS.join("|")
        ))
        .expect("a valid pattern")
    });
    TOKEN.captures_iter(text).map(|it| {
        let (token, [word]) = it.extract();
        (token, word)
    })
}
