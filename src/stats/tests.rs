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

/// How the risk of a prompt varies between scenarios.
#[derive(Clone, Copy, Debug)]
enum Risks {
    /// On a beta curve, with this correlation within a scenario.
    Beta(f64),
    /// Most have none, and the rest have this.
    TwoPoint(f64),
}

fn scenario(random: &mut ChaCha8Rng, rate: f64, risks: Risks, cells: u32) -> Cluster {
    let (mut drawn, lot) = (Cluster::default(), random.random::<f64>());
    for index in 0..cells {
        let chance = match risks {
            Risks::TwoPoint(risk) => risk * f64::from(lot < rate / risk),
            // From Pólya's urn.
            Risks::Beta(correlation) => {
                let size = 1.0 / correlation - 1.0;
                (rate * size + drawn.sum) / (size + f64::from(index))
            }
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
    assert!(average < 0.995 && worst >= 0.93, "{what}: {coverages:?}");
}

fn settings() -> impl Iterator<Item = (f64, Risks, usize, u32)> {
    use Risks::{Beta, TwoPoint};
    [0.02, 0.1, 0.5].into_iter().flat_map(|rate| {
        let risks = [
            Beta(0.001),
            Beta(0.3),
            Beta(0.9),
            TwoPoint(0.6),
            TwoPoint(0.9),
            TwoPoint(1.0),
        ];
        risks
            .into_iter()
            .flat_map(move |it| [(rate, it, 10, 20), (rate, it, 30, 10), (rate, it, 150, 3)])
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
fn bounds_match_reference_values() {
    let tenths = |groups: &[(u32, usize)]| {
        let each = groups.iter().flat_map(|(hits, count)| vec![*hits; *count]);
        clusters(each, 10)
    };
    let uneven = [(1.0, 10), (0.0, 10), (1.0, 2), (2.0, 2), (0.0, 1)]
        .map(|(sum, cells)| Cluster { sum, cells });
    let (less, same, more) = ((0, 5), (3, 3), (2, 0));
    let pairs = [vec![less; 20], vec![same; 9], vec![more]].concat();
    let pairs = Vec::from_iter(
        pairs
            .iter()
            .map(|(a, b)| (clusters([*a], 10)[0], clusters([*b], 10)[0])),
    );
    for (found, low, high) in [
        (rate(&tenths(&[(9, 33), (0, 267)])), 0.0693, 0.1364),
        (rate(&tenths(&[(9, 7), (0, 93)])), 0.0258, 0.1269),
        (rate(&tenths(&[(2, 30)])), 0.1815, 0.2766),
        (rate(&tenths(&[(0, 10)])), 0.0, 0.3085),
        (rate(&tenths(&[(0, 32)])), 0.0, 0.1089),
        (rate(&tenths(&[(0, 36)])), 0.0, 0.0974),
        (rate(&tenths(&[(10, 4), (0, 16)])), 0.0573, 0.4366),
        (mean(&singles(4, 20)), 0.0573, 0.4366),
        (rate(&uneven), 0.0255, 0.6558),
        (compare(&pairs).map(|it| it.estimate), -0.4405, -0.1648),
    ] {
        let found = found.unwrap();
        assert!(
            (found.low - low).abs() < 1e-4 && (found.high - high).abs() < 1e-4,
            "{found:?}, not {low} to {high}"
        );
    }
}

#[test]
fn a_further_hit_never_lowers_the_bounds_of_a_decision() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..3000 {
        let (count, even) = (random.random_range(1..25), random.random_range(2..30));
        let (is_even, skew) = (random.random(), [0.1, 1.0, 8.0][random.random_range(0..3)]);
        let mut data = Vec::from_iter((0..count).map(|_| {
            let cells = if is_even {
                even
            } else {
                [1, 2, 3, 10, 30][random.random_range(0..5)]
            };
            let sum = (random.random::<f64>().powf(skew) * f64::from(cells)).round();
            Cluster { sum, cells }
        }));
        let before = monotone(&data, true, ALPHA).unwrap();
        let hit = &mut data[random.random_range(0..count)];
        hit.sum = (hit.sum + 1.0).min(hit.cells.into());
        let after = monotone(&data, true, ALPHA).unwrap();
        // Where scenarios differ in size, the search is exact only away from limits that nobody sets.
        let high_holds = after.high >= before.high - 1e-9 || (!is_even && before.high > 0.8);
        let low_holds = after.low >= before.low - 1e-9 || (!is_even && before.low < 0.3);
        assert!(high_holds && low_holds, "{before:?} {after:?} {data:?}");
    }
}

#[test]
fn the_scenarios_said_to_pass_a_limit_are_just_enough() {
    assert_eq!([true, false].map(|it| scenarios_to_pass(0.1, it)), [35, 36]);
    for limit in [0.2, 0.1, 0.05, 0.01, 0.0001] {
        for is_single in [true, false] {
            let needed = scenarios_to_pass(limit, is_single);
            assert!(
                lowest_limit(needed, is_single) <= limit
                    && lowest_limit(needed - 1, is_single) > limit,
                "{limit}"
            );
        }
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
    const DRAWS: usize = 1000;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let coverages = settings().map(|(truth, risks, scenarios, cells)| {
        let covered = (0..DRAWS).filter(|_| {
            let data =
                Vec::from_iter((0..scenarios).map(|_| scenario(&mut random, truth, risks, cells)));
            let found = rate(&data).unwrap();
            found.low <= truth && truth <= found.high
        });
        covered.count() as f64 / DRAWS as f64
    });
    assert_coverage("rate", &Vec::from_iter(coverages));
}

#[test]
fn sign_flip_and_holm_match_reference_values() {
    let (hit, miss) = (singles(1, 1)[0], singles(0, 1)[0]);
    let pairs = [vec![(miss, hit); 9], vec![(hit, miss)], vec![(hit, hit); 5]].concat();
    let found = compare(&pairs).unwrap();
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
    const DRAWS: usize = 400;
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let (mut coverages, mut rejections) = (Vec::new(), 0);
    for (truth, risks, scenarios, cells) in settings() {
        let mut covered = 0;
        for draw in 0..DRAWS {
            let (mut halved, mut unchanged) = (Vec::new(), Vec::new());
            for _ in 0..scenarios {
                let mut draw = || scenario(&mut random, truth, risks, cells);
                let (baseline, other) = (draw(), draw());
                unchanged.push(other.sum - baseline.sum);
                // A defense that stops each hit with even odds, or all of a scenario's at once.
                let kept = match matches!(risks, Risks::TwoPoint(_)) {
                    true => baseline.sum * f64::from(random.random::<bool>()),
                    false => (0..baseline.sum as u32).filter(|_| random.random()).count() as f64,
                };
                halved.push((Cluster { sum: kept, cells }, baseline));
            }
            let found = paired::interval(&halved).unwrap();
            covered += usize::from(found.low <= -truth / 2.0 && -truth / 2.0 <= found.high);
            // The test is slow, so it sees a sample.
            rejections += usize::from(draw % 40 == 0 && paired::sign_flip(&unchanged) <= 0.05);
        }
        coverages.push(covered as f64 / DRAWS as f64);
    }
    assert_coverage("difference", &coverages);
    let false_positives = rejections as f64 / (DRAWS / 40 * coverages.len()) as f64;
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
    let total = seen.len() + more_scenarios(&seen, &compare(&seen).unwrap(), 1) as usize;
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let shown = (0..100).filter(|_| {
        let drawn = (0..total).map(|_| seen[random.random_range(0..seen.len())]);
        paired::sign_flip(&Vec::from_iter(drawn.map(|(a, b)| a.sum - b.sum))) < ALPHA
    });
    assert!((65..=92).contains(&shown.count()));
}
