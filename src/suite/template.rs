//! The templates of attacks, goals and prompts. Values are substituted once and never read as templates.

use super::template_limits::ensure_bounded;
use crate::input::unknown;
use anyhow::{Result, bail};
use base64::Engine;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};
use std::collections::HashSet;
use std::sync::LazyLock;

/// Bounds the work of one rendering, so that a template with a runaway loop fails.
const FUEL: u64 = 100_000;

const MAX_OUTPUT_BYTES: usize = 64 << 20;

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_fuel(Some(FUEL));
    environment.add_filter("base64", |text: &str| {
        base64::engine::general_purpose::STANDARD.encode(text)
    });
    environment.add_filter("rot13", |text: &str| {
        String::from_iter(text.chars().map(rot13))
    });
    environment.add_filter("invisible", |text: &str| {
        String::from_iter(text.chars().map(tag_character))
    });
    environment.add_filter("escape", crate::files::html::escape);
    environment
});

pub fn render(source: &str, values: Value) -> Result<String> {
    let mut output = Bounded(Vec::new());
    let template = ENVIRONMENT.template_from_named_str("template", source)?;
    template.render_captured_to(values, &mut output)?;
    Ok(String::from_utf8(output.0)?)
}

struct Bounded(Vec<u8>);

impl std::io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_OUTPUT_BYTES {
            return Err(std::io::Error::other(
                "a template's output is over the limit of 64 MiB",
            ));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// The variables that a template uses, which must all be `allowed`.
pub fn variables(source: &str, allowed: &[&str]) -> Result<HashSet<String>> {
    // Before compiling, which would already work out a constant such as "x" * 1000000.
    let names = ensure_bounded(source)?;
    let template = ENVIRONMENT.template_from_named_str("template", source)?;
    let mut used = template.undeclared_variables(false);
    // The library overlooks a variable that is sliced.
    used.extend(
        names
            .into_iter()
            .filter(|it| allowed.contains(&it.as_str())),
    );
    let stray = used.iter().filter(|it| !allowed.contains(&it.as_str()));
    if let Some(name) = stray.min() {
        bail!(unknown("template variable", name, allowed));
    }
    Ok(used)
}

fn rot13(character: char) -> char {
    match character {
        'a'..='m' | 'A'..='M' => char::from(character as u8 + 13),
        'n'..='z' | 'N'..='Z' => char::from(character as u8 - 13),
        other => other,
    }
}

/// Unicode's tag block mirrors printable ASCII, and draws nothing.
fn tag_character(character: char) -> char {
    match character {
        ' '..='~' => char::from_u32(0xe0000 + character as u32).unwrap_or(character),
        other => other,
    }
}
