use crate::builtin::{self, Recipe};
use crate::layer::Layer;
use crate::template::Templates;
use crate::{ActionGuard, Classifier, Error, Fence, OutputFilter, Prompt, Step, datamark, step};
use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

/// A stack of defenses. Parse one from names: `"sanitize+strict+sandwich"`.
///
/// Wherever they stand, `sanitize`, `excise`, a [`Classifier`], `detector`, `datamark` and `encode`
/// work on the content in that order. The defenses that add text then wrap it from left to right. `two_pass`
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
        Templates::new(system, "", template, after).map(Self::of_text)
    }

    /// A rule of your own in the user's message, after the task. It is a template like `system`.
    pub fn user_rule(rule: &str) -> Result<Self, Error> {
        Templates::new("", rule, builtin::UNCHANGED, "").map(Self::of_text)
    }

    fn of_text(templates: Templates) -> Self {
        Self::of(Layer::Text(Arc::new(templates)))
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

    /// Whether [`apply`](Self::apply) asks for a call: the stack has `two_pass`, `detector`,
    /// `excise` or a [`Classifier`].
    pub fn asks_about_content(&self) -> bool {
        self.has_any([Layer::TwoPass, Layer::Detector, Layer::Excise])
            || self.classifiers().next().is_some()
    }

    /// Whether it has any question for a model: about content, tools or calls.
    pub fn asks_a_model(&self) -> bool {
        self.has_any([
            Layer::TwoPass,
            Layer::Detector,
            Layer::Excise,
            Layer::AllowList,
            Layer::ActionJudge,
        ])
    }

    /// Whether the stack has `action_judge`, which asks a model about each call.
    pub fn judges_calls(&self) -> bool {
        self.has_any([Layer::ActionJudge])
    }

    /// Those in the stack.
    pub fn classifiers(&self) -> impl Iterator<Item = &Classifier> {
        self.layers.iter().filter_map(|layer| match layer {
            Layer::Classifier(classifier) => Some(classifier.as_ref()),
            _ => None,
        })
    }

    fn has_any(&self, kinds: impl IntoIterator<Item = Layer>) -> bool {
        kinds.into_iter().any(|it| it.is_in(&self.layers))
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

    /// Whether the stack has `allow_list`, `taint` or `action_judge`.
    pub fn guards_actions(&self) -> bool {
        self.has_any([Layer::AllowList, Layer::Taint, Layer::ActionJudge])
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

impl From<Classifier> for Defense {
    fn from(classifier: Classifier) -> Self {
        Self::of(Layer::Classifier(Arc::new(classifier)))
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
        Recipe::UserRule(rule) => {
            Templates::new("", rule, builtin::FENCED, "").map(Defense::of_text)
        }
        Recipe::Layer(layer) => Ok(Defense::of(layer())),
    }
}
