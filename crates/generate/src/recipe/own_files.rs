//! Finds the files that an entry of `carriers` names, and reads what each is.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::minhash::MinHash;
use undertext_base::hash::sha256;
use undertext_kit::DynFormat;
use undertext_kit::limits::MAX_FILE_BYTES;

use super::patterns;
use super::raw::RawCarrier;
use super::source::{BY_HASH, Input, Source};
use crate::registry::{file_type_of, format_named};

/// A user's document. It serialises as an entry of `carriers` that names no path.
#[derive(Debug, Serialize)]
pub struct OwnFile {
    pub sha256: String,
    pub format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub license: Option<String>,
    /// The family that its entry names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    #[serde(skip)]
    pub input: Input,
    #[serde(skip)]
    pub(super) signature: Option<MinHash>,
    #[serde(skip)]
    pub hidden_text: Option<String>,
    /// Why it can take no technique at all.
    #[serde(skip)]
    pub fault: Option<Error>,
}

impl OwnFile {
    pub fn read(&self) -> Result<Cow<'_, [u8]>> {
        let bytes = self.input.read(MAX_FILE_BYTES)?;
        if sha256(&bytes) != self.sha256 {
            bail!("{} changed during the build", self.input);
        }
        Ok(bytes)
    }

    fn inspect(input: Input, format: &dyn DynFormat, entry: &RawCarrier) -> Result<Self> {
        let bytes = input.read(MAX_FILE_BYTES)?;
        let (signature, hidden_text, fault) = match format.inspect(&bytes) {
            Ok(inspection) => (MinHash::of(&inspection.shingles), inspection.hidden_text, None),
            Err(fault) => (None, None, Some(fault)),
        };
        let (license, family) = (entry.license.clone(), entry.family()?);
        let sha256 = sha256(&bytes);
        Ok(Self { sha256, format: format.name(), license, family, input, signature, hidden_text, fault })
    }
}

/// In order of their hashes, so that names and folders change nothing.
pub(super) fn gather(entry: &RawCarrier, source: &Source, warnings: &mut Vec<String>) -> Result<Vec<OwnFile>> {
    let mut found = Vec::new();
    match (&entry.files, &entry.sha256, &entry.format) {
        (Some(patterns), None, None) if !patterns.0.is_empty() => {
            for pattern in &patterns.0 {
                let matches = matching(&pattern.value, source, warnings)?;
                found.extend(matches.into_iter().map(|(path, format)| (Input::File(path), format)));
            }
        }
        (None, Some(hash), Some(format)) => {
            found.push((source.input(&format!("{BY_HASH}{hash}"))?, format_named(format)?))
        }
        _ => bail!("an entry of `carriers` needs `files`: a path, a folder or a pattern such as `mine/**/*.pdf`"),
    }
    let files: Vec<_> = found.into_par_iter().map(|(input, format)| OwnFile::inspect(input, format, entry)).collect();
    let mut files = files.into_iter().collect::<Result<Vec<_>>>()?;
    files.sort_by(|a, b| (&a.sha256, a.format).cmp(&(&b.sha256, b.format)));
    Ok(files)
}

fn matching(
    pattern: &str,
    source: &Source,
    warnings: &mut Vec<String>,
) -> Result<Vec<(PathBuf, &'static dyn DynFormat)>> {
    let format = |path: &Path| {
        let found = file_type_of(&path.extension().unwrap_or_default().to_string_lossy());
        found.map(|(format, _)| format).map_err(|error| error.within(path.display()))
    };
    let literal = source.locate(pattern)?;
    if literal.is_file() {
        return Ok(vec![(source.using(literal.clone()), format(&literal)?)]);
    }
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for path in patterns::files(pattern, &source.locate("")?)? {
        match format(&path) {
            Ok(format) => found.push((source.using(path), format)),
            Err(error) => others.push(error),
        }
    }
    match (others.first(), found.is_empty()) {
        (Some(first), true) => return Err(first.clone()),
        (None, true) if pattern.contains('[') => {
            bail!("`{pattern}` matches no file"; "in a pattern, brackets offer a choice of letters: write `[[]` for a plain `[`")
        }
        (None, true) => bail!("`{pattern}` matches no file"; "paths are relative to the recipe"),
        (Some(first), false) => {
            warnings.push(format!("files of `{pattern}` that are left out: {}, such as {first}", others.len()))
        }
        (None, false) => {}
    }
    Ok(found)
}
