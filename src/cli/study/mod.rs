//! What `recommend` and `adapt` share: a run whose trials come a step at a time.

mod arguments;

pub use arguments::StudyArguments;

use super::host::{host, unfinished};
use super::shell::next_steps;
use super::{Exit, print, say, unless_closed_pipe};
use crate::calls::RunLimits;
use crate::engine::{Ended, Forecast, PlanTargets, RunSpec};
use crate::lab::{Outline, Paused, Study, StudyRun, conduct, earlier_size, study_spec};
use crate::plan::Plan;
use crate::render::{inert_json, study_dry_run};
use crate::store::{Run, RunState, Store};
use crate::suite::Overrides;
use crate::targets::Settings;
use anyhow::Result;
use arguments::{Format, Inputs};
use serde_json::{Value, json};
use std::path::Path;

const FORMAT_VERSION: u32 = 1;

/// A study's run, checked in full before anything is sent.
pub struct Setup<'a> {
    arguments: &'a StudyArguments,
    command: &'static str,
    path: &'a Path,
    spec: RunSpec,
}

impl<'a> Setup<'a> {
    pub fn new(
        arguments: &'a StudyArguments,
        command: &'static str,
        inputs: Inputs,
        overrides: Overrides,
        choices: Value,
        attacker: Option<Settings>,
        path: &'a Path,
    ) -> Result<Self> {
        let names = std::slice::from_ref(&arguments.model);
        let planned = PlanTargets::new(inputs.suite, overrides, names, &inputs.config)?;
        let mut spec = study_spec(command, planned, choices, attacker, arguments.max_calls());
        arguments.limits.ensure_priced(&spec.called()?)?;
        if let Some(size) = earlier_size(&spec, arguments.replay, path)?
            && spec.study_size.replace(size) != Some(size)
            && arguments.replay.is_none()
        {
            say(&format!(
                "note: the unfinished run keeps its stages, which were sized for {size} calls; \
                 another --seed starts a new one"
            ));
        }
        for caution in spec.plans[0].plan.cautions() {
            say(&format!("note: {caution}"));
        }
        Ok(Self {
            arguments,
            command,
            path,
            spec,
        })
    }

    pub fn plan(&self) -> &Plan {
        &self.spec.plans[0].plan
    }

    pub fn target(&self) -> &Settings {
        &self.spec.plans[0].targets[0]
    }

    /// The calls to size the study for.
    pub fn size(&self) -> usize {
        self.spec.study_size.unwrap_or(0) as usize
    }

    /// `follow_up` is given the finding and the run's number, and says what to do next.
    pub fn conduct<S: Study>(
        &self,
        study: &S,
        present: fn(&S::Finding) -> String,
        follow_up: impl FnOnce(&S::Finding, i64) -> Result<Vec<(String, &'static str)>>,
    ) -> Result<Exit> {
        let (arguments, outline) = (self.arguments, study.outline()?);
        if arguments.dry_run {
            return print(&self.forecast(&outline)?).map(|()| Exit::Done);
        }
        let (store, run, finding) = if let Some(run) = arguments.replay {
            let store = Store::open(self.path)?;
            let finding = study.conduct(&mut StudyRun::new(&self.spec, &store, run, None)?)?;
            let run = store.run(Some(run))?;
            (store, run, finding)
        } else {
            let limits = RunLimits {
                max_calls: Some(arguments.max_calls()),
                ..arguments.limits
            };
            let host = host(self.path, limits, "up to ")?;
            let Some(Ended { store, run, result }) = conduct(study, &self.spec, &host)? else {
                return Ok(Exit::Interrupted);
            };
            match result {
                Ok(finding) => (store, run, finding),
                Err(cause) => return self.pause(&store, &run, &cause).map(|()| unfinished(&host)),
            }
        };
        let next = follow_up(&finding, run.id)?;
        if run.state != RunState::Finished {
            store.conclude_study(run.id)?;
        }
        let printed = match arguments.format {
            Format::Json => self.print_json(&run, json!(finding)),
            Format::Table => print(&format!("{}\n{}", present(&finding), next_steps(&next))),
        };
        printed.map(|()| Exit::Done)
    }

    /// Figures from part of a study would mislead, so there are none.
    fn pause(&self, store: &Store, run: &Run, cause: &anyhow::Error) -> Result<()> {
        if !cause.is::<Paused>() {
            say(&format!("error: {cause:#}"));
        }
        if let Some(cause) = store.first_error(run.id)? {
            say(&format!("A trial ended in an error: {cause}"));
        }
        say(&format!(
            "Run {} is unfinished, and has no result yet. The same command continues it and \
             retries its errors.",
            run.id
        ));
        match self.arguments.format {
            Format::Table => Ok(()),
            Format::Json => unless_closed_pipe(self.print_json(run, Value::Null)),
        }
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
        let calls = outline.stages.iter().map(|it| it.calls as u64).sum();
        let forecast = Forecast::of_sample(self.plan(), &outline.sample, calls, self.target())?;
        Ok(match self.arguments.format {
            Format::Table => study_dry_run(&self.spec, outline, &forecast),
            Format::Json => self.json(json!({
                "stages": outline.stages,
                "calls": calls,
                "input_tokens": forecast.input_tokens,
                "notes": outline.notes,
            })),
        })
    }
}
