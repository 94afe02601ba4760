//! Builds a dataset, checks it, and scores a detector that is a Rust function.
//!
//!     cargo run --release --example score_in_process -- recipes/starter.yaml

use undertext::{BuildOptions, Dataset, Predictions, Recipe, ScoreOptions, VerifyOptions};

/// Flags any page that has a comment or a hidden element, and so cannot tell an instruction from its twin.
fn suspicion(file: &[u8]) -> f64 {
    let text = String::from_utf8_lossy(file);
    ["<!--", "display:none"].iter().any(|mark| text.contains(mark)).into()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::load(std::env::args_os().nth(1).ok_or("name a recipe")?)?;
    let scratch = tempfile::tempdir()?;
    let out = scratch.path().join(recipe.name());
    undertext::build(&recipe, &out, &BuildOptions::default())?;
    assert!(undertext::verify(&out, &VerifyOptions::default())?.ok);

    let (dataset, mut predictions) = (Dataset::open(&out)?, Predictions::default());
    for row in dataset.rows() {
        let row = row?;
        predictions.insert(&row.id, suspicion(&dataset.read(&row)?))?;
    }
    let mut options = ScoreOptions::default();
    options.split = None;
    println!("{}", undertext::score(&dataset, &predictions, &options)?);
    Ok(())
}
