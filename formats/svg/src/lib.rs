//! Vector drawings.

mod carrier;
mod plant;
mod read;
mod techniques;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_base::hash::shingles::word_shingles;
use undertext_content::Document;
use undertext_kit::space::Space;
use undertext_kit::{
    Claim, Definition, DynFormat, Erased, FileType, Format, Params, Plant, Preview, Written, passage, splice,
};

use self::read::Drawing;
use self::techniques::Method;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Svg>::NEW;

struct Svg {
    drawing: Drawing,
    /// Where text in plain view may go.
    space: Space,
}

impl Format for Svg {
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
        passage::prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method)))?;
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
    fn shingles(clean: &Drawing) -> Vec<u64> {
        const FEW: usize = 20;
        let words = passage::shingles(clean.passages.iter().filter(|passage| passage.construct == Method::PlainText));
        if words.len() > FEW { words } else { word_shingles(&clean.source[clean.gaps[0]..], 8) }
    }
}
