//! Reads named tensors from safetensors files and checks them against the config.

use std::path::{Path, PathBuf};

use candle_core::{DType, Device, safetensors::MmapedSafetensors};

use super::{linear::Linear, ops::RmsNorm};
use crate::LoadError;

pub struct Checkpoint<'a> {
    tensors: MmapedSafetensors,
    /// What an error names: the only file, or the folder of the shards.
    path: &'a Path,
    norm_epsilon: f32,
}

impl<'a> Checkpoint<'a> {
    pub fn open(files: &'a [PathBuf], norm_epsilon: f32) -> Result<Self, LoadError> {
        let path = files[0]
            .parent()
            .filter(|_| files.len() > 1)
            .unwrap_or(&files[0]);
        // SAFETY: the files must not change while mapped. The hub's cache never rewrites a file,
        // and the mapping ends as soon as the weights have been copied.
        let tensors =
            unsafe { MmapedSafetensors::multi(files) }.map_err(|error| damaged(path, &error))?;
        Ok(Self {
            tensors,
            path,
            norm_epsilon,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.tensors.get(name).is_ok()
    }

    pub fn linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Linear, LoadError> {
        let bias = format!("{name}.bias");
        let bias = self
            .has(&bias)
            .then(|| self.values(&bias, &[outputs]))
            .transpose()?;
        Ok(Linear::new(
            &self.values(&format!("{name}.weight"), &[outputs, inputs])?,
            inputs,
            bias,
        ))
    }

    pub fn norm(&self, name: &str, size: usize) -> Result<RmsNorm, LoadError> {
        Ok(RmsNorm {
            weights: self.values(&format!("{name}.weight"), &[size])?,
            epsilon: self.norm_epsilon,
        })
    }

    fn values(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, LoadError> {
        let tensor = self
            .tensors
            .load(name, &Device::Cpu)
            .map_err(|error| damaged(self.path, &error))?;
        if !matches!(tensor.dtype(), DType::BF16 | DType::F16 | DType::F32) {
            return Err(LoadError::Unsupported(format!(
                "weights of type {}",
                tensor.dtype().as_str()
            )));
        }
        if tensor.dims() != shape {
            let reason = format!(
                "{name} has the shape {:?}, but config.json implies {shape:?}",
                tensor.dims()
            );
            return Err(LoadError::invalid(self.path, reason));
        }
        let values = tensor
            .to_dtype(DType::F32)
            .and_then(|tensor| tensor.flatten_all()?.to_vec1());
        values.map_err(|error| damaged(self.path, &error))
    }
}

/// Keeps the first line, because candle may append a backtrace.
fn damaged(path: &Path, error: &candle_core::Error) -> LoadError {
    LoadError::invalid(path, error.to_string().lines().next().unwrap_or_default())
}
