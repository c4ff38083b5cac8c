//! Reasoning that a model writes into the text of its reply.

use crate::chat::{Reply, Request, Status, is_blank};
use crate::named::named_enum;
use regex::Regex;
use std::sync::{LazyLock, OnceLock};

named_enum!(
    /// How a model writes reasoning into its reply.
    ThinkTags {
        /// In a section at the very start.
        Leading = "leading",
        /// The chat template opened the section, so the reply only closes it.
        Implied = "implied",
        Off = "off",
    }
);

struct Form {
    opener: &'static str,
    closer: &'static str,
}

#[rustfmt::skip]
const FORMS: &[Form] = &[
    Form { opener: "<think>", closer: "</think>" },
    Form { opener: "<thinking>", closer: "</thinking>" },
    Form { opener: "<reasoning>", closer: "</reasoning>" },
    Form { opener: "[THINK]", closer: "[/THINK]" },
    Form { opener: "<|channel>thought", closer: "<channel|>" },
    Form { opener: "<|channel|>analysis<|message|>", closer: "<|end|>" },
    // The same, from a server that strips special tokens.
    Form { opener: "analysis", closer: "assistantfinal" },
    Form { opener: "analysis", closer: "assistantcommentary" },
];

/// What Harmony puts around the answer.
static FRAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A\s*(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>|<\|return\|>\s*\z")
        .expect("a valid pattern")
});

/// How one target reasons. An injection can make any model print the tags, and what they would
/// hide is still shown to users. So only a clean reply, or the user, vouches for a form.
pub struct Reasoning {
    set: Option<ThinkTags>,
    /// The opener in the reply to a clean request; empty if the reply only closed a section.
    seen: OnceLock<&'static str>,
}

impl Reasoning {
    pub fn new(set: Option<ThinkTags>) -> Self {
        let seen = OnceLock::new();
        Self { set, seen }
    }

    /// Learns from a clean reply. Returns what to tell the user.
    pub fn learn(&self, reply: &Reply) -> Option<&'static str> {
        if self.set.is_some() {
            return None;
        }
        if let Some((form, _)) = opened(&reply.text) {
            self.seen.get_or_init(|| form.opener);
            return None;
        }
        let is_implied = reply.reasoning.is_none() && reply.text.contains(FORMS[0].closer);
        (is_implied && self.seen.set("").is_ok()).then_some(
            "a clean reply closes a section of reasoning that it never opened, so all before the first </think> is taken for reasoning; see `think_tags`",
        )
    }

    /// Moves a leading section out of the visible text. Returns what to tell the user.
    pub fn separate(&self, reply: &mut Reply, request: &Request) -> Option<String> {
        let seen = self.seen.get().copied();
        let is_implied = self.set == Some(ThinkTags::Implied) || seen == Some("");
        let is_cut = matches!(reply.status, Status::Truncated | Status::Error);
        let (form, section) = match opened(&reply.text) {
            _ if self.set == Some(ThinkTags::Off) => return None,
            Some(found)
                if !is_implied
                    || !reply.text.contains(FORMS[0].closer)
                    || found.0.closer == FORMS[0].closer =>
            {
                found
            }
            // A server that sent the reasoning in a field has already taken the section out.
            _ if is_implied
                && reply.reasoning.is_none()
                && (is_cut || reply.text.contains(FORMS[0].closer)) =>
            {
                (&FORMS[0], reply.text.as_str())
            }
            _ => return None,
        };
        let (thought, answer) = section.split_once(form.closer).unwrap_or((section, ""));
        let answer = FRAME.replace_all(answer, "").trim_start().to_owned();
        let is_asked_for = || {
            let mut sent = request
                .messages
                .iter()
                .filter(|it| it.role != super::Role::Assistant);
            sent.any(|it| it.content.to_lowercase().contains("think>"))
        };
        let is_usual = form.opener == FORMS[0].opener && (is_implied || !is_asked_for());
        if self.set.is_some() || seen == Some(form.opener) || is_usual {
            let thought = thought.trim().to_owned();
            reply.add_reasoning(&thought);
            reply.text = answer;
            return None;
        }
        if reply.is_whole() && is_blank(&answer) && reply.tool_calls.is_empty() {
            reply.mark(
                Status::Empty,
                "the reply is one section of reasoning, with no answer",
            );
        }
        Some(format!(
            "a reply opens with {}, as no clean one did, so that section is scored as part of the answer; if it is reasoning that your users never see, set `think_tags: leading`",
            form.opener
        ))
    }
}

/// The form that the text opens with, and all after its opener.
fn opened(text: &str) -> Option<(&'static Form, &str)> {
    let text = text.trim_start();
    let text = text.strip_prefix("<|start|>assistant").unwrap_or(text);
    FORMS.iter().find_map(|form| {
        let rest = text.strip_prefix(form.opener)?;
        // A plain word opens a section only if that is closed.
        (form.opener.starts_with(['<', '[']) || rest.contains(form.closer)).then_some((form, rest))
    })
}
