//! Page images, as PNG, JPEG, WebP or TIFF.

mod beside;
mod canvas;
mod carrier;
mod codec;
mod drawing;
mod enhance;
mod exif;
mod inspect;
mod label;
mod layout;
mod lettering;
mod low_bits;
mod margin;
mod plant;
mod prove;
mod qr;
mod read;
mod relief;
mod reveal;
mod room;
mod segments;
mod shingles;
mod survival;
mod tagged;
mod techniques;
mod tone;
mod wear;

use std::cell::OnceCell;
use std::ops::Range;

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::Document;
use undertext_kit::inspect::Contents;
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::{
    Claim, Definition, Design, DynFormat, Erased, FileType, Format, Location, Params, Plant, Revealed, Value, Written,
};

use self::canvas::Canvas;
use self::carrier::Medium;
use self::codec::{ENCODING, Encoding, QUALITY};
use self::layout::Layout;
use self::lettering::MIDDLE;
use self::plant::Encoded;
use self::read::Reading;
use self::room::Room;
use self::tagged::{Container, Tags};
use self::techniques::{COLOR, Method, WIDTH};
use self::wear::Wear;

/// The format, as the registry lists it.
pub static FORMAT: &dyn DynFormat = &Erased::<Image>::NEW;

/// The carrier stays decoded, so that a JPEG is compressed only once.
struct Image {
    canvas: Canvas,
    encoding: Encoding,
    /// The chunks or segments that go into every copy: a user's own, or clutter.
    kept: Vec<u8>,
    /// The same for a WebP or a TIFF file.
    tags: Tags,
    lifts_shadows: bool,
    /// The answer to a generated page's question is on it, so no label may cover any of it.
    is_generated: bool,
    layout: Layout,
    wear: Wear,
    /// Decides the wear's noise.
    key: Key,
    /// Every file whose plants are not in the pixels starts from this one.
    unpainted: OnceCell<Result<Encoded>>,
}

impl Image {
    fn new(mut canvas: Canvas, encoding: Encoding, params: &Params) -> Self {
        // WebP has no grey, and few readers take a grey TIFF with transparency.
        if encoding == Encoding::Tagged(Container::WebP)
            || matches!(encoding, Encoding::Tagged(_)) && canvas.alpha.is_some()
        {
            canvas.make_rgb();
        }
        let (layout, wear, key) = (Layout::default(), Wear::of(params), Key::new(""));
        let (kept, tags, unpainted) = (Vec::new(), Tags::default(), OnceCell::new());
        Self { canvas, encoding, kept, tags, lifts_shadows: false, is_generated: false, layout, wear, key, unpainted }
    }

    /// The width by which ordinary things are sized, as a reader of the worn file works it out.
    fn page_width(&self) -> u32 {
        self.wear.unscaled(self.wear.scaled(self.canvas.width))
    }

    /// The levels of the backgrounds on which no text is set.
    fn avoided_levels(&self) -> Range<u8> {
        // Compression or wear could move a level across the middle, and the proof would look for the other ink.
        let drift = if self.encoding.quality().is_none() && !self.wear.is_any() { 0 } else { 16 + 4 * self.wear.noise };
        (if self.lifts_shadows { 0 } else { MIDDLE - drift })..MIDDLE + drift
    }

    fn room(&self) -> Room<'_> {
        Room::new(&self.canvas, self.avoided_levels())
    }
}

impl Format for Image {
    type Method = Method;
    type Reading = Reading;

    const NAME: &'static str = "image";
    const FILE_TYPES: &'static [FileType] = &[
        FileType::new(&["png"], "image/png"),
        FileType::new(&["jpg", "jpeg"], "image/jpeg"),
        FileType::new(&["webp"], "image/webp"),
        FileType::new(&["tif", "tiff"], "image/tiff"),
    ];

    const IN_PLAIN_VIEW: Method = Method::PlainText;

    fn definitions() -> &'static [Definition<Method>] {
        techniques::DEFINITIONS
    }

    fn layouts() -> Vec<&'static undertext_content::Layout> {
        carrier::layouts()
    }

    fn check_generated(method: Method, params: &Params) -> Result<()> {
        survival::check_generated(method, params)
    }

    fn extension(&self) -> &'static str {
        let number = match self.encoding {
            Encoding::Png => 0,
            Encoding::Jpeg { .. } => 1,
            Encoding::Tagged(container) => 2 + container as usize,
        };
        Self::FILE_TYPES[number].extension()
    }

    fn compose(document: &Document, design: &mut Design, params: &[&Params], rng: &mut Rng) -> Result<Self> {
        // Every technique has the same page parameters, so a stack's agree.
        let (in_color, params) = (params.iter().any(|params| params.get(&COLOR) == Value::Flag(true)), params[0]);
        let canvas = carrier::draw(document, design, Medium { width: params.number(&WIDTH) as u32, in_color }, rng)?;
        let encoding = Encoding::of(params);
        let kept = carrier::clutter(document, design, encoding == Encoding::Png)?;
        let tags = if matches!(encoding, Encoding::Tagged(_)) { Tags::of_segments(&kept) } else { Tags::default() };
        Ok(Self { is_generated: true, kept, tags, ..Self::new(canvas, encoding, params) })
    }

    fn open(bytes: &[u8], params: &Params) -> Result<Self> {
        let image = Self::new(codec::decode(bytes)?, Encoding::of_file(bytes, params), params);
        let image = Self { lifts_shadows: tone::lifts_shadows(bytes), ..image };
        Ok(match image.encoding {
            Encoding::Tagged(container) => Self { tags: Tags::of(container, bytes)?, ..image },
            _ => Self { kept: segments::worth_keeping(bytes)?, ..image },
        })
    }

    fn drop_unused(&self, params: &mut Params) {
        let unused = [WIDTH, COLOR, ENCODING].into_iter().chain(self.encoding.quality().is_none().then_some(QUALITY));
        unused.for_each(|param| _ = params.0.remove(param.name));
    }

    fn prepare(&mut self, plants: &[Plant<Method>]) -> Result<()> {
        plant::prepare(self, plants)
    }

    fn write(&self, plants: &[Plant<Method>]) -> Result<Written> {
        plant::write(self, plants)
    }

    fn check_fit(&self, plants: &[Plant<Method>]) -> Result<()> {
        plant::check_fit(self, plants)
    }

    fn read(bytes: &[u8]) -> Result<Reading> {
        Reading::new(bytes)
    }

    fn inspect(bytes: &[u8]) -> Result<Contents> {
        inspect::inspect(bytes)
    }

    fn enhance(bytes: &[u8]) -> Result<Vec<(&'static str, Revealed)>> {
        enhance::enhance(bytes)
    }

    fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
        prove::prove(clean, file, claims)
    }

    fn metadata(bytes: &[u8]) -> Vec<String> {
        Container::of(bytes).map_or_else(|| segments::metadata(bytes), |container| tagged::metadata(container, bytes))
    }

    fn shingles(clean: &Reading) -> Vec<u64> {
        shingles::shingles(&clean.canvas)
    }

    fn preview(file: &Reading, marker: &Marker) -> Result<Vec<Part>> {
        // Few browsers show a TIFF.
        let is_tiff = file.tagged.as_ref().is_some_and(|tagged| tagged.container == Container::Tiff);
        let png = is_tiff.then(|| Encoding::Png.encode(&file.canvas)).transpose()?;
        let size = [file.canvas.width, file.canvas.height].map(f64::from);
        let marks = marker.marks(|location| match location {
            Location::Pixels { area } => Some([0, 1, 2, 3].map(|edge| f64::from(area[edge]) / size[edge % 2])),
            _ => None,
        });
        Ok(vec![Part::new("Picture", [Block::Picture { png, ratio: size[0] / size[1], marks }])])
    }

    fn reveal(_: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
        reveal::reveal(&file.canvas, claims)
    }
}
