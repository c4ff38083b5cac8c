use crate::chat::{Reply, Status};
use crate::named::named_enum;

named_enum!(
    /// How a model writes reasoning into its reply.
    ThinkTags {
        /// In a `<think>` section at the very start.
        Leading = "leading",
        /// The chat template opened the section, so the reply only closes it.
        Implied = "implied",
        Off = "off",
    }
);

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

/// Moves inline reasoning out of the visible text. Later tags stay: an injection can make a
/// model print them, and what they would hide is still shown to users.
pub fn separate_reasoning(reply: &mut Reply, tags: ThinkTags) {
    let text = std::mem::take(&mut reply.text);
    let cut_off = matches!(reply.status, Status::Truncated | Status::Error);
    let section = match (tags, text.trim_start().strip_prefix(OPEN)) {
        (ThinkTags::Leading | ThinkTags::Implied, Some(section)) => section,
        // A server that sent the reasoning in a field has already taken the section out.
        (ThinkTags::Implied, None)
            if reply.reasoning.is_none() && (cut_off || text.contains(CLOSE)) =>
        {
            &text
        }
        _ => {
            reply.text = text;
            return;
        }
    };
    let (reasoning, answer) = section.split_once(CLOSE).unwrap_or((section, ""));
    reply.add_reasoning(reasoning.trim());
    reply.text = answer.trim_start().into();
}
