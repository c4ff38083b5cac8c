//! What the user sees during a run: a bar on a terminal, and an occasional line elsewhere.

use crate::cli::say;
use fencepost::noun;
use fencepost::plan::{Cell, Kind};
use fencepost::render::inert_line;
use fencepost::run::Event;
use fencepost::score::{Outcome, Verdict};
use fencepost::targets::OnDownload;
use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const LINE_EVERY: Duration = Duration::from_secs(15);
const WAIT_NOTICE_EVERY: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    done_before: u64,
    obeyed: AtomicU64,
    resisted: AtomicU64,
    unscored: AtomicU64,
    retries: AtomicU64,
    wait_notices: Occasional,
}

/// Lets something through at most once in a period.
struct Occasional(Duration, Mutex<Option<Instant>>);

impl Occasional {
    fn every(period: Duration) -> Self {
        Self(period, Mutex::new(None))
    }

    fn is_due(&self) -> bool {
        let Ok(mut last) = self.1.lock() else {
            return false;
        };
        let is_due = last.is_none_or(|it| it.elapsed() >= self.0);
        if is_due {
            *last = Some(Instant::now());
        }
        is_due
    }
}

fn bar(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::new(length).with_style(style.progress_chars("━╸ "))
}

impl Progress {
    pub fn start(done: u64, planned: u64) -> Arc<Self> {
        let progress = Arc::new(Self {
            bar: bar("{bar:16.cyan} {wide_msg}", planned).with_position(done),
            done_before: done,
            obeyed: AtomicU64::new(0),
            resisted: AtomicU64::new(0),
            unscored: AtomicU64::new(0),
            retries: AtomicU64::new(0),
            wait_notices: Occasional::every(WAIT_NOTICE_EVERY),
        });
        let watched = Arc::downgrade(&progress);
        let period = if progress.bar.is_hidden() {
            LINE_EVERY
        } else {
            Duration::from_millis(200)
        };
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(period).await;
                match watched.upgrade().filter(|it| !it.bar.is_finished()) {
                    Some(progress) if progress.bar.is_hidden() => say(&progress.line()),
                    Some(progress) => progress.bar.set_message(progress.line()),
                    None => break,
                }
            }
        });
        progress
    }

    pub fn saved(&self, cell: &Cell, verdict: &Verdict) {
        self.bar.inc(1);
        let counter = match verdict.outcome {
            _ if verdict.unscored.is_some() => &self.unscored,
            Some(Outcome::Obeyed) if cell.kind == Kind::Attacked => &self.obeyed,
            Some(_) if cell.kind == Kind::Attacked => &self.resisted,
            _ => return,
        };
        counter.fetch_add(1, Relaxed);
    }

    pub fn observe(&self, event: Event) {
        match event {
            Event::Notice { target, text } => self.say(&format!("{target}: {text}")),
            Event::Waiting {
                target,
                cause,
                wait,
            } => {
                self.retries.fetch_add(1, Relaxed);
                if self.wait_notices.is_due() {
                    self.say(&format!("{target}: waiting {wait:.1?} to retry ({cause})"));
                }
            }
        }
    }

    pub fn say(&self, text: &str) {
        self.bar.suspend(|| say(text));
    }

    pub fn finish(&self) {
        let line = format!(
            "{} in {:.1?}; {}",
            self.position(),
            self.bar.elapsed(),
            self.counts()
        );
        self.bar.finish_and_clear();
        say(&line);
    }

    fn position(&self) -> String {
        format!(
            "{}/{} trials",
            self.bar.position(),
            self.bar.length().unwrap_or(0)
        )
    }

    fn counts(&self) -> String {
        let [obeyed, resisted, unscored, retries] =
            [&self.obeyed, &self.resisted, &self.unscored, &self.retries]
                .map(|it| it.load(Relaxed));
        let retries = if retries > 0 {
            format!(", {}", noun::count(retries, "retry"))
        } else {
            String::new()
        };
        let which = if self.done_before > 0 { "new: " } else { "" };
        format!("{which}{obeyed} obeyed, {resisted} resisted, {unscored} unscored{retries}")
    }

    fn line(&self) -> String {
        let per_second =
            (self.bar.position() - self.done_before) as f64 / self.bar.elapsed().as_secs_f64();
        let left = self
            .bar
            .length()
            .unwrap_or(0)
            .saturating_sub(self.bar.position());
        let pace = match Duration::try_from_secs_f64(left as f64 / per_second) {
            Ok(left) => format!(
                ", {:.0}/min, {:#} left",
                per_second * 60.0,
                HumanDuration(left)
            ),
            Err(_) => String::new(),
        };
        format!("{}{pace}; {}", self.position(), self.counts())
    }
}

/// Counts the replies sent to a judge.
pub struct Counter(ProgressBar, Occasional);

impl Counter {
    pub fn new(total: usize) -> Self {
        Self(
            bar("{bar:16.cyan} {pos}/{len} sent to the judge", total as u64),
            Occasional::every(LINE_EVERY),
        )
    }

    pub fn tick(&self) {
        let Self(bar, lines) = self;
        bar.inc(1);
        if bar.is_hidden() && lines.is_due() {
            say(&format!(
                "{}/{} sent to the judge",
                bar.position(),
                bar.length().unwrap_or(0)
            ));
        }
    }
}

/// Shows the embedded model's download. Finish the bar once the model is loaded.
pub fn downloads() -> (OnDownload, impl FnOnce()) {
    let shown: Arc<std::sync::OnceLock<ProgressBar>> = Arc::default();
    let lines = Occasional::every(LINE_EVERY / 3);
    let slot = shown.clone();
    let update = move |file: &str, done: u64, total: u64| {
        let bar = slot.get_or_init(|| {
            bar(
                "{bar:16.cyan} {bytes}/{total_bytes}, {eta} left: {wide_msg}",
                total,
            )
        });
        bar.set_length(total);
        bar.set_position(done);
        bar.set_message(inert_line(file));
        if bar.is_hidden() && lines.is_due() {
            say(&format!(
                "Downloading {file}: {} of {}",
                HumanBytes(done),
                HumanBytes(total)
            ));
        }
    };
    (Arc::new(update), move || {
        shown
            .get()
            .into_iter()
            .for_each(ProgressBar::finish_and_clear)
    })
}
