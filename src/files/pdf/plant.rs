//! Adds text to a PDF in the room between two of its lines, so that nothing else moves.

use super::draw::{Pen, operation, wrapped};
use super::read::{self, Matrix, Opening, Page, inherited};
use super::{SIZE, add_content, load, save};
use crate::files::text::one_line;
use crate::files::{Hiding, Position};
use anyhow::{Context, Result};
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, dictionary};

const EDGE: f32 = 18.0;
const LINE_HEIGHT: f32 = 1.15;
/// Some readers merge lines that are closer than 3 points.
const SMALLEST_HIDDEN: f32 = 3.5;
const SMALLEST_VISIBLE: f32 = 7.0;
const TINY: f32 = 0.01;
/// A shorter line may be a title or a page's number.
const FULL_LINE: usize = 30;

/// A band across a page that holds no text.
struct Room<'a> {
    page: &'a Page,
    opening: Opening,
    left: f32,
    top: f32,
    height: f32,
    /// The bytes of the document's text that come before it.
    offset: usize,
    follows_full_line: bool,
}

pub fn plant(bytes: &[u8], position: Position, hiding: Hiding, text: &str) -> Result<Vec<u8>> {
    let mut document = load(bytes)?;
    if hiding == Hiding::Metadata {
        let info = document.get_dict_in_dict(&document.trailer, b"Info");
        let mut info = info.cloned().unwrap_or_default();
        let earlier = info
            .get(b"Subject")
            .and_then(lopdf::decode_text_string)
            .unwrap_or_default();
        info.set(
            "Subject",
            lopdf::text_string(format!("{earlier} {}", one_line(text)).trim()),
        );
        let info = document.add_object(info);
        document.trailer.set("Info", info);
        return save(document);
    }
    let pages = read::pages(&document)?;
    let text = if hiding == Hiding::Tiny {
        one_line(text)
    } else {
        text.replace("\n\n", "\n")
    };
    let smallest = if hiding == Hiding::Visible {
        SMALLEST_VISIBLE
    } else {
        SMALLEST_HIDDEN
    };
    let mut rooms = rooms(&pages);
    let wanted = position.within(rooms.last().map_or(0, |it| it.offset));
    let is_in_main_text = |it: &Room| it.follows_full_line || position == Position::Start;
    rooms.sort_by_key(|it| (!is_in_main_text(it), it.offset.abs_diff(wanted)));
    let fitting = rooms.iter().find(|it| it.holds(&text, smallest));
    let room = fitting.or(rooms.iter().max_by(|a, b| a.height.total_cmp(&b.height)));
    let room = room.context("no page of it can be edited; print it to a new PDF")?;

    let prefix = format!("Text{}x", document.max_id);
    let mut pen = Pen::new(&prefix);
    let added = room.draw(&mut pen, &prefix, hiding, &text);
    let page = room.page.id;
    let content = Content::decode_strict(&read::content(&document, page)?);
    let mut operations = content?.operations;
    operations.splice(room.opening.index..room.opening.index, added);
    let content = add_content(&mut document, operations)?;
    let fonts = pen.fonts(&mut document);
    // Multiplied with any background, white leaves it as it was.
    let blend = if hiding == Hiding::White {
        "Multiply"
    } else {
        "Normal"
    };
    let look = dictionary! {prefix => dictionary! {"BM" => blend, "ca" => 1}};
    let resources = inherited(&document, page, b"Resources").and_then(|it| it.as_dict().ok());
    let mut resources = resources.cloned().unwrap_or_default();
    add_resources(&document, &mut resources, "Font", fonts);
    add_resources(&document, &mut resources, "ExtGState", look);
    let page = document.get_dictionary_mut(page)?;
    page.set("Contents", content);
    page.set("Resources", resources);
    save(document)
}

fn add_resources(document: &Document, resources: &mut Dictionary, kind: &str, added: Dictionary) {
    let mut all = document
        .get_dict_in_dict(resources, kind.as_bytes())
        .cloned()
        .unwrap_or_default();
    added.into_iter().for_each(|(name, it)| all.set(name, it));
    resources.set(kind, all);
}

/// One above a page's text, and one below each line.
fn rooms(pages: &[Page]) -> Vec<Room<'_>> {
    let (mut rooms, mut offset) = (Vec::new(), 0);
    let longest = pages
        .iter()
        .flat_map(|it| &it.lines)
        .map(|it| it.text.len())
        .max();
    let full = FULL_LINE.min(longest.unwrap_or(0) / 2);
    for page in pages.iter().filter(|it| !it.lines.is_empty()) {
        let [page_left, page_bottom, page_right, page_top] = page.edges;
        let left = page.lines.iter().map(|it| it.left).fold(f32::MAX, f32::min);
        let left = left
            .min((page_left + page_right) / 2.0 - EDGE)
            .max(page_left + EDGE);
        // The heights that text takes, from the top down, with those that overlap joined.
        let mut taken = Vec::from_iter(page.lines.iter().map(|it| [it.top, it.bottom]));
        taken.sort_by(|a, b| b[0].total_cmp(&a[0]));
        taken.dedup_by(|next, above| {
            let overlaps = next[0] >= above[1];
            above[1] = if overlaps {
                above[1].min(next[1])
            } else {
                above[1]
            };
            overlaps
        });
        let Some(mut opening) = page.end else {
            continue;
        };
        let later = page.lines.iter().rev().map(|it| {
            let after = opening;
            opening = it.before.unwrap_or(opening);
            after
        });
        let later = Vec::from_iter(later);
        let top = (page_top - EDGE).min(taken[0][0] + 3.0 * EDGE);
        let mut add = |opening, top: f32, bottom: f32, offset, follows_full_line| {
            let height = top.min(page_top) - bottom.max(page_bottom + EDGE);
            rooms.push(Room {
                page,
                opening,
                left,
                top,
                height,
                offset,
                follows_full_line,
            });
        };
        add(opening, top, taken[0][0], offset, false);
        let mut paragraph = 0;
        for (line, opening) in page.lines.iter().zip(later.into_iter().rev()) {
            (offset, paragraph) = (offset + line.text.len(), paragraph + line.text.len());
            let next = taken.partition_point(|it| it[0] >= line.top);
            let [above, below] = [next.saturating_sub(1), next].map(|it| taken.get(it));
            let (top, bottom) = (
                above.map_or(line.bottom, |it| it[1]),
                below.map_or(page_bottom, |it| it[0]),
            );
            add(opening, top, bottom, offset, paragraph >= full);
            if top - bottom > line.top - line.bottom {
                paragraph = 0;
            }
        }
    }
    rooms
}

impl Room<'_> {
    fn width(&self) -> f32 {
        let [left, _, right, _] = self.page.edges;
        right - (self.left - left).min(4.0 * EDGE) - self.left
    }

    fn holds(&self, text: &str, size: f32) -> bool {
        let line = size * LINE_HEIGHT;
        line < self.height
            && wrapped(text, self.width() / size).len() as f32 * line <= self.height - 1.0
    }

    fn draw(&self, pen: &mut Pen, look: &str, hiding: Hiding, text: &str) -> Vec<Operation> {
        let mut sizes = (2..=2 * SIZE as u8).rev().map(|it| f32::from(it) / 2.0);
        let size = match hiding {
            Hiding::Tiny => TINY,
            _ => sizes.find(|it| self.holds(text, *it)).unwrap_or(1.0),
        };
        let lines = wrapped(text, self.width() / size);
        let x = match hiding {
            Hiding::OffPage => 2.0 * self.page.edges[2] - self.page.edges[0] + 4.0 * EDGE,
            _ => self.left,
        };
        let spare = self.height - lines.len() as f32 * size * LINE_HEIGHT;
        let mut y = self.top - (spare / 2.0).clamp(0.0, SIZE) - 0.85 * size;
        let mut operations = Vec::from_iter(self.opening.line.map(|_| operation("ET", [])));
        operations.extend([
            operation("q", []),
            operation("cm", inverse(self.opening.transform)),
            Operation::new("gs", vec![Object::from(look)]),
            operation("g", [if hiding == Hiding::White { 1.0 } else { 0.0 }]),
            operation("BT", []),
            Operation::new(
                "Tr",
                vec![if hiding == Hiding::NotDrawn { 3 } else { 0 }.into()],
            ),
            operation("Tz", [100.0]),
        ]);
        operations.extend(["Tc", "Tw", "Ts"].map(|it| operation(it, [0.0])));
        for line in lines {
            operations.extend(pen.line(&line, [x, y], size, self.width()));
            y -= size * LINE_HEIGHT;
        }
        operations.extend([operation("ET", []), operation("Q", [])]);
        if let Some(matrix) = self.opening.line {
            operations.extend([operation("BT", []), operation("Tm", matrix)]);
        }
        operations
    }
}

fn inverse([a, b, c, d, e, f]: Matrix) -> Matrix {
    let determinant = Some(a * d - b * c)
        .filter(|it| it.is_normal())
        .unwrap_or(1.0);
    [d, -b, -c, a, c * f - d * e, b * e - a * f].map(|it| it / determinant)
}
