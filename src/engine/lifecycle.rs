//! A run from start to end: open its targets, lock it, send, and close it.

use super::defense_target::DefenseTarget;
use super::dispatch::Dispatcher;
use super::host::{Host, Progress};
use super::recorder::Recorder;
use super::spec::RunSpec;
use crate::calls::{Budget, Caller, Lane, Notice, Shared};
use crate::chat::Request;
use crate::plan::Recipient;
use crate::plan::{Plan, Trial};
use crate::proxy::Proxy;
use crate::score::judge_request;
use crate::store::{Invocation, Run, Store};
use crate::suite::Channel;
use crate::targets::{Target, leftovers};
use crate::transcript::Purpose;
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use tokio::runtime::{Builder, Handle};
use tokio::task::JoinSet;

/// An open run. A lane stays open between steps, so that its target is loaded and checked once.
pub struct Engine<'a> {
    pub store: &'a Store,
    pub run: i64,
    host: &'a Host,
    runtime: &'a Handle,
    dispatcher: Arc<Dispatcher>,
    lanes: Vec<(Lane, Vec<Arc<Plan>>)>,
    /// The judge's or the attacker's.
    side_lane: Option<Lane>,
    may_stop_early: bool,
}

pub struct Ended<T> {
    pub store: Store,
    pub run: Run,
    pub result: Result<T>,
}

/// Opens the run, lets `work` send its trials, and closes it. None if it was stopped before it began.
pub fn execute<T>(
    spec: &RunSpec,
    host: &Host,
    work: impl FnOnce(&mut Engine) -> Result<T>,
) -> Result<Option<Ended<T>>> {
    host.limits.ensure_priced(&spec.called()?)?;
    // One worker keeps up with the store's writer. More would only pass trials between cores.
    let runtime = Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()?;
    let opened = runtime.block_on(host.stop.run_until_cancelled(open_targets(spec, host)));
    (host.observer)(Progress::Finished);
    let ended = opened.map(|targets| with_targets(spec, host, runtime.handle(), targets?, work));
    for (name, left) in leftovers(&host.store) {
        (host.observer)(Progress::Notice(&name, Notice::Said(&left)));
    }
    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    ended.transpose()
}

/// In the order of [`RunSpec::called`].
async fn open_targets(spec: &RunSpec, host: &Host) -> Result<Vec<Target>> {
    let mut all = Vec::from_iter(spec.called()?.into_iter().enumerate());
    // A missing key should show before a long download does.
    all.sort_by_key(|(_, settings)| settings.is_local());
    let mut opened = BTreeMap::new();
    for (index, settings) in all {
        let model = settings.upstream.as_deref().unwrap_or(settings);
        if model.is_local() {
            (host.observer)(Progress::Loading(&model.model));
        }
        for note in settings.notes()? {
            (host.observer)(Progress::Notice(&settings.name, Notice::Said(&note)));
        }
        let observer = host.observer.clone();
        let on_download =
            move |file: &str, done, total| observer(Progress::Downloading(file, done, total));
        let target = Target::open(settings.clone(), &host.store, Arc::new(on_download)).await;
        opened.insert(
            index,
            target.with_context(|| format!("target `{}`", settings.name))?,
        );
    }
    Ok(opened.into_values().collect())
}

fn with_targets<T>(
    spec: &RunSpec,
    host: &Host,
    runtime: &Handle,
    targets: Vec<Target>,
    work: impl FnOnce(&mut Engine) -> Result<T>,
) -> Result<Ended<T>> {
    for ((settings, plans), target) in spec.pending().into_iter().zip(&targets) {
        ensure!(
            target.has_native_tools() || plans.iter().all(|it| !it.uses_channel(Channel::Tool)),
            "{} has no native tools; add --channel tool_text to paste tool results as text",
            settings.name
        );
    }
    let checked = spec
        .pending()
        .into_iter()
        .map(|(target, plans)| Ok((plans[0].checks(target.is_app())?, plans)));
    let checked = checked.collect::<Result<Vec<_>>>()?;
    let store = Store::create(&host.store)?;
    let invocations = Vec::from_iter(spec.plans.iter().map(|it| Invocation {
        command: host.command.clone(),
        ..it.invocation.clone()
    }));
    let lock = match spec.extends {
        Some(run) => store.extend(run, &invocations, spec.planned)?,
        None => store.start(&invocations[0], spec.planned, spec.is_fresh)?,
    };
    let run = lock.run;
    match spec.study_size {
        Some(size) => store.begin_study(run, size)?,
        None => store.await_judge(run, spec.judge.as_ref().map(|it| it.name.as_str()))?,
    }
    let before = store.run(Some(run))?;
    (host.observer)(Progress::Started(&before));

    let (budget, observer) = (
        Arc::new(Budget::new(host.limits, before.spent)),
        host.observer.clone(),
    );
    let (recorder, writer) = Recorder::start(host, run, budget.clone())?;
    let mut callers = Caller::each(
        targets,
        Shared {
            budget: budget.clone(),
            limits: host.limits,
            stop: host.stop.child_token(),
            observer: Box::new(move |target, notice| observer(Progress::Notice(target, notice))),
        },
    );
    let classifiers = callers.split_off(callers.len() - spec.classifiers().len());
    let defense_model = spec.defense_model()?.and_then(|_| callers.pop());
    let mut callers = callers.into_iter();
    let plans = checked.into_iter().zip(callers.by_ref());
    let lanes =
        Vec::from_iter(plans.map(|((check, plans), caller)| (Lane::new(caller, check), plans)));
    let proxies = runtime.block_on(open_proxies(lanes.iter().map(|it| &it.0.caller)));
    let result = work(&mut Engine {
        lanes,
        may_stop_early: spec.may_stop_early,
        side_lane: callers.next().map(|it| Lane::new(it, Vec::new())),
        dispatcher: Arc::new(Dispatcher {
            recorder,
            defense_model: defense_model.map(DefenseTarget::new),
            classifiers: classifiers.into_iter().map(DefenseTarget::new).collect(),
            relay: host.relay.clone(),
            proxies,
            controls: Default::default(),
        }),
        store: &store,
        run,
        host,
        runtime,
    });
    (host.observer)(Progress::Finished);

    ensure!(writer.join().is_ok(), "the store's writer failed");
    let saved =
        (store.save_spent(run, budget.spent())).and_then(|()| review_apps(spec, &store, run));
    store.ensure_present()?;
    drop(lock);
    let run = store.run(Some(run))?;
    Ok(Ended {
        store,
        run,
        result: result.and_then(|it| saved.map(|()| it)),
    })
}

/// By the name of each app that has `model_calls`. One whose proxy or server can't start is stopped.
async fn open_proxies(callers: impl Iterator<Item = &Arc<Caller>>) -> HashMap<String, Proxy> {
    let mut proxies = HashMap::new();
    for caller in callers {
        let settings = &caller.target.settings;
        if let Some(model_calls) = settings.model_calls.clone() {
            match caller
                .unless_stopped(Proxy::open(caller.clone(), model_calls))
                .await
            {
                Ok(Ok(proxy)) => _ = proxies.insert(settings.name.clone(), proxy),
                Ok(Err(error)) => _ = caller.stop(format!("{error:#}")),
                Err(_) => {}
            }
        }
    }
    proxies
}

/// Notes which of the apps' files changed while they ran.
fn review_apps(spec: &RunSpec, store: &Store, run: i64) -> Result<()> {
    let commands = spec
        .pending()
        .into_iter()
        .map(|it| it.0)
        .filter(|it| !it.launch.words.is_empty());
    let names = Vec::from_iter(commands.map(|it| &it.name));
    if names.is_empty() {
        return Ok(());
    }
    for mut invocation in store.invocations(run)? {
        let apps = invocation
            .apps
            .iter_mut()
            .flatten()
            .filter(|(name, _)| names.contains(name));
        let edited = apps.filter_map(|(_, it)| it.review()).last();
        invocation.edited = invocation.edited.or(edited);
        store.save_invocation(run, &invocation)?;
    }
    Ok(())
}

impl Engine<'_> {
    /// Sends every planned trial, with the targets side by side, and then has the judge rate them.
    pub fn send_all(&mut self) -> Result<()> {
        let mut tasks = JoinSet::new();
        for (mut lane, plans) in std::mem::take(&mut self.lanes) {
            let (dispatcher, is_whole, concurrency) =
                (self.dispatcher.clone(), self.may_stop_early, lane.room());
            let sending = async move {
                let settings = &lane.caller.target.settings;
                let (name, target, mut seen) = (
                    settings.name.clone(),
                    Recipient::of(settings),
                    HashSet::new(),
                );
                let mut sent = Ok(());
                for plan in &plans {
                    let points = plan
                        .points_to_send(&name, is_whole, concurrency)
                        .filter(|it| plans.len() == 1 || seen.insert(it.cell.key()));
                    sent = sent.and(
                        dispatcher
                            .send(&mut lane, points.map(|it| plan.trial_for(&it, &target)))
                            .await,
                    );
                }
                sent
            };
            tasks.spawn_on(sending, self.runtime);
        }
        let sent: Result<()> = self
            .runtime
            .block_on(tasks.join_all())
            .into_iter()
            .collect();
        (self.host.observer)(Progress::Finished);
        sent.and_then(|()| self.rate())
    }

    /// Sends one step's trials to the first target. True if it stopped on the way.
    pub fn send(&mut self, trials: impl Iterator<Item = Result<Trial>>) -> Result<bool> {
        let (lane, _) = self.lanes.first_mut().context("there is no target")?;
        self.runtime.block_on(self.dispatcher.send(lane, trials))?;
        Ok(self.dispatcher.has_stopped(lane))
    }

    /// Asks the judge or the attacker. True if it stopped on the way.
    pub fn ask(
        &mut self,
        purpose: Purpose,
        requests: impl Iterator<Item = Result<(i64, Request)>>,
    ) -> Result<bool> {
        let lane = self.side_lane.as_mut().context("there is no one to ask")?;
        self.runtime
            .block_on(self.dispatcher.ask(lane, purpose, requests))?;
        Ok(lane.caller.is_stopped())
    }

    fn rate(&mut self) -> Result<()> {
        let (store, run, host) = (self.store, self.run, self.host);
        let Some(lane) = self
            .side_lane
            .as_ref()
            .filter(|_| !host.stop.is_cancelled())
        else {
            return Ok(());
        };
        let (judge, cells) = (
            lane.caller.target.settings.name.clone(),
            store.unrated(run)?,
        );
        let tell = |sent| (host.observer)(Progress::Rating(&judge, sent, cells.len()));
        tell(0);
        let requests = cells.iter().zip(1..).map(|(cell, sent)| {
            tell(sent);
            Ok((*cell, judge_request(&store.stored_transcript(run, *cell)?)?))
        });
        self.ask(Purpose::Judge, requests)?;
        let left = store.unrated(run)?.len();
        (host.observer)(Progress::Rated(left));
        if left == 0 {
            store.await_judge(run, None)?;
        }
        Ok(())
    }
}
