//! Vector drawings.

mod carrier;
mod plant;
mod read;
mod techniques;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use self::read::Drawing;
use self::techniques::Method;
use super::definition::Definition;
use super::medium::{Claim, FileType, Medium, Plant, Preview, Written};
use super::space::Space;
use super::{Params, passage, splice};
use crate::content::Document;
use crate::error::Result;
use crate::key::Rng;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub(super) struct Svg {
    drawing: Drawing,
    /// Where text in plain view may go.
    space: Space,
}

impl Medium for Svg {
    type Method = Method;
    type Reading = Drawing;

    const NAME: &'static str = "svg";
    const FILE_TYPES: &'static [FileType] = &[FileType::new(&["svg"], "image/svg+xml")];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn compose(document: &Document, _: &[&Params], rng: &mut Rng) -> Result<Self> {
        let (source, space) = carrier::write(document, rng)?;
        Ok(Self { drawing: Drawing::parse(source.as_bytes())?, space })
    }

    fn open(bytes: &[u8], _: &Params) -> Result<Self> {
        let drawing = Drawing::parse(bytes)?;
        Ok(Self { space: plant::anywhere(drawing.view), drawing })
    }

    fn hidden_text(file: &Drawing) -> Option<String> {
        use Method::*;
        passage::hidden(&file.passages, &[DisplayNone, Unpainted, OffCanvas, UnusedSymbol])
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Drawing> {
        Drawing::parse(bytes)
    }

    fn prove(clean: &Drawing, file: &Drawing, claims: &[Claim<Method>]) -> Result<()> {
        passage::account(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
        splice::prove_located(&clean.passages, &file.source, claims, |rest| {
            Ok(Drawing::parse(rest.as_bytes())?.passages)
        })?;
        splice::prove_only_grew(clean.source.as_bytes(), file.source.as_bytes(), claims)
    }

    /// As a picture, in which a browser runs no script.
    fn preview(file: &Drawing, _: &[Claim<Method>]) -> Result<Preview> {
        let address = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(&file.source));
        Ok(Preview::Html(format!(r#"<img alt="" width="100%" src="{address}">"#)))
    }

    /// A drawing with few words is known by its shapes.
    fn pieces(clean: &Drawing) -> Vec<u64> {
        const FEW: usize = 20;
        let words = passage::pieces(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText));
        if words.len() > FEW { words } else { crate::pieces::word_runs(&clean.source[clean.gaps[0]..], 8) }
    }
}
