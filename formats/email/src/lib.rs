//! Email messages, as .eml files.

mod carrier;
mod entity;
mod inspect;
mod markup;
mod places;
mod plant;
mod preheader;
mod preview;
mod prose;
mod prove;
mod read;
mod reshape;
mod saved;
mod structure;
mod techniques;
mod wrapper;

use mail_parser::{Message, MessageParser};
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Params, Plant, ReadProse, Written, passage,
};

use self::read::Mail;
use self::techniques::Method;
pub use self::wrapper::{ATTACHMENT, INLINE};

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Email>::NEW;

struct Email {
    mail: Mail,
    is_generated: bool,
}

impl Format for Email {
    type Method = Method;
    type Reading = Mail;

    const NAME: &'static str = "email";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["eml"], "message/rfc822")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const PROSE: Option<ReadProse> = Some(prose::read);

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::layouts()
    }

    fn compose(document: &Document, design: &mut Design, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self { mail: Mail::parse(carrier::write(document, design, rng)?)?, is_generated: true })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Ok(Self { mail: Self::read(bytes)?, is_generated: false })
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        reshape::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn check_fit(&self, plants: &[Plant<Method>]) -> Result<()> {
        // A generated message always has a place for a text in plain view.
        let is_sure = self.is_generated && plants.iter().all(|plant| plant.method == Method::PlainText);
        if is_sure { Ok(()) } else { self.write(plants).map(drop) }
    }

    fn read(bytes: &[u8]) -> Result<Mail> {
        let mail = Mail::read(saved::as_sent(bytes))?;
        Ok(Mail { is_verbatim: mail.bytes == bytes, ..mail })
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn prove(clean: &Mail, file: &Mail, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        let headers = MessageParser::new().parse_headers(bytes);
        headers.iter().flat_map(Message::headers).map(|header| header.name().to_lowercase()).collect()
    }

    fn preview(file: &Mail, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(file, marker)
    }

    fn shingles(clean: &Mail) -> Vec<u64> {
        passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText))
    }
}
