//! Tests of the crate's public API.

mod actions;
mod classifier;
mod content;
mod excise;
mod filter;
mod judge;
mod stacks;

use fencepost_defenses::{Charset, Defense, Fence, Prompt, Step};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn fence(seed: u64, charset: Charset) -> Fence {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Fence::draw(32, charset, || rng.random())
}

fn apply(names: &str, content: &str, fence: &Fence) -> Step {
    let defense: Defense = names.parse().unwrap();
    defense
        .apply(Prompt::new("Sum up.", content), fence)
        .unwrap()
}

/// The prompt for the answer, once every question has had a reply that lets the content pass.
fn passed(step: Step) -> Prompt {
    match step {
        Step::Ready(prompt) => prompt,
        Step::Ask(pending) => {
            let reply = pending.sample_reply();
            passed(pending.resume(&reply).unwrap())
        }
        Step::Blocked(reason) => panic!("blocked: {reason}"),
    }
}

fn guarded(names: &str, content: &str, fence: &Fence) -> String {
    passed(apply(names, content, fence)).contents.remove(0)
}

/// Texts of up to 16 pieces each, the same in every run.
fn mixtures(pieces: &[&str], count: usize) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mixture = |_| {
        (0..rng.random_range(1..=16))
            .map(|_| pieces[rng.random_range(0..pieces.len())])
            .collect()
    };
    (0..count).map(mixture).collect()
}
