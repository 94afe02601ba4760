//! Adds plants to a finished picture.

use image::GrayImage;

use super::canvas::Canvas;
use super::techniques::{Lettering, Method, lettering};
use super::{Image, room, segments};
use crate::error::{Result, bail};
use crate::formats::medium::{Plant, Written};
use crate::formats::space::{Area, Space};
use crate::formats::{Location, low_bits};
use crate::typeset::{Color, Paragraph, raster};

const KEYWORDS: [&str; 4] = ["Comment", "Description", "Title", "Source"];
const LOW_BITS_WIDTH: u32 = 256;
/// Text this far from its background is plain to see, so a stronger contrast may fall short where the levels end.
const PLAIN_CONTRAST: u8 = 100;

/// A step from the background towards black or, on a dark one, towards white.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    contrast: u8,
    lightens: bool,
}

impl Ink {
    pub fn on(level: u8, contrast: u8) -> Self {
        Self { contrast, lightens: level < 128 }
    }

    /// The ink for a box of the clean picture.
    pub fn for_box(clean: &Canvas, [x0, y0, x1, y1]: [u32; 4], contrast: u8) -> Self {
        Self::on(clean.luma(x0.midpoint(x1), y0.midpoint(y1)), contrast)
    }

    pub fn apply(self, pixel: &mut [u8], coverage: u8) {
        let step = ((u32::from(coverage) * u32::from(self.contrast) + 127) / 255) as u8;
        for sample in pixel {
            *sample = if self.lightens { sample.saturating_add(step) } else { sample.saturating_sub(step) };
        }
    }

    /// How much darker it makes the pixel.
    pub fn effect(self, pixel: &[u8], coverage: u8) -> f64 {
        let before: [u8; 3] = std::array::from_fn(|channel| pixel[channel % pixel.len()]);
        let mut after = before;
        self.apply(&mut after, coverage);
        f64::from(Color(before).luma()) - f64::from(Color(after).luma())
    }

    /// A saturated colour leaves some channels no room to move.
    pub fn shows_on(self, pixel: &[u8]) -> bool {
        self.effect(pixel, u8::MAX).abs() >= 0.65 * f64::from(self.contrast.min(PLAIN_CONTRAST))
    }
}

pub(super) fn write(image: &Image, plants: &[Plant<Method>]) -> Result<Written> {
    let mut canvas = image.canvas.clone();
    let mut placer = Placer { clean: &image.canvas, paper: None, taken: Vec::new(), is_crowded: plants.len() > 1 };
    let mut areas = Vec::new();
    for plant in plants {
        areas.push(match (plant.method, lettering(plant.method, plant.params, canvas.width)) {
            (_, Some(lettering)) => Some(letter(&mut canvas, &mut placer, plant, lettering)?),
            (Method::LowBits, _) => Some(set_low_bits(&mut canvas, plant)?),
            (Method::Dither, _) => Some(dither(&mut canvas, plant)),
            _ => None,
        });
    }
    let mut bytes = segments::transplant(&image.kept, image.encoding.encode(&canvas)?);
    let first_keyword = plants.first().map_or(0, |plant| plant.key.rng("property").below(KEYWORDS.len()));
    let locations = plants.iter().zip(areas).map(|(plant, area)| match area {
        Some(area) => Location::Pixels { area },
        None => segments::add_text(
            &mut bytes,
            KEYWORDS.into_iter().cycle().skip(first_keyword).take(KEYWORDS.len()),
            plant.text,
        ),
    });
    Ok(Written { locations: locations.collect(), bytes })
}

struct Placer<'a> {
    clean: &'a Canvas,
    paper: Option<Space>,
    taken: Vec<Area>,
    is_crowded: bool,
}

impl Placer<'_> {
    fn place(&mut self, plant: &Plant<Method>, Lettering { size, contrast }: Lettering) -> Result<Area> {
        let (fonts, mut rng) = (&plant.supplies.fonts, plant.key.rng("place"));
        let paper = self.paper.get_or_insert_with(|| room::paper(self.clean));
        let on_paper = paper.reserve_text(plant.pair, fonts, size, self.is_crowded, &mut rng).filter(|area| {
            let (x, y) = (area.x as u32, area.y as u32);
            Ink::on(self.clean.luma(x, y), contrast).shows_on(&self.clean.samples[self.clean.span(x, x + 1, y)])
        });
        let area = on_paper.map(Ok).unwrap_or_else(|| {
            let mut smooth = room::smooth(self.clean, contrast);
            self.taken.iter().for_each(|&area| smooth.take(area));
            let area = smooth.reserve_text(plant.pair, fonts, size, self.is_crowded, &mut rng);
            area.ok_or_else(|| smooth.overflow(plant.pair, fonts, size, &mut rng))
        })?;
        paper.take(area);
        self.taken.push(area);
        Ok(area)
    }
}

fn letter(canvas: &mut Canvas, placer: &mut Placer, plant: &Plant<Method>, lettering: Lettering) -> Result<[u32; 4]> {
    let paragraph = Paragraph::new(plant.text, &plant.supplies.fonts);
    paragraph.check_drawable()?;
    let area = placer.place(plant, lettering)?;
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|value| value as u32);
    let area = [x, y, x + width, y + height];
    let ink = Ink::for_box(placer.clean, area, lettering.contrast);
    let mask: GrayImage = raster::paragraph(&paragraph, lettering.size, width, height);
    for (column, row, coverage) in mask.enumerate_pixels().filter(|(.., coverage)| coverage[0] > 0) {
        ink.apply(canvas.pixel_mut(x + column, y + row), coverage[0]);
    }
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
