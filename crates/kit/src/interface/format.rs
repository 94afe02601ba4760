//! What a format implements.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Genre, Layout};

use super::design::Design;
use super::erased::DynFormat;
use super::location::Location;
use super::plant::{Claim, Plant};
use super::prose::ReadProse;
use super::survey::{Survey, Unsurveyed};
use crate::inspect::Contents;
use crate::preview::{Marker, Part};
use crate::technique::{Definition, Params};

#[derive(Debug)]
pub struct FileType {
    /// Files are written with the first.
    pub extensions: &'static [&'static str],
    pub media_type: &'static str,
    /// Whether Undertext writes such files, and does not only read them.
    pub is_written: bool,
}

impl FileType {
    pub const fn new(extensions: &'static [&'static str], media_type: &'static str) -> Self {
        Self { extensions, media_type, is_written: true }
    }

    pub const fn read_only(self) -> Self {
        Self { is_written: false, ..self }
    }

    pub fn has(&self, ending: &str) -> bool {
        self.extensions.iter().any(|known| known.eq_ignore_ascii_case(ending))
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// One for each plant, in order.
    pub locations: Vec<Location>,
}

/// A plant made plain to the eye or the ear.
pub enum Revealed {
    Png(Vec<u8>),
    Wav(Vec<u8>),
}

/// An open carrier of one format.
pub trait Format: Sized + 'static {
    type Method: Copy + Sync + 'static;
    /// A finished file, parsed with no knowledge of how it was made.
    type Reading;

    const NAME: &'static str;
    const FILE_TYPES: &'static [FileType];
    /// How the `visible` role is planted.
    const IN_PLAIN_VIEW: Self::Method;
    /// The words, in lower case, that composing and preparing put where no person sees them. Stored datasets hold
    /// earlier releases' words, so none may be taken out.
    const OWN_WORDS: &'static str = "";
    /// Whether plants in plain view are read aloud.
    const IS_SPOKEN: bool = false;
    const GENRE: Genre = Genre::Document;
    /// It needs one if it has a technique of [`appended_characters`](crate::unicode::appended_characters).
    const PROSE: Option<ReadProse> = None;

    fn definitions() -> &'static [Definition<Self::Method>];

    /// The designs that it has beside the letter.
    fn layouts() -> Vec<&'static Layout> {
        Vec::new()
    }

    /// Whether a file is of this format, if it shares its ending with a more general one. The name is in lower case.
    fn recognises(_name: &str, _bytes: &[u8]) -> Option<bool> {
        None
    }

    /// The format as it reads files with this ending, if their bytes alone do not say how to read them.
    fn for_ending(_ending: &str) -> Option<&'static dyn DynFormat> {
        None
    }

    /// The name by which programs look for such a file, if they do.
    fn usual_name(_bytes: &[u8]) -> Option<&'static str> {
        None
    }

    /// Refuses parameters that are valid alone but would give a wrong file together.
    fn check(_method: Self::Method, _params: &Params) -> Result<()> {
        Ok(())
    }

    /// The same, for parameters that describe a generated carrier. A user's file is checked in [`Self::prepare`].
    fn check_generated(_method: Self::Method, _params: &Params) -> Result<()> {
        Ok(())
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[0].extension()
    }

    /// What a carrier of this format says, by which it is identified.
    fn words(document: &Document) -> String {
        document.written()
    }

    /// Writes a finished carrier and opens it. Only the plants' parameters may shape it.
    fn compose(document: &Document, design: &mut Design, params: &[&Params], rng: &mut Rng) -> Result<Self>;

    /// Opens a user's file, or says why nothing can be planted in it.
    fn open(bytes: &[u8], params: &Params) -> Result<Self>;

    /// A format whose files can be slow to open or to read does here what all the groups of one file can share.
    fn survey(bytes: Vec<u8>) -> Result<Box<dyn Survey<Self>>> {
        Ok(Box::new(Unsurveyed(bytes)))
    }

    /// Takes out of a row's parameters those that a user's file decides for itself.
    fn drop_unused(&self, _params: &mut Params) {}

    /// Makes the changes that every file of the group shares, the clean one included.
    fn prepare(&mut self, _plants: &[Plant<Self::Method>]) -> Result<()> {
        Ok(())
    }

    /// Saves a copy with these plants in it; with none, that is the clean file.
    fn write(&self, plants: &[Plant<Self::Method>]) -> Result<Written>;

    /// Fails exactly when [`Self::write`] would. A format whose files are slow to save need not save one here.
    fn check_fit(&self, plants: &[Plant<Self::Method>]) -> Result<()> {
        self.write(plants).map(drop)
    }

    fn read(bytes: &[u8]) -> Result<Self::Reading>;

    /// Lists all that any file of the format says, even one in which nothing could be planted.
    fn inspect(bytes: &[u8]) -> Result<Contents>;

    /// Copies of a picture or a recording in which what is faint is plain, each with a word for what was done.
    fn enhance(_bytes: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        Ok(Vec::new())
    }

    /// Shows that `file` differs from `clean` by the claimed plants and nothing else.
    fn prove(clean: &Self::Reading, file: &Self::Reading, claims: &[Claim<Self::Method>]) -> Result<()>;

    /// Hashes of small overlapping runs of the content. Near-duplicates share most of them.
    fn shingles(clean: &Self::Reading) -> Vec<u64>;

    /// The container's own fields, such as versions, dates and the names of parts.
    fn metadata(_bytes: &[u8]) -> Vec<String> {
        Vec::new()
    }

    /// A sketch of the file. A plant that it does not mark is shown among the texts that are stored beside the content.
    fn preview(file: &Self::Reading, marker: &Marker) -> Result<Vec<Part>>;

    /// `None` when the text and its place say all there is to say.
    fn reveal(
        _clean: &Self::Reading,
        _file: &Self::Reading,
        _claims: &[Claim<Self::Method>],
    ) -> Result<Option<Revealed>> {
        Ok(None)
    }
}
