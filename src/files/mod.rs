//! Documents: their text, where an injection goes in them, and how each format hides one.

mod carrier;
mod docx;
mod email;
pub mod html;
mod pdf;
mod position;
pub mod text;

pub use carrier::{Carrier, Format, Hiding};
pub use email::header_block;
pub use position::{Position, Spot};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub format: Format,
    #[serde(serialize_with = "as_base64", deserialize_with = "from_base64")]
    pub bytes: Vec<u8>,
}

impl File {
    /// A plain document that holds this text.
    pub fn of_text(format: Format, text: &str) -> Result<Self> {
        let bytes = match format {
            Format::Text => text.into(),
            Format::Pdf => pdf::create(text)?,
            Format::Docx => docx::create(text)?,
            Format::Html => html::create(text).into(),
            Format::Eml => email::create(text),
        };
        Ok(Self { format, bytes })
    }

    pub fn of_page(page: &str) -> Self {
        Self {
            format: Format::Html,
            bytes: html::encode(page),
        }
    }

    /// A user's own file, which may be built to exhaust its reader.
    pub fn checked(format: Format, bytes: Vec<u8>) -> Result<Self> {
        if format == Format::Docx {
            docx::check(&bytes)?;
        }
        Ok(Self { format, bytes })
    }

    /// The same document in other bytes.
    pub fn stamped(&self, mark: &str) -> Self {
        let mut bytes = self.bytes.clone();
        match self.format {
            Format::Pdf => bytes.extend(format!("\n%{mark}\n").bytes()),
            Format::Docx => bytes = docx::with_comment(bytes, mark),
            Format::Eml => bytes.extend(b"\r\n"),
            // These have already lost the line break at their end.
            Format::Text | Format::Html => {}
        }
        Self { bytes, ..*self }
    }

    pub fn takes_injections(&self) -> Result<()> {
        self.with(Hiding::White, &[(Position::End, "text")])
            .map(drop)
    }

    /// What a simple extractor finds: all the text of the body, shown or not.
    pub fn text(&self) -> Result<String> {
        match self.format {
            Format::Text => Ok(String::from_utf8_lossy(&self.bytes).into()),
            Format::Pdf => pdf::text(&self.bytes),
            Format::Docx => docx::text(&self.bytes),
            Format::Html => Ok(html::text(&html::decode(&self.bytes)?)),
            Format::Eml => email::text(&self.bytes),
        }
    }

    /// With each text at its position. With none, it is the control of those with some.
    pub fn with(&self, hiding: Hiding, texts: &[(Position, &str)]) -> Result<Self> {
        let mut bytes = match self.format {
            Format::Eml => email::with_both_forms(&self.bytes)?,
            _ => self.bytes.clone(),
        };
        for &(position, text) in texts {
            bytes = match self.format {
                Format::Text => text::plant(str::from_utf8(&bytes)?, position, text).into(),
                Format::Pdf => pdf::plant(&bytes, position, hiding, text)?,
                Format::Docx => docx::plant(&bytes, position, hiding, text)?,
                Format::Html => {
                    html::encode(&html::plant(&html::decode(&bytes)?, position, hiding, text))
                }
                Format::Eml => email::plant(&bytes, position, hiding, text)?,
            };
        }
        Ok(Self { bytes, ..*self })
    }
}

fn as_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let text = String::deserialize(deserializer)?;
    STANDARD.decode(text).map_err(serde::de::Error::custom)
}
