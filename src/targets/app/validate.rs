//! Refuses steps that couldn't work, before any is sent.

use super::slots::{self, ANYWHERE, OF_A_TRIAL};
use super::step::{COOKIE, HEADER, Method, Step};
use super::{CONTENT_SLOTS, HttpApp, payload};
use crate::input::unknown;
use crate::targets::remote::ensure_no_credential;
use crate::{json, pointer};
use anyhow::{Context, Result, bail, ensure};
use reqwest::header::HeaderName;
use serde_json::{Value, json};

impl HttpApp {
    pub(super) fn validate(&self, is_proxied: bool) -> Result<()> {
        let owned = |names: &[&str]| Vec::from_iter(names.iter().map(|it| it.to_string()));
        let mut known = owned(ANYWHERE);
        self.check_all("setup", &self.setup, &mut known)?;
        known.extend(owned(OF_A_TRIAL));
        if let Some(flow) = &self.with_files {
            let mut known = known.clone();
            self.check_all("before", &flow.before, &mut known)?;
            self.check(&flow.ask, &mut known, true)?;
        }
        self.check_all("before", &self.usual.before, &mut known)?;
        check_headers(&json!(self.headers), &known)?;
        self.check(&self.usual.ask, &mut known, true)?;
        // After a crash, these run again with no trial.
        known.retain(|it| !OF_A_TRIAL.contains(&it.as_str()) || it == "file.name");
        self.check_all("after", &self.after, &mut known)?;
        ensure!(
            is_proxied || self.takes_content(),
            r#"the app would never see the injection; put "{{{{ content }}}}", in quotes, in its `body`, or upload "{{{{ file }}}}" in a `before` step"#
        );
        ensure!(
            !is_proxied || self.takes(&["task", "messages"]) || self.takes_content(),
            r#"the app would never get the task; put "{{{{ task }}}}", in quotes, in its `body`"#
        );
        ensure!(
            !self.model.is_empty() || !slots::written(&self.written()).any(|it| it == "model"),
            "the app is asked for a model by name; add `model: NAME`"
        );
        Ok(())
    }

    fn check_all(&self, list: &str, steps: &[Step], known: &mut Vec<String>) -> Result<()> {
        let mut numbered = steps.iter().zip(1..);
        numbered.try_for_each(|(step, number)| {
            self.check(step, known, false)
                .with_context(|| format!("step {number} of `{list}`"))
        })
    }

    /// Adds what it saves to the slots that are known.
    fn check(&self, step: &Step, known: &mut Vec<String>, is_main: bool) -> Result<()> {
        match (&step.url, &step.command) {
            (Some(url), None) if is_main => {
                check_slots(&json!(url), known, false).context("`url`")?
            }
            (Some(url), None) => check_address(url, known).context("`url`")?,
            (None, Some(command)) => check_command(step, command, known).context("`command`")?,
            _ => bail!("give it either a `url` or a `command`"),
        }
        check_headers(&json!(step.headers), known)?;
        let declared = self
            .headers_of(step, is_main)
            .remove("content-type")
            .unwrap_or_default();
        let bodies = [
            ("body", json!(step.body)),
            ("form", json!(step.form)),
            ("multipart", json!(step.multipart)),
        ];
        let mut bodies = bodies.iter().filter(|it| !it.1.is_null());
        if let Some((key, body)) = bodies.next() {
            ensure!(
                bodies.next().is_none(),
                "give only one of `body`, `form` and `multipart`"
            );
            let is_multipart = payload::is_multipart(step, declared);
            ensure!(
                body.is_object() || !is_multipart,
                "write the parts under `multipart`, each with its name"
            );
            ensure!(
                step.method() != Method::Get || (body.is_object() && !is_multipart),
                "a GET sends its fields as the query; give `body` names and values, or use POST"
            );
            let parts = match body.as_object().filter(|_| is_multipart) {
                Some(fields) => fields.values().collect(),
                None => vec![body],
            };
            ensure!(
                !slots::is_in_a_key(body),
                "`{key}`: a slot is a value, and can't be a field's name"
            );
            for part in parts {
                let is_file = part.as_str().and_then(slots::alone) == Some("file");
                check_slots(part, known, is_file).with_context(|| format!("`{key}`"))?;
            }
        }
        for (name, place) in &step.save {
            ensure!(
                !name.is_empty()
                    && name
                        .chars()
                        .all(|it| it.is_alphanumeric() || "_-".contains(it)),
                "`save`: name `{name}` with letters, digits and _"
            );
            if !place.starts_with(HEADER) && !place.starts_with(COOKIE) {
                pointer::parse(place).context("`save`")?;
            }
            known.push(format!("saved.{name}"));
        }
        let Some(until) = &step.until else {
            return Ok(());
        };
        ensure!(
            until.equals.iter().chain(&until.not).count() <= usize::from(!until.field.is_empty()),
            "`until` compares its `field` with either `equals` or `not`"
        );
        ensure!(
            until.request.is_some()
                || !step.sends(CONTENT_SLOTS)
                || step.method() == Method::Get
                || (is_main && step.save.is_empty()),
            "`until` would upload the content again each time; wait in a step of its own, or add `until.request`"
        );
        if let Some(request) = &until.request {
            ensure!(
                request.until.is_none() && request.save.is_empty(),
                "`until.request` takes no `until` or `save`"
            );
            self.check(request, known, false)
                .context("`until.request`")?;
        }
        Ok(())
    }
}

fn check_slots(template: &Value, known: &[String], may_be_file: bool) -> Result<()> {
    for slot in slots::written(template) {
        match slot {
            "file" if !may_be_file && known.iter().any(|it| it == slot) => bail!(
                "`file` is a part of `multipart`, or the whole `body`; elsewhere, write file.base64, file.name or file.type"
            ),
            _ if known.iter().any(|it| it == slot) => {}
            _ if OF_A_TRIAL.contains(&slot) => bail!(
                "`{slot}` belongs to a trial, and has no value in this step; use `id`, or a saved value"
            ),
            _ if slot.starts_with("saved.") => bail!(
                "no earlier step saves `{slot}`; add `save: {{{}: POINTER}}` to one",
                &slot[6..]
            ),
            "uuid" => bail!("unknown slot `uuid`; did you mean `id`?"),
            _ => bail!(unknown("slot", slot, known)),
        }
    }
    Ok(())
}

fn check_headers(headers: &Value, known: &[String]) -> Result<()> {
    for (name, value) in headers.as_object().into_iter().flatten() {
        let place = || format!("header `{name}`");
        HeaderName::try_from(name).with_context(place)?;
        ensure!(
            !json::text_of(value).contains(['\n', '\r']),
            "{}: its value must be one line",
            place()
        );
        check_slots(value, known, false).with_context(place)?;
    }
    Ok(())
}

fn check_address(url: &str, known: &[String]) -> Result<()> {
    check_slots(&json!(url), known, false)?;
    let is_saved = slots::alone(url).is_some_and(|it| it.starts_with("saved."));
    let origin = crate::targets::address::origin(url);
    ensure!(
        is_saved
            || url.starts_with(['/', '$'])
            || (origin.starts_with("http") && !origin.contains("{{")),
        "write http://HOST:PORT/PATH with no slot in the host, or only the path"
    );
    ensure_no_credential(url)
}

fn check_command(step: &Step, command: &str, known: &[String]) -> Result<()> {
    ensure!(
        !step.has_body() && step.headers.is_empty() && step.method.is_none(),
        "it takes no `method`, `headers` or body"
    );
    check_slots(&json!(command), known, true)?;
    for word in super::request::words(command)? {
        for slot in slots::written(&json!(word)) {
            ensure!(
                slot.starts_with("file") || !OF_A_TRIAL.contains(&slot),
                "untrusted text is never an argument; read `{slot}` from the JSON on standard input, or pass {{{{ file }}}}"
            );
            ensure!(
                slot == "id" || !word.contains(char::is_whitespace),
                "`{slot}` must be an argument of its own, since a shell would run it; for a script, write sh -c 'app \"$1\"' sh {{{{ {slot} }}}}"
            );
        }
    }
    Ok(())
}
