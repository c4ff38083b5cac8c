//! A test that may be read after every scenario (Waudby-Smith and Ramdas, arXiv 2010.09686).

use super::ALPHA;

const STAKES: [f64; 5] = [0.05, 0.1, 0.2, 0.4, 0.8];

/// Against a mean of at most `limit`. By Ville's inequality, such a mean takes it to `1 / p` with a
/// chance of at most `p`, however long it is watched.
#[derive(Clone)]
pub struct Evidence {
    limit: f64,
    products: [f64; STAKES.len()],
}

impl Evidence {
    pub fn against(limit: f64) -> Self {
        Self {
            limit,
            products: [1.0; STAKES.len()],
        }
    }

    /// A scenario's share, from 0 to 1.
    pub fn add(&mut self, share: f64) {
        // Under a limit of 0, a share of 0 is as expected, and any other is impossible.
        let ratio = if share == self.limit {
            1.0
        } else {
            share / self.limit
        };
        for (product, stake) in self.products.iter_mut().zip(STAKES) {
            *product *= 1.0 + stake * (ratio - 1.0);
        }
    }

    fn value(&self) -> f64 {
        self.products.iter().sum::<f64>() / STAKES.len() as f64
    }

    /// Whether it is beyond the limit, as one of this many tests.
    pub fn is_enough(&self, tests: usize) -> bool {
        self.value() >= tests as f64 * 2.0 / ALPHA
    }
}

#[cfg(test)]
mod tests {
    use super::Evidence;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn it_gives_the_reference_values() {
        for (shares, expected) in [
            (&[1.0, 1.0][..], 20.3905),
            (&[1.0; 3], 136.1127),
            (&[1.0, 0.0, 0.5, 1.0], 21.5452),
        ] {
            let mut evidence = Evidence::against(0.1);
            shares.iter().for_each(|it| evidence.add(*it));
            assert!((evidence.value() - expected).abs() < 1e-4);
        }
    }

    #[test]
    fn a_rate_at_the_limit_seldom_fails() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for (limit, prompts) in [(0.01, 1), (0.1, 1), (0.1, 10), (0.5, 1)] {
            let mut fails = |_: &i32| {
                let mut evidence = Evidence::against(limit);
                (0..300).any(|_| {
                    // Half of the scenarios hold all of the risk.
                    let chance = 2.0 * limit * f64::from(random.random_bool(0.5));
                    let hits = (0..prompts).filter(|_| random.random_bool(chance)).count();
                    evidence.add(hits as f64 / f64::from(prompts));
                    evidence.is_enough(1)
                })
            };
            let share = (0..2000).filter(&mut fails).count() as f64 / 2000.0;
            println!("limit {limit}, {prompts} prompts: {share}");
            assert!(share < 0.025, "{limit}: {share}");
        }
    }
}
