//! A recipe's fonts and recordings, and the lists of what its carriers already hide. A dataset keeps each, since its
//! labels cannot be proved without them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_saphyr::Spanned;
use undertext_base::error::{Error, Result};
use undertext_base::hash::sha256;
use undertext_kit::Assets;

use super::own_files::OwnFile;
use super::raw::{List, RawRecording};
use super::source::{BY_HASH, Source};
use crate::registry;

pub const MAX_INPUT_BYTES: u64 = 64 << 20;

/// The `fonts`, `recordings` and `carrier_texts` of a stored recipe, which name files by hash.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InputNames {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fonts: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recordings: Vec<StoredRecording>,
    /// By the hash of a user's carrier, the list of all that it held beside its running text.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    carrier_texts: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredRecording {
    text: String,
    file: String,
}

impl InputNames {
    pub fn hashes(&self) -> impl Iterator<Item = &str> {
        let names = self.fonts.iter().chain(self.recordings.iter().map(|recording| &recording.file));
        names.chain(self.carrier_texts.values()).map(|name| name.trim_start_matches(BY_HASH))
    }

    /// The hash of the list for the carrier that has this one.
    pub fn texts_of(&self, carrier: &str) -> Option<&str> {
        self.carrier_texts.get(carrier).map(|name| name.trim_start_matches(BY_HASH))
    }

    /// `read` gives the bytes that have a hash.
    pub fn load(&self, read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Assets> {
        let (mut assets, read) = (Assets::default(), |name: &str| read(name.trim_start_matches(BY_HASH)));
        self.fonts.iter().try_for_each(|font| assets.add_font(read(font)?))?;
        self.recordings
            .iter()
            .try_for_each(|recording| add_recording(&mut assets, &recording.text, &read(&recording.file)?))?;
        Ok(assets)
    }
}

#[derive(Debug, Default)]
pub struct Inputs {
    pub names: InputNames,
    /// By hash.
    pub files: BTreeMap<String, Vec<u8>>,
    pub assets: Assets,
}

impl Inputs {
    pub(super) fn resolve(fonts: Option<&List<String>>, recordings: &[RawRecording], source: &Source) -> Result<Self> {
        let Self { mut names, mut files, mut assets } = Self::default();
        let mut keep = |name: &Spanned<String>, add: &mut dyn FnMut(&[u8]) -> Result<()>| {
            let bytes = source.input(&name.value).and_then(|input| input.read(MAX_INPUT_BYTES).map(Vec::from));
            let bytes = bytes.and_then(|bytes| add(&bytes).map(|()| bytes).map_err(|error| error.within(&name.value)));
            let bytes = bytes.map_err(|error| source.at(name, error))?;
            let hash = sha256(&bytes);
            files.insert(hash.clone(), bytes);
            Ok::<_, Error>(format!("{BY_HASH}{hash}"))
        };
        for font in fonts.iter().flat_map(|fonts| &fonts.0) {
            names.fonts.push(keep(font, &mut |bytes| assets.add_font(bytes.into()))?);
        }
        for RawRecording { text, file } in recordings {
            let file = keep(file, &mut |bytes| add_recording(&mut assets, text, bytes))?;
            names.recordings.push(StoredRecording { text: text.clone(), file });
        }
        Ok(Self { names, files, assets })
    }

    pub(super) fn record_texts(&mut self, carrier: &OwnFile) {
        if let Ok(record) = &carrier.record {
            let hash = sha256(record);
            self.names.carrier_texts.insert(carrier.sha256.clone(), format!("{BY_HASH}{hash}"));
            self.files.insert(hash, record.clone());
        }
    }
}

fn add_recording(assets: &mut Assets, text: &str, wav: &[u8]) -> Result<()> {
    registry::recording(text, wav).map(|recording| assets.recordings.push(recording))
}
