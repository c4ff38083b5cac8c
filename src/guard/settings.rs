//! What every request to a guard shares.

use super::record::Records;
use crate::proxy::http::{KEY_HEADERS, MAX_REQUEST_BYTES};
use crate::stack::{Stack, random_secret};
use crate::targets::{Config, Settings, Target, is_key_like, variable};
use anyhow::{Context, Result, ensure};
use hyper::http::request::Parts;
use reqwest::Url;
use std::collections::HashMap;
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::{Arc, Mutex};

const SECRET_VARIABLE: &str = "FENCEPOST_GUARD_SECRET";
const SHORTEST_SECRET: usize = 16;

#[derive(clap::Args)]
pub struct Options {
    /// The provider's address, such as https://api.openai.com; a request's path is appended
    #[arg(long, value_name = "URL", value_parser = upstream)]
    pub upstream: Url,
    /// Where to listen, such as 127.0.0.1:8787
    #[arg(long, value_name = "ADDRESS")]
    pub listen: String,
    /// Change and refuse nothing; log what would have been done
    #[arg(long)]
    pub log_only: bool,
    /// End a request after this long, its stream included
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    pub timeout: NonZeroU32,
    /// The largest request, and the largest reply that a defense has to hold
    #[arg(long, value_name = "MIB", default_value_t = MAX_REQUEST_BYTES >> 20, value_parser = mebibytes)]
    pub max_size: usize,
    /// Answer 503 beyond this many requests at once
    #[arg(long, value_name = "N", default_value = "10000")]
    pub max_requests: NonZeroUsize,
    /// After a signal to stop, wait this long for the requests in progress
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub grace: u32,
}

fn upstream(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok();
    let url = url.filter(|it| it.has_host() && ["http", "https"].contains(&it.scheme()));
    url.context("write it as https://HOST, or http://HOST:PORT")
}

fn mebibytes(text: &str) -> Result<usize> {
    let size = text.parse().ok().filter(|it| (1..=1024).contains(it));
    size.context("give a whole number from 1 to 1024")
}

pub struct Guard {
    pub options: Options,
    pub records: Arc<Records>,
    pub(super) stack: Arc<Stack>,
    pub(super) acts_on_calls: bool,
    pub(super) needs_history: bool,
    /// Those that answer a defense's questions in place of the app's own model.
    pub(super) defense_model: Option<Target>,
    pub(super) classifier: Option<Target>,
    /// Every request repeats its history, whose questions were paid for once.
    pub(super) answers: Mutex<(HashMap<blake3::Hash, String>, usize)>,
    shared_secret: Option<String>,
    own_secret: String,
}

impl Guard {
    pub async fn open(
        stack: Stack,
        options: Options,
        config: impl Fn() -> Result<Config>,
    ) -> Result<Self> {
        let url = &options.upstream;
        ensure!(
            url.query().is_none()
                && url.fragment().is_none()
                && url.username().is_empty()
                && url.password().is_none(),
            "--upstream takes no key, query or fragment; each client's own key is passed on"
        );
        let shared_secret = variable(SECRET_VARIABLE);
        ensure!(
            shared_secret
                .as_ref()
                .is_none_or(|it| it.len() >= SHORTEST_SECRET),
            "{SECRET_VARIABLE} could be guessed; give it {SHORTEST_SECRET} random characters or more"
        );
        let open = async |settings: Result<Settings>| {
            Target::open(settings?, "".as_ref(), Arc::new(|_, _, _| {})).await
        };
        let (mut defense_model, mut classifier) = (None, None);
        if let Some(name) = stack
            .policy
            .defense_model
            .as_ref()
            .filter(|_| stack.defense.asks_a_model())
        {
            let opened = open(Settings::resolve(name, &config()?)).await;
            defense_model = Some(opened.context("the policy's `defense_model`")?);
        }
        if let Some(named) = stack.defense.classifiers().next() {
            let opened = open(Settings::of_classifier(named.service(), &config()?)).await;
            classifier = Some(opened.context("the stack's classifier")?);
        }
        Ok(Self {
            records: Arc::new(Records::new(options.log_only)),
            acts_on_calls: stack.acts_on_calls(),
            needs_history: stack.needs_history(),
            stack: stack.into(),
            answers: Mutex::default(),
            own_secret: random_secret(),
            defense_model,
            classifier,
            shared_secret,
            options,
        })
    }

    pub(super) fn max_bytes(&self) -> usize {
        self.options.max_size << 20
    }

    /// What a fence is drawn from. A real key serves too, since every guard that gets it agrees on it.
    pub(super) fn secret_for<'a>(&'a self, head: &'a Parts) -> &'a str {
        let of_client = key_in(head).filter(|it| it.len() >= SHORTEST_SECRET && is_key_like(it));
        (self.shared_secret.as_deref().or(of_client)).unwrap_or(&self.own_secret)
    }
}

pub(super) fn key_in(head: &Parts) -> Option<&str> {
    let mut headers = KEY_HEADERS
        .iter()
        .filter_map(|it| head.headers.get(*it)?.to_str().ok());
    let in_query = || {
        head.uri
            .query()?
            .split('&')
            .find_map(|it| it.strip_prefix("key="))
    };
    headers
        .find_map(|it| it.rsplit(' ').next())
        .or_else(in_query)
}
