//! Compressed JSON. A transcript repeats its scenario's content, so that is its dictionary.

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::Read;

const LEVEL: i32 = 3;

pub fn pack(value: &impl Serialize, dictionary: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = zstd::bulk::Compressor::with_dictionary(LEVEL, dictionary)?;
    Ok(compressor.compress(&serde_json::to_vec(value)?)?)
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8], dictionary: &[u8]) -> Result<T> {
    let mut json = Vec::new();
    zstd::Decoder::with_dictionary(packed, dictionary)?.read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}
