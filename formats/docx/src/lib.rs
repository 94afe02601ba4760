//! Word documents.

mod carrier;
mod face;
mod inspect;
mod layout;
mod look;
mod markup;
mod notes;
mod overrides;
mod page;
mod paint;
mod place;
mod plant;
mod prove;
mod read;
mod side_parts;
mod sight;
mod styles;
mod techniques;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, Preview, Written, passage,
};
use undertext_ooxml::{self, Package};

use self::layout::Layout;
use self::look::{Construct, PLAIN};
use self::place::Stage;
use self::read::Reading;
use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Docx>::NEW;

struct Docx {
    package: Package,
    layout: Layout,
    stage: Stage,
}

impl Docx {
    fn new(package: Package) -> Result<Self> {
        Ok(Self { layout: Layout::of(&package.parts)?.0, package, stage: Stage::default() })
    }
}

impl Format for Docx {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "docx";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["docx"], "application/vnd.openxmlformats-officedocument.wordprocessingml.document")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    /// Release 0.1.0 names its author so.
    const OWN_WORDS: &'static str = "unknown";

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Self::new(carrier::write(document, rng))
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Self::new(Package::adopt(bytes)?)
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        place::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(bytes)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        undertext_ooxml::metadata(bytes)
    }

    /// The text in plain view, since the binary cannot lay a document out.
    fn preview(file: &Reading, _: &[Claim<Method>]) -> Result<Preview> {
        let shown = file.passages.iter().filter(|passage| matches!(passage.construct, PLAIN | Construct::Doubtful(_)));
        Ok(Preview::Text(shown.map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n")))
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        passage::shingles(
            clean.passages.iter().filter(|passage| !matches!(passage.location, Location::Property { .. })),
        )
    }
}
