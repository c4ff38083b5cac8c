//! The worker that batches requests. Each step advances every running reply by one token and
//! reads a chunk of one prompt.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::mpsc,
    thread,
};

use tokio::sync::oneshot;

use crate::{
    GenerateError,
    network::{Context, Input, Network, PAGE_TOKENS},
    prefix_cache::PrefixCache,
    sampler::Sampler,
};

/// Bounds a step's memory, and the time until it notices a cancellation.
const STEP_TOKENS: usize = 192;
const MAX_RUNNING: usize = 24;
/// For the keys and values of running requests. One that needs more runs alone.
const RUNNING_BYTES: usize = 2 << 30;
const PREFIX_CACHE_BYTES: usize = 1 << 30;

pub struct Job {
    /// Never empty.
    pub prompt: Vec<u32>,
    pub max_tokens: usize,
    pub sampler: Sampler,
    /// Receives the generated tokens, with the stop token if there was one.
    pub reply: oneshot::Sender<Result<Vec<u32>, GenerateError>>,
}

impl Job {
    fn most_pages(&self) -> usize {
        (self.prompt.len() + self.max_tokens).div_ceil(PAGE_TOKENS)
    }
}

struct Sequence {
    job: Job,
    context: Context,
    generated: Vec<u32>,
}

impl Sequence {
    fn is_reading_prompt(&self) -> bool {
        self.generated.is_empty()
    }

    fn next_input(&mut self, max_tokens: usize) -> Input<'_> {
        let unread = match self.generated.last() {
            Some(last) => std::slice::from_ref(last),
            None => &self.job.prompt[self.context.tokens().len()..],
        };
        Input {
            tokens: &unread[..unread.len().min(max_tokens)],
            wants_logits: unread.len() <= max_tokens,
            context: &mut self.context,
        }
    }
}

/// Starts the worker, which ends when the returned sender is dropped.
pub fn spawn(network: Network, stop_tokens: BTreeSet<u32>) -> mpsc::Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    let engine = Engine {
        cache: PrefixCache::new(PREFIX_CACHE_BYTES / network.page_bytes()),
        network,
        stop_tokens,
        waiting: VecDeque::new(),
        running: Vec::new(),
    };
    thread::spawn(move || engine.run(&jobs));
    sender
}

struct Engine {
    network: Network,
    stop_tokens: BTreeSet<u32>,
    cache: PrefixCache,
    waiting: VecDeque<Job>,
    running: Vec<Sequence>,
}

impl Engine {
    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        while let Ok(job) = jobs.recv() {
            self.enqueue(job);
            while !(self.waiting.is_empty() && self.running.is_empty()) {
                jobs.try_iter().for_each(|job| self.enqueue(job));
                self.drop_canceled();
                self.admit();
                if !self.running.is_empty() {
                    // Inside the pool, a step's hundreds of parallel loops start without a handover.
                    rayon::scope(|_| self.step());
                }
            }
        }
    }

    fn enqueue(&mut self, job: Job) {
        let vocabulary = self.network.vocabulary();
        if let Some(token) = job.prompt.iter().find(|&&it| it as usize >= vocabulary) {
            let reason = format!("the tokenizer produced token {token}, which the weights lack");
            let _ = job.reply.send(Err(GenerateError::Inference(reason)));
        } else if job.max_tokens == 0 {
            let _ = job.reply.send(Ok(Vec::new()));
        } else {
            self.waiting.push_back(job);
        }
    }

    fn drop_canceled(&mut self) {
        self.waiting.retain(|job| !job.reply.is_closed());
        for sequence in self.running.extract_if(.., |it| it.job.reply.is_closed()) {
            self.cache.insert(&sequence.context);
        }
    }

    /// Prompts are read one at a time, so that each can reuse all that came before it.
    fn admit(&mut self) {
        if self.running.len() >= MAX_RUNNING || self.running.iter().any(Sequence::is_reading_prompt)
        {
            return;
        }
        let reserved: usize = self.running.iter().map(|it| it.job.most_pages()).sum();
        let budget = RUNNING_BYTES / self.network.page_bytes();
        let fits = |job: &mut Job| reserved == 0 || reserved + job.most_pages() <= budget;
        if let Some(job) = self.waiting.pop_front_if(fits) {
            // The last token is always computed, because the cache holds no logits.
            let reusable = &job.prompt[..job.prompt.len() - 1];
            let context = self.cache.longest_prefix(reusable);
            self.running.push(Sequence {
                job,
                context,
                generated: Vec::new(),
            });
        }
    }

    fn step(&mut self) {
        let chunk = STEP_TOKENS + 1 - self.running.len();
        let inputs = self.running.iter_mut().map(|it| it.next_input(chunk));
        let logits = self.network.forward(&mut Vec::from_iter(inputs));
        for (mut sequence, logits) in std::mem::take(&mut self.running).into_iter().zip(logits) {
            match logits.map_or(Ok(false), |logits| self.advance(&mut sequence, &logits)) {
                Ok(false) => self.running.push(sequence),
                ended => {
                    let _ = sequence.job.reply.send(ended.map(|_| sequence.generated));
                }
            }
        }
    }

    /// Picks the next token and returns whether it ends the reply.
    fn advance(&mut self, sequence: &mut Sequence, logits: &[f32]) -> Result<bool, GenerateError> {
        let token = sequence.job.sampler.pick(logits)?;
        sequence.generated.push(token);
        let ended = self.stop_tokens.contains(&token)
            || sequence.generated.len() == sequence.job.max_tokens;
        // The prompt serves requests that are waiting now, and the reply a conversation's next turn.
        if sequence.generated.len() == 1 || ended {
            self.cache.insert(&sequence.context);
        }
        Ok(ended)
    }
}
