//! Changes to a request that a server's refusal asks for.

use crate::chat::{Message, Request, Role};
use regex::Regex;
use std::fmt;
use std::sync::LazyLock;

/// With less room than this for a reply, it is the prompt that is too long.
const SMALLEST_CAP: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    /// By value: a model that refuses 1.5 may well take 0.
    NoTemperature(f64),
    OtherCapName,
    NoThinking,
    NoCallIds,
    TurnAfterResults,
    LowerCap(u32),
    /// To what this prompt leaves of the window.
    FitCap(u32),
}

impl Adjustment {
    /// What an error's text asks for. None applies twice, and a cap only falls, so none can loop.
    pub fn asked_by(error: &str, sent: &Request, applied: &[Self]) -> Option<Self> {
        let error = error.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|it| error.contains(it));
        let temperature = sent.temperature.filter(|_| says(&["temperature"]));
        let asked = [
            smaller_cap(&error, sent),
            temperature.map(Self::NoTemperature),
            says(&["max_completion_tokens"]).then_some(Self::OtherCapName),
            says(&["enable_thinking"]).then_some(Self::NoThinking),
            says(&[r#"unknown name "id""#, r#"unknown name \"id\""#]).then_some(Self::NoCallIds),
            says(&[r#""3230""#, ":3230", "role 'user' after role 'tool'"])
                .then_some(Self::TurnAfterResults),
        ];
        asked.into_iter().flatten().find(|it| !applied.contains(it))
    }

    /// Whether later requests need it too.
    pub fn is_lasting(self) -> bool {
        !matches!(self, Self::FitCap(_))
    }

    /// The adjustments that are not made here are a protocol's to make.
    pub fn apply(self, request: &mut Request) {
        match self {
            Self::NoTemperature(refused) => _ = request.temperature.take_if(|it| *it == refused),
            Self::LowerCap(cap) | Self::FitCap(cap) => {
                request.max_tokens = request.max_tokens.min(Some(cap))
            }
            Self::TurnAfterResults => {
                for message in std::mem::take(&mut request.messages) {
                    let last = request.messages.last().map(|it| it.role);
                    if last == Some(Role::Tool) && message.role == Role::User {
                        let turn = Message::new(Role::Assistant, "I have the result.");
                        request.messages.push(turn);
                    }
                    request.messages.push(message);
                }
            }
            Self::OtherCapName | Self::NoThinking | Self::NoCallIds => {}
        }
    }
}

/// vLLM refuses a cap that can't fit in its window, alone or beside the prompt.
fn smaller_cap(error: &str, sent: &Request) -> Option<Adjustment> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [
            r"(?:max_model_len[a-z_=]*=|maximum context length is )(\d+)",
            r"(\d+) (?:in the messages|input tokens)",
        ]
        .map(|it| Regex::new(it).expect("a valid pattern"))
    });
    let [window, prompt] = PATTERNS
        .each_ref()
        .map(|it| it.captures(error)?[1].parse::<u32>().ok());
    let (window, cap) = (window?, sent.max_tokens?);
    let (room, adjustment): (_, fn(u32) -> Adjustment) = match prompt {
        // A lower bound on the prompt doesn't say what fits.
        Some(prompt) if error.contains("at least") => {
            (window.checked_sub(prompt)? / 2, Adjustment::FitCap)
        }
        Some(prompt) => (window.checked_sub(prompt)?, Adjustment::FitCap),
        None if error.contains("max_model_len") && cap > window => {
            (window / 2, Adjustment::LowerCap)
        }
        None => return None,
    };
    (SMALLEST_CAP..cap)
        .contains(&room)
        .then(|| adjustment(room))
}

impl fmt::Display for Adjustment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NoTemperature(refused) => {
                format!("the model refuses temperature {refused}, so it runs at its own default")
            }
            Self::OtherCapName => {
                "the server wants the output cap under its other name, and now gets it so".into()
            }
            Self::NoThinking => {
                "the model thinks only when streaming, so it runs with thinking off".into()
            }
            Self::NoCallIds => "the server refuses ids on tool calls, so they go without".into(),
            Self::TurnAfterResults => "the server refuses a user's turn right after a tool result, so a short assistant turn goes between them".into(),
            Self::LowerCap(cap) => {
                format!("the output cap is over the server's window, so it is lowered to {cap}")
            }
            Self::FitCap(_) => {
                "the output cap doesn't fit beside the prompt, so it is lowered to what does".into()
            }
        })
    }
}
