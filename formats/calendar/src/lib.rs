//! Calendar invitations, as iCalendar files.

mod carrier;
mod inspect;
mod lines;
mod markup;
mod plant;
mod prove;
mod read;
mod techniques;

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, Written, passage};

use self::read::Invitation;
use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Calendar>::NEW;

struct Calendar(Invitation);

impl Format for Calendar {
    type Method = Method;
    type Reading = Invitation;

    const NAME: &'static str = "calendar";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["ics"], "text/calendar; charset=utf-8")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const OWN_WORDS: &'static str = "diary en";

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Invitation::outline(carrier::write(document, design, rng)?.as_bytes()).map(Self)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Self::read(bytes).map(Self)
    }

    fn prepare(&mut self, _: &[Plant<Method>]) -> Result<()> {
        plant::prepare(&mut self.0)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(&self.0, plants)
    }

    fn read(bytes: &[u8]) -> Result<Invitation> {
        Invitation::parse(bytes)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Invitation, file: &Invitation, claims: &[Claim<Method>]) -> Result<()> {
        passage::prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
        prove::only_plants_added(clean, file, claims)
    }

    fn preview(_: &Invitation, marker: &Marker) -> Result<Vec<Part>> {
        let contents = inspect::inspect(marker.file)?;
        let shown = Vec::from_iter(contents.pieces.iter().filter(|piece| !piece.reasons.hides()));
        Ok(vec![Part::new("Entry", marker.paragraphs(&shown)), marker.source().seen_if(false)])
    }

    /// Invitations from one program share most of their short fields, so only those with words count.
    fn shingles(clean: &Invitation) -> Vec<u64> {
        passage::shingles(clean.passages.iter().filter(|passage| passage.text.contains(' ')))
    }
}
