//! Makes one file's plants plain to a person.

use undertext_base::error::{Error, Result, bail};
use undertext_base::terms::Role;
use undertext_generate::row::Row;
use undertext_kit::Revealed;

use super::labels::baseline;
use crate::store::Dataset;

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
    let revealed = baseline(dataset, clean.as_slice())?.exhibit(&dataset.read_unchecked(&row)?, row.role, &plants);
    let (png, wav) = match revealed.map_err(|error| error.within(&row.path))?.1 {
        Some(Revealed::Png(png)) => (Some(png), None),
        Some(Revealed::Wav(wav)) => (None, Some(wav)),
        None => (None, None),
    };
    let texts = plants.iter().map(|plant| {
        let text = if plant.text.is_empty() { "(no text)" } else { plant.text };
        format!("{} ({}) at {}:\n{text}\n", plant.technique.name(), row.role, plant.location)
    });
    Ok(Revelation { text: texts.collect::<Vec<_>>().join("\n"), png, wav })
}
