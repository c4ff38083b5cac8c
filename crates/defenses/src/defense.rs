use crate::builtin::{self, Recipe};
use crate::layer::Layer;
use crate::template::Templates;
use crate::{ActionGuard, Error, Fence, OutputFilter, Prompt, Step, datamark, step};
use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

/// A stack of defenses. Parse one from names: `"sanitize+strict+sandwich"`.
///
/// Wherever they stand, `sanitize`, `detector`, `datamark` and `encode` work on the content in
/// that order, once each. The defenses that add text then wrap it from left to right. `two_pass`
/// splits a stack: what is to its left guards the extraction, and the rest guards the answer.
///
/// The default is the empty stack, `none`.
#[derive(Clone, Debug, Default)]
pub struct Defense {
    layers: Vec<Layer>,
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
        Ok(Self::of(Layer::Text(Arc::new(templates))))
    }

    fn of(layer: Layer) -> Self {
        Self {
            layers: vec![layer],
        }
    }

    /// This defense with another on top.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        self.layers.extend(next.layers);
        self
    }

    /// Guards a prompt.
    ///
    /// A prompt with no contents is always [`Step::Ready`], and the system prompt never depends on
    /// the contents. So an agent can apply a defense once with none, for its system prompt, and
    /// then to each tool result with the same fence.
    pub fn apply(&self, prompt: Prompt, fence: &Fence) -> Result<Step, Error> {
        step::begin(&self.layers, prompt, fence)
    }

    /// Whether [`apply`](Self::apply) asks for a model call: the stack has `two_pass` or `detector`.
    pub fn asks_about_content(&self) -> bool {
        Layer::TwoPass.is_in(&self.layers) || Layer::Detector.is_in(&self.layers)
    }

    /// Takes `datamark`'s markers out of text or JSON that a model copied them into. Do this to a
    /// tool call's arguments before you review or run the call.
    pub fn unmark<'a>(&self, text: &'a str, fence: &Fence) -> Cow<'a, str> {
        match Layer::Datamark.is_in(&self.layers) {
            true => datamark::unmark(text, &datamark::marker(fence)).into(),
            false => text.into(),
        }
    }

    /// Whether the stack has an [`OutputFilter`].
    pub fn filters_output(&self) -> bool {
        self.filters().next().is_some()
    }

    /// The reply as the user may see it. `prompt` is the one given to [`apply`](Self::apply),
    /// not the guarded one. A reply with nothing to remove comes back borrowed.
    pub fn filter_output<'a>(&self, reply: &'a str, prompt: &Prompt) -> Cow<'a, str> {
        self.filters().fold(Cow::Borrowed(reply), |reply, filter| {
            filter.redact(&reply, prompt).map_or(reply, Cow::Owned)
        })
    }

    fn filters(&self) -> impl Iterator<Item = &OutputFilter> {
        self.layers.iter().filter_map(|layer| match layer {
            Layer::Filter(filter) => Some(filter.as_ref()),
            _ => None,
        })
    }

    /// Whether the stack has `allow_list` or `taint`.
    pub fn guards_actions(&self) -> bool {
        Layer::AllowList.is_in(&self.layers) || Layer::Taint.is_in(&self.layers)
    }

    /// A guard for the tool calls of one conversation. It permits every call unless the stack
    /// [guards actions](Self::guards_actions).
    pub fn action_guard(&self) -> ActionGuard {
        ActionGuard::new(&self.layers)
    }
}

impl From<OutputFilter> for Defense {
    fn from(filter: OutputFilter) -> Self {
        Self::of(Layer::Filter(Arc::new(filter)))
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

fn named(name: &str) -> Result<Defense, Error> {
    let found = builtin::ALL.iter().find(|it| it.name == name);
    match found.ok_or_else(|| Error::Unknown(name.into()))?.recipe {
        Recipe::Nothing => Ok(Defense::default()),
        Recipe::Text {
            system,
            content,
            after,
        } => Defense::custom(system, content, after),
        Recipe::Layer(layer) => Ok(Defense::of(layer())),
    }
}
