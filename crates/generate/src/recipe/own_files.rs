//! Finds the files that an entry of `carriers` names, and reads what each is.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::minhash::MinHash;
use undertext_base::hash::sha256;
use undertext_base::terms::Role;
use undertext_kit::inspect::Inspection;
use undertext_kit::limits::MAX_FILE_BYTES;
use undertext_kit::{DynFormat, Opened, Params};

use super::inputs::MAX_INPUT_BYTES;
use super::patterns;
use super::raw::RawCarrier;
use super::source::{BY_HASH, Input, Source};
use crate::registry::{file_type_of, format_named};

/// The memory in which a recipe keeps carriers open. Carriers take turns, so the first to come stay.
const KEPT_BYTES: usize = 256 << 20;

/// How much of [`KEPT_BYTES`] is in use.
#[derive(Default)]
pub(super) struct Budget(AtomicUsize);

impl Budget {
    /// The last to be kept may overrun it, since the largest carriers gain most.
    fn take(&self, bytes: usize) -> bool {
        let with = |used: usize| (used < KEPT_BYTES).then(|| used.saturating_add(bytes));
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, with).is_ok()
    }
}

/// A panic cannot leave a survey half changed.
struct Kept(AssertUnwindSafe<Arc<dyn Opened>>);

impl fmt::Debug for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kept").finish_non_exhaustive()
    }
}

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
    /// The first of its concealed texts.
    #[serde(skip)]
    pub hidden_text: Option<String>,
    /// All that it holds beside its running text, as JSON, or why that cannot be recorded.
    #[serde(skip)]
    pub(super) record: Result<Vec<u8>>,
    /// Why it can take no technique at all.
    #[serde(skip)]
    pub fault: Option<Error>,
    /// Whether it is kept open may depend on the threads, but changes only what its groups cost.
    #[serde(skip)]
    kept: Option<Kept>,
}

impl OwnFile {
    pub fn open(&self) -> Result<Arc<dyn Opened>> {
        if let Some(Kept(opened)) = &self.kept {
            return Ok(Arc::clone(opened));
        }
        let bytes = self.input.read(MAX_FILE_BYTES)?;
        if sha256(&bytes) != self.sha256 {
            bail!("{} changed during the build", self.input);
        }
        format_named(self.format)?.open(bytes.into()).map(Arc::from).map_err(|error| error.within(&self.input))
    }

    fn read(input: Input, format: &dyn DynFormat, entry: &RawCarrier, budget: &Budget) -> Result<Self> {
        let bytes = input.read(MAX_FILE_BYTES)?.into_owned();
        let (sha256, license, family) = (sha256(&bytes), entry.license.clone(), entry.family()?);
        let (signature, inspection, fault, kept) =
            match format.open(bytes).and_then(|opened| Ok((opened.shingles()?, opened))) {
                Ok((shingles, opened)) => {
                    let inspection = inspect_saved(format, &*opened);
                    let is_kept = opened.memory().is_some_and(|bytes| budget.take(bytes));
                    let kept = is_kept.then(|| Kept(AssertUnwindSafe(opened.into())));
                    (MinHash::of(&shingles), inspection, None, kept)
                }
                Err(fault) => (None, Err(fault.clone()), Some(fault), None),
            };
        let hidden_text = inspection.as_ref().ok().and_then(Inspection::first_concealed);
        let record = inspection.and_then(|inspection| match inspection.to_record() {
            record if record.len() as u64 <= MAX_INPUT_BYTES => Ok(record),
            _ => bail!("it is more than the limit of {} MiB", MAX_INPUT_BYTES >> 20),
        });
        Ok(Self { sha256, format: format.name(), license, family, input, signature, hidden_text, record, fault, kept })
    }
}

/// Saving drops some things, such as a PDF's old revisions, and a dataset must not publish what its files lack.
fn inspect_saved(format: &dyn DynFormat, opened: &dyn Opened) -> Result<Inspection> {
    format.inspect(&opened.prepare(Params::default(), &[])?.write(Role::Clean)?.bytes)
}

/// In order of their hashes, so that names and folders change nothing.
pub(super) fn gather(
    entry: &RawCarrier,
    source: &Source,
    budget: &Budget,
    warnings: &mut Vec<String>,
) -> Result<Vec<OwnFile>> {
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
    let files: Vec<_> =
        found.into_par_iter().map(|(input, format)| OwnFile::read(input, format, entry, budget)).collect();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carriers_are_kept_until_the_budget_is_spent() {
        let budget = Budget::default();
        let taken = [KEPT_BYTES - 2, 1, usize::MAX, 1].map(|bytes| budget.take(bytes));
        assert_eq!(taken, [true, true, true, false]);
    }
}
