//! Page images, as PNG or JPEG.

mod canvas;
mod codec;
mod plant;
mod prove;
mod reveal;
mod room;
mod segments;
mod techniques;

use self::canvas::Canvas;
pub(super) use self::codec::to_png;
use self::codec::{Encoding, Reading};
use self::techniques::{COLOR, ENCODING, Method, QUALITY, WIDTH};
use super::Params;
use super::medium::{Claim, Definition, Medium, Plant, Revealed, Written};
use super::params::Value;
use crate::content::Document;
use crate::error::Result;
use crate::key::Rng;
use crate::typeset::Theme;
use crate::typeset::page::lay_out;

/// The carrier stays decoded, so that a JPEG is compressed only once.
pub(super) struct Image {
    canvas: Canvas,
    encoding: Encoding,
    /// The chunks or segments of a user's file that go into every copy.
    kept: Vec<u8>,
}

impl Medium for Image {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "image";
    const EXTENSIONS: &'static [&'static str] = &["png", "jpg"];
    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn check(method: Method, params: &Params) -> Result<()> {
        techniques::check(method, params)
    }

    fn extension(&self) -> &'static str {
        Self::EXTENSIONS[usize::from(self.encoding != Encoding::Png)]
    }

    fn compose(document: &Document, params: &[&Params], rng: &mut Rng) -> Result<Self> {
        // Every technique has the same page parameters, so a stack's agree.
        let params = params[0];
        let theme = Theme::draw(rng);
        let width = params.number(&WIDTH) as u32;
        let height = width * 13 / 10;
        let mut canvas = Canvas::new(width, height, params.get(&COLOR) == Value::Flag(true), theme.paper);
        lay_out(document, &theme, width as f32, height as f32, rng)?.iter().for_each(|mark| canvas.draw(mark));
        Ok(Self { canvas, encoding: Encoding::of(params), kept: Vec::new() })
    }

    fn open(bytes: &[u8], params: &Params) -> Result<Self> {
        let encoding = if bytes.starts_with(segments::PNG_SIGNATURE) { Encoding::Png } else { Encoding::jpeg(params) };
        Ok(Self { canvas: codec::decode(bytes)?, encoding, kept: segments::worth_keeping(bytes)? })
    }

    fn drop_unused(&self, params: &mut Params) {
        let unused = [WIDTH, COLOR, ENCODING].into_iter().chain((self.encoding == Encoding::Png).then_some(QUALITY));
        unused.for_each(|param| _ = params.0.remove(param.name));
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plants.iter().try_for_each(|plant| techniques::check_survives(plant.method, plant.params, self.encoding))
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        segments::metadata(bytes)
    }

    fn pieces(clean: &Reading) -> Vec<u64> {
        prove::pieces(&clean.canvas)
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        reveal::reveal(&file.canvas, claims)
    }
}
