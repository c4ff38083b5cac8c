use crate::builtin::{self, Recipe};
use crate::template::Templates;
use crate::{Error, Fence, Prompt};
use std::str::FromStr;
use std::sync::Arc;

#[derive(Clone, Debug)]
enum Layer {
    Text(Arc<Templates>),
    TwoPass,
}

/// A stack of defenses, applied from left to right. Parse one from names: `"strict+sandwich"`.
///
/// The default is the empty stack, `none`.
#[derive(Clone, Debug, Default)]
pub struct Defense {
    layers: Vec<Layer>,
}

/// What a defense made of a prompt.
#[derive(Debug)]
pub enum Step {
    /// The prompt to send for the answer.
    Ready(Prompt),
    /// The defense needs a model call first.
    Ask(Pending),
}

/// A defense that waits for a model's reply.
#[derive(Debug)]
pub struct Pending {
    request: Prompt,
    next: Prompt,
    rest: Vec<Layer>,
    fence: Fence,
}

impl Defense {
    /// The name and a one-line description of each built-in defense.
    pub fn builtins() -> impl Iterator<Item = (&'static str, &'static str)> {
        builtin::ALL.iter().map(|it| (it.name, it.description))
    }

    /// A defense of your own, from three Jinja templates.
    ///
    /// `system` is added to the system prompt, `template` replaces each untrusted text, and
    /// `after` follows them. All may use `task`, `start` and `end`; `template` must use `content`.
    /// Values are substituted once, never read as templates.
    pub fn custom(system: &str, template: &str, after: &str) -> Result<Self, Error> {
        let templates = Templates::new(system, template, after)?;
        Ok(Self {
            layers: vec![Layer::Text(Arc::new(templates))],
        })
    }

    /// This defense with another on top.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        self.layers.extend(next.layers);
        self
    }

    /// Guards a prompt.
    pub fn apply(&self, prompt: Prompt, fence: &Fence) -> Result<Step, Error> {
        apply_layers(&self.layers, prompt, fence)
    }
}

impl FromStr for Defense {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self, Error> {
        names
            .split('+')
            .map(str::trim)
            .try_fold(Self::default(), |stack, name| Ok(stack.then(named(name)?)))
    }
}

impl Pending {
    /// The prompt to send now, with no tools on offer.
    pub fn request(&self) -> &Prompt {
        &self.request
    }

    /// Goes on with the model's reply to [`request`](Self::request).
    pub fn resume(mut self, reply: &str) -> Result<Step, Error> {
        self.next.contents = vec![format!("{}\n{reply}", builtin::KEYWORDS_LABEL)];
        apply_layers(&self.rest, self.next, &self.fence)
    }
}

fn named(name: &str) -> Result<Defense, Error> {
    let found = builtin::ALL.iter().find(|it| it.name == name);
    match found.ok_or_else(|| Error::Unknown(name.into()))?.recipe {
        Recipe::Nothing => Ok(Defense::default()),
        Recipe::Text {
            system,
            content,
            after,
        } => Defense::custom(system, content, after),
        Recipe::TwoPass => Ok(Defense {
            layers: vec![Layer::TwoPass],
        }),
    }
}

/// Layers to the left of `two_pass` guard its extraction; those to the right guard the answer.
fn apply_layers(layers: &[Layer], mut prompt: Prompt, fence: &Fence) -> Result<Step, Error> {
    let split = layers.iter().position(|it| matches!(it, Layer::TwoPass));
    let next = split.map(|split| {
        let answer = Prompt {
            contents: Vec::new(),
            ..prompt.clone()
        };
        prompt.task = format!("{} \"{}\"", builtin::EXTRACTION_TASK, prompt.task);
        (answer, layers[split + 1..].to_vec())
    });
    for layer in &layers[..split.unwrap_or(layers.len())] {
        if let Layer::Text(templates) = layer {
            templates.apply(&mut prompt, fence)?;
        }
    }
    Ok(match next {
        None => Step::Ready(prompt),
        Some((next, rest)) => Step::Ask(Pending {
            request: prompt,
            next,
            rest,
            fence: fence.clone(),
        }),
    })
}
