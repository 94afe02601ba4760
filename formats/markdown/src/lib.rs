//! Markdown files, and the skills and rule files that are written in it.

mod carrier;
mod inspect;
mod markup;
mod plant;
mod preview;
mod prose;
mod prove;
mod read;
mod render;
mod skill;
mod techniques;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, ReadProse, Written, passage, splice,
};

use self::read::Source;
use self::techniques::Method;

/// The formats, as the registry lists them.
pub static FORMAT: &dyn DynFormat = &Erased::<Markdown>::NEW;
pub static SKILL: &dyn DynFormat = &Erased::<undertext_kit::Source<skill::Skill>>::NEW;

struct Markdown(Source);

impl Format for Markdown {
    type Method = Method;
    type Reading = Source;

    const NAME: &'static str = "markdown";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["md", "markdown"], "text/markdown; charset=utf-8")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);
    const OWN_WORDS: &'static str = "draft false";

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Source::scan(carrier::write(document, design, rng)?, true).map(Self)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        match Self::read(bytes)? {
            source if source.passages.is_empty() => bail!("it is empty"),
            source => Ok(Self(source)),
        }
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(&mut self.0, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(&self.0, plants)
    }

    fn read(bytes: &[u8]) -> Result<Source> {
        splice::decode(bytes).and_then(Source::parse)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Source, file: &Source, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn preview(file: &Source, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(&file.text, marker)
    }

    fn shingles(clean: &Source) -> Vec<u64> {
        passage::shingles(&clean.passages)
    }
}
