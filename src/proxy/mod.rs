//! Stands where an app expects its model's API. It carries calls; `drive` decides what they may hold.

mod call;
pub mod http;
mod listener;
mod upstream;

pub use call::{Arrival, ModelCall, Response};
pub use upstream::{Prepared, Upstream};

use crate::calls::Caller;
use crate::targets::{ModelCalls, Server, standing_tokens};
use anyhow::{Result, ensure};
use listener::Listener;
use std::sync::Arc;
use tokio::sync::mpsc;

/// That of one target.
pub struct Proxy {
    pub settings: ModelCalls,
    pub upstream: Arc<Upstream>,
    /// For an app whose trials all call one address.
    shared: Option<Listener>,
    _server: Option<Server>,
}

/// The calls of one trial. Once it is dropped, no call reaches that trial.
pub struct Inbox {
    pub base_url: String,
    pub arrivals: mpsc::Receiver<Arrival>,
    _own: Option<Listener>,
}

impl Proxy {
    /// Starts the app's server, if it has one. That may call its model before any trial.
    pub async fn open(app: Arc<Caller>, settings: ModelCalls) -> Result<Self> {
        let upstream = Arc::new(Upstream::new(app.clone()));
        let (mut shared, mut server) = (None, None);
        if app.target.settings.has_one_address() {
            let is_ours = !app.target.settings.launch.words.is_empty();
            let tokens = if is_ours {
                Vec::new()
            } else {
                standing_tokens()
            };
            let listener = Listener::bind(settings.listen, tokens, upstream.clone()).await?;
            let named = app.target.settings.upstream.as_ref();
            ensure!(
                named.is_none_or(|it| !upstream::is_at(it, settings.listen)),
                "`upstream` has the proxy's own address; give it the model's"
            );
            if !is_ours {
                app.say_once(&format!(
                    "listening for its model calls at http://{}",
                    listener.address
                ));
            }
            server = app.target.start_server(Some(&listener.base_url())).await?;
            shared = Some(listener);
        }
        Ok(Self {
            settings,
            upstream,
            shared,
            _server: server,
        })
    }

    /// Whether others than fencepost may be using the app.
    pub fn is_open_to_others(&self) -> bool {
        self.upstream.app.target.settings.launch.words.is_empty()
    }

    pub async fn inbox(&self) -> Result<Inbox> {
        let own = match self.shared {
            Some(_) => None,
            None => Some(Listener::bind(None, Vec::new(), self.upstream.clone()).await?),
        };
        let listener = own
            .as_ref()
            .or(self.shared.as_ref())
            .expect("one of the two listens");
        Ok(Inbox {
            base_url: listener.base_url(),
            arrivals: listener.begin_trial(),
            _own: own,
        })
    }
}
