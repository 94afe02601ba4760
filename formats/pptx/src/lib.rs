//! PowerPoint presentations.

mod carrier;
mod deck;
mod inherited;
mod inspect;
mod layout;
mod markup;
mod plant;
mod preview;
mod prose;
mod prove;
mod read;
mod sight;
mod span;
mod techniques;
mod wrapper;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, ReadProse, Written, passage,
};
use undertext_ooxml::{self, Package};

use self::layout::Layout;
use self::plant::Stage;
use self::read::Reading;
use self::techniques::Method;
pub use self::wrapper::WRAPPER;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Pptx>::NEW;

struct Pptx {
    package: Package,
    layout: Layout,
    stage: Stage,
    /// A generated deck's default text styles are plain, so they need not be read.
    is_generated: bool,
}

impl Pptx {
    fn new(package: Package) -> Result<Self> {
        let layout = Layout::of(&package.parts)?;
        if layout.slides.is_empty() {
            bail!("it has no slides");
        }
        Ok(Self { package, layout, stage: Stage::default(), is_generated: false })
    }
}

impl Format for Pptx {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "pptx";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["pptx"], "application/vnd.openxmlformats-officedocument.presentationml.presentation")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static undertext_content::Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self { is_generated: true, ..Self::new(carrier::write(document, design, rng)?)? })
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
        passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText))
    }
}
