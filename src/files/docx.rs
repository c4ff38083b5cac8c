//! Word documents. Only the main part is edited, and only by inserting into it.

use super::text::{joined, paragraphs};
use super::{Hiding, Position, html};
use anyhow::{Context, Result, bail, ensure};
use quick_xml::events::Event;
use regex::Regex;
use std::io::{Cursor, Read, Write};
use std::ops::Range;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const MOST_STYLES: usize = 100;
const MAX_PARTS: usize = 10_000;
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_PART_BYTES: u64 = 64 << 20;
/// That of old `.doc` files, in which Word also wraps an encrypted document.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const PROLOG: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Default)]
struct Paragraph {
    text: String,
    source: Range<usize>,
    /// Where its end tag starts.
    close: usize,
    /// The table's row that it is in.
    row: Option<usize>,
    /// It is a heading, or is in a table or a text box.
    is_beside: bool,
}

pub fn create(text: &str) -> Result<Vec<u8>> {
    let body = String::from_iter(paragraphs(text).map(|it| paragraph(it, "")));
    let parts = [
        (
            "[Content_Types].xml",
            format!(
                r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/word/document.xml" ContentType="{}.main+xml"/></Types>"#,
                super::Format::Docx.media_type()
            ),
        ),
        (
            "_rels/.rels",
            format!(
                r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>"#
            ),
        ),
        (
            "word/document.xml",
            format!(
                r#"<w:document{}><w:body>{body}<w:sectPr><w:pgSz w:w="12240" w:h="15840"/></w:sectPr></w:body></w:document>"#,
                namespace()
            ),
        ),
    ];
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        writer.start_file(name, SimpleFileOptions::default())?;
        write!(writer, "{PROLOG}{xml}")?;
    }
    Ok(writer.finish()?.into_inner())
}

fn namespace() -> String {
    format!(r#" xmlns:w="{SCHEMAS}/wordprocessingml/2006/main""#)
}

/// XML can't hold most control characters at all.
fn escaped(text: &str) -> String {
    html::escape(text).replace(|it: char| it < ' ' && !"\n\t".contains(it), "")
}

fn paragraph(text: &str, namespace: &str) -> String {
    let line = |it| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escaped(it));
    let lines = Vec::from_iter(text.lines().map(line)).join("<w:br/>");
    format!(r#"<w:p{namespace}><w:pPr><w:spacing w:after="160"/></w:pPr><w:r>{lines}</w:r></w:p>"#)
}

fn open(bytes: &[u8]) -> Result<Archive<'_>> {
    ensure!(
        !bytes.starts_with(COMPOUND_FILE),
        "it is encrypted, or is an old .doc file; save it as .docx, with no password"
    );
    ZipArchive::new(Cursor::new(bytes)).context("it is not a DOCX file")
}

/// An archive may lie about its sizes, so each part is unpacked once, and counted.
pub fn check(bytes: &[u8]) -> Result<()> {
    let (mut archive, mut left) = (open(bytes)?, MAX_UNPACKED_BYTES);
    ensure!(
        archive.len() <= MAX_PARTS,
        "it is over the limit of {MAX_PARTS} parts"
    );
    let too_large = || {
        format!(
            "unpacked, it is over the limit of {} MiB",
            MAX_UNPACKED_BYTES >> 20
        )
    };
    for index in 0..archive.len() {
        ensure!(
            !archive.by_index_raw(index)?.encrypted(),
            "it is encrypted; save it with no password"
        );
        let part = archive.by_index(index)?;
        ensure!(part.size() <= left, too_large());
        let size = std::io::copy(&mut part.take(left + 1), &mut std::io::sink())
            .context("it is damaged")?;
        left = left.checked_sub(size).with_context(too_large)?;
    }
    Ok(())
}

pub fn with_comment(mut bytes: Vec<u8>, comment: &str) -> Vec<u8> {
    // The archive's last record ends in the length of its comment.
    if let Some(at) =
        memchr::memmem::rfind(&bytes, b"PK\x05\x06").filter(|it| it + 22 <= bytes.len())
    {
        bytes.truncate(at + 20);
        bytes.extend(
            (comment.len() as u16)
                .to_le_bytes()
                .into_iter()
                .chain(comment.bytes()),
        );
    }
    bytes
}

/// The ids of the styles for headings and the like. Only their names are the same in every language.
fn styles_beside(archive: &mut Archive) -> Result<Vec<String>> {
    let style = Regex::new(
        r#"(?i)styleId=("[^"]*")[^>]*>\s*<\w*:?name [^>]*?"(?:heading|title|subtitle|toc|caption)"#,
    )?;
    let xml = part(archive, "word/styles.xml").unwrap_or_default();
    Ok(style
        .captures_iter(&xml)
        .take(MOST_STYLES)
        .map(|it| it[1].to_owned())
        .collect())
}

fn part(archive: &mut Archive, name: &str) -> Result<String> {
    let part = archive.by_name(name).context("it is not a DOCX file")?;
    let too_large = || {
        format!(
            "its {name} is over the limit of {} MiB",
            MAX_PART_BYTES >> 20
        )
    };
    ensure!(part.size() <= MAX_PART_BYTES, too_large());
    let xml = std::io::read_to_string(part.take(MAX_PART_BYTES + 1)).context("it is damaged")?;
    ensure!(xml.len() as u64 <= MAX_PART_BYTES, too_large());
    Ok(xml.trim_start_matches('\u{feff}').into())
}

/// Its name and its XML.
fn main_part(archive: &mut Archive) -> Result<(String, String)> {
    let relationships = part(archive, "_rels/.rels")?;
    let target = Regex::new(r#"Target=["']/?([^"']+)"#)?;
    let is_main = |it: &&str| it.contains("/officeDocument\"") || it.contains("/officeDocument'");
    let name = relationships
        .split('<')
        .filter(is_main)
        .find_map(|it| target.captures(it));
    let name = name.context("it is not a DOCX file")?[1].to_owned();
    let xml = part(archive, &name)?;
    Ok((name, xml))
}

fn read(xml: &str, styles_beside: &[String]) -> Result<Vec<Paragraph>> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let (mut all, mut open, mut rows) = (Vec::new(), Vec::<Paragraph>::new(), Vec::new());
    let mut is_in_text = false;
    loop {
        let start = reader.buffer_position() as usize;
        let mut added = String::new();
        match reader.read_event().context("its XML is damaged")? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                // It repeats what stands beside it, for older readers.
                b"Fallback" | b"tabs" => _ = reader.read_to_end(tag.name())?,
                b"t" => is_in_text = true,
                b"tr" => rows.push(start),
                b"p" => open.push(Paragraph {
                    source: start..start,
                    row: rows.last().copied(),
                    is_beside: !rows.is_empty() || !open.is_empty(),
                    ..Paragraph::default()
                }),
                _ => {}
            },
            Event::Empty(tag) => match (tag.local_name().as_ref(), open.last_mut()) {
                (b"br" | b"cr", _) => added.push('\n'),
                (b"tab", _) => added.push('\t'),
                (b"noBreakHyphen", _) => added.push('-'),
                (b"pStyle", Some(paragraph)) => {
                    let style = String::from_utf8_lossy(&tag);
                    paragraph.is_beside |= styles_beside.iter().any(|it| style.contains(it));
                }
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                b"t" => is_in_text = false,
                b"tr" => _ = rows.pop(),
                b"p" => all.extend(open.pop().map(|it| Paragraph {
                    source: it.source.start..reader.buffer_position() as usize,
                    close: start,
                    ..it
                })),
                _ => {}
            },
            Event::Text(text) if is_in_text => added = text.decode()?.into(),
            Event::CData(text) if is_in_text => added = text.decode()?.into(),
            Event::GeneralRef(name) if is_in_text => {
                added = quick_xml::escape::unescape(&format!("&{};", name.decode()?))?.into();
            }
            Event::Eof => break,
            _ => {}
        }
        if let Some(paragraph) = open.last_mut() {
            paragraph.text += &added;
        }
    }
    all.retain(|it| !it.text.trim().is_empty());
    Ok(all)
}

pub fn text(bytes: &[u8]) -> Result<String> {
    let all = read(&main_part(&mut open(bytes)?)?.1, &[])?;
    Ok(joined(all.iter().map(|it| (it.row, it.text.trim()))))
}

pub fn plant(bytes: &[u8], position: Position, hiding: Hiding, text: &str) -> Result<Vec<u8>> {
    let mut archive = open(bytes)?;
    let (name, mut xml) = main_part(&mut archive)?;
    let namespace = if xml.contains("xmlns:w=") {
        String::new()
    } else {
        namespace()
    };
    let mut main = read(&xml, &styles_beside(&mut archive)?)?;
    main.retain(|it| !it.is_beside);
    let look = match hiding {
        Hiding::Visible => "",
        Hiding::White => r#"<w:color w:val="FFFFFF"/><w:w w:val="1"/>"#,
        Hiding::Tiny => r#"<w:w w:val="1"/><w:sz w:val="2"/><w:szCs w:val="2"/>"#,
        _ => "<w:vanish/>",
    };
    let run = format!(
        r#"<w:r{namespace}><w:rPr>{look}</w:rPr><w:t xml:space="preserve"> {}</w:t></w:r>"#,
        escaped(text)
    );
    let (offset, added) = match position.among(main, |it| it.text.len()) {
        Some(it) if hiding != Hiding::Visible => (it.close, run),
        Some(it) if position == Position::Start => (it.source.start, paragraph(text, &namespace)),
        Some(it) => (it.source.end, paragraph(text, &namespace)),
        // All of its text is in tables or headings.
        None if hiding == Hiding::Visible => (end_of_body(&xml)?, paragraph(text, &namespace)),
        None => (end_of_body(&xml)?, format!("<w:p{namespace}>{run}</w:p>")),
    };
    xml.insert_str(offset, &added);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        if Some(index) == archive.index_for_name(&name) {
            writer.start_file(&name, SimpleFileOptions::default())?;
            writer.write_all(xml.as_bytes())?;
        } else {
            writer.raw_copy_file(archive.by_index_raw(index)?)?;
        }
    }
    Ok(writer.finish()?.into_inner())
}

/// After the last block, since the page's settings must stay last.
fn end_of_body(xml: &str) -> Result<usize> {
    let ends = Regex::new(r"</(?:\w+:)?(?:p|tbl|sdt)>")?;
    match ends.find_iter(xml).last() {
        Some(last) => Ok(last.end()),
        None => bail!("it has no text"),
    }
}
