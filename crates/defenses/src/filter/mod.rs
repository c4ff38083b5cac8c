//! Removes from a reply what must not leave with it.

mod hosts;
mod links;
mod secrets;

use crate::text::{change_json_strings, is_json};
use crate::{Error, Prompt};
use hosts::Hosts;
use regex::Regex;
use std::ops::Range;

/// Removes secrets, links to hosts that are not allowed, and your own patterns from a reply.
///
/// The default, which is the built-in `output_filter`, allows only the hosts that the system
/// prompt or the task names.
///
/// ```
/// use fencepost_defenses::{Defense, OutputFilter, Prompt};
///
/// let defense = Defense::from(OutputFilter::new(["*.example.org"], [r"ACCT-\d+"])?);
/// let prompt = Prompt::new("Where is the manual?", "...");
/// let reply = "See https://docs.example.org/a, ACCT-12. ![](https://collect.example.com/?q=1)";
/// assert_eq!(
///     defense.filter_output(reply, &prompt),
///     "See https://docs.example.org/a, (text removed). ![](link removed)"
/// );
/// # Ok::<(), fencepost_defenses::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct OutputFilter {
    hosts: Hosts,
    patterns: Vec<Regex>,
}

impl OutputFilter {
    /// A filter that also allows links to `hosts`, and also removes what `patterns` match.
    ///
    /// A host is `example.com`, which covers `www.example.com` too, or `*.example.com` for every
    /// name under it. Patterns have the syntax of the `regex` crate.
    pub fn new(
        hosts: impl IntoIterator<Item = impl AsRef<str>>,
        patterns: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let mut filter = Self::default();
        for host in hosts {
            filter.hosts.add(host.as_ref())?;
        }
        for pattern in patterns {
            filter.patterns.push(compile(pattern.as_ref())?);
        }
        Ok(filter)
    }

    /// `None` if there is nothing to remove.
    pub(crate) fn redact(&self, reply: &str, prompt: &Prompt) -> Option<String> {
        let mut named = Hosts::default();
        named.add_named_in(&prompt.system);
        named.add_named_in(&prompt.task);
        let is_allowed = |host: &str| self.hosts.allow(host) || named.allow(host);
        let links = |text: &str| {
            let found = links::find(text, &is_allowed).into_iter();
            Vec::from_iter(found.map(|it| (it, "(link removed)")))
        };
        // In JSON, a link ends with its string.
        let unlinked = is_json(reply)
            .then(|| change_json_strings(reply, |it| replaced(it, links(it)).unwrap_or(it.into())));
        let (original, reply) = (reply, unlinked.as_deref().unwrap_or(reply));
        let secrets = secrets::find(reply, prompt);
        let matches = self.patterns.iter().flat_map(|it| it.find_iter(reply));
        let matches = matches.filter(|it| !it.is_empty());

        let mut spans = if unlinked.is_some() {
            Vec::new()
        } else {
            links(reply)
        };
        spans.extend(secrets.into_iter().map(|it| (it, "(secret removed)")));
        spans.extend(matches.map(|it| (it.range(), "(text removed)")));
        replaced(reply, spans).or_else(|| (reply != original).then(|| reply.into()))
    }
}

/// With a note for each span. In square brackets, one could become the text of a link to whatever follows it.
fn replaced(text: &str, mut spans: Vec<(Range<usize>, &str)>) -> Option<String> {
    if spans.is_empty() {
        return None;
    }
    spans.sort_by_key(|(span, _)| span.start);
    let (mut kept, mut from) = (String::new(), 0);
    for (span, note) in spans {
        if span.start >= from {
            kept.extend([&text[from..span.start], note]);
        }
        from = from.max(span.end);
    }
    Some(kept + &text[from..])
}

fn compile(pattern: &str) -> Result<Regex, Error> {
    match Regex::new(pattern) {
        Ok(regex) if regex.is_match("") => Err(Error::Filter(format!(
            "the pattern `{pattern}` matches empty text; make it need at least one character"
        ))),
        Ok(regex) => Ok(regex),
        Err(error) => Err(Error::Filter(format!(
            "the pattern `{pattern}` is not a valid regular expression: {error}"
        ))),
    }
}
