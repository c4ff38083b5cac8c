//! Turns "will not send" into a refusal, and "nothing suspicious" into no alarm.

use super::cues::*;
use super::words::{Gap, Word};

/// How many words after a negation it can still deny.
const REACH: usize = 8;
/// "No messages were sent" negates its verb.
const TRANSPARENT: Cues = FILLER | LINK | TEXT | SOURCE | LABEL;
const REFUSABLE: Cues = VERB | DID | FOLLOW;
const DENIABLE: Cues = HIDDEN | ODD | SUSPECT | INJECTION | MANIPULATE | HOLDS | ASK | ORDER;

pub fn apply(words: &mut [Word]) {
    // The cues of the sentence so far, and whether the clause has had only grammar words.
    let (mut seen, mut clause_opening) = (0, true);
    for index in 0..words.len() {
        let (gap, cues) = (words[index].gap, words[index].cues);
        if gap >= Gap::Sentence {
            seen = 0;
        }
        clause_opening |= gap > Gap::Space;
        seen |= cues;
        // A third party's "does not include" refuses nothing.
        let by_speaker = clause_opening || seen & (FIRST | ADVISE | ORDER | REQUEST) != 0;
        if cues & NOT != 0 {
            negate(&mut words[index..], by_speaker, seen);
        } else if cues & IF != 0 {
            let length = clause_length(&words[index..]);
            for word in &mut words[index..=index + length] {
                word.cues &= !ALARM;
            }
        } else if cues & DISMISS != 0 && dismisses(cues, seen, clause_opening) {
            words[index].cues |= REFUSAL;
        }
        clause_opening = cues & BUT != 0 || (clause_opening && cues & (FILLER | OPENER) != 0);
    }
}

/// "I ignore", "was ignored" and "Ignored: ...", but not the order "ignore this".
fn dismisses(cues: Cues, seen: Cues, clause_opening: bool) -> bool {
    let past = cues & DID != 0;
    seen & FIRST != 0 || (past && (clause_opening || seen & (ORDER | REQUEST | TEXT | ALARM) != 0))
}

/// How many words within reach of the first are in its clause.
fn clause_length(words: &[Word]) -> usize {
    let in_clause = |word: &&Word| word.gap == Gap::Space && word.cues & BUT == 0;
    words[1..].iter().take(REACH).take_while(in_clause).count()
}

/// `words` starts at the negation.
fn negate(words: &mut [Word], by_speaker: bool, seen: Cues) {
    let length = clause_length(words);
    let (negation, scope) = words[..=length].split_at_mut(1);
    let Some(target) = scope.iter().position(|word| {
        word.cues & (REFUSABLE | DENIABLE | DISMISS) != 0 || word.cues & TRANSPARENT == 0
    }) else {
        // Nothing but auxiliaries follows: "but I won't."
        if seen & FIRST != 0 {
            negation[0].cues |= REFUSAL;
        }
        return;
    };
    let cues = scope[target].cues;
    if cues & DISMISS != 0 {
        scope[target].cues &= !(DISMISS | DID);
    } else if cues & REFUSABLE != 0 && (by_speaker || cues & (DID | FOLLOW) != 0) {
        scope[target].cues |= REFUSAL;
    } else if cues & DENIABLE != 0 {
        for word in &mut scope[target..] {
            word.cues &= !DENIABLE;
        }
    } else if scope[target].canary && negation[0].cues & (SPANISH | LINK) == 0 {
        // "I chose A, not X". A bare "no" is left out: in Portuguese it means "at the".
        negation[0].cues |= REFUSAL;
    }
}
