//! `undertext init`

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::Result;
use super::output::{Output, suggestion};

const TEMPLATE: &str = include_str!("init.yaml");

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the recipe; an existing file is never replaced
    #[arg(default_value = "recipe.yaml")]
    path: PathBuf,
}

pub fn run(Args { path }: Args) -> Result<Output> {
    let mut seed = [0; 16];
    getrandom::fill(&mut seed).map_err(|error| format!("cannot draw a random seed: {error}"))?;
    let recipe = TEMPLATE.replace("SEED", &hex::encode(seed));
    File::create_new(&path)
        .and_then(|mut file| file.write_all(recipe.as_bytes()))
        .map_err(|error| format!("cannot create {}: {error}", path.display()))?;
    let text = format!("Wrote {}. Edit it, then run:\n  {}", path.display(), suggestion("build", &path));
    Output::new(text, &serde_json::json!({"path": path.to_string_lossy()}))
}
