//! Our errors as the package's exceptions.

use fencepost::render::inert;
use fencepost::stack::Stopped;
use fencepost::store::StoreGone;
use pyo3::{PyErr, import_exception};

import_exception!(fencepost._errors, Error);
import_exception!(fencepost._errors, InputError);
import_exception!(fencepost._errors, Blocked);
import_exception!(fencepost._errors, DefenseFailed);

/// With the command's message. What makes that exit 2 is an `InputError`.
pub fn raised(error: anyhow::Error) -> PyErr {
    let message = inert(&format!("{error:#}"));
    match error.is::<StoreGone>() {
        true => Error::new_err(message),
        false => InputError::new_err(message),
    }
}

pub fn stopped(stopped: Stopped) -> PyErr {
    match stopped {
        Stopped::Blocked(cause) => Blocked::new_err(cause),
        Stopped::Failed(cause) => DefenseFailed::new_err(cause),
    }
}
