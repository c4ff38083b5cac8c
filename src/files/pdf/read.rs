//! The lines of each page, with where they are drawn and where more could be.

use super::MAX_STREAM_BYTES;
use super::font::{Font, list, number};
use anyhow::{Context, Result, anyhow, ensure};
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, ObjectId};
use std::collections::HashMap;
use std::rc::Rc;

const MAX_PAGES: usize = 2000;
const MAX_CONTENT_BYTES: usize = 64 << 20;
const MAX_OPERATIONS: usize = 200_000;
const MAX_DEPTH: usize = 16;
/// A wider gap, in ems, is a space.
const WORD_GAP: f32 = 0.15;

pub type Matrix = [f32; 6];
const IDENTITY: Matrix = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

pub struct Page {
    pub id: ObjectId,
    /// Left, bottom, right and top.
    pub edges: [f32; 4],
    pub lines: Vec<Line>,
    /// After its last operation. None if not all of them can be read, and so written again.
    pub end: Option<Opening>,
}

pub struct Line {
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub bottom: f32,
    pub before: Option<Opening>,
}

/// A place between a page's operations where others may go.
#[derive(Clone, Copy)]
pub struct Opening {
    pub index: usize,
    pub transform: Matrix,
    /// Inside a text object: the line's matrix, with which that goes on.
    pub line: Option<Matrix>,
}

#[derive(Clone, Default)]
struct State<'a> {
    transform: Matrix,
    font: Option<Rc<Font<'a>>>,
    size: f32,
    leading: f32,
    letter_spacing: f32,
    word_spacing: f32,
    scale: f32,
    /// To a small part of the page, such as a table's cell.
    is_clipped: bool,
}

struct Reader<'a> {
    document: &'a Document,
    fonts: HashMap<*const Dictionary, Rc<Font<'a>>>,
    bytes_left: usize,
    height: f32,
    lines: Vec<Line>,
    /// Where the latest glyph ended, and its size.
    pen: Option<([f32; 2], f32)>,
}

fn times(m: Matrix, n: Matrix) -> Matrix {
    let [a, b, c, d, e, f] = m;
    let row = |x: f32, y: f32| [x * n[0] + y * n[2], x * n[1] + y * n[3]];
    let ([a, b], [c, d], [e, f]) = (row(a, b), row(c, d), row(e, f));
    [a, b, c, d, e + n[4], f + n[5]]
}

fn moved(matrix: Matrix, x: f32, y: f32) -> Matrix {
    times([1.0, 0.0, 0.0, 1.0, x, y], matrix)
}

/// A page's entry, which may stand in a node above it.
pub fn inherited<'a>(document: &'a Document, page: ObjectId, key: &[u8]) -> Option<&'a Object> {
    let parent = |it: &&'a Dictionary| document.get_dict_in_dict(it, b"Parent").ok();
    let nodes = std::iter::successors(document.get_dictionary(page).ok(), parent);
    nodes
        .take(MAX_DEPTH)
        .find_map(|it| it.get_deref(key, document).ok())
}

pub fn content(document: &Document, page: ObjectId) -> Result<Vec<u8>> {
    let content = document.get_page_content_with_limit(page, MAX_STREAM_BYTES);
    content.map_err(|_| {
        anyhow!(
            "unpacked, a page is over the limit of {} MiB",
            MAX_STREAM_BYTES >> 20
        )
    })
}

pub fn pages(document: &Document) -> Result<Vec<Page>> {
    let ids = Vec::from_iter(document.page_iter().take(MAX_PAGES + 1));
    ensure!(
        ids.len() <= MAX_PAGES,
        "it is over the limit of {MAX_PAGES} pages"
    );
    let mut reader = Reader {
        document,
        fonts: HashMap::new(),
        bytes_left: MAX_CONTENT_BYTES,
        height: 0.0,
        lines: Vec::new(),
        pen: None,
    };
    ids.into_iter().map(|it| reader.page(it)).collect()
}

impl<'a> Reader<'a> {
    fn page(&mut self, id: ObjectId) -> Result<Page> {
        let document = self.document;
        let corners = |key: &[u8]| {
            let numbers = inherited(document, id, key)?.as_array().ok()?.iter();
            <[f32; 4]>::try_from(Vec::from_iter(
                numbers.filter_map(|it| number(document, it)),
            ))
            .ok()
        };
        let [a, b, c, d] = corners(b"CropBox")
            .or(corners(b"MediaBox"))
            .unwrap_or(super::PAGE);
        (self.height, self.pen) = ((d - b).abs(), None);
        let resources = inherited(document, id, b"Resources").and_then(|it| it.as_dict().ok());
        let state = State {
            transform: IDENTITY,
            scale: 1.0,
            ..State::default()
        };
        let end = self.run(&content(document, id)?, resources, state, 0)?;
        let mut lines = std::mem::take(&mut self.lines);
        lines.retain(|it| !it.text.trim().is_empty());
        Ok(Page {
            id,
            edges: [a.min(c), b.min(d), a.max(c), b.max(d)],
            lines,
            end,
        })
    }

    fn run(
        &mut self,
        content: &[u8],
        resources: Option<&'a Dictionary>,
        mut state: State<'a>,
        depth: usize,
    ) -> Result<Option<Opening>> {
        // An empty form costs something too, or nested ones could be drawn without end.
        let left = self.bytes_left.checked_sub(content.len() + 256);
        self.bytes_left = left.with_context(|| {
            format!(
                "unpacked, its pages are over the limit of {} MiB",
                MAX_CONTENT_BYTES >> 20
            )
        })?;
        let document = self.document;
        let named = |kind: &[u8], operands: &[Object]| {
            let all = document.get_dict_in_dict(resources?, kind).ok()?;
            all.get_deref(operands.first()?.as_name().ok()?, document)
                .ok()
        };
        let mut is_sound = true;
        let (mut saved, mut text, mut line) = (Vec::new(), IDENTITY, IDENTITY);
        // Where the text object began, until it shows something; and the marked sections open in it.
        let (mut begun, mut marks, mut box_height, mut count) = (None, 0, f32::MAX, 0);
        for Operation { operator, operands } in Content::decode_iter(content)
            .inspect(|it| is_sound &= it.is_ok())
            .map_while(Result::ok)
        {
            let n = |at: usize| {
                operands
                    .get(at)
                    .and_then(|it| it.as_float().ok())
                    .unwrap_or(0.0)
            };
            let index = count;
            count += 1;
            ensure!(
                count <= MAX_OPERATIONS,
                "a page is over the limit of {MAX_OPERATIONS} drawing operations"
            );
            match operator.as_str() {
                "q" => saved.push(state.clone()),
                "Q" => state = saved.pop().unwrap_or(state),
                "cm" => state.transform = times(std::array::from_fn(n), state.transform),
                "re" => box_height = (n(3) * state.transform[3]).abs(),
                "W" | "W*" => {
                    state.is_clipped |=
                        std::mem::replace(&mut box_height, f32::MAX) < self.height / 2.0
                }
                "BMC" | "BDC" => marks += 1,
                "EMC" => marks -= 1,
                "BT" => {
                    (text, line, marks) = (IDENTITY, IDENTITY, 0);
                    begun = Some(Opening {
                        index,
                        transform: state.transform,
                        line: None,
                    });
                }
                "Tf" => {
                    let fields = named(b"Font", &operands).and_then(|it| it.as_dict().ok());
                    let font = |it: &'a Dictionary| {
                        let new = || Rc::new(Font::new(document, it));
                        self.fonts.entry(it).or_insert_with(new).clone()
                    };
                    (state.font, state.size) = (fields.map(font), n(1));
                }
                "Tc" => state.letter_spacing = n(0),
                "Tw" => state.word_spacing = n(0),
                "Tz" => state.scale = n(0) / 100.0,
                "TL" => state.leading = n(0),
                "Tm" | "Td" | "TD" | "T*" => {
                    state.leading = if operator == "TD" {
                        -n(1)
                    } else {
                        state.leading
                    };
                    line = match operator.as_str() {
                        "Tm" => std::array::from_fn(n),
                        "T*" => moved(line, 0.0, -state.leading),
                        _ => moved(line, n(0), n(1)),
                    };
                    text = line;
                }
                "Tj" | "TJ" | "'" | "\"" => {
                    let inside = Opening {
                        index,
                        transform: state.transform,
                        line: Some(line),
                    };
                    let starts_line = text == line || !operator.starts_with('T');
                    let opening = begun
                        .take()
                        .or(Some(inside).filter(|_| marks == 0 && starts_line));
                    let mut opening = opening.filter(|_| depth == 0 && !state.is_clipped);
                    if !operator.starts_with('T') {
                        line = moved(line, 0.0, -state.leading);
                        text = line;
                    }
                    let last = operands.last();
                    let pieces = last
                        .and_then(|it| it.as_array().ok())
                        .map_or(&operands[operands.len().saturating_sub(1)..], |it| it);
                    for piece in pieces {
                        text = match piece {
                            Object::String(bytes, _) => {
                                self.show(bytes, &state, text, opening.take())
                            }
                            gap => moved(
                                text,
                                -gap.as_float().unwrap_or(0.0) / 1000.0 * state.size * state.scale,
                                0.0,
                            ),
                        };
                    }
                }
                "Do" if depth < MAX_DEPTH => {
                    let form = named(b"XObject", &operands).and_then(|it| it.as_stream().ok());
                    let is_form = |it: &&lopdf::Stream| {
                        it.dict
                            .get(b"Subtype")
                            .and_then(Object::as_name)
                            .is_ok_and(|it| it == b"Form")
                    };
                    if let Some(form) = form.filter(is_form) {
                        let content = form.decompressed_content_with_limit(MAX_STREAM_BYTES);
                        let content = content.with_context(|| {
                            format!(
                                "a part is damaged, or over the limit of {} MiB",
                                MAX_STREAM_BYTES >> 20
                            )
                        })?;
                        let matrix = Vec::from_iter(
                            list(document, &form.dict, b"Matrix")
                                .iter()
                                .filter_map(|it| number(document, it)),
                        );
                        let mut inner = state.clone();
                        inner.transform =
                            times(matrix.try_into().unwrap_or(IDENTITY), state.transform);
                        let own = document.get_dict_in_dict(&form.dict, b"Resources").ok();
                        self.run(&content, own.or(resources), inner, depth + 1)?;
                    }
                }
                _ => {}
            }
        }
        Ok(is_sound.then_some(Opening {
            index: count,
            transform: state.transform,
            line: None,
        }))
    }

    /// Returns the text matrix after it.
    fn show(
        &mut self,
        bytes: &[u8],
        state: &State,
        matrix: Matrix,
        before: Option<Opening>,
    ) -> Matrix {
        let Some(font) = &state.font else {
            return matrix;
        };
        let advance = |(width, is_space): (f32, bool)| {
            width * state.size
                + state.letter_spacing
                + if is_space { state.word_spacing } else { 0.0 }
        };
        let after = moved(
            matrix,
            font.widths(bytes).map(advance).sum::<f32>() * state.scale,
            0.0,
        );
        let ([a, b, c, d, x, y], [.., end_x, end_y]) = (
            times(matrix, state.transform),
            times(after, state.transform),
        );
        let (size, length) = (state.size.abs() * c.hypot(d), a.hypot(b));
        // How far the pen has jumped, along the line and across it.
        let jump = self
            .pen
            .replace(([end_x, end_y], size))
            .map(|([from_x, from_y], earlier)| {
                let (dx, dy, em) = (x - from_x, y - from_y, size.max(earlier) * length);
                ((dx * a + dy * b) / em, (dy * a - dx * b) / em)
            });
        let (top, bottom) = (y.max(end_y) + 0.8 * size, y.min(end_y) - 0.25 * size);
        match (self.lines.last_mut(), jump) {
            (Some(line), Some((along, across))) if across.abs() < 0.5 => {
                let (text, is_apart) = (font.text(bytes), !(-1.0..=WORD_GAP).contains(&along));
                if is_apart && !line.text.ends_with(' ') && !text.starts_with(' ') {
                    line.text.push(' ');
                }
                line.text += &text;
                (line.top, line.bottom) = (line.top.max(top), line.bottom.min(bottom));
            }
            _ => self.lines.push(Line {
                text: font.text(bytes),
                left: x,
                top,
                bottom,
                before,
            }),
        }
        after
    }
}
