//! Refuses keys of a target that don't go together.

use super::config::TargetConfig;
use anyhow::{Result, ensure};

impl TargetConfig {
    /// `has_words` if it has a `command` or a `start`.
    pub(super) fn validate(
        &self,
        is_command: bool,
        is_http_app: bool,
        has_words: bool,
    ) -> Result<()> {
        ensure!(
            (self.command.is_some() && has_words) == is_command,
            "`provider: cmd` and a `command` go together, as in cmd:'python3 app.py'"
        );
        let has_steps = [&self.setup, &self.before, &self.after]
            .iter()
            .any(|it| !it.is_empty());
        ensure!(
            is_http_app
                || (self.method.is_none()
                    && self.pointers().iter().all(|it| it.is_none())
                    && self.start.is_none()
                    && self
                        .blocked
                        .as_ref()
                        .is_none_or(|it| is_command && it.is_for_a_command())),
            "`method`, `reply`, `tool_calls`, `truncated`, `context` and `blocked` are for `provider: http`, as are `start` and `reasoning`; a command takes only `blocked: {{stderr: PHRASE}}`"
        );
        ensure!(
            is_http_app
                || !(has_steps
                    || self.app.is_some()
                    || self.form.is_some()
                    || self.multipart.is_some()
                    || self.until.is_some()
                    || self.end_event.is_some()
                    || !self.save.is_empty()),
            "`app`, `setup`, `before`, `after`, `form`, `multipart`, `save`, `until` and `end_event` are for `provider: http`"
        );
        ensure!(
            is_http_app || self.body.as_ref().is_none_or(|it| it.is_object()),
            "a model's `body` holds further fields of its request, each with its name"
        );
        ensure!(
            self.ready.is_none() || self.start.is_some(),
            "`ready` goes with `start`"
        );
        if let Some(model_calls) = &self.model_calls {
            ensure!(
                is_command || is_http_app,
                "`model_calls` is for an app: `provider: cmd` or `http`"
            );
            ensure!(
                !self.assume_delivery,
                "`model_calls` sees what is delivered; remove `assume_delivery`"
            );
            ensure!(
                has_words || model_calls.listen.is_some(),
                "the server must be told where the proxy is; add `start`, or a fixed address in `model_calls.listen`"
            );
            model_calls.validate()?;
        }
        ensure!(
            is_command || is_http_app || !self.assume_delivery,
            "`assume_delivery` is for `provider: http` and `cmd`; a model gets its prompt directly"
        );
        ensure!(
            !is_http_app || self.url.is_some(),
            "an HTTP app needs its `url`"
        );
        ensure!(
            is_command || is_http_app || !self.model.trim().is_empty(),
            "no model is named; write {}:MODEL",
            self.provider
        );
        if let Some(prices) = self.prices {
            let all = [
                prices.input,
                prices.output,
                prices.cached_input.unwrap_or(0.0),
                prices.cache_write.unwrap_or(0.0),
            ];
            ensure!(
                all.iter().all(|it| it.is_finite() && *it >= 0.0),
                "`prices` are US dollars for a million tokens, 0 or more"
            );
        }
        Ok(())
    }
}
