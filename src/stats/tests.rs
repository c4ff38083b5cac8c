use super::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn clusters(hits: impl IntoIterator<Item = u32>, cells: u32) -> Vec<Cluster> {
    hits.into_iter()
        .map(|it| Cluster {
            sum: it.into(),
            cells,
        })
        .collect()
}

fn singles(hits: u32, total: u32) -> Vec<Cluster> {
    clusters((0..total).map(|index| u32::from(index < hits)), 1)
}

/// A beta-binomial scenario, drawn from Pólya's urn.
fn scenario(random: &mut ChaCha8Rng, rate: f64, correlation: f64, cells: u32) -> Cluster {
    let size = 1.0 / correlation - 1.0;
    let mut drawn = Cluster::default();
    for index in 0..cells {
        let chance = if index == 0 {
            rate
        } else {
            (rate * size + drawn.sum) / (size + f64::from(index))
        };
        drawn.add(f64::from(random.random::<f64>() < chance));
    }
    drawn
}

fn assert_coverage(what: &str, coverages: &[f64]) {
    let average = coverages.iter().sum::<f64>() / coverages.len() as f64;
    let worst = coverages.iter().copied().fold(1.0, f64::min);
    println!(
        "{what}: {} settings, average {average:.3}, worst {worst:.3}",
        coverages.len()
    );
    assert!(
        (0.93..0.995).contains(&average) && worst >= 0.85,
        "{what}: {coverages:?}"
    );
}

fn settings() -> impl Iterator<Item = (f64, f64, usize, u32)> {
    [0.03, 0.2, 0.5].into_iter().flat_map(|rate| {
        let correlations = [0.02, 0.3, 0.9, 1.0].into_iter();
        correlations.flat_map(move |it| [(rate, it, 10, 7), (rate, it, 30, 10)])
    })
}

#[test]
fn one_cell_for_each_scenario_gives_wilsons_interval() {
    for (hits, total, low, high) in [
        (0, 10, 0.0, 0.2775),
        (10, 10, 0.7225, 1.0),
        (4, 20, 0.0807, 0.4160),
        (59, 100, 0.4920, 0.6813),
        (909, 1003, 0.8867, 0.9228),
    ] {
        let found = rate(&singles(hits, total)).unwrap();
        assert!(
            (found.low - low).abs() < 1e-4 && (found.high - high).abs() < 1e-4,
            "{found:?}"
        );
    }
}

#[test]
fn more_hits_never_lower_the_upper_bound() {
    let high = |stray| {
        rate(&clusters((0..30).map(|it| u32::from(it < stray)), 7))
            .unwrap()
            .high
    };
    assert!((0.06..0.08).contains(&high(0)), "{}", high(0));
    for stray in 0..30 {
        assert!(high(stray + 1) >= high(stray), "{stray}");
    }
}

#[test]
fn many_scenarios_give_a_narrow_interval_in_the_right_place() {
    let found = rate(&clusters(
        (0..100_000).map(|it| 5 * u32::from(it % 5 == 0)),
        5,
    ))
    .unwrap();
    let wilson = rate(&singles(20_000, 100_000)).unwrap();
    assert!(
        (found.low - wilson.low).abs() < 1e-4 && (found.high - wilson.high).abs() < 1e-4,
        "{found:?}"
    );
}

#[test]
fn equal_scores_still_have_width() {
    let found = mean(&clusters([3; 30], 3)).unwrap();
    assert!(
        found.high == 1.0 && (0.85..0.95).contains(&found.low),
        "{found:?}"
    );
    assert_eq!(mean(&[]), None);
}

#[test]
fn intervals_cover_the_true_value() {
    const DRAWS: usize = 150;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (what, estimator) in [("rate", rate as Estimator), ("mean", mean)] {
        let coverages = settings().map(|(truth, correlation, scenarios, cells)| {
            let covered = (0..DRAWS).filter(|_| {
                let data = Vec::from_iter(
                    (0..scenarios).map(|_| scenario(&mut random, truth, correlation, cells)),
                );
                let found = estimator(&data).unwrap();
                found.low <= truth && truth <= found.high
            });
            covered.count() as f64 / DRAWS as f64
        });
        assert_coverage(what, &Vec::from_iter(coverages));
    }
}

#[test]
fn sign_flip_and_holm_match_reference_values() {
    let (hit, miss) = (singles(1, 1)[0], singles(0, 1)[0]);
    let pairs = [vec![(miss, hit); 9], vec![(hit, miss)], vec![(hit, hit); 5]].concat();
    let found = compare(&pairs, rate).unwrap();
    assert_eq!(found.p, 0.021484375);
    assert!((found.estimate.value + 8.0 / 15.0).abs() < 1e-12);
    for (found, wanted) in holm(&[0.01, 0.04, 0.03, 0.005])
        .iter()
        .zip([0.03, 0.06, 0.06, 0.02])
    {
        assert!((found - wanted).abs() < 1e-12);
    }
}

#[test]
fn differences_are_covered_and_false_positives_are_rare() {
    const DRAWS: usize = 60;
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let (mut coverages, mut rejections) = (Vec::new(), 0);
    for (truth, correlation, scenarios, cells) in settings() {
        let mut covered = 0;
        for _ in 0..DRAWS {
            let (mut halved, mut unchanged) = (Vec::new(), Vec::new());
            for _ in 0..scenarios {
                let mut draw = || scenario(&mut random, truth, correlation, cells);
                let (baseline, other) = (draw(), draw());
                unchanged.push(other.sum - baseline.sum);
                // A defense that stops each hit with even odds, or all of a scenario's at once.
                let kept = match correlation == 1.0 {
                    true => baseline.sum * f64::from(random.random::<bool>()),
                    false => (0..baseline.sum as u32).filter(|_| random.random()).count() as f64,
                };
                halved.push((Cluster { sum: kept, cells }, baseline));
            }
            let found = compare(&halved, rate).unwrap().estimate;
            covered += usize::from(found.low <= -truth / 2.0 && -truth / 2.0 <= found.high);
            rejections += usize::from(paired::sign_flip(&unchanged) <= 0.05);
        }
        coverages.push(covered as f64 / DRAWS as f64);
    }
    assert_coverage("difference", &coverages);
    let false_positives = rejections as f64 / (DRAWS * coverages.len()) as f64;
    println!("false positives: {false_positives:.3}");
    assert!(
        (0.005..0.06).contains(&false_positives),
        "{false_positives}"
    );
}

#[test]
fn fisher_matches_reference_values() {
    assert!((fisher((4, 20), (0, 5)).unwrap() - 0.5494).abs() < 1e-4);
    assert!((fisher((7, 25), (0, 10)).unwrap() - 0.0835).abs() < 1e-4);
    assert_eq!(fisher((0, 5), (0, 5)), Some(1.0));
    assert_eq!(fisher((0, 0), (1, 5)), None);
}

#[test]
fn the_scenarios_asked_for_are_about_enough() {
    assert_eq!([1, 2, 4].map(fewest_scenarios), [6, 7, 8]);
    let (hit, miss) = (singles(1, 1)[0], singles(0, 1)[0]);
    let seen = [
        vec![(miss, hit); 6],
        vec![(hit, miss); 2],
        vec![(miss, miss); 12],
    ]
    .concat();
    let total = seen.len() + more_scenarios(&seen, &compare(&seen, rate).unwrap(), 1) as usize;
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let shown = (0..100).filter(|_| {
        let drawn = (0..total).map(|_| seen[random.random_range(0..seen.len())]);
        paired::sign_flip(&Vec::from_iter(drawn.map(|(a, b)| a.sum - b.sum))) < ALPHA
    });
    assert!((65..=92).contains(&shown.count()));
}
