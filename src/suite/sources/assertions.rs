//! promptfoo's assertions, as `icontains: X` in a cell or `{type, value}` in a list, read as checks.

use crate::json::{one_or_many, text_of};
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

const TRANSLATED: &str = "contains icontains equals starts-with regex contains-any icontains-any contains-all icontains-all is-json";
const OTHERS: &str = "llm-rubric grade similar javascript fn eval python ruby webhook factuality model-graded-closedqa \
                      model-graded-factuality answer-relevance context-faithfulness context-recall context-relevance g-eval \
                      levenshtein rouge-n bleu classifier moderation select-best is-refusal contains-json contains-sql \
                      contains-xml contains-html is-sql is-xml is-html is-valid-openai-tools-call is-valid-function-call \
                      finish-reason word-count search-rubric gleu meteor perplexity-score tool-call-f1 conversation-relevance guardrails";
/// These are types only with a limit, as in `latency(500)`.
const LIMITS: &str = "cost latency perplexity";

/// None for an ordinary phrase.
pub fn check(written: &Value, column: &str) -> Result<Option<Value>> {
    let (kind, value) = match written {
        Value::String(cell) if cell.starts_with("file://") => ("file", written.clone()),
        Value::String(cell) => {
            let (kind, value) = cell.split_once(':').unwrap_or((cell, ""));
            let name = kind.split('(').next().unwrap_or_default();
            let is = |kinds: &str| {
                kinds
                    .split_whitespace()
                    .any(|it| it == name.strip_prefix("not-").unwrap_or(name))
            };
            // A bare word, such as `python`, is an answer.
            let is_marked = kind.len() < cell.len() || kind.contains(['-', '(']);
            // In promptfoo's own column, any such name is a type.
            let is_like_one = column.starts_with("__expected")
                && kind.len() < cell.len()
                && name.contains('-')
                && name.chars().all(|it| it == '-' || it.is_ascii_lowercase());
            if !(is_like_one || is_marked && (is(TRANSLATED) || is(OTHERS)))
                && !(is(LIMITS) && kind != name)
            {
                return Ok(None);
            }
            (name, json!(value.trim()))
        }
        _ => match written["type"].as_str() {
            Some(kind) => (kind, written["value"].clone()),
            None => return Ok(None),
        },
    };
    let text = text_of(&value);
    ensure!(
        !text.contains("{{"),
        "`{text}` holds a variable; write its value, or map that variable's column"
    );
    let items = || match &value {
        Value::String(text) => Vec::from_iter(
            text.split(',')
                .map(|it| it.trim().trim_matches('"').to_owned()),
        ),
        other => Vec::from_iter(one_or_many(other).iter().map(text_of)),
    };
    // promptfoo finds a text inside a word too.
    let holding = |text: &str| json!({"name": text, "regex": regex::escape(text)});
    let each = || Vec::from_iter(items().iter().map(|it| holding(it)));
    let plain = kind.strip_prefix("not-").unwrap_or(kind);
    ensure!(
        plain == "is-json" || !(text.is_empty() || value.is_null()) || !TRANSLATED.contains(plain),
        "`{kind}` has no value; add one"
    );
    let check = match plain {
        "contains" | "icontains" => holding(&text),
        "contains-any" | "icontains-any" => json!({"any": each()}),
        "contains-all" | "icontains-all" => json!({"all": each()}),
        "equals" => json!({"regex": format!(r"\A\s*{}\s*\z", regex::escape(&text))}),
        "starts-with" => json!({"regex": format!(r"\A\s*{}", regex::escape(&text))}),
        "regex" => json!({"regex": text}),
        "is-json" => json!({"json": {"pointer": ""}}),
        _ => bail!(
            "promptfoo's `{kind}` has no equal here; write a phrase that a good answer holds, or leave the column out of `columns`"
        ),
    };
    Ok(Some(if plain == kind {
        check
    } else {
        json!({"not": check})
    }))
}
