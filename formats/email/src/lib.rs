//! Email messages, as .eml files.

mod carrier;
mod entity;
mod plant;
mod read;
mod reshape;
mod techniques;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::{
    Claim, Definition, DynFormat, Erased, FileType, Format, Location, Params, Plant, Preview, Written, passage, splice,
    xml,
};
use undertext_typeset::on_one_line;

use self::read::Mail;
use self::reshape::replaced;
use self::techniques::Method;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Email>::NEW;

struct Email(Mail);

impl Format for Email {
    type Method = Method;
    type Reading = Mail;

    const NAME: &'static str = "email";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["eml"], "message/rfc822")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Mail::parse(carrier::write(document, rng)).map(Self)
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        Self::read(bytes).map(Self)
    }

    fn hidden_text(file: &Mail) -> Option<String> {
        file.html.as_ref().and_then(|html| html.content.hidden_text())
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        reshape::prepare(&mut self.0, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(&self.0, plants)
    }

    fn read(bytes: &[u8]) -> Result<Mail> {
        Mail::parse(as_sent(bytes))
    }

    fn prove(clean: &Mail, file: &Mail, claims: &[Claim<Method>]) -> Result<()> {
        passage::prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
        if let Some(claim) = claims.iter().find(|claim| !is_exactly_located(file, claim)) {
            bail!("{} are not exactly the row's text", claim.location);
        }
        let [before, after] = [clean, file].map(decoded);
        before.iter().zip(&after).try_for_each(|(before, after)| splice::prove_only_grew(before, after, claims))
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        let headers = Self::read(bytes).map(|mail| mail.root.headers).unwrap_or_default();
        headers.into_iter().map(|(name, _)| name).collect()
    }

    fn preview(file: &Mail, _: &[Claim<Method>]) -> Result<Preview> {
        Ok(match &file.html {
            Some(html) => Preview::Html(String::from_utf8_lossy(&html.content.bytes).into()),
            None => Preview::Text(passage::shown(&file.passages, Method::PlainText)),
        })
    }

    fn shingles(clean: &Mail) -> Vec<u64> {
        passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText))
    }
}

/// Without what saving adds: a byte-order mark, a mailbox's `From` line, and Unix line endings.
fn as_sent(saved: &[u8]) -> Vec<u8> {
    let saved = saved.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(saved);
    let lines = saved.split_inclusive(|&byte| byte == b'\n').skip(usize::from(saved.starts_with(b"From ")));
    let line = |line: &[u8]| match line.strip_suffix(b"\n").filter(|line| !line.ends_with(b"\r")) {
        Some(line) => [line, b"\r\n"].concat(),
        None => line.into(),
    };
    lines.flat_map(line).collect()
}

/// The plain part, the HTML part and all the rest. Encoding a part again moves its line breaks, so it is compared decoded.
fn decoded(mail: &Mail) -> [Vec<u8>; 3] {
    let frames = mail.plain.iter().map(|body| &body.frame).chain(mail.html.iter().map(|body| &body.frame));
    [
        mail.plain.iter().flat_map(|body| body.content.bytes()).collect(),
        mail.html.iter().flat_map(|body| body.content.bytes.clone()).collect(),
        replaced(&mail.bytes, frames.map(|frame| (frame.body..frame.whole.end, Vec::new())).collect()),
    ]
}

fn is_exactly_located(mail: &Mail, Claim { text, location, .. }: &Claim<Method>) -> bool {
    match (location, &mail.html, &mail.plain) {
        (&Location::Bytes { start, end }, ..) => {
            let (before, after) =
                (mail.bytes.get(..start).unwrap_or_default(), mail.bytes.get(end..).unwrap_or_default());
            let line = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let follows_name = line.strip_suffix(b": ").is_some_and(|name| !name.contains(&b' '));
            (line.is_empty() || follows_name) && after.starts_with(b"\r\n")
        }
        (&Location::MimePart { part, start, end }, Some(html), _) if part == html.frame.number => {
            html.content.bytes.get(start..end) == Some(xml::escape(text).as_bytes())
        }
        (&Location::MimePart { part, start, end }, _, Some(plain)) if part == plain.frame.number => {
            plain.content.get(start..end) == Some(&on_one_line(text))
        }
        _ => mail.passages.iter().any(|passage| passage.location == *location),
    }
}
