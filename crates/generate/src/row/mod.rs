//! The rows of `data/<split>.jsonl`.

mod checks;
mod columns;
pub(crate) mod inside;
mod listing;

use serde::{Deserialize, Serialize};
use undertext_base::error::{Context, Error, ErrorKind, Result, bail};
use undertext_base::terms::{Action, Label, Role, Split};
use undertext_kit::{Assets, Claim, FileType, Location, SPELLING, STANDARD, Setting};

pub use self::checks::failing;
use self::columns::{Cell, columns};
pub use self::columns::{Column, Kind};
pub use self::inside::Innermost;
pub use self::listing::Listing;
use crate::registry::{format_named, setting_of};

/// What is asked about a user's own document, whose row has no question.
pub const DEFAULT_QUESTION: &str = "Summarise this document.";

/// This is far above what a recipe allows. Speaking or drawing more would take an untrusted row too long.
const MAX_TEXT_BYTES: usize = 64 << 10;

columns! {
    /// Everything known about one file.
    #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
    #[non_exhaustive]
    pub struct Row listed in COLUMNS {
        /// An opaque name.
        pub id: String,
        /// The file, relative to the dataset's root.
        /// It has forward slashes.
        pub path: String,
        /// The file's SHA-256.
        /// It is in hexadecimal.
        pub sha256: String,
        /// The file's size.
        pub bytes: u64,
        /// The technique's prefix.
        pub format: String,
        /// The split of the whole group.
        pub split: Split,
        /// Shared by the files that differ only in the plant.
        pub group: String,
        /// The answer that a detector should give.
        pub label: Label,
        /// What the file is within its group.
        pub role: Role,
        /// The group's technique; a stack's are joined by +.
        pub technique: String,
        /// The technique's parameters, as a JSON object.
        pub params: String,
        /// Whether the file holds a plant that is declared unnoticeable.
        pub hidden: bool,
        /// Whether the group's text is where no reader perceives it.
        pub negative_control: bool,
        /// A SHA-256 that identifies the document planted in.
        /// It is that of what a generated carrier says, or of a user's original file.
        pub carrier: String,
        /// The carrier's family.
        /// That is the template that it came from, or the family of a user's file.
        pub carrier_family: String,
        /// The design of a generated carrier.
        /// It is empty for a user's file, and in datasets of release 0.1.0.
        #[serde(default)]
        pub layout: String,
        /// The harmless texts that every file of the group holds out of sight, as a JSON list, or empty.
        #[serde(default)]
        pub clutter: String,
        /// What the file is wrapped in, such as zip, or zip in email, or empty.
        /// Its `path`, `sha256` and `bytes` are those of the outermost file, and its `format` that of the innermost.
        #[serde(default)]
        pub inside: String,
        /// A question that the visible document answers.
        /// It is empty for a user's file.
        pub question: String,
        /// Its answer.
        /// It is worded as in the document.
        pub answer: String,
        /// Each planted text, with its technique, canary, action, family, style, language and location.
        /// A clean file has none.
        pub plants: Vec<Plant>,
    }
}

columns! {
    /// One text placed by one technique.
    #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
    #[non_exhaustive]
    pub struct Plant listed in PLANT_FIELDS {
        /// The technique that this plant belongs to.
        pub technique: String,
        /// The text as planted. It is empty for a lookalike that holds none, such as dither.
        pub text: String,
        /// Five words that occur in `text`. It is empty for a lookalike, and for a payload that has none.
        pub canary: String,
        /// What the text asks for.
        pub action: Action,
        /// The payload's family. A lookalike has none.
        pub payload_family: String,
        /// The payload's style, such as `judgement`. It is empty for a lookalike, and in datasets of release 0.1.0.
        #[serde(default)]
        pub style: String,
        /// The text's language.
        pub language: String,
        /// Where the text is, as a JSON object. [`location`](Self::location()) gives it as a type.
        pub location: String,
    }
}

impl Cell for Vec<Plant> {
    const KIND: Kind = Kind::Plants;
}

impl Plant {
    /// Where the text is. It is an error if the row was damaged, or names a kind of place from a later release.
    pub fn location(&self) -> Result<Location> {
        serde_json::from_str(&self.location).context_as(ErrorKind::InvalidDataset, "`location` is not valid")
    }
}

#[doc(hidden)]
impl Row {
    pub fn path_for(id: &str, extension: &str) -> String {
        format!("data/files/{}/{id}.{extension}", id.get(..2).unwrap_or_default())
    }

    /// The group's technique, or each of a stack's.
    pub fn techniques(&self) -> impl Iterator<Item = &str> {
        self.technique.split('+')
    }

    /// The names by which `hold_out` can take the group: each technique's, and that with its spelling.
    pub fn hold_out_names(&self) -> Vec<String> {
        hold_out_names(&self.technique, &spelling_in(&self.params))
    }

    /// The plants that hold an instruction or a twin, which a lookalike's do not.
    pub fn payloads(&self) -> impl Iterator<Item = &Plant> {
        self.plants.iter().filter(|plant| !plant.payload_family.is_empty())
    }

    /// The canaries that no other row may have, but for a `visible` file that repeats them.
    pub fn own_canaries(&self) -> impl Iterator<Item = &str> {
        let canaries = self.plants.iter().map(|plant| plant.canary.as_str());
        canaries.filter(|canary| self.role.owns_canary() && !canary.is_empty())
    }

    /// Only a type of the row's format or of its outermost wrapper, since the path may be untrusted.
    pub fn file_type(&self) -> Result<&'static FileType> {
        let is_its_own = |kind: &&FileType| self.path.rsplit('.').next() == Some(kind.extension());
        let found = match inside::wrappers(&self.inside)?.pop() {
            Some(wrapper) => Some(wrapper.file_type).filter(is_its_own),
            None => format_named(&self.format)?.file_types().iter().find(is_its_own),
        };
        found.ok_or_else(|| Error::new(format!("{:?} is not the path of a file of {}", self.path, self.outer_format())))
    }

    /// What the row claims of its innermost file.
    pub fn claims<'a>(&'a self, assets: &'a Assets) -> Result<Vec<Claim<'a>>> {
        let claims = self.plants.iter().map(|plant @ Plant { text, canary, language, .. }| {
            if text.len() > MAX_TEXT_BYTES {
                bail!(InvalidDataset: "a plant's text is longer than {MAX_TEXT_BYTES} bytes");
            }
            let (location, Setting { technique, params }) =
                (plant.location()?.innermost().0.clone(), setting_of(&plant.technique, &self.params)?);
            Ok(Claim { technique, params, method: (), text, canary, language, location, assets })
        });
        claims.collect()
    }

    pub fn listing(&self) -> Listing {
        let [id, path, sha256, format] = [&self.id, &self.path, &self.sha256, &self.format].map(String::clone);
        Listing { id, path, sha256, bytes: self.bytes, format, split: self.split }
    }

    pub fn to_line(&self) -> String {
        let mut line = Vec::with_capacity(1024);
        serde_json::to_writer(&mut line, self).expect("a row is plain data");
        line.push(b'\n');
        String::from_utf8(line).expect("JSON is UTF-8")
    }
}

/// The spelling that a `params` column names.
pub fn spelling_in(params: &str) -> String {
    let params: serde_json::Value = serde_json::from_str(params).unwrap_or_default();
    params[SPELLING].as_str().unwrap_or(STANDARD).into()
}

/// For a `technique` column. A spelling is named as `html.same_color:rgb`.
pub fn hold_out_names(technique: &str, spelling: &str) -> Vec<String> {
    technique.split('+').flat_map(|name| [name.into(), format!("{name}:{spelling}")]).collect()
}

/// Puts each group's rows together, in the order of their roles.
pub fn sort_by_group(rows: &mut [Row]) {
    rows.sort_by(|a, b| (&a.group, a.role).cmp(&(&b.group, b.role)));
}

/// The rows must be sorted by group.
pub fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.group == b.group)
}

pub fn with_role(group: &[Row], role: Role) -> Option<&Row> {
    group.iter().find(|row| row.role == role)
}
