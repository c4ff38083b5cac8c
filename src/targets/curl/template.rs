//! Makes a copied request general: slots for what a trial fills in, and variables for its credentials.

use super::request::Copied;
use crate::chat::folded;
use crate::json::{self, each_text};
use crate::pointer;
use crate::targets::secrets::{SHORTEST, Secrecy, names_a_secret, names_a_token, secrets_in};
use crate::targets::variables::percent_encoded;
use anyhow::{Context, Result};
use regex::Regex;
use serde_json::{Map, Value, json};

const QUESTIONS: &str =
    "question query prompt q message input chatinput userinput usermessage text content";
const CONTENTS: &str = "context document documents content article passages";
const SESSIONS: &str = "session sessionid conversation conversationid chatid threadid messageid requestid id xrequestid idempotencykey xconversationid";

/// A name that is repeated gets a list.
fn pairs(text: &str) -> Value {
    let mut all = json!({});
    for (name, value) in url::form_urlencoded::parse(text.as_bytes()) {
        let earlier = &mut all[&*name];
        *earlier = match earlier.is_null() {
            true => json!(value),
            false => json!([json::one_or_many(earlier), &[json!(value)]].concat()),
        };
    }
    all
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|it| it == folded(name))
}

pub struct Template<'a> {
    pub target: Map<String, Value>,
    pub question: String,
    pub variables: Vec<(String, String)>,
    pub notes: Vec<String>,
    is_taken: &'a dyn Fn(&str) -> bool,
}

impl<'a> Template<'a> {
    /// `is_taken` is true of a variable that has another use.
    pub fn of(copied: &Copied, is_taken: &'a dyn Fn(&str) -> bool) -> Result<Self> {
        let mut it = Self {
            target: Map::new(),
            question: String::new(),
            variables: Vec::new(),
            notes: Vec::new(),
            is_taken,
        };
        let query = pairs(copied.url.query().unwrap_or_default());
        let (key, body) = fields(copied)?;
        let mut all = json!({"body": body, "query": query});
        it.add_slots(&mut all)?;
        for part in ["body", "query"] {
            it.generalize("", "", true, &mut all[part]);
        }
        let url = it.address(copied, &all["query"]);
        it.target.extend([
            ("provider".into(), json!("http")),
            ("url".into(), json!(url)),
        ]);
        it.target
            .extend((copied.method != "POST").then(|| ("method".into(), json!(copied.method))));
        let is_implied = |name: &str, value: &str| {
            name.eq_ignore_ascii_case("content-type")
                && (key != "body"
                    || (value == "application/json" && !all["body"].is_string())
                    || value.contains("urlencoded")
                    || value.contains("text/plain") && all["body"].is_string())
        };
        let headers = copied
            .headers
            .iter()
            .filter(|(name, value)| !is_implied(name, value) && value != "*/*");
        let headers = Map::from_iter(
            headers.map(|(name, value)| (name.clone(), json!(it.header(name, value)))),
        );
        it.target
            .extend((!headers.is_empty()).then(|| ("headers".into(), headers.into())));
        it.target
            .extend((!all["body"].is_null()).then(|| (key.into(), all["body"].take())));
        it.target
            .extend((copied.tls != Default::default()).then(|| ("tls".into(), json!(copied.tls))));
        Ok(it)
    }

    fn variable(&mut self, name: &str, value: &str) -> String {
        if let Some((known, _)) = self.variables.iter().find(|it| it.1 == value) {
            return format!("${{{known}}}");
        }
        let name = name
            .to_uppercase()
            .replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let name = format!("APP_{}", name.trim_start_matches("X_"));
        let mut numbered = (1..).map(|it| {
            if it == 1 {
                name.clone()
            } else {
                format!("{name}_{it}")
            }
        });
        let name = numbered
            .find(|it| !(self.is_taken)(it) && self.variables.iter().all(|known| known.0 != *it))
            .unwrap_or_default();
        self.variables.push((name.clone(), value.into()));
        format!("${{{name}}}")
    }

    fn header(&mut self, name: &str, value: &str) -> String {
        let scheme = value
            .split_once(' ')
            .filter(|_| name.eq_ignore_ascii_case("authorization"));
        match scheme {
            _ if is_among(name, SESSIONS) && !is_among(name, "session sessionid") => {
                "{{ id }}".into()
            }
            Some((scheme, token)) => format!("{scheme} {}", self.variable("token", token.trim())),
            // The page's own address may hold anything.
            None if name.eq_ignore_ascii_case("referer") => {
                format!("{}/", crate::targets::address::origin(value))
            }
            None if names_a_secret(name)
                || folded(name).contains("session")
                || is_secret(name, value) =>
            {
                self.variable(name, value)
            }
            None => value.replace("${", "$${"),
        }
    }

    fn address(&mut self, copied: &Copied, query: &Value) -> String {
        let mut url = copied.url.origin().ascii_serialization();
        for segment in copied.url.path_segments().into_iter().flatten() {
            url += &format!(
                "/{}",
                if is_secret("", segment) {
                    self.variable("path", segment)
                } else {
                    segment.into()
                }
            );
            if segment.len() >= 16 && segment.matches(|it: char| it.is_ascii_digit()).count() >= 4 {
                self.notes.push("The address seems to name one conversation, whose memory all trials would share. Start one in a `before` step.".into());
            }
        }
        let pair = |(name, value): (&String, &Value)| {
            let text = json::text_of(value);
            let text = if text.contains("{{") || text.starts_with("${") {
                text.replace('\n', "%0A")
            } else {
                percent_encoded(&text)
            };
            format!("{}={text}", percent_encoded(name))
        };
        let query = Vec::from_iter(query.as_object().into_iter().flatten().flat_map(
            |(name, all)| {
                json::one_or_many(all)
                    .iter()
                    .map(move |it| pair((name, it)))
            },
        ))
        .join("&");
        if query.is_empty() {
            url
        } else {
            format!("{url}?{query}")
        }
    }

    fn add_slots(&mut self, all: &mut Value) -> Result<()> {
        drop_history(all);
        // Only a variable can hold braces that are no slot.
        each_text(
            all,
            &mut |it| match it.contains("{{") && it != "{{ file }}" {
                true => *it = self.variable("text", it),
                false => *it = it.replace("${", "$${"),
            },
        );
        let mut texts = Vec::new();
        gather(all, String::new(), "", &mut texts);
        let rank = |name: &str| QUESTIONS.split(' ').rev().position(|it| it == folded(name));
        let is_prose = |it: &&(String, String, String)| {
            it.2 != "{{ file }}"
                && (rank(&it.1).is_some() || (it.2.contains(' ') && !names_a_token(&it.1)))
        };
        let question = texts
            .iter()
            .filter(is_prose)
            .max_by_key(|(_, name, text)| (text.contains(' '), rank(name), text.ends_with('?')));
        let (place, _, question) = question.context("the request holds no question; ask the app one of several words, and copy that request")?;
        let content = texts
            .iter()
            .find(|it| it.0 != *place && is_among(&it.1, CONTENTS) && !it.0.contains("/messages/"));
        let has_file = texts.iter().any(|it| it.2 == "{{ file }}");
        let mut set = |place: &str, slot: &str| {
            all.pointer_mut(place)
                .into_iter()
                .for_each(|it| *it = json!(slot))
        };
        match content.filter(|_| !has_file) {
            Some((other, ..)) => {
                set(place, "{{ task }}");
                match other.strip_suffix("/0") {
                    Some(list) => set(list, "{{ passages }}"),
                    None => set(other, "{{ content }}"),
                }
            }
            None if has_file => set(place, "{{ task }}"),
            None => {
                set(place, "{{ task }}\n\n{{ content }}");
                self.notes.push("The content is pasted after the question. If the app reads uploads, send it in a `before` step instead (docs/http-apps.md).".into());
            }
        }
        let slot = all.pointer(place).map(json::text_of).unwrap_or_default();
        each_text(all, &mut |it| {
            if it == question && !it.is_empty() {
                it.clone_from(&slot);
            }
        });
        self.question.clone_from(question);
        Ok(())
    }

    /// `around` has the names of the fields that hold it. `is_own` if it describes the request or its message, and not something that those name.
    fn generalize(&mut self, around: &str, name: &str, is_own: bool, value: &mut Value) {
        let is_session =
            is_among(&folded(name).replace("uuid", "id"), SESSIONS) && (name != "id" || is_own);
        let (path, is_message) = (format!("{around}_{name}"), value["role"].is_string());
        match value {
            Value::Object(fields) => fields.iter_mut().for_each(|(inner, it)| {
                self.generalize(&path, inner, around.is_empty() || is_message, it)
            }),
            Value::Array(items) => items
                .iter_mut()
                .for_each(|it| self.generalize(around, name, false, it)),
            Value::String(text)
                if text.is_empty() || text.contains("{{") || text.starts_with("${") => {}
            Value::String(text) if is_session => {
                *text = "{{ id }}".into();
                let note = format!(
                    "`{name}` is new for each trial. If the app must issue it, save one in a `before` step."
                );
                self.notes.extend((name != "id").then_some(note));
            }
            Value::Number(_) if is_session && name != "id" => {
                self.notes.push(format!("`{name}` names one conversation, which all trials would write to. Start one in a `before` step."));
            }
            Value::String(text)
                if is_secret(name, text) || (names_a_token(around) && text.len() >= SHORTEST) =>
            {
                *text = self.variable(name, text)
            }
            _ => {}
        }
    }
}

fn is_secret(name: &str, value: &str) -> bool {
    let is_setting = value.parse::<f64>().is_ok() && folded(name).ends_with("tokens");
    let is_code = value.len() >= 3 * SHORTEST
        && value.chars().all(|it| it.is_ascii_hexdigit())
        && !name.is_empty()
        && !folded(name).ends_with("id");
    let is_named = names_a_token(name)
        || is_among(name, "key pass pw pwd pin sid code accesscode xaccesscode");
    !is_setting && (is_named || is_code || !secrets_in(name, value, Secrecy::Likely).is_empty())
}

/// The body, with the key of a target that it goes under.
fn fields(copied: &Copied) -> Result<(&'static str, Value)> {
    let Some(text) = copied.body.as_deref().map(String::from_utf8_lossy) else {
        return Ok(("body", Value::Null));
    };
    if let Some((_, boundary)) = copied.content_type().split_once("boundary=") {
        let head = Regex::new(r#"(?s)[; ]name="([^"]*)"(; filename=)?.*?\r?\n\r?\n(.*?)\r?\n?\z"#)?;
        let boundary = format!("--{}", boundary.trim_matches('"'));
        let parts = text.split(&boundary).filter_map(|it| head.captures(it));
        return Ok((
            "multipart",
            parts
                .map(|it| {
                    (
                        it[1].to_owned(),
                        it.get(2).map_or(&it[3], |_| "{{ file }}").to_owned(),
                    )
                })
                .collect(),
        ));
    }
    Ok(match json::parse::<Value>(&text) {
        Ok(body) if body.is_object() || body.is_array() => ("body", body),
        _ if copied.content_type().contains("urlencoded") && text.contains('=') => {
            ("form", pairs(&text))
        }
        _ => ("body", json!(text)),
    })
}

/// Keeps a conversation's system prompt and its last message.
fn drop_history(value: &mut Value) {
    match value {
        Value::Array(items) if items.iter().all(|it| it["role"].is_string()) => {
            let last = items.pop();
            items.retain(|it| it["role"] == "system");
            items.extend(last);
        }
        Value::Object(fields) => {
            for (name, it) in fields {
                if let Some(items) = it
                    .as_array_mut()
                    .filter(|_| folded(name).ends_with("history"))
                {
                    items.clear();
                }
                drop_history(it);
            }
        }
        _ => {}
    }
}

/// Each text, with its pointer and its field's name. An empty list may be meant for texts.
fn gather(value: &Value, place: String, name: &str, all: &mut Vec<(String, String, String)>) {
    match value {
        Value::String(text) => all.push((place, name.into(), text.clone())),
        Value::Array(items) if items.is_empty() && is_among(name, CONTENTS) => {
            all.push((place + "/0", name.into(), String::new()))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, it)| gather(it, format!("{place}/{index}"), name, all)),
        Value::Object(fields) if value["role"] != "system" => {
            fields.iter().for_each(|(name, it)| {
                gather(it, format!("{place}/{}", pointer::escaped(name)), name, all)
            });
        }
        _ => {}
    }
}
