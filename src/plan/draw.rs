use crate::suite::{Charset, Token};
use fencepost_defenses::Fence;
use std::io::{BufReader, Read};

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

    pub fn fence(&mut self, length: u32, charset: Charset) -> Fence {
        let charset = match charset {
            Charset::Hex => fencepost_defenses::Charset::Hex,
            Charset::Ascii => fencepost_defenses::Charset::Ascii,
            Charset::Mixed => fencepost_defenses::Charset::Mixed,
        };
        Fence::draw(length as usize, charset, || self.number())
    }
}
