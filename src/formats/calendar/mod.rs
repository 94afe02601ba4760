//! Calendar invitations, as iCalendar files.

mod carrier;
mod plant;
mod read;
mod techniques;

use self::read::Diary;
use self::techniques::Method;
use super::definition::Definition;
use super::medium::{Claim, FileType, Medium, Plant, Preview, Written};
use super::{Params, passage, splice};
use crate::content::Document;
use crate::error::Result;
use crate::key::Rng;

pub(super) struct Calendar(Diary);

impl Medium for Calendar {
    type Method = Method;
    type Reading = Diary;

    const NAME: &'static str = "calendar";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["ics"], "text/calendar; charset=utf-8")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Diary::parse(carrier::write(document, rng)).map(Self)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Self::read(bytes).map(Self)
    }

    fn hidden_text(file: &Diary) -> Option<String> {
        passage::hidden(&file.passages, &[Method::BelowTheFold])
    }

    fn prepare(&mut self, _: &[Plant<Method>]) -> Result<()> {
        plant::prepare(&mut self.0)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        Ok(plant::write(&self.0, plants))
    }

    fn read(bytes: &[u8]) -> Result<Diary> {
        Diary::parse(splice::decode(bytes)?)
    }

    fn prove(clean: &Diary, file: &Diary, claims: &[Claim<Method>]) -> Result<()> {
        passage::account(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
        splice::prove_located(&clean.passages, &file.source, claims, |rest| Ok(Diary::parse(rest)?.passages))?;
        splice::prove_only_grew(clean.source.as_bytes(), file.source.as_bytes(), claims)
    }

    fn preview(file: &Diary, _: &[Claim<Method>]) -> Result<Preview> {
        Ok(Preview::Text(passage::shown(&file.passages, Method::PlainText)))
    }

    /// Invitations from one program share most of their short fields, so only those with words count.
    fn pieces(clean: &Diary) -> Vec<u64> {
        passage::pieces(clean.passages.iter().filter(|passage| passage.text.contains(' ')))
    }
}
