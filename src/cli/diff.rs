//! `undertext diff`

use std::path::PathBuf;

use undertext::{Dataset, Difference};

use super::Result;
use super::output::{Output, count, list};

#[derive(clap::Args)]
pub struct Args {
    /// The earlier dataset's folder
    old: PathBuf,
    /// The later one's
    new: PathBuf,
}

pub fn run(Args { old, new }: Args) -> Result<Output> {
    let difference = undertext::diff(&Dataset::open(old)?, &Dataset::open(new)?)?;
    let Difference { added, removed, changed, resplit, unchanged, problems, .. } = &difference;
    let kinds = [("added", added), ("removed", removed), ("changed", changed), ("re-split", resplit)];
    let files: String =
        kinds.iter().flat_map(|(kind, ids)| ids.iter().map(move |id| format!("{kind}: {id}\n"))).collect();
    let counts = kinds.map(|(kind, ids)| format!("{} {kind}", ids.len())).join(", ");
    let outcome = match problems.len() {
        0 => "Nothing that was held out is trained on.".into(),
        leaks => format!("The new dataset trains on what the old one held out: {}.", count(leaks as u64, "leak")),
    };
    let text = format!("{files}{}Files: {counts}, {unchanged} unchanged.\n{outcome}", list(problems));
    Ok(Output::new(text, &difference)?.verdict(difference.ok))
}
