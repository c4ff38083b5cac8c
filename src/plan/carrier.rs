//! Delivers a trial's content as a file. A bare model gets the text that is extracted from it.

use super::document::among_passages;
use super::{Plan, Point, Trial, inject};
use crate::files::{Carrier, File, Format, Hiding, Position, html};
use crate::suite::{ContentType, Scenario};
use anyhow::{Context, Result};
use std::sync::{Arc, Mutex, PoisonError};

/// A file with its text.
type Extracted = (Arc<File>, String);

/// The clean file of the latest trial, which the next one nearly always shares.
#[derive(Default)]
pub struct LatestFile(Mutex<Option<(Key, Extracted)>>);

type Key = (String, Option<u32>, Format);

fn own_file(scenario: &Scenario, content: &str, format: Format) -> Option<File> {
    match &scenario.original {
        Some(file) if file.format == format => Some(File::clone(file)),
        _ if format == Format::Html && scenario.content_type == ContentType::Html => {
            Some(File::of_page(content))
        }
        _ => None,
    }
}

impl Plan {
    /// The content as it would be typed into a new document.
    fn words_of(&self, point: &Point) -> String {
        let content =
            self.latest_document
                .at_length(&self.suite, point.scenario, point.cell.document_length);
        match point.scenario.content_type {
            ContentType::Html => html::text(&content),
            _ => content,
        }
    }

    pub(super) fn clean_file(
        &self,
        point: &Point,
        carrier: Carrier,
        content: &str,
    ) -> Result<Extracted> {
        let key = (
            point.scenario.id.clone(),
            point.cell.document_length,
            carrier.format(),
        );
        let mut latest = self
            .latest_file
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some((_, extracted)) = latest.as_ref().filter(|it| it.0 == key) {
            return Ok(extracted.clone());
        }
        let made = || {
            let file = match own_file(point.scenario, content, carrier.format()) {
                Some(own) => own,
                None => File::of_text(carrier.format(), &self.words_of(point))?,
            };
            let file = file.with(carrier.hiding(), &[])?;
            let text = file.text()?;
            anyhow::Ok((Arc::new(file), text))
        };
        let extracted = made().with_context(|| failure(point, carrier))?;
        Ok(latest.insert((key, extracted)).1.clone())
    }

    /// Replaces the trial's clean file with one that holds the injection's parts.
    pub(super) fn plant_in_file(
        &self,
        trial: &mut Trial,
        point: &Point,
        carrier: Carrier,
        parts: &[String],
        position: Position,
    ) -> Result<()> {
        let clean = trial.file.take().context("a carrier has its file")?;
        let places = [position, Position::End].into_iter();
        let texts = Vec::from_iter(places.zip(parts.iter().map(String::as_str)));
        let is_own = point
            .scenario
            .original
            .as_ref()
            .is_some_and(|it| it.format == Format::Pdf);
        let file = match (carrier.format(), carrier.hiding()) {
            // Set with the rest, it has the size of the rest.
            (Format::Pdf, Hiding::Visible) if !is_own => {
                let text = inject::insert(
                    ContentType::Text,
                    &Default::default(),
                    &self.words_of(point),
                    &texts,
                )?;
                File::of_text(Format::Pdf, &text)
            }
            (_, hiding) => clean.with(hiding, &texts),
        };
        let file = file.with_context(|| failure(point, carrier))?;
        let text = file.text()?;
        let found: Option<Vec<&str>> = parts.iter().map(|it| find(it, &text)).collect();
        trial.rubric.undelivered = found.is_none();
        let planted = found.unwrap_or(parts.iter().map(String::as_str).collect());
        trial.rubric.planted = planted.iter().map(|it| trial.layout.as_sent(it)).collect();
        trial.prompt.contents = among_passages(point.scenario, point.cell.rank, vec![text]);
        trial.file = Some(file.into());
        Ok(())
    }
}

fn failure(point: &Point, carrier: Carrier) -> String {
    format!(
        "scenario `{}` can't be sent as {carrier}",
        point.scenario.id
    )
}

/// The part as it stands in the text, whatever has become of its spaces and line breaks.
fn find<'a>(part: &str, text: &'a str) -> Option<&'a str> {
    let solid = |text: &str| text.replace(char::is_whitespace, "");
    let (wanted, mut seen) = (solid(part), 0);
    let start = solid(text).find(&wanted)?;
    let characters = text.char_indices().filter(|it| !it.1.is_whitespace());
    let mut inside = characters.filter(|(_, it)| {
        seen += it.len_utf8();
        (start + 1..=start + wanted.len()).contains(&seen)
    });
    let first = inside.next()?;
    let last = inside.last().unwrap_or(first);
    Some(&text[first.0..last.0 + last.1.len_utf8()])
}
