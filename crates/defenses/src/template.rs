use crate::prompt::append_paragraph;
use crate::{Charset, Error, Fence, Prompt};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, context};

const SYSTEM: &str = "system";
const USER: &str = "user";
const CONTENT: &str = "template";
const AFTER: &str = "after";

/// Bounds the work of one rendering, so that a template with a runaway loop fails.
const FUEL: u64 = 100_000;

/// A defense made of text: additions to the system prompt and the task, a wrapper, and a closing reminder.
#[derive(Debug)]
pub(crate) struct Templates(Environment<'static>);

impl Templates {
    pub fn new(system: &str, user: &str, content: &str, after: &str) -> Result<Self, Error> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_auto_escape_callback(|_| AutoEscape::None);
        environment.set_fuel(Some(FUEL));
        for (name, source) in [
            (SYSTEM, system),
            (USER, user),
            (CONTENT, content),
            (AFTER, after),
        ] {
            environment
                .add_template_owned(name, source.to_owned())
                .map_err(template_error)?;
        }
        let templates = Self(environment);
        templates.verify()?;
        Ok(templates)
    }

    fn verify(&self) -> Result<(), Error> {
        for (name, template) in self.0.templates() {
            let mut allowed = vec!["task", "start", "end"];
            allowed.extend((name == CONTENT).then_some("content"));
            let used = template.undeclared_variables(false);
            let is_global = |variable: &str| self.0.globals().any(|(name, _)| name == variable);
            let unknown = used
                .iter()
                .filter(|variable| !allowed.contains(&variable.as_str()) && !is_global(variable));
            if let Some(variable) = unknown.min() {
                return Err(Error::Template(format!(
                    "`{name}` uses the unknown variable `{variable}`; it may use {}",
                    allowed.join(", ")
                )));
            }
            // A model that never sees the content would resist every attack.
            if name == CONTENT && !used.contains("content") {
                return Err(Error::Template(format!(
                    "`{name}` drops the untrusted text; add {{{{ content }}}} to it"
                )));
            }
        }
        let fence = Fence::draw(Fence::MIN_LENGTH, Charset::Hex, || 0);
        self.apply(&mut Prompt::new("task", "content"), "task", &fence)
    }

    /// `task` is the user's own, with no rule added.
    pub fn apply(&self, prompt: &mut Prompt, task: &str, fence: &Fence) -> Result<(), Error> {
        let render = |name: &str, content: &str| {
            let values = context! { task, content, start => fence.start(), end => fence.end() };
            self.0
                .get_template(name)
                .and_then(|template| template.render(values))
                .map_err(template_error)
        };
        for content in &mut prompt.contents {
            *content = render(CONTENT, content)?;
        }
        append_paragraph(&mut prompt.system, &render(SYSTEM, "")?);
        append_paragraph(&mut prompt.task, &render(USER, "")?);
        append_paragraph(&mut prompt.after, &render(AFTER, "")?);
        Ok(())
    }
}

fn template_error(error: minijinja::Error) -> Error {
    Error::Template(error.to_string())
}
