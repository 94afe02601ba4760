//! PDF documents.

mod carrier;
mod draw;
mod font;
mod objects;
mod place;
mod plant;
mod prove;
mod read;
mod survey;
mod techniques;

use self::font::EmbeddedFont;
use self::read::Reading;
use self::survey::Sheet;
use self::techniques::Method;
use super::medium::{Claim, Definition, Medium, Plant, Preview, Revealed, Written};
use super::{Params, passage};
use crate::content::Document;
use crate::error::{Context, Result};
use crate::key::Rng;

pub(super) struct Pdf {
    document: lopdf::Document,
    /// What each page draws, found by interpreting the finished file.
    sheets: Vec<Sheet>,
    font: EmbeddedFont,
}

impl Pdf {
    fn open(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self {
            document: load(&bytes)?,
            sheets: survey::sheets(&survey::open(bytes)?),
            font: EmbeddedFont::default(),
        })
    }
}

fn load(bytes: &[u8]) -> Result<lopdf::Document> {
    lopdf::Document::load_mem(bytes).context("not a readable PDF")
}

fn save(mut document: lopdf::Document) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).context("cannot write the PDF")?;
    Ok(bytes)
}

impl Medium for Pdf {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "pdf";
    const EXTENSIONS: &'static [&'static str] = &["pdf"];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Self::open(save(carrier::write(document, rng)?)?)
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        load(bytes).map(|document| read::metadata(&document)).unwrap_or_default()
    }

    fn pieces(clean: &Reading) -> Vec<u64> {
        passage::pieces(&clean.passages)
    }

    fn preview(file: &Reading, claims: &[Claim<Method>]) -> Result<Preview> {
        prove::preview(file, claims)
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        prove::reveal(file, claims)
    }
}
