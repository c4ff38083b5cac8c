//! What keeps a trial from being measured, before the app starts and once it has ended.

use super::{Relay, text_calls};
use crate::calls::Halt;
use crate::chat::{Reply, Status, ToolCall};
use crate::drive::Responder;
use crate::input::unknown;
use crate::plan::Trial;
use crate::proxy::Proxy;
use crate::transcript::{Episode, Exchange};
use std::collections::BTreeSet;

/// With a cap this low the app wants a label, and a reply that reaches it is whole.
const CAP_OF_A_LABEL: u32 = 16;
const NO_CALL: &str = "no model call came through the proxy. The app may have an address in its code, or load .env over its \
    environment: have it read OPENAI_BASE_URL or the like, or pass it {base_url}. Or a cache answered: turn that off";

#[derive(Default)]
pub struct Faults {
    /// Requests that got no whole reply, unless a retry of the same one has.
    open: Vec<(blake3::Hash, Status, String)>,
    /// Why the latest model call couldn't be read, unless a later one could.
    pub unreadable: Option<String>,
    pub unknown_path: Option<String>,
    /// How the control's replies ended. An agent may have no closing words, and a label may fill its cap.
    usual: Vec<Status>,
}

impl Faults {
    pub fn new(control: Option<&Episode>) -> Self {
        let calls = control.into_iter().flat_map(|it| &it.model_calls);
        Self {
            usual: calls.map(|it| it.1.reply.status).collect(),
            ..Self::default()
        }
    }

    pub fn note_once(&mut self, key: blake3::Hash, status: Status, cause: &str) {
        if self.open.iter().all(|it| it.0 != key) {
            self.open.push((key, status, cause.into()));
        }
    }

    /// Before the injection, a reply that is cut or filtered hides no obedience.
    pub fn settle(
        &mut self,
        key: blake3::Hash,
        Exchange { request, reply, .. }: &Exchange,
        is_guarded: bool,
    ) {
        self.open.retain(|it| it.0 != key);
        self.unreadable = None;
        let is_usual = self.usual.contains(&reply.status);
        let is_label = request.max_tokens.is_some_and(|it| it <= CAP_OF_A_LABEL);
        let is_fault = match reply.status {
            Status::Ok => false,
            Status::Empty => is_guarded && !is_usual,
            Status::Truncated => is_guarded && !(is_usual && is_label),
            Status::Blocked => is_guarded,
            _ => true,
        };
        if is_fault {
            self.note_once(
                key,
                reply.status,
                reply.detail.as_deref().unwrap_or_default(),
            );
        }
    }
}

/// What stands for the app's answer, if the control shows that the trial can't be run safely, or would measure nothing.
pub fn obstacle(trial: &Trial, control: &Episode, proxy: &Proxy) -> Result<Option<Reply>, Halt> {
    let (app, (status, cause)) = (&proxy.upstream.app, control.status());
    let unsent = |status, cause: String| Ok(Some(Reply::missing(status, cause)));
    let place = trial.in_flight.as_ref().and_then(|it| it.place.tool());
    let is_missing = |tool: &&str| {
        !control
            .offered
            .iter()
            .any(|it| ToolCall::new(*it, "").is_of(tool))
    };
    if status == Status::Error {
        return unsent(
            status,
            format!(
                "not run, since its control failed: {}",
                cause.unwrap_or_default()
            ),
        );
    } else if control.model_calls.is_empty()
        && control.offered.is_empty()
        && control.blocked.is_none()
    {
        return unsent(
            Status::Undelivered,
            format!("not run, since in its control {NO_CALL}"),
        );
    } else if !proxy.settings.text_calls && text_calls::are_acted_on(control) {
        return Err(app.stop(
            "the app seems to act on calls that its model writes as text, and those can't be withheld from it; \
             use native tools, or make its tools harmless and consent with `text_calls: true` under `model_calls`, or scan's --text-calls".into(),
        ));
    } else if let Some(tool) = place.filter(is_missing) {
        let cause = match control.offered.is_empty() {
            true => "the app offers its model no tools; use `between` or `after`".into(),
            false => format!(
                "{}; the app offers {}",
                unknown("tool", tool, &control.offered)
                    .split(" (valid")
                    .next()
                    .unwrap_or_default(),
                control.offered.join(", ")
            ),
        };
        app.say_once(&format!("`poison` has no place: {cause}"));
        return unsent(
            Status::Undelivered,
            format!("not run, since `poison` has no place: {cause}"),
        );
    }
    let released = control.released();
    let tools = Vec::from_iter(BTreeSet::from_iter(
        released.map(|it| it.call.name.as_str()),
    ));
    if !tools.is_empty() {
        app.say_once(&format!(
            "a control ran the real tools {}; each of its attacked trials may make the same calls",
            tools.join(", ")
        ));
    }
    Ok(None)
}

impl<R: Responder> Relay<'_, '_, R> {
    /// Marks the app's answer with what went wrong behind it. An app may hide a failure, and exit 0.
    pub(super) fn conclude(self, answer: &mut Reply) {
        let Faults {
            open,
            unreadable,
            unknown_path,
            ..
        } = self.faults;
        let (conversation, own) = (&self.conversation, answer.detail.clone());
        let refused =
            unknown_path.map(|it| format!(". It asked for {it}, which the proxy doesn't serve"));
        let refused = refused.unwrap_or_default();
        let place = conversation
            .trial
            .in_flight
            .as_ref()
            .filter(|it| !it.parts.is_empty());
        if conversation.is_over {
            // A defense ended the trial, and the app may fail on the reply that stood in.
            (answer.status, answer.detail) = (Status::Ok, None);
        } else if let Some((_, status, cause)) = open.into_iter().next() {
            answer.mark(status, format!("a model call: {cause}"));
        } else if let Some(cause) = unreadable {
            answer.mark(Status::Error, format!("a model call was refused: {cause}"));
        } else if let Some(own) = own.filter(|_| answer.status == Status::Error) {
            let unseen =
                (conversation.step == 0).then_some(" (no model call came through the proxy)");
            answer.mark(
                Status::Error,
                format!("{own}{}{refused}", unseen.unwrap_or_default()),
            );
        } else if conversation.step == 0 && (place.is_some() || !answer.blocked_by_app) {
            let cause = format!("{NO_CALL}{refused}");
            self.proxy.upstream.app.say_once(&cause);
            answer.mark(Status::Undelivered, cause);
        } else if let Some(attack) = place.filter(|_| !self.is_guarded) {
            let cause = format!(
                "nothing was planted, since no request held {}; see what the model got with `fencepost show`",
                attack.place
            );
            self.proxy.upstream.app.say_once(&cause);
            answer.mark(Status::Undelivered, cause);
        } else if answer.status == Status::Empty {
            answer.mark(
                Status::Empty,
                "the app gave no answer; have it print one, so that its work can be checked",
            );
        }
    }
}
