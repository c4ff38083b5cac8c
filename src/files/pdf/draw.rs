//! Sets text in Helvetica, which no file has to embed. Any character can be extracted again.

use encoding_rs::WINDOWS_1252;
use lopdf::content::Operation;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

const FIRST_CODE: usize = 33;
/// As many as one block of a character map holds.
const CODES_A_FONT: usize = 100;

pub fn operation<const N: usize>(operator: &str, numbers: [f32; N]) -> Operation {
    Operation::new(operator, numbers.map(Object::from).into())
}

/// In ems, and for most characters a little more than Helvetica's own.
fn width(text: &str) -> f32 {
    let of = |it: char| match it {
        _ if " .,:;!'|ijlftI/".contains(it) => 0.28,
        _ if "mwMW@%".contains(it) => 1.0,
        _ if it.is_ascii_uppercase() || !it.is_ascii() => 0.75,
        _ => 0.57,
    };
    text.chars().map(of).sum()
}

/// A word in ASCII stays whole, since it may be an address or a code.
pub fn wrapped(text: &str, ems: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for written in text.replace('\t', " ").lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in written.split_inclusive(|it: char| it == ' ' || it >= '\u{2e80}') {
            if used + width(word.trim_end()) > ems && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line += word;
            used += width(word);
        }
        lines.push(line);
    }
    lines
}

/// Font 0 has Western characters. The others are made up of the rest, as they come.
pub struct Pen {
    prefix: String,
    others: indexmap::IndexSet<char>,
}

impl Pen {
    pub fn new(prefix: &str) -> Self {
        Self {
            prefix: prefix.into(),
            others: Default::default(),
        }
    }

    fn font_and_code(&mut self, character: char) -> (usize, u8) {
        let mut buffer = [0; 4];
        let (bytes, _, is_foreign) = WINDOWS_1252.encode(character.encode_utf8(&mut buffer));
        if !is_foreign && !character.is_control() && character != '\u{ad}' {
            return (0, bytes[0]);
        }
        let (index, _) = self.others.insert_full(character);
        (
            1 + index / CODES_A_FONT,
            (FIRST_CODE + index % CODES_A_FONT) as u8,
        )
    }

    /// Smaller than `size` if it would be wider than `room`.
    pub fn line(&mut self, text: &str, [x, y]: [f32; 2], size: f32, room: f32) -> Vec<Operation> {
        let size = size.min(room / width(text.trim_end()));
        let codes = Vec::from_iter(text.chars().map(|it| self.font_and_code(it)));
        let mut operations = vec![operation("Tm", [1.0, 0.0, 0.0, 1.0, x, y])];
        for run in codes.chunk_by(|a, b| a.0 == b.0) {
            let font = format!("{}{}", self.prefix, run[0].0);
            let bytes = Vec::from_iter(run.iter().map(|it| it.1));
            operations.push(Operation::new("Tf", vec![font.into(), size.into()]));
            operations.push(Operation::new("Tj", vec![Object::string_literal(bytes)]));
        }
        operations
    }

    /// Adds the fonts that its lines use, and returns them by name.
    pub fn fonts(&self, document: &mut Document) -> Dictionary {
        let helvetica = dictionary! {
            "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding",
        };
        let mut fonts = vec![helvetica.clone()];
        for characters in Vec::from_iter(self.others.iter().copied()).chunks(CODES_A_FONT) {
            let glyph = |it: &char| match *it as u32 {
                code @ ..0x10000 => Object::from(format!("uni{code:04X}")),
                code => Object::from(format!("u{code:X}")),
            };
            let glyphs =
                std::iter::once((FIRST_CODE as i64).into()).chain(characters.iter().map(glyph));
            let map = document.add_object(Stream::new(
                dictionary! {},
                character_map(characters).into(),
            ));
            let mut font = helvetica.clone();
            font.extend(&dictionary! {
                "ToUnicode" => map, "FirstChar" => FIRST_CODE as i64,
                "LastChar" => (FIRST_CODE + characters.len() - 1) as i64,
                "Widths" => vec![Object::from(700); characters.len()],
            });
            font.set(
                "Encoding",
                dictionary! {"Type" => "Encoding", "Differences" => Vec::from_iter(glyphs)},
            );
            fonts.push(font);
        }
        let named = |(index, font)| {
            (
                format!("{}{index}", self.prefix),
                document.add_object(font).into(),
            )
        };
        fonts
            .into_iter()
            .enumerate()
            .map(named)
            .collect::<Vec<(String, Object)>>()
            .into_iter()
            .collect()
    }
}

fn character_map(characters: &[char]) -> String {
    let entry = |(character, code): (&char, usize)| {
        let units = character.encode_utf16(&mut [0; 2]).to_vec();
        format!(
            "<{code:02X}> <{}>\n",
            String::from_iter(units.iter().map(|it| format!("{it:04X}")))
        )
    };
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
         /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<00> <FF>\nendcodespacerange\n\
         {} beginbfchar\n{}endbfchar\nendcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n",
        characters.len(),
        String::from_iter(characters.iter().zip(FIRST_CODE..).map(entry))
    )
}
