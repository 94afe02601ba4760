//! Web pages.

mod carrier;
mod plant;
mod prose;
mod prove;
mod spelling;
mod techniques;
mod wrapper;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, ReadProse, SharedPlaces,
    Written, passage,
};
use undertext_markup::charset::Charset;
use undertext_markup::{Construct, Page};

use self::techniques::Method;
pub use self::wrapper::WRAPPER;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Html>::NEW;

struct Html {
    page: Page,
    /// The styles of a generated page are known, so its plants need no trials.
    is_generated: bool,
    fits: SharedPlaces<plant::Fit>,
}

impl Format for Html {
    type Method = Method;
    type Reading = Page;

    const NAME: &'static str = "html";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["html", "htm"], "text/html")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self { page: carrier::write(document, design, rng)?, is_generated: true, fits: SharedPlaces::default() })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let bytes = Charset::of(bytes).spliceable(bytes);
        if bytes.contains(&0) || !bytes.contains(&b'<') {
            bail!("it is damaged, or not a web page");
        }
        Ok(Self { page: Page::parse(bytes)?, is_generated: false, fits: SharedPlaces::default() })
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plants.iter().filter(|plant| plant.method == Method::Stylesheet).try_for_each(|plant| self.add_class(plant))
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        self.plant(plants)
    }

    fn check_fit(&self, plants: &[Plant<Method>]) -> Result<()> {
        // A generated page always has a place for a text in plain view.
        let is_sure = plants.iter().all(|plant| plant.method == Method::PlainText && !self.tries(plant));
        if is_sure { Ok(()) } else { self.write(plants).map(drop) }
    }

    fn read(bytes: &[u8]) -> Result<Page> {
        Page::parse(Charset::of(bytes).spliceable(bytes))
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        undertext_markup::inspect::page(bytes)
    }

    fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn preview(file: &Page, marker: &Marker) -> Result<Vec<Part>> {
        let span_of = |location: &Location| Some(location.bytes());
        let source = marker.source_in(&file.bytes, span_of, |bytes| file.charset.decode(bytes));
        Ok(vec![Part::new("Page", [file.preview(marker, span_of)]), source.seen_if(false)])
    }

    fn shingles(clean: &Page) -> Vec<u64> {
        passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Construct::PlainText))
    }
}
