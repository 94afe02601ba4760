//! Page images, as PNG or JPEG.

mod canvas;
mod codec;
mod lettering;
mod margin;
mod plant;
mod prove;
mod read;
mod reveal;
mod room;
mod segments;
mod survival;
mod techniques;
mod wear;

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::Document;
use undertext_kit::{
    Claim, Definition, DynFormat, Erased, FileType, Format, Params, Plant, Revealed, SharedPlaces, Value, Written,
};
use undertext_typeset::Theme;
use undertext_typeset::page::lay_out;

use self::canvas::Canvas;
use self::codec::{ENCODING, Encoding, QUALITY};
use self::read::Reading;
use self::techniques::{COLOR, Method, WIDTH};
use self::wear::Wear;

/// The carrier stays decoded, so that a JPEG is compressed only once.
/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Image>::NEW;

struct Image {
    canvas: Canvas,
    encoding: Encoding,
    /// The chunks or segments of a user's file that go into every copy.
    kept: Vec<u8>,
    /// For each plant, the box that is kept for it in an added margin.
    margins: Vec<Option<[u32; 4]>>,
    /// For each plant, the box that it is drawn in.
    boxes: SharedPlaces<Option<[u32; 4]>>,
    wear: Wear,
    /// Decides the wear's noise.
    key: Key,
}

impl Image {
    fn new(canvas: Canvas, encoding: Encoding, kept: Vec<u8>, params: &Params) -> Self {
        Self {
            canvas,
            encoding,
            kept,
            margins: Vec::new(),
            boxes: SharedPlaces::default(),
            wear: Wear::of(params),
            key: Key::new(""),
        }
    }

    /// The width by which ordinary things are sized, as a reader of the worn file works it out.
    fn page_width(&self) -> u32 {
        self.wear.unscaled(self.wear.scaled(self.canvas.width))
    }
}

impl Format for Image {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "image";
    const FILE_TYPES: &'static [FileType] =
        &[FileType::new(&["png"], "image/png"), FileType::new(&["jpg", "jpeg"], "image/jpeg")];

    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn check_generated(method: Method, params: &Params) -> Result<()> {
        survival::check_generated(method, params)
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[usize::from(self.encoding != Encoding::Png)].extension()
    }

    fn compose(document: &Document, params: &[&Params], rng: &mut Rng) -> Result<Self> {
        // Every technique has the same page parameters, so a stack's agree.
        let (in_color, params) = (params.iter().any(|params| params.get(&COLOR) == Value::Flag(true)), params[0]);
        let theme = Theme::draw(rng);
        let width = params.number(&WIDTH) as u32;
        let height = width * 13 / 10;
        let mut canvas = Canvas::new(width, height, in_color, theme.paper);
        lay_out(document, &theme, width as f32, height as f32, rng)?.iter().for_each(|mark| canvas.draw(mark));
        Ok(Self::new(canvas, Encoding::of(params), Vec::new(), params))
    }

    fn open(bytes: &[u8], params: &Params) -> Result<Self> {
        let encoding = if bytes.starts_with(segments::PNG_SIGNATURE) { Encoding::Png } else { Encoding::jpeg(params) };
        Ok(Self::new(codec::decode(bytes)?, encoding, segments::worth_keeping(bytes)?, params))
    }

    fn drop_unused(&self, params: &mut Params) {
        let unused = [WIDTH, COLOR, ENCODING].into_iter().chain((self.encoding == Encoding::Png).then_some(QUALITY));
        unused.for_each(|param| _ = params.0.remove(param.name));
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(self, plants)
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

    fn shingles(clean: &Reading) -> Vec<u64> {
        prove::shingles(&clean.canvas)
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        reveal::reveal(&file.canvas, claims)
    }
}
