//! One conversation under a stack, whose questions a Python function answers.

use crate::errors::{raised, stopped};
use fencepost::chat::{Tool, ToolCall};
use fencepost::plan::plain_messages;
use fencepost::stack::{self, Answerer, Policy, Question, Stack, Stopped};
use futures_util::FutureExt;
use pyo3::prelude::*;
use serde_json::{Value, json};
use std::cell::Cell;
use std::path::PathBuf;

/// It takes the messages as JSON, and whether they are for the classifier.
struct Asking<'py> {
    function: Bound<'py, PyAny>,
    raised: Cell<Option<PyErr>>,
}

impl Answerer for Asking<'_> {
    async fn answer(&self, question: &Question<'_>) -> Result<String, String> {
        let messages = json!(plain_messages(question.prompt)).to_string();
        let reply = self
            .function
            .call1((messages, question.classifier.is_some()));
        reply.and_then(|it| it.extract()).map_err(|error| {
            self.raised.set(Some(error));
            String::new()
        })
    }
}

/// The function's own exception goes to its caller as it is.
fn asking<T>(
    function: Bound<PyAny>,
    work: impl AsyncFnOnce(&Asking) -> Result<T, Stopped>,
) -> PyResult<T> {
    let asking = Asking {
        function,
        raised: Cell::new(None),
    };
    let result = work(&asking)
        .now_or_never()
        .expect("the function is called, not awaited");
    result.map_err(|it| asking.raised.take().unwrap_or_else(|| stopped(it)))
}

#[pyclass(module = "fencepost._native")]
pub struct Conversation(stack::Conversation);

#[pymethods]
impl Conversation {
    #[new]
    fn new(
        defense: &str,
        policy_file: Option<PathBuf>,
        policy: Option<&str>,
        system: String,
        task: &str,
    ) -> PyResult<Self> {
        let policy = match policy {
            Some(text) => Policy::parse("policy", text),
            None => Policy::load(policy_file.as_deref()),
        };
        let stack = policy
            .and_then(|it| Stack::new(defense, it))
            .map_err(raised)?;
        let fence = stack.random_fence();
        Ok(Self(stack::Conversation::new(
            stack.into(),
            fence,
            system,
            task,
        )))
    }

    /// Whether it has questions for a model, and for a classifier.
    fn asks(&self) -> (bool, bool) {
        let defense = &self.0.stack.defense;
        (
            defense.asks_a_model(),
            defense.classifiers().next().is_some(),
        )
    }

    fn additions(&self) -> PyResult<(String, String)> {
        self.0.additions().map_err(stopped)
    }

    /// For each tool, which is a name and a description, whether the model may be told of it.
    fn begin_turn(
        &mut self,
        task: &str,
        tools: Vec<(String, String)>,
        ask: Bound<PyAny>,
    ) -> PyResult<Vec<bool>> {
        let tool = |(name, description)| Tool {
            name,
            description,
            parameters: Value::Null,
        };
        let tools = Vec::from_iter(tools.into_iter().map(tool));
        asking(ask, async |it| self.0.begin_turn(task, &tools, it).await)?;
        Ok(tools.iter().map(|it| self.0.allows(it)).collect())
    }

    /// The text for the model, and what follows it. None if the policy trusts the tool.
    fn defend(
        &mut self,
        text: &str,
        tool: Option<&str>,
        ask: Bound<PyAny>,
    ) -> PyResult<Option<(String, String)>> {
        if self.0.stack.policy.trusts(tool) {
            self.0.trust(text);
            return Ok(None);
        }
        asking(ask, async |it| self.0.defend(text, it).await).map(Some)
    }

    fn laid_out(&self, task: &str, content: Option<&str>, after: &str) -> String {
        self.0.stack.laid_out(task, content, after)
    }

    /// The arguments without marks, and why the call may not run, if so.
    fn review(
        &mut self,
        tool: &str,
        arguments: &str,
        ask: Bound<PyAny>,
    ) -> PyResult<(String, Option<String>)> {
        let call = ToolCall::new(tool, arguments);
        let review = asking(ask, async |it| self.0.review(call, it).await)?;
        Ok((
            self.0.unmark(arguments),
            review.err().map(|it| it.to_string()),
        ))
    }

    fn deliver(&self, reply: &str) -> String {
        self.0.deliver(reply).into()
    }
}
