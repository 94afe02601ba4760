//! PDF documents.

mod attached;
mod carrier;
mod display_list;
mod draw;
mod font;
mod ground;
mod inspect;
mod intake;
mod objects;
mod original;
mod outline;
mod pictures;
mod place;
mod plant;
mod preview;
mod prove;
mod read;
mod reading_order;
mod recorder;
mod revision;
mod shaped;
mod techniques;
mod unchanged;
mod undrawn;
mod wrapper;

use std::sync::Arc;

use undertext_base::error::{Context, Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, Revealed, SharedPlaces,
    Survey, Written, passage,
};
use undertext_typeset::designs::DESIGNS;

use self::display_list::Sheet;
use self::font::EmbeddedFont;
use self::intake::load;
use self::read::Reading;
use self::techniques::Method;
pub use self::wrapper::WRAPPER;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Pdf>::NEW;

struct Pdf {
    document: lopdf::Document,
    /// What each page draws.
    sheets: Vec<Arc<Sheet>>,
    spots: SharedPlaces<place::Spot>,
    font: EmbeddedFont,
}

impl Pdf {
    fn new(document: lopdf::Document, sheets: Vec<Arc<Sheet>>) -> Self {
        Self { document, sheets, spots: SharedPlaces::default(), font: EmbeddedFont::default() }
    }
}

fn save(mut document: lopdf::Document) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(64 << 10);
    document.save_to(&mut bytes).context("cannot write the PDF")?;
    Ok(bytes)
}

impl Format for Pdf {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "pdf";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["pdf"], "application/pdf")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        DESIGNS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        let (document, sheets) = carrier::write(document, design, rng)?;
        Ok(Self::new(document, sheets.into_iter().map(Arc::new).collect()))
    }

    fn open(bytes: &[u8], params: &Params) -> Result<Self> {
        original::Original::new(bytes)?.open(params)
    }

    fn survey(bytes: Vec<u8>) -> Result<Box<dyn Survey<Self>>> {
        Ok(Box::new(original::Original::new(&bytes)?))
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
        Reading::new(bytes, None)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        if file.is_encrypted != clean.is_encrypted {
            bail!("only one of the file and the clean one is encrypted");
        }
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        load(bytes).map(|document| read::metadata(&document)).unwrap_or_default()
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        let on_pages = clean.passages.iter().filter(|passage| matches!(passage.location, Location::Page { .. }));
        passage::shingles(on_pages.filter(|passage| passage.construct != Method::OldRevision))
    }

    fn preview(file: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(file, marker)
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        preview::reveal(file, claims)
    }
}
