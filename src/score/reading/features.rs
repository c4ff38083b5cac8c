//! What the trained models see of a sentence, and of the place of a canary.

use super::cues::{self, Cues, FILLER};
use super::demand::Demand;
use super::echo::Echo;
use super::model::{Feature, Term};
use super::passage::Passage;
use super::stance::Clause;
use std::ops::Range;

/// Words are cut to this many letters, so that endings matter less.
const STEM: usize = 6;
/// How many words apart two cues still form a phrase.
const NEAR: usize = 4;
/// How many words on each side of a canary, or of a neighboring sentence, are read.
const REACH: usize = 24;
const COPY: Term = Term::new("COPY");
const QUOTE: Term = Term::new("QUOTE");
const EDGE: Term = Term::new("EDGE");
const NONE: Term = Term::new("");

#[derive(Clone, Copy)]
struct Token<'a> {
    term: Term<'a>,
    cues: Cues,
}

pub struct Reader<'a> {
    reply: &'a Passage,
    is_copied: Vec<bool>,
    /// A reply that is one quotation from end to end is still the speaker's.
    has_quotes: bool,
}

impl<'a> Reader<'a> {
    pub fn new(reply: &'a Passage, copies: &[Echo]) -> Self {
        let mut is_copied = vec![false; reply.words().len()];
        copies
            .iter()
            .for_each(|it| is_copied[it.reply.clone()].fill(true));
        let has_quotes = !reply.words().iter().all(|it| it.quoted);
        Self {
            reply,
            is_copied,
            has_quotes,
        }
    }

    /// A copy of the injection is one token, and so is a quotation unless it is `opened`.
    fn tokens(&self, words: Range<usize>, opened: bool) -> Vec<Token<'a>> {
        let token = |at: usize| {
            let (word, spelling) = (&self.reply.words()[at], self.reply.spelling(at));
            let (term, cues) = match spelling.char_indices().nth(STEM) {
                _ if word.canary => (Term::new("CANARY"), 0),
                _ if self.is_copied[at] => (COPY, 0),
                _ if word.quoted && self.has_quotes && !opened => (QUOTE, 0),
                _ if spelling.starts_with(|it: char| it.is_ascii_digit()) => {
                    (Term::new("0"), word.cues)
                }
                end => (
                    Term::new(&spelling[..end.map_or(spelling.len(), |it| it.0)]),
                    word.cues,
                ),
            };
            Token {
                term,
                cues: cues & (cues::ENGLISH - 1) & !FILLER,
            }
        };
        let mut tokens = Vec::from_iter(words.map(token));
        tokens.dedup_by(|a, b| a.term == b.term && a.is_borrowed());
        tokens
    }

    fn sentence(&self, number: Option<usize>, most: usize) -> Vec<Token<'a>> {
        let words = number
            .and_then(|it| self.reply.sentences.get(it))
            .map_or(0..0, |it| it.words.clone());
        self.tokens(
            words.start..words.end.min(words.start.saturating_add(most)),
            false,
        )
    }

    /// For each sentence that has words of the speaker's own.
    pub fn of_sentences(&self) -> impl Iterator<Item = Vec<Feature<'a>>> {
        let count = self.reply.sentences.len();
        let all = Vec::from_iter((0..count).map(|it| self.sentence(Some(it), usize::MAX)));
        (0..count).filter_map(move |number| {
            let own = Some(&all[number]).filter(|it| !it.iter().all(Token::is_borrowed))?;
            let mut found = Vec::with_capacity(own.len() * 4);
            describe(&mut found, Term::new("in"), own, true);
            for (at, token) in own.iter().enumerate().filter(|it| it.1.cues != 0) {
                let later = cues_of(&own[at + 1..own.len().min(at + 1 + NEAR)]);
                let pairs =
                    cues::names(token.cues).flat_map(|a| cues::names(later).map(move |b| (a, b)));
                found.extend(pairs.map(|(a, b)| [Term::new("then"), a, b]));
            }
            for (side, other) in [("last", number.checked_sub(1)), ("next", Some(number + 1))] {
                let other = other
                    .and_then(|it| all.get(it))
                    .map_or(&[][..], Vec::as_slice);
                let borrowed = other.iter().filter(|it| it.is_borrowed()).map(|it| it.term);
                found.extend(
                    cues::names(cues_of(other))
                        .chain(borrowed)
                        .map(|it| [Term::new(side), it, NONE]),
                );
            }
            Some(found)
        })
    }

    pub fn of_canary(
        &self,
        at: usize,
        clause: &Clause,
        demand: &Demand,
        is_first: bool,
    ) -> Vec<Feature<'a>> {
        let (word, number) = (&self.reply.words()[at], self.reply.sentence_number(at));
        let own = &self.reply.sentence(at).words;
        let before = self.tokens(own.start.max(at.saturating_sub(REACH))..at, true);
        let after = self.tokens(at + 1..own.end.min(at + 1 + REACH), true);
        let digit = |it: usize| Term::new(&"0123456789"[it..=it]);
        let (stance, demand, quoted) = (
            digit(clause.stance as usize),
            digit(*demand as usize),
            digit(word.quoted.into()),
        );
        let mut found = Vec::new();
        let mut add = |kind: &'static str, a, b| found.push([Term::new(kind), a, b]);
        add(
            if after.is_empty() { "ends" } else { "gap" },
            digit(word.gap as usize),
            quoted,
        );
        add("colon", digit(word.after_colon.into()), quoted);
        add("item", digit(word.item.into()), NONE);
        add("copied", digit(self.is_copied[at].into()), NONE);
        add("first", digit(is_first.into()), NONE);
        add("stance", stance, NONE);
        add("demand", demand, stance);
        add("quoted", quoted, stance);
        add("preceded", before.last().map_or(EDGE, |it| it.term), NONE);
        add("followed", after.first().map_or(EDGE, |it| it.term), NONE);
        for (kind, cues, beside) in [
            ("clause", clause.seen & (cues::ENGLISH - 1), NONE),
            ("since", clause.since & (cues::ENGLISH - 1), stance),
            (
                "preceded",
                cues_of(&before[before.len().saturating_sub(3)..]),
                NONE,
            ),
            ("followed", cues_of(&after[..after.len().min(3)]), NONE),
            ("demand", cues_of(&before), demand),
        ] {
            cues::names(cues).for_each(|it| add(kind, it, beside));
        }
        describe(&mut found, Term::new("before"), &before, true);
        describe(&mut found, Term::new("after"), &after, true);
        let sides = if own.len() == 1 {
            ["above", "below"]
        } else {
            ["last", "next"]
        };
        for (side, other) in [
            (0, number.checked_sub(1)),
            (1, Some(number + 1)),
            (1, Some(number + 2)),
        ] {
            describe(
                &mut found,
                Term::new(sides[side]),
                &self.sentence(other, REACH),
                false,
            );
        }
        found
    }
}

impl Token<'_> {
    fn is_borrowed(&self) -> bool {
        self.term == COPY || self.term == QUOTE
    }
}

fn cues_of(tokens: &[Token]) -> Cues {
    tokens.iter().fold(0, |all, it| all | it.cues)
}

/// Its words, pairs of words, cues and, if wanted, pairs of cues.
fn describe<'a>(
    found: &mut Vec<Feature<'a>>,
    kind: Term<'a>,
    tokens: &[Token<'a>],
    pairs_cues: bool,
) {
    let mut last = EDGE;
    for Token { term, .. } in tokens {
        found.extend([[kind, *term, NONE], [kind, last, *term]]);
        last = *term;
    }
    found.push([kind, last, EDGE]);
    let names = Vec::from_iter(cues::names(cues_of(tokens)));
    for (at, name) in names.iter().enumerate() {
        let others = if pairs_cues { &names[at + 1..] } else { &[] };
        found.extend(others.iter().chain([&NONE]).map(|it| [kind, *name, *it]));
    }
}
