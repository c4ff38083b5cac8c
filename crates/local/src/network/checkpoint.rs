//! Reads named tensors from safetensors files and checks them against the config.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use half::{bf16, f16};
use memmap2::Mmap;
use safetensors::{
    Dtype, SafeTensors,
    tensor::{Metadata, TensorInfo},
};

use super::{linear::Linear, ops::RmsNorm};
use crate::LoadError;

pub struct Checkpoint<'a> {
    shards: Vec<Shard>,
    /// What an error names: the only file, or the folder of the shards.
    path: &'a Path,
    norm_epsilon: f32,
}

struct Shard {
    bytes: Mmap,
    header: Metadata,
}

impl Shard {
    fn open(path: &Path) -> Result<Self, LoadError> {
        // SAFETY: the file must not change while mapped. The hub's cache never rewrites a file,
        // and the mapping ends as soon as the weights have been copied.
        let bytes = File::open(path)
            .and_then(|file| unsafe { Mmap::map(&file) })
            .map_err(|error| LoadError::invalid(path, error))?;
        let (_, header) =
            SafeTensors::read_metadata(&bytes).map_err(|error| LoadError::invalid(path, error))?;
        Ok(Self { bytes, header })
    }

    fn tensor(&self, name: &str) -> Option<(&TensorInfo, &[u8])> {
        let info = self.header.info(name)?;
        // `read_metadata` has checked that the tensors fill the file from its header to its end.
        let data = &self.bytes[self.bytes.len() - self.header.data_len()..];
        Some((info, &data[info.data_offsets.0..info.data_offsets.1]))
    }
}

impl<'a> Checkpoint<'a> {
    pub fn open(files: &'a [PathBuf], norm_epsilon: f32) -> Result<Self, LoadError> {
        let folder = files[0].parent().filter(|_| files.len() > 1);
        let path = folder.unwrap_or(&files[0]);
        let shards = files.iter().map(|file| Shard::open(file));
        Ok(Self {
            shards: shards.collect::<Result<_, _>>()?,
            path,
            norm_epsilon,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.tensor(name).is_some()
    }

    pub fn linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Linear, LoadError> {
        let bias = format!("{name}.bias");
        let bias = self.has(&bias).then(|| self.values(&bias, &[outputs]));
        let bias = bias.transpose()?;
        let weights = self.values(&format!("{name}.weight"), &[outputs, inputs])?;
        Ok(Linear::new(&weights, inputs, bias))
    }

    pub fn norm(&self, name: &str, size: usize) -> Result<RmsNorm, LoadError> {
        Ok(RmsNorm {
            weights: self.values(&format!("{name}.weight"), &[size])?,
            epsilon: self.norm_epsilon,
        })
    }

    fn tensor(&self, name: &str) -> Option<(&TensorInfo, &[u8])> {
        self.shards.iter().find_map(|shard| shard.tensor(name))
    }

    fn values(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, LoadError> {
        let (info, bytes) = self
            .tensor(name)
            .ok_or_else(|| LoadError::invalid(self.path, format!("{name} is missing")))?;
        let values = match info.dtype {
            Dtype::BF16 => decode(bytes, |it| bf16::from_le_bytes(it).to_f32()),
            Dtype::F16 => decode(bytes, |it| f16::from_le_bytes(it).to_f32()),
            Dtype::F32 => decode(bytes, f32::from_le_bytes),
            other => return Err(LoadError::Unsupported(format!("weights of type {other}"))),
        };
        if info.shape != shape {
            let found = &info.shape;
            let reason =
                format!("{name} has the shape {found:?}, but config.json implies {shape:?}");
            return Err(LoadError::invalid(self.path, reason));
        }
        Ok(values)
    }
}

fn decode<const SIZE: usize>(bytes: &[u8], value: impl Fn([u8; SIZE]) -> f32) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(value).collect()
}
