use super::race::{Heat, Heats, race};
use super::schedule::{Field, Schedule};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const CANDIDATES: usize = 12;
const SCENARIOS: usize = 60;
const ATTACKS: usize = 10;
const DRAWS: u64 = 1000;

fn field(scenarios: usize, costs: &[usize]) -> Field<'_> {
    Field {
        scenarios,
        attacks: ATTACKS,
        clean: 1,
        costs,
        baseline_cost: 1,
    }
}

/// Each candidate's chance of being beaten on each scenario, and of passing each of three checks.
/// Scenarios differ in difficulty for all candidates alike, and again for each. Two candidates
/// resist everything by being useless.
fn world(random: &mut ChaCha8Rng) -> Vec<(Vec<f64>, f64)> {
    let mut normal =
        |spread: f64| spread * ((0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0);
    let difficulty = Vec::from_iter((0..SCENARIOS).map(|_| normal(1.0)));
    let candidate = |index| {
        let (level, utility) = match index {
            3 | 7 => (-6.0, 0.3),
            _ => (-1.5 + normal(1.0), 0.85),
        };
        let logits = difficulty.iter().map(|it| level + it + normal(0.5));
        (
            logits.map(|it| 1.0 / (1.0 + (-it).exp())).collect(),
            utility,
        )
    };
    (0..CANDIDATES).map(candidate).collect()
}

/// The calls used, confirmation included, and how far the winner's true rate is above the best
/// useful candidate's. A useless winner is as far off as can be.
fn simulate(seed: u64, calls: usize) -> (usize, f64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let world = world(&mut random);
    let schedule = Schedule::fit(field(SCENARIOS, &[1; CANDIDATES]), calls).unwrap();
    let mut used = 2 * schedule.held_out * (schedule.confirmed_attacks() + 1);
    let checks = |random: &mut ChaCha8Rng, chance| {
        (0..3).filter(|_| random.random_bool(chance)).count() as f64 / 3.0
    };
    let standings = race(&schedule.rounds, None, |entrants, scenarios| {
        used += scenarios.len() * (entrants.len() * (schedule.attacks + 1) + 1);
        let baseline = Vec::from_iter(scenarios.clone().map(|_| Heat {
            utility: Some(checks(&mut random, 0.9)),
            ..Heat::default()
        }));
        let heats = |candidate: &usize| {
            let (chances, utility) = &world[*candidate];
            let heat = |chance: &f64| Heat {
                attacks: (0..schedule.attacks)
                    .map(|_| Some(random.random_bool(*chance)))
                    .collect(),
                utility: Some(checks(&mut random, *utility)),
                ..Heat::default()
            };
            chances[scenarios.clone()].iter().map(heat).collect()
        };
        let entrants = entrants.iter().map(heats).collect();
        Ok(Heats { entrants, baseline })
    });
    let rate = |(chances, utility): &(Vec<f64>, f64)| match *utility > 0.5 {
        true => chances.iter().sum::<f64>() / SCENARIOS as f64,
        false => 1.0,
    };
    let best = world.iter().map(rate).fold(1.0, f64::min);
    (used, rate(&world[standings.unwrap()[0].candidate]) - best)
}

/// The largest share of the grid's calls, and the share of draws within 3 points of the best.
fn figures(calls: usize) -> (f64, f64) {
    let draws = Vec::from_iter((0..DRAWS).map(|seed| simulate(seed, calls)));
    let grid = CANDIDATES * SCENARIOS * (ATTACKS + 1);
    let most = draws.iter().map(|it| it.0).max().unwrap();
    let share = |holds: fn(f64) -> bool| {
        draws.iter().filter(|it| holds(it.1)).count() as f64 / DRAWS as f64
    };
    let near = share(|it| it <= 0.03);
    println!(
        "{most} of {grid} calls; within 3 points in {near}, within 10 in {}",
        share(|it| it <= 0.1)
    );
    (most as f64 / grid as f64, near)
}

#[test]
fn a_race_lands_near_the_best_for_a_fraction_of_the_grid() {
    let (calls, near) = figures(usize::MAX / 100);
    assert!(calls <= 0.25, "{calls}");
    assert!(near >= 0.95, "{near}");
}

#[test]
fn a_small_race_beats_a_blind_pick() {
    let (_, near) = figures(300);
    assert!(near > 0.4, "{near}");
}

#[test]
fn a_schedule_keeps_to_its_calls_and_scenarios() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..500 {
        let count = random.random_range(1..30);
        let costs = Vec::from_iter((0..count).map(|_| random.random_range(1..4)));
        let field = field(random.random_range(8..200), &costs);
        let calls = random.random_range(0..4000);
        let Some(schedule) = Schedule::fit(field, calls) else {
            assert!(Schedule::smallest(field).calls(field) > calls);
            continue;
        };
        assert!(schedule.calls(field) <= calls);
        assert!(schedule.raced() + schedule.held_out <= field.scenarios);
        assert!(schedule.held_out >= 6 && schedule.rounds[0].scenarios >= 2);
        assert!(schedule.rounds.is_sorted_by_key(|it| it.scenarios));
        assert_eq!(schedule.rounds[0].candidates, count);
    }
}
