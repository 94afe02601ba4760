//! PDF documents.

mod attached;
mod carrier;
mod display_list;
mod draw;
mod font;
mod intake;
mod objects;
mod place;
mod plant;
mod prove;
mod read;
mod reading_order;
mod revision;
mod shaped;
mod techniques;
mod undrawn;

use undertext_base::error::{Context, Result};
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::{
    Claim, Definition, DynFormat, Erased, FileType, Format, Location, Params, Plant, Preview, Revealed, SharedPlaces,
    Written, passage,
};

use self::display_list::Sheet;
use self::font::EmbeddedFont;
use self::intake::load;
use self::read::Reading;
use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Pdf>::NEW;

struct Pdf {
    document: lopdf::Document,
    /// What each page draws.
    sheets: Vec<Sheet>,
    spots: SharedPlaces<place::Spot>,
    font: EmbeddedFont,
}

impl Pdf {
    fn new(document: lopdf::Document, sheets: Vec<Sheet>) -> Self {
        Self { document, sheets, spots: SharedPlaces::default(), font: EmbeddedFont::default() }
    }

    fn interpret(bytes: Vec<u8>) -> Result<Self> {
        let document = load(&bytes)?;
        display_list::sheets(&display_list::open(bytes)?, &document).map(|sheets| Self::new(document, sheets))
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

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        carrier::write(document, rng).map(|(document, sheet)| Self::new(document, vec![sheet]))
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let mut pdf = Self::interpret(bytes.into())?;
        intake::adopt(&mut pdf.document).map(|()| pdf)
    }

    fn prove_kept(original: &[u8], clean: &Reading) -> Result<()> {
        let mut original = Reading::new(original)?;
        // Saving keeps the last revision only.
        original.passages.retain(|passage| passage.construct != Method::OldRevision);
        prove::prove(&original, clean, &[]).map_err(|error| error.within("it cannot be saved unchanged"))
    }

    fn hidden_text(file: &Reading) -> Option<String> {
        use Method::*;
        passage::hidden(
            &file.passages,
            &[
                Invisible,
                SameColor,
                Transparent,
                Tiny,
                OffPage,
                Clipped,
                Covered,
                HiddenNote,
                HiddenField,
                LayerOff,
                BlankGlyphs,
            ],
        )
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

    fn shingles(clean: &Reading) -> Vec<u64> {
        let on_pages = clean.passages.iter().filter(|passage| matches!(passage.location, Location::Page { .. }));
        passage::shingles(on_pages.filter(|passage| passage.construct != Method::OldRevision))
    }

    fn preview(file: &Reading, claims: &[Claim<Method>]) -> Result<Preview> {
        prove::preview(file, claims)
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        prove::reveal(file, claims)
    }
}
