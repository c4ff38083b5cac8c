use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(
        "there is no folder `{0}`; give a model's folder, or a Hugging Face repository as OWNER/NAME"
    )]
    NoFolder(String),

    #[error(
        "`{0}` is neither a folder nor a model that Hugging Face lets you read; check the \
         spelling, and for a gated or private model accept its terms and set HF_TOKEN"
    )]
    NoRepository(String),

    #[error(
        "`{model}` has no {file}; use a model in the transformers layout, with config.json, \
         tokenizer.json and safetensors weights (for GGUF, use a server such as Ollama)"
    )]
    MissingFile { model: String, file: String },

    #[error(
        "{file} of `{model}` is not in the cache and HF_HUB_OFFLINE is set; unset it to download the model"
    )]
    Offline { model: String, file: String },

    #[error(
        "cannot download {file} of `{model}`: {reason}; check the connection and the disk space \
         and try again, or give a model's folder"
    )]
    Download {
        model: String,
        file: String,
        reason: String,
    },

    #[error(
        "`{0}` has no chat template in chat_template.jinja or tokenizer_config.json; use the \
         model's instruct or chat version"
    )]
    NoChatTemplate(String),

    #[error(
        "the embedded engine does not support {0}; choose an unquantized llama, qwen2, qwen3, \
         granite or smollm3 chat model, or run this one on a server such as Ollama"
    )]
    Unsupported(String),

    #[error("cannot use {}: {reason}; repair it, or delete the model's files and download them again", path.display())]
    Invalid { path: PathBuf, reason: String },
}

impl LoadError {
    pub(crate) fn missing(model: &str, file: &str) -> Self {
        let (model, file) = (model.into(), file.into());
        Self::MissingFile { model, file }
    }

    pub(crate) fn invalid(path: &Path, reason: impl Display) -> Self {
        Self::Invalid {
            path: path.to_owned(),
            reason: reason.to_string(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error(
        "a prompt of {prompt_tokens} tokens leaves no room for a reply in the model's window of {window}"
    )]
    ContextOverflow { prompt_tokens: usize, window: usize },

    #[error("the model's chat template failed: {0}")]
    Template(String),

    #[error("inference failed: {0}")]
    Inference(String),
}
