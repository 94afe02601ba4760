//! `undertext._native`, which the Python package wraps. It holds no logic of its own.
//!
//! Results cross as JSON, so that they are the very objects that the command line prints.

mod datasets;
mod documents;
mod errors;
mod file_sets;
mod scoring;
mod stream;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::datasets::{build, generate, verify};
    #[pymodule_export]
    use super::documents::{describe_location, inspect, plant, survives, techniques};
    #[pymodule_export]
    use super::file_sets::Files;
    #[pymodule_export]
    use super::scoring::{ask, compare, given_predictions, read_predictions, save_predictions, score};
    #[pymodule_export]
    use super::stream::Stream;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(_module: &Bound<PyModule>) -> PyResult<()> {
        undertext_kit::hide_guarded_panics();
        Ok(())
    }
}
