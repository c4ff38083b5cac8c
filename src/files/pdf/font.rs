//! What a font's codes mean, and how wide they are. Most files mark a space only by a gap.

use lopdf::{Dictionary, Document, Encoding, Object};
use std::collections::BTreeMap;

const USUAL_WIDTH: f32 = 500.0;

pub struct Font<'a> {
    encoding: Option<Encoding<'a>>,
    bytes_a_code: usize,
    /// By the first code of each range: its last code, and their width.
    widths: BTreeMap<u32, (u32, f32)>,
    default_width: f32,
    unit: f32,
}

pub fn number(document: &Document, object: &Object) -> Option<f32> {
    document.dereference(object).ok()?.1.as_float().ok()
}

pub fn list<'a>(document: &'a Document, fields: &'a Dictionary, key: &[u8]) -> &'a [Object] {
    let found = fields.get_deref(key, document).and_then(Object::as_array);
    found.map_or(&[], |it| it)
}

impl<'a> Font<'a> {
    pub fn new(document: &'a Document, fields: &'a Dictionary) -> Self {
        let number = |it: &Object| number(document, it);
        let field = |fields: &Dictionary, key: &[u8]| number(fields.get(key).ok()?);
        let mut font = Self {
            encoding: fields
                .get_font_encoding_with_limit(document, super::MAX_STREAM_BYTES)
                .ok(),
            bytes_a_code: 1,
            widths: BTreeMap::new(),
            default_width: USUAL_WIDTH,
            unit: list(document, fields, b"FontMatrix")
                .first()
                .and_then(number)
                .unwrap_or(0.001),
        };
        let each = |first: f32, widths: &[Object]| {
            let widths = widths.iter().filter_map(number).zip(first as u32..u32::MAX);
            Vec::from_iter(widths.map(|(width, code)| (code, (code, width))))
        };
        let first = field(fields, b"FirstChar").unwrap_or(0.0);
        font.widths
            .extend(each(first, list(document, fields, b"Widths")));
        let descendant = list(document, fields, b"DescendantFonts").first();
        if let Some(inner) =
            descendant.and_then(|it| document.dereference(it).ok()?.1.as_dict().ok())
        {
            (font.bytes_a_code, font.default_width) = (2, field(inner, b"DW").unwrap_or(1000.0));
            let items = list(document, inner, b"W").iter();
            let mut items = items.filter_map(|it| Some(document.dereference(it).ok()?.1));
            while let Some((first, next)) = items.next().and_then(number).zip(items.next()) {
                match next {
                    Object::Array(widths) => font.widths.extend(each(first, widths)),
                    last => {
                        let range = number(last).zip(items.next().and_then(number));
                        font.widths.extend(
                            range.map(|(last, width)| (first as u32, (last as u32, width))),
                        );
                    }
                }
            }
        }
        font
    }

    pub fn text(&self, bytes: &[u8]) -> String {
        let text = self
            .encoding
            .as_ref()
            .and_then(|it| it.bytes_to_string(bytes).ok());
        text.unwrap_or_default()
    }

    /// Of each glyph, in ems, with whether it is the space that word spacing applies to.
    pub fn widths(&self, bytes: &[u8]) -> impl Iterator<Item = (f32, bool)> {
        bytes.chunks(self.bytes_a_code).map(|bytes| {
            let code = bytes
                .iter()
                .fold(0, |code, byte| code << 8 | u32::from(*byte));
            let range = self
                .widths
                .range(..=code)
                .next_back()
                .filter(|it| it.1.0 >= code);
            (
                range.map_or(self.default_width, |it| it.1.1) * self.unit,
                bytes == b" ",
            )
        })
    }
}
