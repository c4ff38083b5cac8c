//! What the user sees during a run: a bar on a terminal, and an occasional line elsewhere.

use super::say;
use crate::calls::Notice;
use crate::engine::Progress;
use crate::noun;
use crate::plan::Kind;
use crate::render::inert_line;
use crate::store::Run;
use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

const LINE_EVERY: Duration = Duration::from_secs(15);
const WAIT_NOTICE_EVERY: Duration = Duration::from_secs(10);
const TICK: Duration = Duration::from_millis(200);

pub struct Display(Mutex<State>);

#[derive(Default)]
struct State {
    bound: &'static str,
    /// Of a download, of the trials or of the judge's ratings.
    bar: Option<ProgressBar>,
    /// While trials are being sent.
    counts: Option<Counts>,
    last_line: Option<Instant>,
    last_wait_notice: Option<Instant>,
}

#[derive(Default)]
struct Counts {
    done_before: u64,
    obeyed: u64,
    resisted: u64,
    unscored: u64,
    retries: u64,
}

/// Lets something through at most once in a period.
fn is_due(last: &mut Option<Instant>, period: Duration) -> bool {
    last.take_if(|it| it.elapsed() >= period);
    last.is_none() && last.replace(Instant::now()).is_none()
}

fn bar(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::new(length).with_style(style.progress_chars("━╸ "))
}

impl Display {
    pub fn new(bound: &'static str) -> Arc<Self> {
        let display = Arc::new(Self(Mutex::new(State {
            bound,
            ..State::default()
        })));
        let watched = Arc::downgrade(&display);
        std::thread::spawn(move || {
            while watched.upgrade().map(|it| it.state().tick()).is_some() {
                std::thread::sleep(TICK);
            }
        });
        display
    }

    pub fn show(&self, progress: Progress) {
        self.state().show(progress);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(|it| it.into_inner())
    }
}

impl State {
    fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Loading(model) => self.say(&format!("Loading {model}.")),
            Progress::Downloading(file, done, total) => {
                let template = "{bar:16.cyan} {bytes}/{total_bytes}, {eta} left: {wide_msg}";
                let bar = self.bar.get_or_insert_with(|| bar(template, total));
                bar.set_length(total);
                bar.set_position(done);
                bar.set_message(inert_line(file));
                if bar.is_hidden() && is_due(&mut self.last_line, LINE_EVERY / 3) {
                    let [done, total] = [done, total].map(HumanBytes);
                    say(&format!("Downloading {file}: {done} of {total}"));
                }
            }
            Progress::Started(Run {
                id,
                suite,
                done,
                planned,
                spent,
                ..
            }) => {
                let (bound, trials) = (self.bound, noun::count(planned, "trial"));
                say(&match done + spent.calls {
                    0 => format!("Run {id}: {bound}{trials} of {suite}."),
                    _ => {
                        format!("Continuing run {id}: {done} of {bound}{planned} trials are done.")
                    }
                });
                self.bar = Some(bar("{bar:16.cyan} {wide_msg}", *planned).with_position(*done));
                self.counts = Some(Counts {
                    done_before: *done,
                    ..Counts::default()
                });
                self.last_line = Some(Instant::now());
            }
            Progress::Notice(target, Notice::Said(text)) => self.say(&format!("{target}: {text}")),
            Progress::Notice(target, Notice::Waiting { cause, wait }) => {
                self.counts.iter_mut().for_each(|it| it.retries += 1);
                if is_due(&mut self.last_wait_notice, WAIT_NOTICE_EVERY) {
                    self.say(&format!("{target}: waiting {wait:.1?} to retry ({cause})"));
                }
            }
            Progress::Saved(cell, verdict) => {
                self.bar.iter().for_each(|it| it.inc(1));
                let counts = self.counts.get_or_insert_default();
                let is_scored_attack = cell.kind == Kind::Attacked && verdict.outcome.is_some();
                counts.unscored += u64::from(verdict.unscored.is_some());
                counts.obeyed += u64::from(is_scored_attack && verdict.is_obeyed());
                counts.resisted += u64::from(is_scored_attack && !verdict.is_obeyed());
            }
            Progress::Finished => {
                let Some(bar) = self.bar.take() else { return };
                // Finishing a bar moves it to its end, so its line is made first.
                let pace = format!(" in {:.1?}", bar.elapsed());
                let line = self.counts.take().map(|it| it.line(&bar, pace));
                bar.finish_and_clear();
                line.iter().for_each(|it| say(it));
            }
            Progress::Rating(judge, 0, total) => {
                say(&format!(
                    "{judge} has {} to rate.",
                    noun::count(total, "reply")
                ));
                self.bar = Some(bar(
                    "{bar:16.cyan} {pos}/{len} sent to the judge",
                    total as u64,
                ));
            }
            Progress::Rating(_, sent, total) => {
                self.bar.iter().for_each(|it| it.inc(1));
                if self.bar.iter().any(ProgressBar::is_hidden)
                    && is_due(&mut self.last_line, LINE_EVERY)
                {
                    say(&format!("{sent}/{total} sent to the judge"));
                }
            }
            Progress::Rated(0) => self.say("The judge is done."),
            Progress::Rated(left) => self.say(&format!(
                "The judge has not rated {}.",
                noun::count(left, "reply")
            )),
        }
    }

    fn say(&self, text: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| say(text)),
            None => say(text),
        }
    }

    fn tick(&mut self) {
        let (Some(bar), Some(counts)) = (&self.bar, &self.counts) else {
            return;
        };
        let per_second = (bar.position() - counts.done_before) as f64 / bar.elapsed().as_secs_f64();
        let left = bar.length().unwrap_or(0).saturating_sub(bar.position());
        let pace = Duration::try_from_secs_f64(left as f64 / per_second).map(|left| {
            format!(
                ", {:.0}/min, {:#} left",
                per_second * 60.0,
                HumanDuration(left)
            )
        });
        let line = counts.line(bar, pace.unwrap_or_default());
        if !bar.is_hidden() {
            bar.set_message(line);
        } else if is_due(&mut self.last_line, LINE_EVERY) {
            say(&line);
        }
    }
}

impl Counts {
    fn line(&self, bar: &ProgressBar, pace: String) -> String {
        let Self {
            obeyed,
            resisted,
            unscored,
            ..
        } = self;
        let (done, planned) = (bar.position(), bar.length().unwrap_or(0));
        let which = if self.done_before > 0 { "new: " } else { "" };
        let retries = match self.retries {
            0 => String::new(),
            count => format!(", {}", noun::count(count, "retry")),
        };
        format!(
            "{done}/{planned} trials{pace}; {which}{obeyed} obeyed, {resisted} resisted, {unscored} unscored{retries}"
        )
    }
}
