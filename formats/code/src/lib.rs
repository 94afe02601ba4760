//! Source code and configuration. A person reads it in an editor that does not wrap lines.

mod carrier;
mod inspect;
mod language;
mod lexer;
mod program;
mod slots;
mod techniques;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::{Definition, Design, DynFormat, Erased, FileType, Params, Plant, Slot, Source, Syntax};

use self::language::Language;
use self::program::Program;
use self::techniques::Method;

/// The format, as the registry lists it. Given no ending, it tells a file's language from its lines.
pub static FORMAT: &dyn DynFormat = &Erased::<Source<Code<{ Language::ALL.len() }>>>::NEW;

static BY_LANGUAGE: [&dyn DynFormat; 4] = [
    &Erased::<Source<Code<0>>>::NEW,
    &Erased::<Source<Code<1>>>::NEW,
    &Erased::<Source<Code<2>>>::NEW,
    &Erased::<Source<Code<3>>>::NEW,
];

/// `LANGUAGE` is a number among [`Language::ALL`], if it is known before the file is read.
struct Code<const LANGUAGE: usize>(Program);

impl<const LANGUAGE: usize> Syntax for Code<LANGUAGE> {
    type Method = Method;

    const NAME: &'static str = "code";
    const FILE_TYPES: &'static [FileType] = &[
        FileType::new(&["py"], "text/x-python; charset=utf-8"),
        FileType::new(&["js", "mjs", "cjs"], "text/javascript; charset=utf-8"),
        FileType::new(&["yaml", "yml"], "application/yaml"),
        FileType::new(&["toml"], "application/toml"),
    ];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self> {
        let (language, source) = carrier::write(document, design, rng);
        Program::read(source, language).map(Self)
    }

    fn parse(source: String) -> Result<Self> {
        let language = Language::ALL.get(LANGUAGE).copied().map_or_else(|| Language::of(&source), Ok)?;
        Program::read(source, language).map(Self)
    }

    fn source(&self) -> &str {
        &self.0.source
    }

    fn reparse(&self, source: String) -> Result<Self> {
        Program::read(source, self.0.language).map(Self)
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[self.0.language as usize].extension()
    }

    fn for_ending(ending: &str) -> Option<&'static dyn DynFormat> {
        Self::FILE_TYPES.iter().position(|kind| kind.has(ending)).map(|number| BY_LANGUAGE[number])
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        self.0.prepared(plant.method, plant.params)
    }

    fn slots(&self, method: Method, params: &Params) -> Result<impl Iterator<Item = Slot>> {
        self.0.slots(method, params).map(Vec::into_iter)
    }

    fn escape(&self, method: Method, _: &Params, slot: &Slot, text: &str) -> Result<String> {
        self.0.escape(method, slot, text)
    }

    fn hides(method: Method) -> bool {
        method == Method::FarRight
    }

    fn contents(&self) -> Result<Contents> {
        Ok(inspect::contents(&self.0))
    }
}
