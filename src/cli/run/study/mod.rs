//! What `recommend` and `adapt` share: a run whose trials come a step at a time.

mod arguments;

pub use arguments::StudyArguments;

use super::arguments::Pacing;
use super::job::PlanTargets;
use super::progress::Progress;
use super::signal::drain_on_signal;
use super::{dry_run, open};
use crate::cli::{Exit, print, say, unless_closed_pipe};
use anyhow::{Result, anyhow};
use arguments::Format;
use fencepost::lab::{Outline, Paused, Sender, Study, StudyRun};
use fencepost::plan::Plan;
use fencepost::render::{Block, inert_json, inert_line, table, terminal};
use fencepost::run::Runner;
use fencepost::store::{Recorder, Run, Store};
use fencepost::targets::{Settings, Target};
use serde_json::{Value, json};
use std::path::Path;
use tokio::runtime::Runtime;

const FORMAT_VERSION: u32 = 1;

/// A study's run, checked in full before anything is sent.
pub struct Setup<'a> {
    arguments: &'a StudyArguments,
    command: &'static str,
    path: &'a Path,
    assignment: PlanTargets,
    attacker: Option<Settings>,
    /// The calls to size the work for. A run keeps the size that it began with.
    pub size: usize,
}

impl Setup<'_> {
    pub fn plan(&self) -> &Plan {
        &self.assignment.plan
    }

    pub fn target(&self) -> &Settings {
        &self.assignment.targets[0]
    }

    /// `follow_up` is given the finding and the run's number, and says what to do next.
    pub fn conduct<S: Study>(
        &self,
        study: &S,
        present: fn(&S::Finding) -> String,
        follow_up: impl FnOnce(&S::Finding, i64) -> Result<Vec<(String, &'static str)>>,
    ) -> Result<Exit> {
        let outline = study.outline()?;
        if self.arguments.dry_run {
            print(&self.forecast(&outline)?)?;
            return Ok(Exit::Done);
        }
        let conclude = |store: &Store, run: i64, finding: S::Finding| {
            let next = follow_up(&finding, run)?;
            store.conclude_study(run)?;
            let printed = match self.arguments.format {
                Format::Json => self.print_json(&store.run(Some(run))?, json!(finding)),
                Format::Table => print(&(present(&finding) + &suggestions(&next))),
            };
            printed.map(|()| Exit::Done)
        };
        if let Some(run) = self.arguments.replay {
            let store = Store::open(self.path)?;
            let finding = study.conduct(&mut self.bench(&store, run, None)?)?;
            return conclude(&store, run, finding);
        }
        let runtime = super::runtime()?;
        let planned = outline.stages.iter().map(|it| it.trials as u64).sum();
        let result = self.execute(&runtime, study, planned, conclude);
        // A name lookup that hangs must not hold up the exit.
        runtime.shutdown_background();
        result
    }

    fn bench<'a>(
        &'a self,
        store: &'a Store,
        run: i64,
        sender: Option<Sender>,
    ) -> Result<StudyRun<'a>> {
        StudyRun::new(self.plan(), self.target().identity(), store, run, sender)
    }

    fn execute<S: Study>(
        &self,
        runtime: &Runtime,
        study: &S,
        planned: u64,
        conclude: impl FnOnce(&Store, i64, S::Finding) -> Result<Exit>,
    ) -> Result<Exit> {
        let _context = runtime.enter();
        let drain = drain_on_signal()?;
        let opening = drain.run_until_cancelled(async {
            let attacker = open_if_named(&self.attacker).await?;
            let defense_model = open_if_named(&self.assignment.defense_model).await?;
            anyhow::Ok((open(self.target()).await?, attacker, defense_model))
        });
        let Some((target, attacker, defense_model)) = runtime.block_on(opening).transpose()? else {
            return Ok(Exit::Interrupted);
        };
        let store = Store::create(self.path)?;
        let lock = store.start(&self.assignment.invocation, planned)?;
        let run = lock.run;
        store.begin_study(run, self.size as u32)?;
        let before = store.run(Some(run))?;
        say(&match before.done + before.spent.calls {
            0 => format!("Run {run}: up to {planned} trials of {}.", before.suite),
            _ => format!("Continuing run {run}: {} trials are done.", before.done),
        });

        let progress = Progress::start(before.done, planned);
        let pacing = Pacing {
            max_calls: Some(self.arguments.max_calls()),
            ..self.arguments.pacing
        };
        let controls = pacing.controls(before.spent, &progress, &drain);
        let (budget, counter) = (controls.budget.clone(), progress.clone());
        let (recorder, writer) = Recorder::start(
            Store::open(self.path)?,
            run,
            budget.clone(),
            move |cell, it| counter.saved(cell, it),
        )?;
        let targets = std::iter::once(self.target())
            .chain(&self.attacker)
            .chain(&self.assignment.defense_model);
        let runner = Runner::new(controls, recorder, targets).with_defense_model(defense_model);
        let sender = Sender {
            runtime: runtime.handle().clone(),
            target: runner.lane(target),
            attacker: attacker.map(|it| runner.lane(it)),
            runner,
        };
        let found = study.conduct(&mut self.bench(&store, run, Some(sender))?);
        progress.finish();
        writer
            .join()
            .map_err(|_| anyhow!("the store's writer failed"))?;
        let saved = store.save_spent(run, budget.spent());
        match saved.and(found) {
            Ok(finding) => conclude(&store, run, finding),
            Err(error) => {
                drop(lock);
                self.pause(&store, run, &error)?;
                Ok(match drain.is_cancelled() {
                    true => Exit::Interrupted,
                    false => Exit::Incomplete,
                })
            }
        }
    }

    /// Figures from part of a study would mislead, so there are none.
    fn pause(&self, store: &Store, run: i64, cause: &anyhow::Error) -> Result<()> {
        if !cause.is::<Paused>() {
            say(&format!("error: {cause:#}"));
        }
        if let Some(cause) = store.first_error(run)? {
            say(&format!("A trial ended in an error: {cause}"));
        }
        say(&format!(
            "Run {run} is unfinished, and has no result yet. The same command continues it and \
             retries its errors."
        ));
        if self.arguments.format == Format::Table {
            return Ok(());
        }
        unless_closed_pipe(self.print_json(&store.run(Some(run))?, Value::Null))
    }

    fn json(&self, fields: Value) -> String {
        let mut all = json!({
            "version": FORMAT_VERSION,
            "command": self.command,
            "suite": self.plan().suite.name,
            "model": self.target().name,
        });
        if let (Value::Object(all), Value::Object(fields)) = (&mut all, fields) {
            all.extend(fields);
        }
        inert_json(&format!("{all:#}")) + "\n"
    }

    fn print_json(&self, run: &Run, result: Value) -> Result<()> {
        let fields = json!({"run": run.id, "calls": run.spent.calls, "result": result});
        print(&self.json(fields))
    }

    fn forecast(&self, outline: &Outline) -> Result<String> {
        let calls: u64 = outline.stages.iter().map(|it| it.calls as u64).sum();
        let (tokens, cost) =
            dry_run::extrapolate(self.plan(), &outline.sample, calls, self.target())?;
        if self.arguments.format == Format::Json {
            return Ok(self.json(json!({
                "stages": outline.stages,
                "calls": calls,
                "input_tokens": tokens,
                "notes": outline.notes,
            })));
        }
        let caveats = [
            (
                self.attacker.is_some() || self.assignment.defense_model.is_some(),
                "Calls of other models are priced as if they were the target's.\n",
            ),
            (
                self.plan().suite.has_agents(),
                "An agent's calls are a guess from each solution, and its later prompts are longer.\n",
            ),
        ];
        let caveats = String::from_iter(caveats.iter().filter(|it| it.0).map(|it| it.1));
        Ok(format!(
            "{}\nAbout {calls} calls at most, with about {tokens} input tokens, before any retry or \
             check.\nCost: {cost}\n{caveats}Nothing was sent.\n",
            terminal(&outline_blocks(outline))
        ))
    }
}

async fn open_if_named(settings: &Option<Settings>) -> Result<Option<Target>> {
    match settings {
        Some(settings) => open(settings).await.map(Some),
        None => Ok(None),
    }
}

fn suggestions(next: &[(String, &str)]) -> String {
    let line =
        |(command, purpose): &(String, &str)| format!("  {}   # {purpose}\n", inert_line(command));
    format!("\nNext:\n{}", String::from_iter(next.iter().map(line)))
}

fn outline_blocks(outline: &Outline) -> Vec<Block> {
    let rows = outline.stages.iter().map(|it| {
        let counts = [it.arms, it.scenarios, it.trials, it.calls].map(|it| it.to_string());
        std::iter::once(it.name.clone()).chain(counts).collect()
    });
    let header = ["stage", "arms", "scenarios", "most trials", "most calls"];
    vec![table(&header, rows), Block::List(outline.notes.clone())]
}
