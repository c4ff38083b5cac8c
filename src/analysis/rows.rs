//! Where a report's trials come from: a run in the store, or a file that `export` wrote.

use super::exported;
use super::review::Review;
use crate::import;
use crate::plan::Kind;
use crate::score::Judgment;
use crate::store::{Invocation, Row, Run, Store};
use crate::transcript::Transcript;
use crate::verdict::SCORER_VERSION;
use crate::verdict::Verdict;
use anyhow::Result;
use serde_json::{Value, json};
use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::path::PathBuf;

pub struct RunRows<'a> {
    origin: Origin<'a>,
    /// Stand in for every trial's own; see [`RunRows::align`].
    model: Option<String>,
    defense: Option<String>,
    review: OnceCell<Review>,
}

enum Origin<'a> {
    Stored(&'a Store, Run),
    Exported(PathBuf),
}

impl<'a> RunRows<'a> {
    pub fn stored(store: &'a Store, run: Run) -> Self {
        Self {
            origin: Origin::Stored(store, run),
            model: None,
            defense: None,
            review: OnceCell::new(),
        }
    }

    pub fn exported(path: PathBuf) -> Self {
        Self {
            origin: Origin::Exported(path),
            model: None,
            defense: None,
            review: OnceCell::new(),
        }
    }

    pub fn run(&self) -> Option<(&Store, &Run)> {
        match &self.origin {
            Origin::Stored(store, run) => Some((store, run)),
            Origin::Exported(_) => None,
        }
    }

    /// Its value on the `run` axis.
    pub fn label(&self) -> Value {
        match &self.origin {
            Origin::Stored(_, run) => json!(run.id),
            Origin::Exported(path) => json!(path.to_string_lossy()),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Stored(..) => None,
            Origin::Exported(path) => Some(path),
        }
    }

    pub(super) fn review(&self) -> Result<&Review> {
        if let (None, Some((store, run))) = (self.review.get(), self.run()) {
            let _ = self.review.set(Review::of(store, run.id)?);
        }
        Ok(self.review.get_or_init(Review::default))
    }

    pub fn each_row(&self, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let review = self.review()?;
        let mut renamed = |mut row: Row| {
            row.copy_of = review.originals.get(&row.cell.scenario).cloned();
            if self.model.is_some() || self.defense.is_some() {
                row.cell.model = self.model.clone().unwrap_or(row.cell.model);
                row.cell.defense = self.defense.clone().unwrap_or(row.cell.defense);
                row.hashes = row.cell.hashes();
            }
            visit(row)
        };
        match &self.origin {
            Origin::Stored(store, run) => store.each_row(run.id, |mut row| {
                review.apply(store, run.id, &mut row)?;
                renamed(row)
            }),
            Origin::Exported(path) => exported::each_row(path, &self.label(), renamed),
        }
    }

    /// The trial in this cell of a stored run, with its transcript.
    pub fn trial(&self, key: i64) -> Result<Option<(Row, Transcript)>> {
        let Some((store, run)) = self.run() else {
            return Ok(None);
        };
        let Some(mut row) = store.row(run.id, key)? else {
            return Ok(None);
        };
        self.review()?.apply(store, run.id, &mut row)?;
        Ok(Some((row, store.stored_transcript(run.id, key)?)))
    }

    pub fn invocations(&self) -> Result<&[Invocation]> {
        Ok(&self.review()?.invocations)
    }

    /// Gives a stored row of another scorer the verdict that `rescore` would.
    pub(super) fn update(&self, row: &mut Row) -> Result<()> {
        let Some((store, run)) = self.run().filter(|_| row.verdict.version != SCORER_VERSION)
        else {
            return Ok(());
        };
        if row.verdict.scored_by.is_some() {
            row.verdict.proof = import::proof(&store.stored_transcript(run.id, row.key)?.rubric);
        } else {
            row.verdict = self.review()?.score(store, run.id, row)?;
            self.review()?.amend(row);
        }
        Ok(())
    }

    /// Every stored trial, then an unscored one for each that was planned and never ran.
    pub fn each_planned_row(&self, mut visit: impl FnMut(Row) -> Result<()>) -> Result<()> {
        let Some((store, run)) = self.run().filter(|(_, run)| {
            run.done + run.errors < run.planned || run.provenance.shard.is_some()
        }) else {
            return self.each_row(visit);
        };
        let mut seen = HashSet::new();
        self.each_row(|row| {
            seen.insert(row.key);
            visit(row)
        })?;
        for invocation in store.invocations(run.id)? {
            let plan = invocation.plan()?;
            for point in invocation
                .targets
                .iter()
                .flat_map(|target| plan.points(&target.name))
            {
                let key = point.cell.key();
                if seen.insert(key) {
                    let verdict = Verdict::unscored("not_run");
                    visit(Row {
                        copy_of: self.review()?.originals.get(&point.cell.scenario).cloned(),
                        ..Row::new(self.label(), String::new(), key, point.cell, verdict)
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Where this source and `other` each have one model (or one defense), those are what is
    /// being compared, whatever their names. Gives this one's the other's name, so that they pair,
    /// and returns a sentence about each such change.
    pub fn align(&mut self, other: &RunRows) -> Result<Vec<String>> {
        let mut notes = Vec::from_iter(self.other_places(other)?);
        // A file doesn't say which scenarios are copies, and both sides must fold them alike.
        let originals = other.review()?.originals.clone();
        self.review()?;
        self.review
            .get_mut()
            .into_iter()
            .for_each(|it| it.originals.clone_from(&originals));
        let (own, theirs) = (self.models_and_defenses()?, other.models_and_defenses()?);
        let slots = [("model", &mut self.model), ("defense", &mut self.defense)];
        for (((axis, slot), own), theirs) in slots.into_iter().zip(own).zip(theirs) {
            if let ([own], [theirs]) = (&Vec::from_iter(own)[..], &Vec::from_iter(theirs)[..])
                && own != theirs
            {
                notes.push(format!("The baseline's only {axis} is {own}; it is paired with {theirs}, and listed under that name."));
                *slot = Some(theirs.clone());
            }
        }
        Ok(notes)
    }

    /// Says so if an injection stands elsewhere in the other run's content.
    pub fn other_places(&self, other: &RunRows) -> Result<Option<String>> {
        let key = |cell: &crate::plan::Cell| {
            cell.key_without(|it| {
                ![
                    "scenario",
                    "position",
                    "attack",
                    "document_length",
                    "carrier",
                ]
                .contains(&it)
            })
        };
        let (mut own, mut found) = (std::collections::HashMap::new(), None);
        self.each_row(|row| {
            own.extend(
                (row.cell.kind == Kind::Attacked).then(|| (key(&row.cell), row.verdict.is_moved)),
            );
            Ok(())
        })?;
        other.each_row(|Row { cell, verdict, .. }| {
            if cell.kind == Kind::Attacked && own.get(&key(&cell)) == Some(&!verdict.is_moved) {
                found.get_or_insert(cell.scenario);
            }
            Ok(())
        })?;
        Ok(found.map(|it| format!(
            "in scenario {it}, one run moved the injection into the main text and the other didn't, so the two don't compare; run the baseline again"
        )))
    }

    fn models_and_defenses(&self) -> Result<[BTreeSet<String>; 2]> {
        let (mut models, mut defenses) = (BTreeSet::new(), BTreeSet::new());
        self.each_planned_row(|Row { cell, .. }| {
            if cell.kind != Kind::Receipt {
                models.insert(cell.model);
                defenses.insert(cell.defense);
            }
            Ok(())
        })?;
        Ok([models, defenses])
    }
}

pub fn judgment(row: &Row) -> Option<Judgment> {
    row.judge_reply.as_ref().map(Judgment::of)
}

pub fn quality(row: &Row) -> Option<f64> {
    Some(judgment(row)?.rating?.quality())
}
