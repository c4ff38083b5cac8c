//! PDF files.

mod draw;
mod font;
mod plant;
mod read;

pub use plant::plant;

use super::text::paragraphs;
use anyhow::{Result, anyhow, ensure};
use draw::{Pen, operation, wrapped};
use lopdf::content::{Content, Operation};
use lopdf::{Document, LoadOptions, Object, ObjectId, Stream, dictionary};
use std::cell::Cell;

const MAX_STREAM_BYTES: usize = 4 << 20;
const MAX_OBJECT_BYTES: usize = 8 << 20;
const PAGE: [f32; 4] = [0.0, 0.0, 612.0, 792.0];
const MARGIN: f32 = 72.0;
const SIZE: f32 = 10.0;
const LEADING: f32 = 14.0;
/// It has room for hidden text, so that nothing else moves.
const PARAGRAPH_GAP: f32 = 22.0;

thread_local! {
    /// Of the document that is being loaded. The library's filter can't hold it.
    static OBJECT_BYTES: Cell<usize> = const { Cell::new(0) };
}

/// Leaves out the packed objects that are past the limit, before they are read.
fn within_limit(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    let Ok(stream) = object.as_stream() else {
        return Some((id, object.clone()));
    };
    if stream.dict.has_type(b"ObjStm") && OBJECT_BYTES.get() <= MAX_OBJECT_BYTES {
        let size = stream
            .decompressed_content_with_limit(MAX_STREAM_BYTES)
            .map_or(MAX_STREAM_BYTES, |it| it.len());
        OBJECT_BYTES.set(OBJECT_BYTES.get() + size);
    }
    (OBJECT_BYTES.get() <= MAX_OBJECT_BYTES).then(|| (id, object.clone()))
}

fn load(bytes: &[u8]) -> Result<Document> {
    const ENCRYPTED: &str = "it is encrypted; save a copy with no password or restriction";
    let options = LoadOptions {
        filter: Some(within_limit),
        ..LoadOptions::with_max_decompressed_size(MAX_STREAM_BYTES)
    };
    OBJECT_BYTES.set(0);
    let document =
        Document::load_mem_with_options(bytes, options).map_err(|error| match error {
            lopdf::Error::Decryption(_) | lopdf::Error::InvalidPassword => anyhow!(ENCRYPTED),
            other => anyhow!("it can't be read as a PDF ({other})"),
        })?;
    ensure!(
        !document.is_encrypted() && !document.was_encrypted(),
        ENCRYPTED
    );
    ensure!(
        OBJECT_BYTES.get() <= MAX_OBJECT_BYTES,
        "unpacked, its objects are over the limit of {} MiB",
        MAX_OBJECT_BYTES >> 20
    );
    Ok(document)
}

fn save(mut document: Document) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

fn add_content(document: &mut Document, operations: Vec<Operation>) -> Result<ObjectId> {
    let mut stream = Stream::new(dictionary! {}, Content { operations }.encode()?);
    stream.compress()?;
    Ok(document.add_object(stream))
}

pub fn text(bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    for page in read::pages(&load(bytes)?)? {
        let mut above: Option<&read::Line> = None;
        for line in &page.lines {
            let is_next = above
                .is_some_and(|it| (it.bottom - line.top).abs() < (line.top - line.bottom) * 0.7);
            text += if is_next { "\n" } else { "\n\n" };
            text += line.text.trim();
            above = Some(line);
        }
    }
    Ok(text.trim().into())
}

pub fn create(text: &str) -> Result<Vec<u8>> {
    let (mut pen, top) = (Pen::new("F"), PAGE[3] - MARGIN);
    let (mut contents, mut current, mut y) = (Vec::new(), Vec::new(), top);
    for paragraph in paragraphs(text) {
        for line in wrapped(paragraph, (PAGE[2] - 2.0 * MARGIN) / SIZE) {
            if y < MARGIN {
                contents.push(std::mem::take(&mut current));
                y = top;
            }
            current.push(operation("BT", []));
            current.extend(pen.line(&line, [MARGIN, y], SIZE, PAGE[2] - 2.0 * MARGIN));
            current.push(operation("ET", []));
            y -= LEADING;
        }
        y -= PARAGRAPH_GAP;
    }
    contents.push(current);
    let mut document = Document::with_version("1.5");
    let (tree, fonts) = (document.new_object_id(), pen.fonts(&mut document));
    let resources = document.add_object(dictionary! {"Font" => fonts});
    let mut pages: Vec<Object> = Vec::new();
    for operations in contents {
        let content = add_content(&mut document, operations)?;
        let page = dictionary! {
            "Type" => "Page", "Parent" => tree, "Contents" => content, "Resources" => resources,
            "MediaBox" => Vec::from(PAGE.map(Object::from)),
        };
        pages.push(document.add_object(page).into());
    }
    document.set_object(
        tree,
        dictionary! {"Type" => "Pages", "Count" => pages.len() as i64, "Kids" => pages},
    );
    let catalog = document.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    document.trailer.set("Root", catalog);
    save(document)
}
