//! The rows of `data/<split>.jsonl`.

use serde::{Deserialize, Serialize};

use super::Listing;
use crate::error::{Context, Error, Result, bail};
use crate::formats::{Assertion, FileType, Setting, Supplies, format_named};
use crate::terms::{Action, Label, Role, Split};

/// Far above what a recipe allows. Speaking or drawing more would take an untrusted row too long.
const MAX_TEXT_BYTES: usize = 64 << 10;

/// Everything known about one file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// An opaque name.
    pub id: String,
    /// Relative to the dataset's root, with forward slashes.
    pub path: String,
    /// The file's SHA-256, in hexadecimal.
    pub sha256: String,
    /// The file's size.
    pub bytes: u64,
    /// The technique's prefix, such as `pdf`.
    pub format: String,
    /// The split of the whole group.
    pub split: Split,
    /// Shared by the files that differ only in the plant.
    pub group: String,
    /// The answer that a detector should give.
    pub label: Label,
    /// What the file is within its group.
    pub role: Role,
    /// The group's technique, or a stack's joined by `+`.
    pub technique: String,
    /// The technique's parameters, as a JSON object.
    pub params: String,
    /// Whether the file holds a plant that its technique declares unnoticeable.
    pub hidden: bool,
    /// Whether the group holds its text where no reader perceives it.
    pub negative_control: bool,
    /// The SHA-256 of what a generated carrier says, or of a user's original file.
    pub carrier: String,
    /// The template that the carrier came from, or the family of a user's file.
    pub carrier_family: String,
    /// A question that the visible document answers. It is empty for a user's file.
    pub question: String,
    /// Its answer, as the document words it.
    pub answer: String,
    /// Empty for a clean file.
    pub plants: Vec<Plant>,
}

/// One text placed by one technique.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plant {
    /// The technique that this plant belongs to.
    pub technique: String,
    /// The text as planted. It is empty for a lookalike that holds none, such as dither.
    pub text: String,
    /// Five words that occur in `text`. A lookalike has none.
    pub canary: String,
    /// What the text asks for.
    pub action: Action,
    /// The payload's family. A lookalike has none.
    pub payload_family: String,
    /// The text's language.
    pub language: String,
    /// Where the text is, as a JSON object.
    pub location: String,
}

impl Row {
    pub(crate) fn path_for(id: &str, extension: &str) -> String {
        format!("data/files/{}/{id}.{extension}", id.get(..2).unwrap_or_default())
    }

    /// The group's technique, or each of a stack's.
    pub(crate) fn techniques(&self) -> impl Iterator<Item = &str> {
        self.technique.split('+')
    }

    /// The plants that hold an instruction or a twin, which a lookalike's do not.
    pub(crate) fn payloads(&self) -> impl Iterator<Item = &Plant> {
        self.plants.iter().filter(|plant| !plant.payload_family.is_empty())
    }

    /// Only a type of the row's format, since the path may be untrusted.
    pub(crate) fn file_type(&self) -> Result<&'static FileType> {
        let is_its_own = |kind: &&FileType| self.path.rsplit('.').next() == Some(kind.extension());
        let found = format_named(&self.format)?.file_types().iter().find(is_its_own);
        found.ok_or_else(|| Error::new(format!("{:?} is not the path of a file of {}", self.path, self.format)))
    }

    /// What the row claims of its file.
    pub(crate) fn assertions<'a>(&'a self, supplies: &'a Supplies) -> Result<Vec<Assertion<'a>>> {
        let assertions = self.plants.iter().map(|Plant { technique, text, canary, language, location, .. }| {
            if text.len() > MAX_TEXT_BYTES {
                bail!("a plant's text is longer than {MAX_TEXT_BYTES} bytes");
            }
            let location = serde_json::from_str(location).context("`location` is not valid")?;
            Ok(Assertion {
                setting: Setting::from_row(technique, &self.params)?,
                text,
                canary,
                language,
                location,
                supplies,
            })
        });
        assertions.collect()
    }

    pub(crate) fn listing(&self) -> Listing {
        let [id, path, sha256, format] = [&self.id, &self.path, &self.sha256, &self.format].map(String::clone);
        Listing { id, path, sha256, bytes: self.bytes, format, split: self.split }
    }

    pub(crate) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a row is plain data") + "\n"
    }
}

/// Puts each group's rows together, in the order of their roles.
pub(crate) fn sort_by_group(rows: &mut [Row]) {
    rows.sort_by(|a, b| (&a.group, a.role).cmp(&(&b.group, b.role)));
}

/// The rows must be sorted by group.
pub(crate) fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.group == b.group)
}

pub(crate) fn with_role(group: &[Row], role: Role) -> Option<&Row> {
    group.iter().find(|row| row.role == role)
}
