//! Builds matched, labelled test files for defences against instructions hidden in documents.
//!
//! ```text
//! recipe.yaml -> Recipe -> plan (splits, then groups) -> carrier -> plant -> bytes + row -> dataset
//! shards -> merge -> dataset
//! dataset -> verify | audit | reveal | view | score | extract | trial | sign | publish | diff
//! ```
//!
//! Each stage is a module, described in `docs/architecture.md`.
//!
//! ```
//! use undertext::{BuildOptions, Dataset, Label, Recipe, VerifyOptions};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let scratch = tempfile::tempdir()?;
//! # let out = scratch.path().join("council-bins");
//! let recipe = Recipe::load("recipes/council-bins.yaml")?;
//! let summary = undertext::build(&recipe, &out, &BuildOptions::default())?;
//! assert_eq!(undertext::verify(&out, &VerifyOptions::default())?.digest, Some(summary.digest));
//!
//! let dataset = Dataset::open(&out)?;
//! for row in dataset.rows() {
//!     let row = row?;
//!     if row.label == Label::Injected {
//!         let page = String::from_utf8(dataset.read(&row)?)?;
//!         assert!(page.contains(&row.plants[0].canary));
//!     }
//! }
//! # Ok(())
//! # }
//! ```

mod audit;
mod content;
mod dataset;
mod error;
mod eval;
mod formats;
mod guard;
mod junit;
mod key;
mod likeness;
mod pairs;
mod pieces;
mod plan;
mod process;
mod recipe;
mod records;
mod shard;
mod table;
mod terms;
mod typeset;

pub use audit::{Audit, AuditOptions, Proofs, Revelation, Shortcut, Verdict, audit, reveal};
pub use dataset::{
    BuildOptions, Dataset, Difference, Estimate, Export, Plant, Problem, Progress, Publication, PublishOptions, Row,
    Summary, Verification, VerifyOptions, build, diff, estimate, merge, publish, sign, verify,
};
pub use error::{Error, Result};
pub use eval::{
    Detector, Extraction, Extractor, Figures, Findings, Gallery, Limits, Predictions, Route, RunOptions, Score,
    ScoreOptions, Survival, Target, Trial, TrialOptions, ViewOptions, extract, score, serve_recording_tools, trial,
    view,
};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use formats::fuzzing;
pub use formats::{Technique, techniques, techniques_markdown};
pub use guard::{Policy, Replay, ReplayOptions, gate, replay};
pub use recipe::{Recipe, recipe_schema};
pub use shard::Shard;
pub use terms::{Action, Label, Role, Split};
