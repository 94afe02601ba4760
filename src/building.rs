//! `build` and `merge`, which need the fingerprint that only this package's build script can take.

use std::path::Path;

use undertext_base::error::Result;
use undertext_dataset::{BuildOptions, Summary};
use undertext_generate::recipe::Recipe;

/// The version, and a fingerprint of the sources and of `Cargo.lock`.
const GENERATOR: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("UNDERTEXT_SOURCES"));

/// Builds the recipe's dataset in the folder `out`, on the current rayon thread pool.
///
/// The folder appears complete or not at all, and a dataset already there survives a failure. If the process is
/// killed or the build is cancelled, the same call goes on from where it was. A dataset that the disk cannot hold is
/// refused.
pub fn build(recipe: &Recipe, out: impl AsRef<Path>, options: &BuildOptions) -> Result<Summary> {
    undertext_dataset::build(recipe, out.as_ref(), options, GENERATOR)
}

/// Joins the shards of one recipe, in any order, into the dataset that one [`build`] would give.
///
/// It refuses shards that are missing, repeated, damaged, or from another recipe or another build of Undertext. The
/// shards are left as they are, and `out` appears complete or not at all.
pub fn merge(shards: &[impl AsRef<Path>], out: impl AsRef<Path>, options: &BuildOptions) -> Result<Summary> {
    undertext_dataset::merge(&Vec::from_iter(shards.iter().map(AsRef::as_ref)), out.as_ref(), options, GENERATOR)
}
