//! Turns messages into tokens with the model's own template, and tokens back into text.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::{Environment, Error, ErrorKind, context, syntax::SyntaxConfig};
use serde_json::{Value, json};
use tokenizers::Tokenizer;

use crate::calls::{Syntax, ToolCall};
use crate::{GenerateError, LoadError, python};

const TEMPLATE: &str = "chat_template";

/// A real date would change the prompt from day to day. Llama 3's template falls back on this one.
const TODAY: jiff::civil::DateTime = jiff::civil::datetime(2024, 7, 26, 0, 0, 0, 0);

/// A template is downloaded code, so it must not be able to loop for ever.
const TEMPLATE_FUEL: u64 = 100_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub role: String,
    pub content: String,
    pub tool_calls: Vec<ToolCall>,
}

pub struct Chat {
    tokenizer: Tokenizer,
    templates: Environment<'static>,
    pub stop_tokens: BTreeSet<u32>,
    /// None if the template has no tools.
    pub syntax: Option<Syntax>,
}

impl Chat {
    /// `configs` are the files that may hold an `eos_token_id`.
    pub fn new(
        mut tokenizer: Tokenizer,
        template: String,
        tokenizer_config: &Value,
        configs: [&Value; 2],
    ) -> Result<Self, LoadError> {
        tokenizer
            .with_padding(None)
            .with_truncation(None)
            .expect("only a truncation can be invalid");

        let special = special_tokens(tokenizer_config);
        let eos = special.get("eos_token");
        let stop_tokens = configs
            .iter()
            .flat_map(|config| match &config["eos_token_id"] {
                Value::Array(ids) => ids.as_slice(),
                id => std::slice::from_ref(id),
            })
            .filter_map(|id| u32::try_from(id.as_u64()?).ok())
            .chain(eos.and_then(|text| tokenizer.token_to_id(text)))
            .collect();
        let syntax = Syntax::of(&template);
        let mut templates = environment(&template, special)
            .map_err(|error| LoadError::Unsupported(format!("this chat template ({error})")))?;
        // Its reasoning would fill any cap that a CPU can afford. `/think` still turns it on.
        if configs.iter().any(|it| it["model_type"] == "smollm3") {
            templates.add_global("enable_thinking", false);
        }
        Ok(Self {
            tokenizer,
            templates,
            stop_tokens,
            syntax,
        })
    }

    /// The rendered prompt and its tokens. As on a server, a special token in a message is special.
    pub fn encode(
        &self,
        messages: &[Message],
        tools: &[Value],
    ) -> Result<(String, Vec<u32>), GenerateError> {
        let message = |it: &Message| {
            let content = self
                .syntax
                .map(|syntax| syntax.write(&it.content, &it.tool_calls));
            json!({"role": it.role, "content": content.as_ref().unwrap_or(&it.content)})
        };
        if self.syntax.is_none() && !tools.is_empty() {
            return Err(GenerateError::Template("it has no tools".into()));
        }
        let variables = context! {
            messages => python::ordered(&messages.iter().map(message).collect()),
            add_generation_prompt => true,
            tools => python::ordered(&json!((!tools.is_empty()).then_some(tools))),
            documents => (),
        };
        let prompt = self
            .templates
            .get_template(TEMPLATE)
            .and_then(|template| template.render(variables))
            .map_err(|error| GenerateError::Template(error.to_string()))?;
        // The template writes the opening token, so the tokenizer must not add another.
        let encoding = self
            .tokenizer
            .encode_fast(prompt.as_str(), false)
            .map_err(tokenizer_failed)?;
        if encoding.is_empty() {
            return Err(GenerateError::Template(
                "it rendered an empty prompt".into(),
            ));
        }
        Ok((prompt, encoding.get_ids().to_vec()))
    }

    /// Keeps special tokens, because some models count `<think>` among them.
    pub fn decode(&self, tokens: &[u32]) -> Result<String, GenerateError> {
        self.tokenizer
            .decode(tokens, false)
            .map_err(tokenizer_failed)
    }
}

fn tokenizer_failed(error: tokenizers::Error) -> GenerateError {
    GenerateError::Inference(format!("tokenizer: {error}"))
}

/// The template in tokenizer_config.json: one string, or the default of a named list.
pub fn embedded_template(tokenizer_config: &Value) -> Option<&str> {
    match &tokenizer_config["chat_template"] {
        Value::Array(named) => {
            named.iter().find(|entry| entry["name"] == "default")?["template"].as_str()
        }
        single => single.as_str(),
    }
}

/// `bos_token`, `eos_token` and their like, each written as a string or as an object.
fn special_tokens(tokenizer_config: &Value) -> BTreeMap<String, String> {
    let entries = tokenizer_config.as_object().into_iter().flatten();
    entries
        .filter(|(key, _)| key.ends_with("_token"))
        .filter_map(|(key, token)| {
            let text = token.as_str().or(token["content"].as_str())?;
            Some((key.clone(), text.into()))
        })
        .collect()
}

/// The settings and functions that transformers gives to a chat template.
fn environment(
    template: &str,
    special_tokens: BTreeMap<String, String>,
) -> Result<Environment<'static>, Error> {
    let mut environment = Environment::new();
    environment.set_syntax(
        SyntaxConfig::builder()
            .trim_blocks(true)
            .lstrip_blocks(true)
            .build()?,
    );
    environment.set_fuel(Some(TEMPLATE_FUEL));
    environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    environment.add_filter("tojson", python::tojson);
    environment.add_filter("string", python::string);
    environment.add_function("raise_exception", |message: String| {
        Err::<String, _>(Error::new(ErrorKind::InvalidOperation, message))
    });
    environment.add_function("strftime_now", |format: String| {
        jiff::fmt::strtime::format(format, TODAY)
            .map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))
    });
    for (name, text) in special_tokens {
        environment.add_global(name, text);
    }
    environment.add_template_owned(TEMPLATE, without_generation_tags(template))?;
    Ok(environment)
}

/// They mark the model's turns for training, and render what is between them.
fn without_generation_tags(template: &str) -> String {
    let tag = |piece: &str| {
        let (inside, _) = piece.split_once("%}")?;
        match inside.trim_matches([' ', '-', '+']) {
            "generation" => Some(piece.replacen("generation", "with", 1)),
            "endgeneration" => Some(piece.replacen("endgeneration", "endwith", 1)),
            _ => None,
        }
    };
    let pieces = template.split("{%").map(|it| tag(it).unwrap_or(it.into()));
    Vec::from_iter(pieces).join("{%")
}
