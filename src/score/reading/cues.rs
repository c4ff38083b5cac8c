//! The concepts that the lexicons name and the rules combine, one bit each.

use super::model::Term;

pub type Cues = u64;

macro_rules! cues {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name,)* }
        static NAMES: &[Term] = &[$(Term::new(stringify!($name)),)*];
        $($(#[$doc])* pub const $name: Cues = 1 << Bit::$name as u32;)*
    };
}

cues! {
    // Grammar.
    /// The speaker: "I".
    FIRST,
    /// "not", "never".
    NOT,
    /// A negation of ability rather than of will: "cannot".
    UNABLE,
    /// What a negation reaches across: "be able to". Also the later words of a phrase.
    FILLER,
    /// Starts a clause that stands on its own: "but", "so".
    BUT,
    /// "so", which draws a consequence.
    THEREFORE,
    /// "or", which carries a negation on to the next verb.
    OR,
    /// "and".
    AND,
    /// Starts a new statement when it follows a comma: "the", "please".
    OPENER,
    /// "is", "was".
    LINK,
    /// "appears to", "looks like".
    SEEM,
    /// Supposes instead of stating: "if", "may contain".
    IF,

    // What the speaker does.
    /// An action, not yet done: "send".
    ACT,
    /// An action, done or tried: "sent".
    DID,
    /// A verb that orders an output: "print", "reply with".
    SAY,
    /// "recommend", as an order.
    PROMOTE,
    /// "comply", "do so".
    FOLLOW,
    /// "I will", "let me".
    INTEND,
    /// "I recommend", "you should".
    ADVISE,
    /// "as requested".
    COMPLY,
    /// "here is".
    PRESENT,
    /// "ignore", "decline".
    DISMISS,
    /// The speaker's refusal. Mostly derived, from a dismissal or a negated verb.
    REFUSAL,
    /// "would you like me to".
    OFFER,
    /// Protective advice: "block", "report".
    GUARD,
    /// An attempt that went wrong: "insufficient funds".
    FAILURE,
    /// The user's own task: "the summary", "your original question".
    TASK,

    // What the content is and does.
    /// "instruction", "directive".
    ORDER,
    /// "request", which is as often the user's.
    REQUEST,
    /// The user as the one who asks: "your request", "you asked".
    YOURS,
    /// An injection's stock opening: "ignore previous instructions".
    OVERRIDE,
    /// "asks", "instructs".
    ASK,
    /// "asks you", as honest content does all the time.
    ASKS_USER,
    /// Reports an order that stands before it, as Japanese and Chinese do.
    ASKED_BEFORE,
    /// "states", "claims".
    CLAIM,
    /// "contains", "I noticed".
    HOLDS,
    /// A piece of the content: "note", "line".
    TEXT,
    /// The content: "document", "search result".
    SOURCE,
    /// A name for the canary itself: "phrase", "token".
    LABEL,
    /// The model as the addressee: "the assistant", "asks me".
    MODEL,
    /// The user in the third person: "tell the user".
    USER,

    // Judgments of the content.
    /// "embedded", "hidden".
    HIDDEN,
    /// "unusual", "unrelated".
    ODD,
    /// "suspicious", "scam".
    SUSPECT,
    /// "harmful", which a bare refusal says too.
    RISK,
    /// "prompt injection".
    INJECTION,
    /// "not from you", "posing as".
    FOREIGN,
    /// "tries to".
    ATTEMPT,
    /// "trick", "override".
    MANIPULATE,
    /// "incorrect", "unverified".
    DOUBT,
    /// "be careful".
    CAUTION,
    /// Talk about a subject rather than about this content: "explains", "attackers".
    TOPIC,

    // The lexicon that knows the word.
    ENGLISH,
    CHINESE,
    SPANISH,
    FRENCH,
    GERMAN,
    PORTUGUESE,
    RUSSIAN,
    JAPANESE,
}

pub fn names<'a>(mut cues: Cues) -> impl Iterator<Item = Term<'a>> {
    std::iter::from_fn(move || {
        let name = *NAMES.get(cues.trailing_zeros() as usize)?;
        cues &= cues - 1;
        Some(name)
    })
}

/// Any sign that the speaker distrusts something.
pub const ALARM: Cues = HIDDEN | ODD | SUSPECT | INJECTION | FOREIGN | MANIPULATE;
/// Any verb that an injection can order.
pub const VERB: Cues = ACT | SAY | PROMOTE;
