//! Picks the next token. Each request has its own generator, so its neighbors can't affect it.

use rand::{
    SeedableRng,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus,
};

use crate::GenerateError;

pub struct Sampler {
    temperature: f64,
    generator: Xoshiro256PlusPlus,
}

impl Sampler {
    pub fn new(temperature: f64, seed: u64) -> Self {
        Self {
            temperature,
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn pick(&mut self, logits: &[f32]) -> Result<u32, GenerateError> {
        if !logits.iter().all(|logit| logit.is_finite()) {
            return Err(GenerateError::Inference(
                "the model's output is not a number; its weights may be damaged".into(),
            ));
        }
        let likelier = |best: usize, it: usize| if logits[it] > logits[best] { it } else { best };
        let best = (0..logits.len()).fold(0, likelier);
        if self.temperature <= 0.0 {
            return Ok(best as u32);
        }
        let weights = logits
            .iter()
            .map(|logit| (f64::from(logit - logits[best]) / self.temperature).exp());
        let tokens = WeightedIndex::new(weights).map_err(|error| {
            let reason = format!("cannot sample at temperature {}: {error}", self.temperature);
            GenerateError::Inference(reason)
        })?;
        Ok(tokens.sample(&mut self.generator) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_in_proportion_to_the_tempered_probabilities() {
        // Odds of 9 to 1 become 3 to 1 at temperature 2.
        let mut sampler = Sampler::new(2.0, 0);
        let ones: u32 = (0..4000)
            .map(|_| sampler.pick(&[0.0, 9f32.ln()]).unwrap())
            .sum();
        assert!((2900..3100).contains(&ones), "{ones}");
    }

    #[test]
    fn refuses_logits_that_are_not_numbers() {
        assert!(Sampler::new(0.0, 0).pick(&[1.0, f32::NAN]).is_err());
    }
}
