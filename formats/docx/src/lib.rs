//! Word documents.

mod clutter;
mod compose;
mod designs;
mod face;
mod hiding;
mod hosts;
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
mod preview;
mod prose;
mod prove;
mod read;
mod runs;
mod side_parts;
mod sight;
mod spelling;
mod styles;
mod techniques;
mod wrapper;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, ReadProse, Written,
    passage,
};
use undertext_ooxml::{self, Edition, Package};

use self::layout::Layout;
use self::place::Stage;
use self::read::Reading;
use self::techniques::Method;
pub use self::wrapper::WRAPPER;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Docx>::NEW;

struct Docx {
    package: Package,
    layout: Layout,
    stage: Stage,
}

impl Format for Docx {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "docx";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["docx"], "application/vnd.openxmlformats-officedocument.wordprocessingml.document")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);
    /// Release 0.1.0 names its author by the first. The rest are the codes of page numbers.
    const OWN_WORDS: &'static str = "unknown page numpages mergeformat";

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static undertext_content::Layout> {
        designs::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        let mut package = designs::write(document, design, rng)?;
        if let Some(clutter) = &mut design.clutter {
            clutter::add(&mut package, document, clutter)?;
        }
        let layout = Layout::around(&package.parts, compose::MAIN.into(), Edition::Transitional)?;
        Ok(Self { package, layout, stage: Stage::default() })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let package = Package::adopt(bytes)?;
        Ok(Self { layout: Layout::of(&package.parts)?.0, package, stage: Stage::default() })
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        place::prepare(self, plants)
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
        inspect::inspect(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        undertext_ooxml::metadata(bytes)
    }

    fn preview(_: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(marker)
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        passage::shingles(
            clean.passages.iter().filter(|passage| !matches!(passage.location, Location::Property { .. })),
        )
    }
}
