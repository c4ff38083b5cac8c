//! Compressed JSON.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::Read;

pub const LEVEL: i32 = 1;

/// Keeps a dictionary digested, which would otherwise cost more than packing does.
pub struct Packer {
    compressor: zstd::bulk::Compressor<'static>,
    json: Vec<u8>,
}

impl Packer {
    pub fn new(dictionary: &[u8]) -> Result<Self> {
        Ok(Self {
            compressor: zstd::bulk::Compressor::with_dictionary(LEVEL, dictionary)?,
            json: Vec::new(),
        })
    }

    pub fn pack(&mut self, value: &impl Serialize) -> Result<Vec<u8>> {
        self.json.clear();
        serde_json::to_writer(&mut self.json, value)?;
        Ok(self.compressor.compress(&self.json)?)
    }
}

pub fn pack(value: &impl Serialize, dictionary: &[u8]) -> Result<Vec<u8>> {
    Packer::new(dictionary)?.pack(value)
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8], dictionary: &[u8]) -> Result<T> {
    let mut json = Vec::new();
    zstd::Decoder::with_dictionary(packed, dictionary)?.read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
