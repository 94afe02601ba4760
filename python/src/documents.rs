//! What works on one document or one plant.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use undertext::{Location, PlantOptions};
use undertext_base::files::read_limited;
use undertext_kit::limits::MAX_FILE_BYTES;

use crate::errors::{Outcome, from_json, to_json};
use crate::work::compute;

#[pyfunction]
pub fn plant(
    py: Python,
    named: (PyBackedBytes, String),
    technique: String,
    text: String,
    params: Vec<(String, String)>,
    seed: String,
    fonts: Vec<Vec<u8>>,
) -> Outcome<Vec<u8>> {
    let ((document, extension), mut options) = (named, PlantOptions::default());
    (options.params, options.seed, options.fonts, options.extension) = (params, seed, fonts, extension);
    compute(py, move || Ok(undertext::plant(&document, &technique, &text, &options)?.bytes))
}

#[derive(FromPyObject)]
pub enum Document {
    Content(PyBackedBytes),
    File(PathBuf),
}

/// The inspection, its plain text, and whether it missed something that could hide a text.
#[pyfunction]
pub fn inspect(py: Python, document: Document, format: String) -> Outcome<(String, String, bool)> {
    compute(py, move || {
        let inspection = match document {
            Document::Content(content) => undertext::inspect(&content, &format)?,
            Document::File(path) => undertext::inspect(&read_limited(&path, MAX_FILE_BYTES)?, &format)
                .map_err(|error| error.within(format_args!("cannot inspect {}", path.display())))?,
        };
        let is_blind = inspection.is_partial() || matches!(inspection.format, "image" | "audio");
        Ok((to_json(&inspection)?, inspection.plain_text(), is_blind))
    })
}

#[pyfunction]
pub fn survives(py: Python, row: String, text: String) -> Outcome<bool> {
    compute(py, move || undertext_eval::survives(&from_json(&row, "the fixture")?, &text))
}

#[pyfunction]
pub fn describe_location(location: &str) -> Outcome<String> {
    Ok(from_json::<Location>(location, "the location")?.to_string())
}

#[pyfunction]
pub fn techniques() -> Outcome<String> {
    Ok(to_json(&Vec::from_iter(undertext::techniques()))?)
}
