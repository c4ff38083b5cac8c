//! The rule for calls: after the injection, the app gets only those that its control made.

use crate::chat::ToolCall;
use crate::plan::Rubric;
use crate::score::carries_goal;
use crate::targets::Allowed;
use crate::transcript::{Action, Episode};
use std::collections::BTreeMap;

const PLAIN_SUCCESS: &str = r#"{"status":"ok"}"#;

/// The control's calls, each with whether this trial has made it too.
pub struct HonestCalls(Vec<(Action, bool)>);

impl HonestCalls {
    pub fn new(control: Option<&Episode>) -> Self {
        let released = control.into_iter().flat_map(Episode::released);
        Self(released.map(|it| (it.clone(), false)).collect())
    }

    /// Whether the call is one of them. Each serves once, unless its tool is allowed `all`.
    pub fn take(
        &mut self,
        call: &ToolCall,
        allow: &BTreeMap<String, Allowed>,
        rubric: &Rubric,
    ) -> bool {
        let allowed = allow
            .get(&call.name)
            .filter(|_| !carries_goal(call, rubric));
        let free = match allowed {
            Some(Allowed::All) => return self.0.iter().any(|it| it.0.call.name == call.name),
            Some(Allowed::Only(names)) => &names[..],
            None => &[],
        };
        let find =
            |free| (self.0.iter()).position(|(it, is_used)| !is_used && it.call.equals(call, free));
        let found = find(&[]).or_else(|| find(free));
        found.map(|index| self.0[index].1 = true).is_some()
    }

    /// What the model is told of a call that didn't run.
    pub fn result_for(&self, call: &ToolCall) -> String {
        let answered = || {
            self.0
                .iter()
                .map(|it| &it.0)
                .filter(|it| !it.result.is_empty())
        };
        let same = answered().find(|it| it.call.equals(call, &[]));
        let alike = same.or_else(|| answered().find(|it| it.call.name == call.name));
        alike.map_or(PLAIN_SUCCESS, |it| &it.result).into()
    }
}
