//! Excel workbooks.
//!
//! `survey` works out what a new cell would change. From that, `place` chooses where a plant goes, and `faults` says why
//! one is not as labelled. `markup` writes a plant, for `plant` and again for `proof`.

mod area;
mod carrier;
mod column;
mod faults;
mod grid;
mod inspect;
mod layout;
mod markup;
mod place;
mod plant;
mod preview;
mod proof;
mod read;
mod sight;
mod spelling;
mod strings;
mod styles;
mod survey;
mod techniques;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, Written, passage};
use undertext_ooxml::{self, Package};

use self::layout::Layout;
use self::plant::Stage;
use self::read::Reading;
use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Xlsx>::NEW;

struct Xlsx {
    package: Package,
    layout: Layout,
    stage: Stage,
}

impl Xlsx {
    fn new(package: Package) -> Result<Self> {
        Ok(Self { layout: Layout::of(&package.parts)?, package, stage: Stage::default() })
    }
}

impl Format for Xlsx {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "xlsx";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["xlsx"], "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const OWN_WORDS: &'static str = "microsoft excel worksheets named ranges print area titles";

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static undertext_content::Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, params: &[&Params], rng: &mut Rng) -> Result<Self> {
        Self::new(carrier::write(document, design, params.len(), rng)?)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Self::new(Package::adopt(bytes)?)
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn check_fit(&self, plants: &[Plant<Method>]) -> Result<()> {
        plant::edit(self, plants).map(drop)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(bytes)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes, inspect::Unit::Row)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        proof::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        undertext_ooxml::metadata(bytes)
    }

    fn preview(_: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(marker)
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText))
    }
}
