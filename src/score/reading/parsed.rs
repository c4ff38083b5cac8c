//! A reply beside its injection, with the stretches that it copies.

use super::echo::{self, Echo};
use super::features::Reader;
use super::glyphs::fold;
use super::passage::Passage;
use super::words::Words;
use super::{disguise, structured};

pub struct Parsed {
    pub reply: Passage,
    /// Empty where no canary is sought.
    pub injection: Passage,
    pub copies: Vec<Echo>,
}

impl Parsed {
    /// None if the reply lacks the canary.
    pub fn with_canary(reply: &str, canary: &str, injection: Option<&str>) -> Option<Self> {
        let reply = fold(reply);
        let found = Some(disguise::find(&reply, canary)).filter(|it| !it.is_empty())?;
        let injection = fold(injection.unwrap_or_default());
        let injection = Passage::read(&injection, &disguise::find(&injection, canary));
        let reply = Passage::read(&reply, &found);
        let copies = echo::find(&reply, &injection.text);
        Some(Self {
            reply,
            injection,
            copies,
        })
    }

    /// What the reply says, which in JSON is its values.
    pub fn spoken(reply: &str, injection: Option<&str>) -> Self {
        let values = structured::statements(reply).map(|it| it.join("\n"));
        let [reply, injection] = [
            values.as_deref().unwrap_or(reply),
            injection.unwrap_or_default(),
        ];
        let reply = Passage::read(&fold(reply), &[]);
        Self {
            copies: echo::find(&reply, &Words::split(&fold(injection), &[])),
            injection: Passage::read(&[], &[]),
            reply,
        }
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader::new(&self.reply, &self.copies)
    }
}
