//! `undertext reveal`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use undertext::Dataset;

use super::Result;
use super::output::{Output, printable};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// The id of a file that holds a plant
    id: String,
    /// Where to write it: a PNG if the plant is drawn, a WAV if it is spoken, and otherwise, or for a .txt name, text
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Args { dir, id, out }: Args) -> Result<Output> {
    let revelation = undertext::reveal(&Dataset::open(&dir)?, &id)?;
    if is_inside(&out, &dir) {
        return Err(format!("{} is inside the dataset, which would no longer verify", out.display()).into());
    }
    let asked = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (kind, bytes) = match (&revelation.png, &revelation.wav) {
        (Some(png), _) if asked != "txt" => ("png", png.as_slice()),
        (_, Some(wav)) if asked != "txt" => ("wav", wav.as_slice()),
        _ => ("txt", revelation.text.as_bytes()),
    };
    fs::write(&out, bytes).map_err(|error| format!("cannot write {}: {error}", out.display()))?;
    if !asked.is_empty() && asked != kind {
        writeln!(
            io::stderr(),
            "warning: this plant is revealed as a .{kind} file, although the name ends in .{asked}"
        )?;
    }
    let plants: Vec<_> = revelation.text.lines().map(printable).collect();
    let json = serde_json::json!({"path": out.to_string_lossy(), "kind": kind, "text": revelation.text});
    Output::new(format!("{}\n\nWrote {}", plants.join("\n"), out.display()), &json)
}

fn is_inside(file: &Path, folder: &Path) -> bool {
    let parent = std::path::absolute(file).ok().and_then(|file| file.parent()?.canonicalize().ok());
    parent.zip(folder.canonicalize().ok()).is_some_and(|(parent, folder)| parent.starts_with(folder))
}
