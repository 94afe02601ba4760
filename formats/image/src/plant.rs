//! Adds plants to a finished picture.

use std::borrow::Cow;

use undertext_base::error::{Result, bail};
use undertext_kit::{Location, Plant, Written, low_bits};

use super::canvas::Canvas;
use super::codec::Encoding;
use super::drawing::{Drawing, Place};
use super::layout::Layout;
use super::lettering::lettering;
use super::survival::check_survives;
use super::tagged::Shape;
use super::techniques::Method;
use super::{Image, beside, segments};

pub(super) const LOW_BITS_WIDTH: u32 = 256;

/// Gives every file of the group the colours and the margins that its plants need.
pub(super) fn prepare(image: &mut Image, plants: &[Plant<Method>]) -> Result<()> {
    for plant in plants {
        check_survives(plant.method, plant.params, image.encoding)?;
        let is_tiff_with_alpha = plant.method == Method::UnderAlpha && matches!(image.encoding, Encoding::Tagged(_));
        if (plant.method == Method::BlueOnly || is_tiff_with_alpha) && image.canvas.channels == 1 {
            // A profile for grey is not valid in an RGB file.
            let kept = segments::without_profile(&image.kept);
            let had_profile = image.tags.profile.take().is_some() || kept != image.kept;
            if image.lifts_shadows && had_profile {
                bail!("it is grey, and needs its grey colour profile, so it cannot be given a blue channel"; "convert it to RGB");
            }
            image.kept = kept;
            image.canvas.make_rgb();
        }
        image.key = plant.key;
    }
    image.layout = Layout::make(image, plants)?;
    Ok(())
}

/// The pixels with the plants in them, and the box of each plant that has one.
type Painted<'a> = (Cow<'a, Canvas>, Vec<Option<[u32; 4]>>);

fn paint<'a>(image: &'a Image, plants: &[Plant<Method>]) -> Result<Painted<'a>> {
    let (mut canvas, mut areas) = (Cow::Borrowed(&image.canvas), Vec::new());
    for (plant, place) in plants.iter().zip(image.layout.places(image, plants)?) {
        areas.push(match (plant.method, place) {
            (_, Some(place)) => Some(press(canvas.to_mut(), image, plant, place)?),
            (Method::LowBits, _) => Some(set_low_bits(canvas.to_mut(), plant)?),
            (Method::Dither, _) => Some(dither(canvas.to_mut(), plant)),
            _ => None,
        });
    }
    Ok((canvas, areas))
}

pub(super) fn check_fit(image: &Image, plants: &[Plant<Method>]) -> Result<()> {
    let (_, areas) = paint(image, plants)?;
    // A text that is not in the pixels goes into the encoded file, which may refuse it.
    if areas.iter().all(Option::is_some) { Ok(()) } else { write(image, plants).map(drop) }
}

pub(super) fn write(image: &Image, plants: &[Plant<Method>]) -> Result<Written> {
    let (canvas, areas) = paint(image, plants)?;
    let Encoded { mut bytes, size, shape } = match canvas {
        Cow::Borrowed(_) => image.unpainted.get_or_init(|| encode(image, canvas)).clone(),
        Cow::Owned(_) => encode(image, canvas),
    }?;
    let pixels = |area| Location::Pixels { area: image.wear.scaled_box(area, size) };
    let mut locations: Vec<_> = areas.into_iter().map(|area| area.map(pixels)).collect();
    match image.encoding {
        Encoding::Tagged(container) => {
            bytes = image.tags.clone().write((container, shape, &bytes), plants, &mut locations)?
        }
        _ => beside::write(&mut bytes, plants, &mut locations)?,
    }
    Ok(Written { locations: locations.into_iter().flatten().collect(), bytes })
}

#[derive(Clone)]
pub(super) struct Encoded {
    bytes: Vec<u8>,
    /// After any wear.
    size: (u32, u32),
    shape: Shape,
}

fn encode(image: &Image, mut canvas: Cow<Canvas>) -> Result<Encoded> {
    if image.wear.is_any() {
        canvas = Cow::Owned(image.wear.apply(canvas.into_owned(), image.key)?);
    }
    let bytes = match (image.encoding, image.encoding.encode(&canvas)?) {
        (Encoding::Tagged(_), pixels) => pixels,
        (_, file) => segments::transplant(&image.kept, file),
    };
    Ok(Encoded { bytes, size: canvas.dimensions(), shape: Shape::from(&*canvas) })
}

fn press(canvas: &mut Canvas, image: &Image, plant: &Plant<Method>, place: Place) -> Result<[u32; 4]> {
    let (area, page_width) = (image.wear.snap(place.area), image.page_width());
    let lettering = lettering(plant.method, plant.params, page_width);
    Drawing::new(plant.text, &plant.assets.fonts, lettering, Place { area, ..place }, page_width)?.press(canvas);
    Ok(area)
}

fn set_low_bits(canvas: &mut Canvas, plant: &Plant<Method>) -> Result<[u32; 4]> {
    let mut rng = plant.key.rng("place");
    let bits = low_bits::count(plant.pair[0]).max(low_bits::count(plant.pair[1]));
    let rows = |width: u32| bits.div_ceil(width as usize * canvas.channels) as u32;
    let Some(width) =
        [LOW_BITS_WIDTH.min(canvas.width), canvas.width].into_iter().find(|&width| rows(width) <= canvas.height)
    else {
        bail!("the picture's lowest bits fit {} bytes of text", (canvas.samples.len() / 8).saturating_sub(1); "shorten the text")
    };
    let (height, mut start) = (rows(width), |length: u32, limit: u32| rng.between(0..=(limit - length).into()) as u32);
    let (x, y) = (start(width, canvas.width), start(height, canvas.height));
    let area = [x, y, x + width, y + height];
    for (index, bit) in canvas.indices(area).zip(low_bits::encode(plant.text)).collect::<Vec<_>>() {
        let byte = &mut canvas.lowest_bytes()[index];
        *byte = *byte & !1 | u8::from(bit);
    }
    Ok(area)
}

fn dither(canvas: &mut Canvas, plant: &Plant<Method>) -> [u32; 4] {
    let mut rng = plant.key.rng("dither");
    canvas.lowest_bytes().iter_mut().for_each(|byte| *byte ^= u8::from(rng.coin()));
    [0, 0, canvas.width, canvas.height]
}
