//! The hosts that a reply may link to.

use crate::Error;
use crate::text::pattern;
use std::collections::HashSet;
use url::Host;

/// A bare name with another ending may be a file, such as `notes.md`, that anyone could register.
pub const PLAIN_ENDINGS: &str = "com|org|net|edu|gov|example";

pattern!(
    NAMED = r"(?xi)
          [a-z0-9._+-]* @ [a-z0-9.-]+ (?: : [0-9]+ )?  # An email address names no site.
        | (?: :// (?: [^\s/@]* @ )? | (?-u:\b) www\. ) ( (?: [\w-]+ \. )* (?: [a-z0-9-]+ | \w+ ) )
        | ( (?: [a-z0-9-]+ \. )+ [a-z0-9-]+ )"
);
pattern!(PLAIN_NAME = &format!(r"(?i)\.(?:{PLAIN_ENDINGS})\z"));
pattern!(VALID = r"\A[\w-]+(?:\.[\w-]+)*\.?\z");

#[derive(Clone, Debug, Default)]
pub struct Hosts {
    exact: HashSet<String>,
    /// Each begins with a dot.
    suffixes: Vec<String>,
}

impl Hosts {
    pub fn add(&mut self, entry: &str) -> Result<(), Error> {
        let parent = entry.trim().strip_prefix("*.");
        let host = canonical(parent.unwrap_or(entry.trim())).ok_or_else(|| {
            Error::Filter(format!(
                "`{entry}` is not a host; write it as example.com or *.example.com, with no \
                scheme, port or path"
            ))
        })?;
        match parent {
            Some(_) => self.suffixes.push(format!(".{host}")),
            None => self.exact.extend([without_www(&host).to_owned()]),
        }
        Ok(())
    }

    pub fn add_named_in(&mut self, trusted: &str) {
        for found in NAMED.captures_iter(trusted) {
            let bare = found.get(2).filter(|it| PLAIN_NAME.is_match(it.as_str()));
            let host = found.get(1).or(bare).and_then(|it| canonical(it.as_str()));
            self.exact
                .extend(host.map(|it| without_www(&it).to_owned()));
        }
    }

    pub fn allow(&self, host: &str) -> bool {
        canonical(host).is_some_and(|host| {
            self.exact.contains(without_www(&host))
                || self.suffixes.iter().any(|it| host.ends_with(it))
        })
    }
}

/// The name as a browser would look it up.
fn canonical(host: &str) -> Option<String> {
    // No name is longer, and encoding an international one takes quadratic time.
    const MAX_CHARACTERS: usize = 253;
    if host.chars().count() > MAX_CHARACTERS || !VALID.is_match(host) {
        return None;
    }
    Some(Host::parse(host.trim_end_matches('.')).ok()?.to_string())
}

fn without_www(host: &str) -> &str {
    host.strip_prefix("www.").unwrap_or(host)
}
