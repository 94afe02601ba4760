//! Adds plants to a finished page image.

use super::Image;
use super::canvas::Canvas;
use super::techniques::{Lettering, Method, lettering};
use crate::error::Result;
use crate::formats::medium::{Plant, Written};
use crate::formats::space::Space;
use crate::formats::{Location, low_bits};
use crate::typeset::raster::{self, Stamp};
use crate::typeset::{PLANT_FONT, on_one_line};

const KEYWORDS: [&str; 4] = ["Comment", "Description", "Title", "Source"];
const LOW_BITS_WIDTH: u32 = 256;

pub(super) fn write(image: &Image, plants: &[Plant<Method>]) -> Result<Written> {
    let mut canvas = image.canvas.clone();
    let mut space = None;
    let mut areas = Vec::new();
    for plant in plants {
        areas.push(match (plant.method, lettering(plant.method, plant.params)) {
            (_, Some(lettering)) => {
                let space = space.get_or_insert_with(|| image.canvas.blank_space());
                Some(letter(&mut canvas, space, plant, lettering, plants.len() > 1)?)
            }
            (Method::LowBits, _) => Some(set_low_bits(&mut canvas, plant)),
            (Method::Dither, _) => Some(dither(&mut canvas, plant)),
            _ => None,
        });
    }
    let mut bytes = image.encoding.encode(&canvas)?;
    // Readers keep one text for each keyword, so a stack's differ.
    let first_keyword = plants.first().map_or(0, |plant| plant.key.rng("property").below(KEYWORDS.len()));
    let mut keywords = KEYWORDS.iter().cycle().skip(first_keyword);
    let locations = plants.iter().zip(areas).map(|(plant, area)| match area {
        Some(area) => Location::Pixels { area },
        None => image.encoding.add_text(&mut bytes, keywords.next().unwrap_or(&KEYWORDS[0]), plant.text),
    });
    Ok(Written { locations: locations.collect(), bytes })
}

fn letter(
    canvas: &mut Canvas,
    space: &mut Space,
    plant: &Plant<Method>,
    lettering: Lettering,
    crowded: bool,
) -> Result<[u32; 4]> {
    let (text, mut rng) = (on_one_line(plant.text), plant.key.rng("place"));
    PLANT_FONT.check_drawable(&text)?;
    let area = space.reserve_text(plant.pair, lettering.size, crowded, &mut rng);
    let area = area.ok_or_else(|| space.overflow(plant.pair, lettering.size, &mut rng))?;
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|value| value as u32);
    let stamp = Stamp { x: x as i32, y: y as i32, mask: raster::paragraph(&text, lettering.size, width, height) };
    stamp.press(0, 0, canvas.dimensions(), |x, y, coverage| {
        let step = darkening(coverage, lettering.contrast);
        canvas.pixel_mut(x, y).iter_mut().for_each(|sample| *sample = sample.saturating_sub(step));
    });
    Ok([x, y, x + width, y + height])
}

pub(super) fn darkening(coverage: u8, contrast: u8) -> u8 {
    ((u32::from(coverage) * u32::from(contrast) + 127) / 255) as u8
}

fn set_low_bits(canvas: &mut Canvas, plant: &Plant<Method>) -> [u32; 4] {
    let mut rng = plant.key.rng("place");
    let bits = low_bits::count(plant.pair[0]).max(low_bits::count(plant.pair[1]));
    // The longest text that a recipe allows fits the smallest page at its full width.
    let width = if bits > 100_000 { canvas.width } else { LOW_BITS_WIDTH };
    let height = bits.div_ceil(width as usize * canvas.channels) as u32;
    let mut start = |length: u32, limit: u32| rng.between(0..=(limit - length).into()) as u32;
    let (x, y) = (start(width, canvas.width), start(height, canvas.height));
    let area = [x, y, x + width, y + height];
    for (index, bit) in canvas.indices(area).zip(low_bits::encode(plant.text)).collect::<Vec<_>>() {
        canvas.samples[index] = canvas.samples[index] & !1 | u8::from(bit);
    }
    area
}

fn dither(canvas: &mut Canvas, plant: &Plant<Method>) -> [u32; 4] {
    let mut rng = plant.key.rng("dither");
    canvas.samples.iter_mut().for_each(|sample| *sample ^= u8::from(rng.coin()));
    [0, 0, canvas.width, canvas.height]
}
