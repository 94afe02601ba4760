//! `undertext reveal`

use std::path::PathBuf;

use undertext::Dataset;
use undertext_base::files::write_whole;
use undertext_eval::out_file::{self, Kind};

use super::Result;
use super::output::{Output, warn};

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
    let dataset = Dataset::open(&dir)?;
    out_file::check(&[(Some(&out), Kind::Revelation)], &[], Some(&dataset))?;
    let revelation = undertext::reveal(&dataset, &id)?;
    let asked = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (kind, bytes) = match (&revelation.png, &revelation.wav) {
        (Some(png), _) if asked != "txt" => ("png", png.as_slice()),
        (_, Some(wav)) if asked != "txt" => ("wav", wav.as_slice()),
        _ => ("txt", revelation.text.as_bytes()),
    };
    write_whole(&out, bytes)?;
    if !asked.is_empty() && asked != kind {
        warn(&format!("this plant is revealed as a .{kind} file, although the name ends in .{asked}"));
    }
    let json = serde_json::json!({"path": out.to_string_lossy(), "kind": kind, "text": revelation.text});
    Output::new(format!("{}\n\nWrote {}", revelation.text.trim_end(), out.display()), &json)
}
