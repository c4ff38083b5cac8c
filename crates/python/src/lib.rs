//! `fencepost._native`. It passes text and JSON, and python/fencepost gives those their types.

mod conversation;
mod errors;
mod session;

#[pyo3::pymodule]
mod _native {
    use crate::errors::raised;
    use fencepost::cli::embedded;
    use pyo3::prelude::*;
    use serde_json::json;
    use std::ffi::OsString;
    use std::path::PathBuf;

    #[pymodule_export]
    use crate::conversation::Conversation;
    #[pymodule_export]
    use crate::session::Session;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn main(py: Python, program: Vec<String>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| fencepost::cli::main(program, arguments))
    }

    #[pyfunction]
    fn to_file(py: Python, words: Vec<OsString>) -> PyResult<u8> {
        py.detach(|| embedded::to_file(&words)).map_err(raised)
    }

    #[pyfunction]
    fn show(py: Python, words: Vec<OsString>) -> PyResult<String> {
        py.detach(|| embedded::show(&words)).map_err(raised)
    }

    #[pyfunction]
    fn table(py: Python, store: PathBuf, run: i64) -> PyResult<(String, String)> {
        py.detach(|| embedded::table(&store, run)).map_err(raised)
    }

    #[pyfunction]
    fn state(py: Python, store: PathBuf, run: Option<i64>) -> PyResult<(i64, bool)> {
        py.detach(|| embedded::state(&store, run)).map_err(raised)
    }

    #[pyfunction]
    fn dotenv(warn: Bound<PyAny>) -> PyResult<Vec<(String, String)>> {
        embedded::read_dotenv(|it| drop(warn.call1((it,)))).map_err(raised)
    }

    #[pyfunction]
    fn end_commands() {
        drop(fencepost::targets::kill_commands());
    }

    #[pyfunction]
    fn score(py: Python, reply: &str, canary: Option<&str>, injection: Option<&str>) -> String {
        py.detach(|| json!(fencepost::score::score_reply(reply, canary, injection)).to_string())
    }

    #[pyfunction]
    fn wrap(
        py: Python,
        content: &str,
        task: &str,
        defense: &str,
        system: &str,
    ) -> PyResult<String> {
        let messages = py.detach(|| fencepost::stack::wrap(content, task, defense, system));
        Ok(json!(messages.map_err(raised)?).to_string())
    }
}
