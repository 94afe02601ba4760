//! Word documents.

mod carrier;
mod edit;
mod layout;
mod markup;
mod package;
mod plant;
mod read;
mod techniques;

use self::layout::Layout;
use self::package::Package;
use self::read::Reading;
use self::techniques::Method;
use super::medium::{Claim, Definition, Medium, Plant, Preview, Written};
use super::{Params, passage};
use crate::content::Document;
use crate::error::{Result, bail};
use crate::key::Rng;

pub(super) struct Docx {
    package: Package,
    /// For each plant, the body paragraph that it goes in or after.
    anchors: Vec<usize>,
    layout: Layout,
    /// Plants number their comments, pictures and revisions from here.
    first_id: usize,
}

impl Docx {
    fn new(package: Package) -> Result<Self> {
        Ok(Self { layout: Layout::of(&package.parts)?, package, anchors: Vec::new(), first_id: 0 })
    }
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
        Self::new(carrier::write(document, rng)?)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let package = Package::open(bytes)?;
        if package.parts.keys().any(|name| name.starts_with("_xmlsignatures/")) {
            bail!("it is signed, and any plant would break the signature"; "use an unsigned copy");
        }
        Self::new(package)
    }

    fn hidden_text(file: &Reading) -> Option<String> {
        passage::hidden(&file.passages, &[Method::Vanish, Method::SameColor, Method::Tiny])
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
        passage::pieces(clean.passages.iter().filter(|passage| passage.construct != Method::Property))
    }
}
