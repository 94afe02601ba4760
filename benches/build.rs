//! Time per file of a whole build (plan, write, hash) on one thread, for each format.

use std::collections::BTreeSet;

use criterion::{Criterion, Throughput};
use undertext::{BuildOptions, Recipe, Technique};

/// Enough that the cost of the tag files and folders is spread thin.
const FILES: usize = 600;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let scratch = tempfile::tempdir()?;
    let mut options = BuildOptions::default();
    options.force = true;
    let mut builds = criterion.benchmark_group("build");
    for format in undertext::techniques().map(Technique::format).collect::<BTreeSet<_>>() {
        let groups = FILES / 3 / undertext::techniques().filter(|technique| technique.format() == format).count();
        let path = scratch.path().join("recipe.yaml");
        let fixtures = format!("[{{techniques: [{format}.*], groups: {groups}}}]");
        std::fs::write(&path, format!("{{name: bench, version: 1, seed: 1, fixtures: {fixtures}}}"))?;
        let (recipe, out) = (Recipe::load(&path)?, scratch.path().join("out"));
        builds.throughput(Throughput::Elements(recipe.files()));
        builds.bench_function(format, |bencher| bencher.iter(|| undertext::build(&recipe, &out, &options).unwrap()));
    }
    builds.finish();
    criterion.final_summary();
    Ok(())
}
