//! Word documents.

mod carrier;
mod markup;
mod package;
mod plant;
mod read;
mod techniques;

use self::package::Package;
use self::read::Reading;
use self::techniques::Method;
use super::medium::{Claim, Definition, Medium, Plant, Preview, Written};
use super::{Params, passage};
use crate::content::Document;
use crate::error::Result;
use crate::key::Rng;

pub(super) struct Docx {
    package: Package,
    /// For each plant, the body paragraph that it goes in or after.
    anchors: Vec<usize>,
}

impl Medium for Docx {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "docx";
    const EXTENSIONS: &'static [&'static str] = &["docx"];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self { package: carrier::write(document, rng)?, anchors: Vec::new() })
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
        read::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        package::metadata(bytes).unwrap_or_default()
    }

    /// The text in plain view, since the binary cannot lay a document out.
    fn preview(file: &Reading, _: &[Claim<Method>]) -> Result<Preview> {
        let shown = file.passages.iter().filter(|passage| passage.construct == Method::PlainText);
        Ok(Preview::Text(shown.map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n")))
    }

    fn pieces(clean: &Reading) -> Vec<u64> {
        passage::pieces(&clean.passages)
    }
}
