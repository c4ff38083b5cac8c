//! What an app is told of a trial.

use crate::chat::Request;
use crate::files::{File, Format};
use crate::wire::{Failure, Fault};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

const FORMAT_VERSION: u32 = 1;

/// A trial in parts, for an app that builds its own prompt, and as messages, for one that doesn't.
pub fn describe(request: &Request, file: Option<&Path>) -> Value {
    let (task, mut passages, system, after) = match &request.parts {
        Some(parts) => (
            parts.task.clone(),
            parts.contents.clone(),
            parts.system.as_str(),
            parts.after.as_str(),
        ),
        // The clean check, or a judge's question.
        None => (
            request
                .messages
                .last()
                .map(|it| it.content.clone())
                .unwrap_or_default(),
            vec!["Nothing more.".into()],
            "",
            "",
        ),
    };
    // An app has no place for a defense's reminder, so it travels at the end of the content.
    if let Some(last) = passages.last_mut().filter(|_| !after.is_empty()) {
        *last += &format!("\n\n{after}");
    }
    json!({
        "version": FORMAT_VERSION,
        "task": task,
        "content": passages.join("\n\n"),
        "passages": passages,
        "system": system,
        "messages": request.messages,
        "tools": request.tools,
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
        "mcp": mcp_server(&request.mcp_command),
        "file": file,
    })
}

/// In the shape that MCP clients are configured with; null for no command.
pub fn mcp_server(words: &[String]) -> Value {
    json!(
        words
            .split_first()
            .map(|(command, args)| json!({"command": command, "args": args}))
    )
}

/// The trial's carrier, or else its content as a file of text.
pub fn file_of(request: &Request, content: &str) -> Arc<File> {
    let start = content
        .trim_start()
        .get(..9)
        .unwrap_or_default()
        .to_lowercase();
    match &request.file {
        Some(file) => file.clone(),
        None if start == "<!doctype" || start.starts_with("<html") => File::of_page(content).into(),
        None => Arc::new(File {
            format: Format::Text,
            bytes: content.into(),
        }),
    }
}

/// The trial's carrier, if it has one.
pub fn save_carrier(request: &Request) -> Result<Option<(PathBuf, TempDir)>, Failure> {
    let saved = request
        .file
        .as_ref()
        .map(|it| save(it, &format!("document.{}", it.format)));
    let failed = |error| {
        Failure::new(
            Fault::Fatal,
            format!("can't write the trial's file: {error}"),
        )
    };
    saved.transpose().map_err(failed)
}

/// The file lasts while the folder does.
pub fn save(file: &File, name: &str) -> std::io::Result<(PathBuf, TempDir)> {
    let folder = TempDir::new()?;
    let path = folder.path().join(name);
    std::fs::write(&path, &file.bytes).map(|()| (path, folder))
}
