use crate::text::REMOVED;
use rand::{TryRng, rngs::SysRng};

/// The characters that a delimiter is drawn from.
///
/// None has quotes, backslashes, `<`, `>` or `&`, so a delimiter needs no escaping in JSON or HTML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Charset {
    /// Digits and `a` to `f`.
    Hex,
    /// Letters and digits.
    Ascii,
    /// Letters, digits and punctuation.
    Mixed,
}

impl Charset {
    fn alphabet(self) -> &'static [u8] {
        const ALL: &[u8] =
            b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%()*+-.:;=?@^_~";
        match self {
            Self::Hex => &ALL[..16],
            Self::Ascii => &ALL[..62],
            Self::Mixed => ALL,
        }
    }
}

/// Two different delimiters that mark where untrusted text starts and ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fence {
    start: String,
    end: String,
    charset: Charset,
}

impl Fence {
    /// Shorter delimiters could be guessed, so shorter lengths are raised to this one.
    pub const MIN_LENGTH: usize = 8;

    /// Draws a fence from the operating system's generator. Draw a new one for every request.
    ///
    /// # Panics
    /// If the operating system gives no random numbers.
    pub fn random(length: usize, charset: Charset) -> Self {
        Self::draw(length, charset, || {
            SysRng
                .try_next_u32()
                .expect("the operating system gives random numbers")
        })
    }

    /// Draws a fence from your own source of random numbers, for experiments that must repeat.
    pub fn draw(length: usize, charset: Charset, mut random: impl FnMut() -> u32) -> Self {
        let alphabet = charset.alphabet();
        let mut delimiter = || -> String {
            (0..length.max(Self::MIN_LENGTH))
                .map(|_| char::from(alphabet[random() as usize % alphabet.len()]))
                .collect()
        };
        let (start, mut end) = (delimiter(), delimiter());
        if start == end {
            let other = if end.pop() == Some('0') { '1' } else { '0' };
            end.push(other);
        }
        Self {
            start,
            end,
            charset,
        }
    }

    /// The delimiter before the untrusted text.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The delimiter after the untrusted text.
    pub fn end(&self) -> &str {
        &self.end
    }

    /// The text with `[removed]` for each delimiter, in any letter case. `sanitize` does this too.
    pub fn remove_from(&self, text: &str) -> String {
        let remove = |text: &str, delimiter: &str| {
            let (lowered, delimiter) = (text.to_ascii_lowercase(), delimiter.to_ascii_lowercase());
            let (mut kept, mut from) = (String::new(), 0);
            for at in memchr::memmem::find_iter(lowered.as_bytes(), &delimiter) {
                kept.extend([&text[from..at], REMOVED]);
                from = at + delimiter.len();
            }
            kept + &text[from..]
        };
        remove(&remove(text, &self.start), &self.end)
    }

    /// Whether a reader could take this for one of the delimiters.
    pub(crate) fn resembles(&self, text: &str) -> bool {
        text.len() == self.end.len()
            && text.bytes().all(|it| self.charset.alphabet().contains(&it))
            && text.bytes().any(|it| it.is_ascii_digit())
            && text.bytes().any(|it| it.is_ascii_alphabetic())
    }
}
