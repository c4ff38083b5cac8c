//! How transcripts are stored. Those of one scenario are so alike that each is packed as little
//! more than its differences from the first.

use super::format1::StoredTranscript;
use super::{Store, codec};
use crate::plan::short_hash;
use crate::transcript::Transcript;
use anyhow::{Context, Result};
use rusqlite::{OptionalExtension, params};

/// A scenario's trials arrive together, though those of its neighbors and of other targets mingle.
const MOST_PACKERS: usize = 8;

impl Store {
    /// Returns its dictionary's id too.
    pub(super) fn pack(
        &self,
        transcript: &Transcript,
        clean_content: &str,
    ) -> Result<(i64, Vec<u8>)> {
        let topic = short_hash(
            [&transcript.cell.scenario, clean_content]
                .concat()
                .as_bytes(),
        );
        let id = match self.value(
            "SELECT id FROM dictionaries WHERE topic = ? LIMIT 1",
            [topic],
        )? {
            Some(id) => id,
            None => self.add_dictionary(topic, &serde_json::to_vec(transcript)?)?,
        };
        let mut packers = self.packers.borrow_mut();
        let index = match packers.iter().position(|it| it.0 == id) {
            Some(index) => index,
            None => {
                packers.truncate(MOST_PACKERS - 1);
                packers.insert(0, (id, codec::Packer::new(&self.dictionary(id)?)?));
                0
            }
        };
        Ok((id, packers[index].1.pack(transcript)?))
    }

    pub(super) fn add_dictionary(&self, topic: i64, bytes: &[u8]) -> Result<i64> {
        let (id, packed) = (
            short_hash(bytes),
            zstd::bulk::compress(bytes, codec::LEVEL)?,
        );
        let sql = "INSERT OR IGNORE INTO dictionaries VALUES (?, ?, ?)";
        self.execute(sql, params![id, topic, packed])?;
        Ok(id)
    }

    fn dictionary(&self, id: i64) -> Result<Vec<u8>> {
        let packed = self.value("SELECT bytes FROM dictionaries WHERE id = ?", [id])?;
        let packed: Vec<u8> = packed.context("the store has lost a dictionary")?;
        Ok(zstd::decode_all(&packed[..])?)
    }

    pub fn transcript(&self, run: i64, cell: i64) -> Result<Option<Transcript>> {
        let mut query = self.connection.prepare_cached(
            "SELECT transcript, dictionary FROM trials WHERE run = ? AND cell = ?",
        )?;
        let found: Option<(Vec<u8>, i64)> = query
            .query_row([run, cell], |row| row.try_into())
            .optional()?;
        found
            .map(|(packed, id)| {
                Ok(codec::unpack::<StoredTranscript>(&packed, &self.dictionary(id)?)?.into())
            })
            .transpose()
    }

    /// The transcript of a cell that is known to have one.
    pub fn stored_transcript(&self, run: i64, cell: i64) -> Result<Transcript> {
        self.transcript(run, cell)?
            .context("the store has lost a transcript")
    }
}
