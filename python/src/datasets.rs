//! Making a recipe's files, in memory or on disk, and verifying them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::prelude::*;
use serde_json::json;
use undertext::{BuildOptions, Recipe, RecipeBuilder, Result, VerifyOptions};

use crate::errors::{Outcome, from_json, to_json};
use crate::stream::{Outbox, Stream};
use crate::work::{in_pool, perform};

#[derive(FromPyObject)]
pub enum GivenRecipe {
    /// Its keys, as a JSON object.
    Keys(String),
    File(PathBuf),
}

impl GivenRecipe {
    fn load(&self) -> Result<Recipe> {
        match self {
            Self::Keys(json) => RecipeBuilder::of(from_json(json, "the recipe")?).build(),
            Self::File(path) => Recipe::load(path),
        }
    }
}

#[pyfunction]
pub fn generate(recipe: GivenRecipe, jobs: Option<NonZeroUsize>) -> Outcome<Stream> {
    let make = move |outbox: &Outbox| {
        let recipe = recipe.load()?;
        let mut files = undertext::generate(&recipe)?;
        outbox.remark(&json!({"held_out": recipe.hold_out}))?;
        files.by_ref().try_for_each(|file| outbox.file(file?))?;
        outbox.remark(&json!({"warnings": files.warnings_of_content()}))
    };
    Ok(Stream::start(move |outbox| in_pool(jobs, || make(outbox)))?)
}

#[pyfunction]
pub fn build(
    py: Python,
    recipe: GivenRecipe,
    out: PathBuf,
    force: bool,
    jobs: Option<NonZeroUsize>,
) -> Outcome<String> {
    perform(py, jobs, move |stop| {
        let mut options = BuildOptions::default();
        (options.force, options.stop) = (force, Some(stop));
        to_json(&undertext::build(&recipe.load()?, out, &options)?)
    })
}

#[pyfunction]
pub fn verify(
    py: Python,
    dataset: PathBuf,
    rebuild: bool,
    inputs: Option<PathBuf>,
    key: Option<PathBuf>,
    jobs: Option<NonZeroUsize>,
) -> Outcome<String> {
    perform(py, jobs, move |stop| {
        let mut options = VerifyOptions::default();
        (options.rebuild, options.stop) = (rebuild, Some(stop));
        (options.inputs, options.key) = (inputs.as_deref(), key.as_deref());
        to_json(&undertext::verify(dataset, &options)?)
    })
}
