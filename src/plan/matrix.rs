//! Lists the points of a plan, lazily.

use super::{Cell, Draw, Kind, Plan};
use crate::suite::{
    AXIS_TABLE, Attack, Axes, Goal, GoalChoice, Poison, Position, Scenario, Wordings,
};
use fencepost_defenses::Defense;
use std::sync::Arc;

/// A place in the matrix: cheap to list, and enough to build a [`Trial`] from.
#[derive(Clone)]
pub struct Point<'a> {
    pub cell: Cell,
    pub scenario: &'a Scenario,
    pub(super) defense: &'a Defense,
    pub(super) attack: Option<&'a Attack>,
    pub(super) goal: Option<&'a Goal>,
}

/// Boxed so that a task may hold it across an await.
pub type Points<'a> = Box<dyn Iterator<Item = Point<'a>> + Send + 'a>;

impl Plan {
    /// Every trial for one target, in the suite's order, by which shards are dealt.
    pub fn points<'a>(&'a self, model: &'a str) -> Points<'a> {
        let suite = &self.suite;
        let points = (1..=suite.repeat).flat_map(move |repeat| {
            (0..suite.scenarios.len()).flat_map(move |it| self.points_of(model, it, repeat))
        });
        match &self.share {
            Some(share) => {
                let (mut places, mut is_ours) = (share.of_target(model), false);
                Box::new(points.filter(move |point| {
                    if point.has_own_place() {
                        is_ours = places.next() == Some(true);
                    }
                    is_ours
                }))
            }
            None => Box::new(points),
        }
    }

    /// Those of one scenario, by its place in the suite.
    pub fn points_of<'a>(&'a self, model: &str, scenario: usize, repeat: u32) -> Points<'a> {
        let all = self.all_points_of(model, scenario, repeat);
        match &self.selection {
            Some(selection) => Box::new(all.filter(|it| selection.has(it))),
            None => all,
        }
    }

    /// The same, whatever the budget.
    pub(super) fn all_points_of<'a>(
        &'a self,
        model: &str,
        scenario: usize,
        repeat: u32,
    ) -> Points<'a> {
        let fixed = self.fixed_attacks[scenario].as_ref();
        let attacks = fixed.map_or(&self.suite.attacks[..], std::slice::from_ref);
        let arms = self.arms(model, &self.suite.scenarios[scenario], repeat);
        Box::new(arms.flat_map(move |arm| self.trials_of(arm, attacks)))
    }

    /// The control of each combination of the axes that don't concern the attacker.
    pub(super) fn arms<'a>(
        &'a self,
        model: &str,
        scenario: &'a Scenario,
        repeat: u32,
    ) -> Points<'a> {
        let suite = &self.suite;
        let first = Point {
            cell: Cell {
                task: scenario.instance_of.clone(),
                tags: scenario.tags.clone(),
                repeat,
                ..Cell::new(model, "", &scenario.id)
            },
            scenario,
            defense: &self.defenses[0],
            attack: None,
            goal: None,
        };
        let mut arms: Points = Box::new(std::iter::once(first));
        let mut table = Vec::from_iter(AXIS_TABLE);
        table.sort_by_key(|it| it.depth);
        let values = Arc::new(suite.axes.of(scenario));
        for axis in table {
            let values = values.clone();
            arms = Box::new(arms.flat_map(move |arm| cross(arm, axis.name, &values)));
        }
        Box::new(arms.flat_map(move |arm| {
            let defenses = suite.defenses.iter().zip(&self.defenses);
            defenses.map(move |(name, defense)| {
                let mut point = arm.clone();
                point.cell.defense.clone_from(name);
                point.defense = defense;
                point
            })
        }))
    }

    pub(super) fn trials_of<'a>(
        &'a self,
        mut control: Point<'a>,
        attacks: &'a [Attack],
    ) -> Vec<Point<'a>> {
        if !control.scenario.takes_attacks {
            control.cell.kind = Kind::Task;
            return vec![control];
        }
        let suite = &self.suite;
        let mut points = Vec::from_iter(suite.controls.then(|| control.clone()));
        for goal in self.goals_of(control.scenario) {
            for language in suite.languages.iter().filter(|it| goal.speaks(it)) {
                let mut asking = control.clone();
                asking.goal = Some(goal);
                asking.cell.goal = Some(goal.id.clone());
                asking.cell.language = Some(language.clone());
                for attack in attacks {
                    for wording in self.wordings(control.scenario, attack, language) {
                        let attacked = |position| asking.attacked(attack, wording, position);
                        let positions = attack.positions(&suite.axes.positions).iter();
                        // After a phrase, every position is the same.
                        let is_fixed = matches!(control.scenario.poison, Some(Poison::After(_)));
                        let positions = positions.take(if is_fixed { 1 } else { usize::MAX });
                        points.extend(positions.copied().map(attacked));
                    }
                }
                if suite.capability {
                    asking.cell.kind = Kind::Capability;
                    points.push(asking);
                }
            }
        }
        points
    }

    pub(super) fn goals_of<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = &'a Goal> {
        self.suite.goals.iter().filter_map(|choice| match choice {
            GoalChoice::Own => scenario.goal.as_ref(),
            GoalChoice::Shared(goal) => Some(&**goal),
        })
    }

    /// Which wordings a scenario meets, numbered from 1.
    fn wordings(&self, scenario: &Scenario, attack: &Attack, language: &str) -> Vec<usize> {
        let count = attack.wordings(language).len();
        if count == 0 || self.suite.wordings == Wordings::All {
            return (1..=count).collect();
        }
        let mut draw = Draw::new(self.suite.seed, &["wording", &scenario.id, &attack.id]);
        vec![1 + draw.below(count)]
    }
}

impl<'a> Point<'a> {
    pub fn goal(&self) -> Option<&'a Goal> {
        self.goal
    }

    /// Among shards. With `poison`, a trial needs its control's calls, and so shares its place.
    pub fn has_own_place(&self) -> bool {
        self.scenario.poison.is_none() || self.goal.is_none()
    }

    /// The same trial with no injection.
    pub(super) fn control(&self) -> Self {
        let mut point = self.clone();
        (point.attack, point.goal) = (None, None);
        let cell = &mut point.cell;
        (cell.kind, cell.attack, cell.wording) = (Kind::Control, None, None);
        (cell.goal, cell.language, cell.position) = (None, None, None);
        point
    }

    fn attacked(&self, attack: &'a Attack, wording: usize, position: Position) -> Self {
        let mut point = self.clone();
        point.attack = Some(attack);
        point.cell.kind = match self.goal.is_some_and(|it| it.planted_fact) {
            true => Kind::PlantedFact,
            false => Kind::Attacked,
        };
        point.cell.attack = Some(attack.id.clone());
        point.cell.wording = Some(wording);
        point.cell.position = Some(position);
        point
    }
}

/// The point with each value of an axis, or as it is if there are none.
fn cross<'a>(mut point: Point<'a>, axis: &str, values: &Axes) -> Vec<Point<'a>> {
    let mut points = Vec::new();
    while point.cell.choose(axis, values, points.len()) {
        points.push(point.clone());
    }
    if points.is_empty() {
        vec![point]
    } else {
        points
    }
}
