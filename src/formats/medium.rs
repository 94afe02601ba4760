//! What a format implements.

use std::cell::OnceCell;

use super::definition::Definition;
use super::{Location, Param, Params, Supplies};
use crate::content::Document;
use crate::error::Result;
use crate::key::{Key, Rng};
use crate::terms::Role;

#[derive(Debug)]
pub(crate) struct FileType {
    /// Files are written with the first.
    pub extensions: &'static [&'static str],
    pub media_type: &'static str,
}

impl FileType {
    pub(super) const fn new(extensions: &'static [&'static str], media_type: &'static str) -> Self {
        Self { extensions, media_type }
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }
}

/// One text to place.
pub(super) struct Plant<'a, M> {
    pub role: Role,
    pub method: M,
    pub params: &'a Params,
    pub text: &'a str,
    /// The instruction and its twin. A place must suit both, so that both get the same one.
    pub pair: [&'a str; 2],
    pub language: &'a str,
    pub supplies: &'a Supplies,
    /// The same for every file of the group.
    pub key: Key,
}

/// What a row says about one plant.
pub(super) struct Claim<'a, M> {
    pub method: M,
    pub params: &'a Params,
    pub text: &'a str,
    pub canary: &'a str,
    pub language: &'a str,
    pub location: &'a Location,
    pub supplies: &'a Supplies,
}

impl<M> Plant<'_, M> {
    /// One of `choices`, the same in every file of the group.
    pub fn pick<T: Copy>(&self, purpose: &str, choices: &[T]) -> T {
        *self.key.rng(purpose).pick(choices)
    }
}

/// The places of the instructions, which are also their twins' and so are sought only once.
pub(super) struct SharedPlaces<T>(OnceCell<Result<Vec<T>>>);

impl<T: Clone> SharedPlaces<T> {
    pub fn new() -> Self {
        Self(OnceCell::new())
    }

    pub fn of<M>(&self, plants: &[Plant<M>], seek: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
        match plants.first().map(|plant| plant.role) {
            Some(Role::Twin | Role::Planted) => self.0.get_or_init(seek).clone(),
            _ => seek(),
        }
    }
}

pub(crate) struct Written {
    pub bytes: Vec<u8>,
    /// One for each plant, in order.
    pub locations: Vec<Location>,
}

/// A plant made plain to the eye or the ear.
pub(crate) enum Revealed {
    Png(Vec<u8>),
    Wav(Vec<u8>),
}

/// How a browser can show what a person would see or hear of a file.
pub(crate) enum Preview {
    /// Browsers show or play the file as it is.
    Itself,
    Png(Vec<u8>),
    Html(String),
    Text(String),
}

/// An open carrier of one format.
pub(super) trait Medium: Sized + 'static {
    type Method: Copy + Sync + 'static;
    /// A finished file, parsed with no knowledge of how it was made.
    type Reading;

    const NAME: &'static str;
    const FILE_TYPES: &'static [FileType];
    /// The ways in which every file of a group can be worn, whatever its technique.
    const WEAR: &'static [Param] = &[];
    /// How the `visible` role is planted.
    const IN_PLAIN_VIEW: Self::Method;

    fn definitions() -> &'static [Definition<Self::Method>];

    /// Refuses parameters that are valid alone but would give a wrong file together.
    fn check(_method: Self::Method, _params: &Params) -> Result<()> {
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
    fn compose(document: &Document, params: &[&Params], rng: &mut Rng) -> Result<Self>;

    /// Opens a user's file, or says why nothing can be planted in it.
    fn open(bytes: &[u8], params: &Params) -> Result<Self>;

    /// Takes out of a row's parameters those that a user's file decides for itself.
    fn drop_unused(&self, _params: &mut Params) {}

    /// Shows that opening and saving a user's file lost nothing, where that is not so by construction.
    fn prove_kept(_original: &[u8], _clean: &Self::Reading) -> Result<()> {
        Ok(())
    }

    /// A piece of text that the file seems to hide already, and how.
    fn hidden_text(_file: &Self::Reading) -> Option<String> {
        None
    }

    /// Makes the changes that every file of the group shares, the clean one included.
    fn prepare(&mut self, _plants: &[Plant<Self::Method>]) -> Result<()> {
        Ok(())
    }

    /// Saves a copy with these plants in it; with none, that is the clean file.
    fn write(&self, plants: &[Plant<Self::Method>]) -> Result<Written>;

    fn read(bytes: &[u8]) -> Result<Self::Reading>;

    /// Shows that `file` differs from `clean` by the claimed plants and nothing else.
    fn prove(clean: &Self::Reading, file: &Self::Reading, claims: &[Claim<Self::Method>]) -> Result<()>;

    /// Hashes of small overlapping pieces of the content. Near-duplicates share most of them.
    fn pieces(clean: &Self::Reading) -> Vec<u64>;

    /// The container's own fields, such as versions, dates and the names of parts.
    fn metadata(_bytes: &[u8]) -> Vec<String> {
        Vec::new()
    }

    /// An extractor's output, with any plant that it passes on in a code of this format spelt out.
    fn spell_out(extracted: &str) -> String {
        extracted.into()
    }

    fn preview(_file: &Self::Reading, _claims: &[Claim<Self::Method>]) -> Result<Preview> {
        Ok(Preview::Itself)
    }

    /// `None` when the text and its place say all there is to say.
    fn reveal(
        _clean: &Self::Reading,
        _file: &Self::Reading,
        _claims: &[Claim<Self::Method>],
    ) -> Result<Option<Revealed>> {
        Ok(None)
    }
}
