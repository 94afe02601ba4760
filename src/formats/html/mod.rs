//! Web pages.

mod backdrop;
mod carrier;
mod charset;
mod css;
mod plant;
mod prove;
mod read;
mod techniques;

pub(super) use self::carrier::block;
use self::charset::Charset;
pub(super) use self::css::declarations;
pub(super) use self::plant::{BLUE_PIXEL, COMMENT_MARKS, TRANSPARENT_PIXEL};
pub(super) use self::read::Page;
pub(super) use self::techniques::Method;
use super::definition::Definition;
use super::medium::{Claim, FileType, Medium, Plant, Preview, Written};
use super::{Params, passage};
use crate::content::Document;
use crate::error::{Result, bail};
use crate::key::Rng;

pub(super) struct Html(Page);

impl Medium for Html {
    type Method = Method;
    type Reading = Page;

    const NAME: &'static str = "html";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["html", "htm"], "text/html")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        Ok(Self(carrier::write(document, rng)))
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let page = Page::parse(Charset::of(bytes).spliceable(bytes));
        if page.bytes.contains(&0) || !page.bytes.contains(&b'<') {
            bail!("it is damaged, or not a web page");
        }
        Ok(Self(page))
    }

    fn hidden_text(file: &Page) -> Option<String> {
        use Method::*;
        passage::hidden(
            &file.passages,
            &[Comment, DisplayNone, Invisible, Transparent, Tiny, Stylesheet, SameColor, OnePixel, Offscreen],
        )
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(&mut self.0, plants);
        Ok(())
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(&self.0, plants)
    }

    fn read(bytes: &[u8]) -> Result<Page> {
        Ok(Page::parse(Charset::of(bytes).spliceable(bytes)))
    }

    fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn preview(file: &Page, _: &[Claim<Method>]) -> Result<Preview> {
        Ok(Preview::Html(file.charset.decode(&file.bytes)))
    }

    fn pieces(clean: &Page) -> Vec<u64> {
        passage::pieces(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText))
    }
}

/// Safe both between tags and in a double-quoted attribute.
pub(super) fn escape(text: &str) -> std::borrow::Cow<'_, str> {
    html_escape::encode_double_quoted_attribute(text)
}
