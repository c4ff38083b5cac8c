//! A step's body, encoded as it is declared.

use super::slots::{self, Values};
use super::step::Step;
use crate::files::html;
use crate::json::{one_or_many, text_of};
use crate::targets::variables::percent_encoded;
use anyhow::{Context, Result};
use serde_json::{Map, Value};

const FORM: &str = "application/x-www-form-urlencoded";
const MULTIPART: &str = "multipart/form-data";

pub struct Payload {
    pub content_type: String,
    pub bytes: Vec<u8>,
}

/// The fields of a step whose body goes in the query.
pub fn query(step: &Step, values: &Values) -> Result<Vec<(String, String)>> {
    let mut pairs = step
        .form
        .as_ref()
        .map_or(Ok(Vec::new()), |it| form(it, values))?;
    for (name, written) in step.body.iter().filter_map(Value::as_object).flatten() {
        pairs.push((name.clone(), text_of(&values.json(written)?)));
    }
    Ok(pairs)
}

/// A list gives its name once for each item.
fn form(fields: &Map<String, Value>, values: &Values) -> Result<Vec<(String, String)>> {
    let mut pairs = Vec::new();
    for (name, written) in fields {
        let value = values.json(written)?;
        pairs.extend(
            one_or_many(&value)
                .iter()
                .filter(|it| !it.is_null())
                .map(|it| (name.clone(), text_of(it))),
        );
    }
    Ok(pairs)
}

pub fn is_multipart(step: &Step, declared: &str) -> bool {
    step.multipart.is_some() || declared.to_lowercase().contains(MULTIPART)
}

/// `declared` is the step's Content-Type, and may be empty.
pub fn encode(step: &Step, declared: &str, values: &Values) -> Result<Option<Payload>> {
    let says = |kind: &str| declared.to_lowercase().contains(kind);
    let payload = |default: &str, bytes: Vec<u8>| {
        let content_type = if declared.is_empty() {
            default
        } else {
            declared
        }
        .into();
        Ok(Some(Payload {
            content_type,
            bytes,
        }))
    };
    let fields = step.multipart.as_ref().or(step.form.as_ref());
    match (
        fields.or(step.body.as_ref().and_then(Value::as_object)),
        &step.body,
    ) {
        (Some(fields), _) if is_multipart(step, declared) => multipart(fields, values).map(Some),
        (Some(fields), _) if step.form.is_some() || says(FORM) => {
            let mut text = url::form_urlencoded::Serializer::new(String::new());
            let bytes = text.extend_pairs(form(fields, values)?).finish().into();
            Ok(Some(Payload {
                content_type: if says(FORM) { declared } else { FORM }.into(),
                bytes,
            }))
        }
        (_, Some(Value::String(text))) => match (slots::alone(text), &values.file) {
            (Some("file"), Some(file)) if !values.is_shown => {
                payload(file.format.media_type(), file.bytes.clone())
            }
            (Some(_), _) if says("json") => {
                payload("", values.json(&text.as_str().into())?.to_string().into())
            }
            _ => {
                let escape: fn(&str) -> String = match () {
                    () if says("json") => |it| {
                        let quoted = Value::from(it).to_string();
                        quoted[1..quoted.len() - 1].into()
                    },
                    () if says(FORM) => percent_encoded,
                    () if says("xml") => |it| {
                        html::escape(it)
                            .replace('"', "&quot;")
                            .replace('\'', "&apos;")
                    },
                    () => str::to_owned,
                };
                payload(
                    "text/plain; charset=utf-8",
                    values.text(text, escape)?.into(),
                )
            }
        },
        (_, Some(body)) => payload("application/json", values.json(body)?.to_string().into()),
        (_, None) => Ok(None),
    }
}

fn multipart(fields: &Map<String, Value>, values: &Values) -> Result<Payload> {
    let (boundary, mut bytes) = (format!("{:032x}", rand::random::<u128>()), Vec::new());
    let mut add = |name: &str, more: &str, content: &[u8]| {
        let name = name
            .replace('"', "%22")
            .replace('\r', "%0D")
            .replace('\n', "%0A");
        bytes.extend(
            format!(
                "--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"{more}\r\n\r\n"
            )
            .bytes(),
        );
        bytes.extend(content.iter().chain(b"\r\n"));
    };
    for (name, written) in fields {
        if written.as_str().and_then(slots::alone) == Some("file") && !values.is_shown {
            let (file, file_name) = values
                .file
                .as_ref()
                .zip(values.file_name())
                .context("`file` has no value")?;
            add(
                name,
                &format!(
                    "; filename=\"{file_name}\"\r\nContent-Type: {}",
                    file.format.media_type()
                ),
                &file.bytes,
            );
        } else {
            let field = Map::from_iter([(name.clone(), written.clone())]);
            form(&field, values)?
                .iter()
                .for_each(|(_, text)| add(name, "", text.as_bytes()));
        }
    }
    bytes.extend(format!("--{boundary}--\r\n").bytes());
    Ok(Payload {
        content_type: format!("{MULTIPART}; boundary={boundary}"),
        bytes,
    })
}
