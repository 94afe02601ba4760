//! Vector drawings.

mod canvas;
mod carrier;
mod context;
mod inspect;
mod label;
mod markup;
mod plant;
mod prepare;
mod prose;
mod prove;
mod read;
mod techniques;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::space::Space;
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, ReadProse, Written, passage,
};

use self::read::{Drawing, Layout};
use self::techniques::Method;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Svg>::NEW;

struct Svg {
    layout: Layout,
    /// Where text in plain view may go.
    space: Space,
    is_generated: bool,
}

impl Format for Svg {
    type Method = Method;
    type Reading = Drawing;

    const NAME: &'static str = "svg";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["svg"], "image/svg+xml")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static undertext_content::Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        carrier::write(document, design, rng).map(|(layout, space)| Self { layout, space, is_generated: true })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let layout = Drawing::parse(read::in_utf8(bytes)?)?.layout;
        Ok(Self { space: label::anywhere(&layout.canvas), layout, is_generated: false })
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        prepare::prepare(&mut self.layout, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Drawing> {
        Drawing::read(bytes)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Drawing, file: &Drawing, claims: &[Claim<Method>]) -> Result<()> {
        passage::prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
        prove::only_plants_added(clean, file, claims)
    }

    fn preview(_: &Drawing, marker: &Marker) -> Result<Vec<Part>> {
        Ok(vec![Part::new("Drawing", [Block::Drawing]), marker.source().seen_if(false)])
    }

    /// A drawing with few words is known by its shapes.
    fn shingles(clean: &Drawing) -> Vec<u64> {
        const FEW: usize = 20;
        let words = passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText));
        if words.len() > FEW { words } else { word_shingles(&clean.layout.source[clean.layout.gaps[0]..], 8) }
    }
}
