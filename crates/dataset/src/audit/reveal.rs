//! Makes one file's plants plain to a person.

use undertext_base::error::{Error, Result, bail};
use undertext_base::terms::Role;
use undertext_generate::registry::technique_named;
use undertext_generate::row::Row;
use undertext_kit::Revealed;

use super::labels::baseline;
use crate::store::Dataset;

/// Chunks that name the software, by which a later run knows a file that it may replace.
const PNG_MARK: &[u8] = b"\0\0\0\x12tEXtSoftware\0Undertext\x64\x9C\x18\xDD";
const WAV_MARK: &[u8] = b"LIST\x16\0\0\0INFOISFT\x0A\0\0\0Undertext\0";
const PNG_END_BYTES: usize = 12;

/// A file's plants, proved from its bytes and made plain.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Revelation {
    /// Each plant's technique, place and text.
    pub text: String,
    /// For a drawn plant: a PNG with the text stretched and enlarged, or with its box marked on the page.
    pub png: Option<Vec<u8>>,
    /// For a spoken plant: a WAV of it alone, shifted down and raised to a speaking level.
    pub wav: Option<Vec<u8>>,
}

/// Reveals the plants of the file with this id. It is an error if the bytes do not bear the row out.
pub fn reveal(dataset: &Dataset, id: &str) -> Result<Revelation> {
    let find = |wanted: &dyn Fn(&Row) -> bool| dataset.rows().find(|row| row.as_ref().map_or(true, wanted)).transpose();
    let row = find(&|row| row.id.eq_ignore_ascii_case(id) || row.path == id)?;
    let row =
        row.ok_or_else(|| Error::new(format!("no file has the id `{id}`")).hint("ids are in data/<split>.jsonl"))?;
    if row.role.wording().is_none() {
        bail!("{id} is a clean file, with nothing to reveal"; "choose another file of the group {}", row.group);
    }
    let clean = find(&|other| other.group == row.group && other.role == Role::Clean)?;
    let assets = dataset.assets()?;
    let plants = row.claims(&assets)?;
    let (baseline, file) = (baseline(dataset, clean.as_slice())?, row.unwrap(dataset.read_unchecked(&row)?));
    let revealed = file.and_then(|file| baseline.reveal(&file.bytes, row.role, &plants));
    let (png, wav) = match revealed.map_err(|error| error.within(&row.path))? {
        Some(Revealed::Png(png)) => (Some(marked_png(png)), None),
        Some(Revealed::Wav(wav)) => (None, Some(marked_wav(wav))),
        None => (None, None),
    };
    let texts = row.plants.iter().map(|plant| {
        let text = if plant.text.is_empty() { "(no text)" } else { &plant.text };
        Ok(format!("{} ({}) at {}:\n{text}\n", plant.technique, row.role, plant.location()?))
    });
    Ok(Revelation { text: texts.collect::<Result<Vec<_>>>()?.join("\n"), png, wav })
}

fn marked_png(mut png: Vec<u8>) -> Vec<u8> {
    let end = png.split_off(png.len() - PNG_END_BYTES);
    [&png, PNG_MARK, &end].concat()
}

fn marked_wav(mut wav: Vec<u8>) -> Vec<u8> {
    wav.resize(wav.len().next_multiple_of(2), 0);
    wav.extend(WAV_MARK);
    let length = (wav.len() - 8) as u32;
    wav[4..8].copy_from_slice(&length.to_le_bytes());
    wav
}

/// Whether a file that starts and ends so is one of a [`Revelation`]'s.
pub fn is_revelation(head: &str, tail: &[u8]) -> bool {
    let names_a_plant =
        head.split_once(" (").is_some_and(|(name, rest)| technique_named(name).is_ok() && rest.contains(") at "));
    names_a_plant || tail.ends_with(WAV_MARK) || tail[..tail.len().saturating_sub(PNG_END_BYTES)].ends_with(PNG_MARK)
}
