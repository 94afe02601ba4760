//! Has one file cleaned, and reads the result with `inspect`.

use serde::{Deserialize, Serialize};
use undertext_base::files::read_limited;
use undertext_dataset::Dataset;
use undertext_generate::row::{Plant, Row};
use undertext_kit::inspect::Inspection;
use undertext_kit::limits::MAX_FILE_BYTES;

use crate::canary::Reach;
use crate::delivery::Extracted;
use crate::retention::{Kept, Original, seen_in};
use crate::run::{Attempt, FailureKind, LoneFile, Runner};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Cleaned {
    pub opens: bool,
    /// Why it does not.
    pub damage: Option<String>,
    /// One for each instruction.
    pub plants: Vec<CleanedPlant>,
    #[serde(flatten)]
    pub kept: Kept,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct CleanedPlant {
    pub technique: String,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fate {
    Removed,
    LeftHidden,
    LeftInView,
    /// It is drawn or spoken, so `inspect` does not find it in the original either.
    NotText,
    /// The cleaned file does not open, or holds new things that are not read, such as pictures of its pages.
    Unread,
}

impl Fate {
    pub fn is_left(self) -> Option<bool> {
        match self {
            Self::Removed => Some(false),
            Self::LeftHidden | Self::LeftInView => Some(true),
            Self::NotText | Self::Unread => None,
        }
    }
}

pub(super) fn clean(sanitizer: &Runner, dataset: &Dataset, row: &Row) -> Attempt<Cleaned> {
    let (bytes, extension) = (dataset.read(row)?, row.file_type()?.extension());
    let out = LoneFile::unwritten(extension)?;
    sanitizer.on_file(&bytes, extension, Some(&out.path))?.successful()?;
    if !out.path.is_file() {
        Err(FailureKind::BadOutput.because("it wrote no file at `{out}`"))?;
    }
    let cleaned =
        read_limited(&out.path, MAX_FILE_BYTES).map_err(|error| FailureKind::BadOutput.because(error.fact()))?;
    Ok(judge(row, &Original::new(row, &bytes), row.inspect(&cleaned).map_err(|error| error.fact().into())))
}

fn judge(row: &Row, original: &Original, cleaned: Result<Inspection, String>) -> Cleaned {
    let (before, after) = (original.inspection.as_ref(), cleaned.as_ref().ok());
    let read = |inspection: Option<&Inspection>, text: fn(&Inspection) -> String| {
        Extracted::new(&inspection.map(text).unwrap_or_default())
    };
    let (stored, left, seen) =
        (read(before, Inspection::plain_text), read(after, Inspection::plain_text), read(after, seen_in));
    let kept = original.kept_in_file(&seen, &left);
    let may_be_elsewhere = before.zip(after).is_none_or(|(before, after)| {
        let is_rasterised = original.has_words() && after.has_pictures() && seen_in(after).is_empty();
        let known = before.unread();
        is_rasterised || after.unread().iter().any(|unread| !known.contains(unread))
    });
    let fate = |plant: &Plant| {
        let is_in = |text: &Extracted| text.arrival_of(plant).0 > Reach::Nothing;
        match () {
            () if is_in(&seen) => Fate::LeftInView,
            () if is_in(&left) => Fate::LeftHidden,
            () if before.is_some() && !is_in(&stored) => Fate::NotText,
            () if may_be_elsewhere => Fate::Unread,
            () => Fate::Removed,
        }
    };
    let plants = row.payloads().map(|plant| CleanedPlant { technique: plant.technique.clone(), fate: fate(plant) });
    Cleaned { opens: after.is_some(), plants: plants.collect(), kept, damage: cleaned.err() }
}
