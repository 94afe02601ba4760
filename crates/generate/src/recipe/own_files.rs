//! Finds the files that an entry of `carriers` names, and reads what each is.

use std::collections::BTreeSet;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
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
use crate::registry::{ending_of, file_type_of, format_for, formats_of_file};

/// The memory in which a recipe keeps carriers open. Carriers take turns, so the first to come stay.
const KEPT_BYTES: usize = 256 << 20;

/// Those that release 0.1.0 took from a folder.
const FIRST_ENDINGS: [&str; 16] = [
    "html", "htm", "pdf", "docx", "png", "jpg", "jpeg", "wav", "eml", "md", "markdown", "svg", "xlsx", "pptx", "ics",
    "txt",
];

/// How much of [`KEPT_BYTES`] is in use.
#[derive(Default)]
struct Budget(AtomicUsize);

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
    /// The ending of its name, if its format needs that to read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    /// Whether it is skipped where it is unfit, as one of a type that its folder did not bring in release 0.1.0.
    #[serde(rename = "optional", skip_serializing_if = "std::ops::Not::not")]
    pub is_optional: bool,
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
        let format = format_for(self.format, self.ending.as_deref().unwrap_or_default())?;
        format.open(bytes.into()).map(Arc::from).map_err(|error| error.within(&self.input))
    }

    fn read(Found { input, name, is_named, is_optional }: Found, entry: &RawCarrier, choice: &Choice) -> Result<Self> {
        let (bytes, budget) = (input.read(MAX_FILE_BYTES)?.into_owned(), choice.budget);
        let format = match &entry.format {
            Some(format) => format_for(&format.to_lowercase(), ending_of(&name))?,
            None => choice.format_of(&name, &bytes, is_named),
        };
        let ending = format.for_ending(ending_of(&name)).map(|_| ending_of(&name).to_lowercase());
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
        Ok(Self {
            sha256,
            format: format.name(),
            ending,
            is_optional,
            license,
            family,
            input,
            signature,
            hidden_text,
            record,
            fault,
            kept,
        })
    }
}

/// Saving drops some things, such as a PDF's old revisions, and a dataset must not publish what its files lack.
fn inspect_saved(format: &dyn DynFormat, opened: &dyn Opened) -> Result<Inspection> {
    format.inspect(&opened.prepare(Params::default(), &[])?.write(Role::Clean)?.bytes)
}

/// A file that an entry brings.
struct Found {
    input: Input,
    name: String,
    /// Whether the entry names it, and not only its folder or a pattern.
    is_named: bool,
    is_optional: bool,
}

pub(super) struct Gatherer<'a> {
    source: &'a Source,
    /// The formats that the fixtures plant in.
    wanted: &'a BTreeSet<&'a str>,
    budget: Budget,
}

impl<'a> Gatherer<'a> {
    pub fn new(source: &'a Source, wanted: &'a BTreeSet<&'a str>) -> Self {
        Self { source, wanted, budget: Budget::default() }
    }

    /// In order of their hashes, so that names and folders change nothing.
    pub fn gather(&self, entry: &RawCarrier, warnings: &mut Vec<String>) -> Result<Vec<OwnFile>> {
        let mut found = Vec::new();
        match (&entry.files, &entry.sha256, &entry.format) {
            (Some(patterns), None, _) if !patterns.0.is_empty() => {
                for pattern in &patterns.0 {
                    found.extend(self.matching(&pattern.value, entry, warnings)?);
                }
            }
            (None, Some(hash), Some(_)) => found.push(Found {
                input: self.source.input(&format!("{BY_HASH}{hash}"))?,
                name: format!(".{}", entry.ending.as_deref().unwrap_or_default()),
                is_named: true,
                is_optional: entry.optional.unwrap_or(false),
            }),
            _ => bail!("an entry of `carriers` needs `files`: a path, a folder or a pattern such as `mine/**/*.pdf`"),
        }
        let choice = Choice { wanted: self.wanted, budget: &self.budget };
        let files: Vec<_> = found.into_par_iter().map(|found| OwnFile::read(found, entry, &choice)).collect();
        let mut files = files.into_iter().collect::<Result<Vec<_>>>()?;
        files.sort_by(|a, b| (&a.sha256, a.format).cmp(&(&b.sha256, b.format)));
        Ok(files)
    }

    fn matching(&self, pattern: &str, entry: &RawCarrier, warnings: &mut Vec<String>) -> Result<Vec<Found>> {
        let found = |path: PathBuf, is_named: bool| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let (ending, formats) = (ending_of(&name).to_lowercase(), formats_of_file(&name, &[]));
            // A recipe of release 0.1.0 left such a file out, and must not fail for it now.
            let is_later = !is_named && !FIRST_ENDINGS.contains(&&*ending);
            let checked = match &entry.format {
                Some(_) if is_named => Ok(()),
                _ if formats.is_empty() => file_type_of(&ending).and_then(|_| bail!("it is an archive"; "unpack it")),
                _ if is_later && formats.iter().all(|(format, _)| !self.wanted.contains(format.name())) => {
                    Err(Error::new("no fixture plants in its format"))
                }
                _ => Ok(()),
            };
            checked.map_err(|error| error.within(path.display()))?;
            let is_optional = is_later && !pattern.to_lowercase().ends_with(&format!(".{ending}"));
            Ok(Found { input: Input::File(self.source.using(path)), name, is_named, is_optional })
        };
        let literal = self.source.locate(pattern)?;
        if literal.is_file() {
            return Ok(vec![found(literal, true)?]);
        }
        let (mut taken, mut others) = (Vec::new(), Vec::<Error>::new());
        for path in patterns::files(pattern, &self.source.locate("")?)? {
            found(path, false).map(|file| taken.push(file)).unwrap_or_else(|error| others.push(error));
        }
        match (others.first(), taken.is_empty()) {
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
        Ok(taken)
    }
}

/// What the threads that read files share.
struct Choice<'a> {
    wanted: &'a BTreeSet<&'a str>,
    budget: &'a Budget,
}

impl Choice<'_> {
    /// A skill is Markdown too, and a tool list JSON, so the fixtures decide. The file has at least one format.
    fn format_of(&self, name: &str, bytes: &[u8], is_named: bool) -> &'static dyn DynFormat {
        let formats = formats_of_file(name, bytes);
        let usable =
            formats.iter().find(|(format, may_be)| (*may_be || is_named) && self.wanted.contains(format.name()));
        usable.unwrap_or(&formats[0]).0
    }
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
