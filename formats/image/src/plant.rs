//! Adds plants to a finished picture.

use std::borrow::Cow;

use image::GrayImage;
use undertext_base::error::{Result, bail};
use undertext_kit::space::{Area, Space};
use undertext_kit::{Location, Plant, Written, low_bits};
use undertext_typeset::{Fonts, Paragraph, raster};

use super::canvas::Canvas;
use super::lettering::{Ink, Lettering, lettering};
use super::survival::check_survives;
use super::techniques::Method;
use super::{Image, margin, room, segments};

const KEYWORDS: [&str; 4] = ["Comment", "Description", "Title", "Source"];
const LOW_BITS_WIDTH: u32 = 256;
/// The ink of a text in a box: as letters or, with no lettering, as a QR code.
pub(super) fn mask(
    text: &str,
    fonts: &Fonts,
    lettering: Option<Lettering>,
    area: [u32; 4],
    page_width: u32,
) -> Result<GrayImage> {
    let (width, height) = (area[2] - area[0], area[3] - area[1]);
    let Some(lettering) = lettering else { return margin::qr_mask(text, width.min(height), page_width) };
    let paragraph = Paragraph::new(text, fonts);
    paragraph.check_drawable()?;
    Ok(raster::paragraph(&paragraph, lettering.size, width, height))
}

/// Gives every file of the group the colours and the margins that its plants need.
pub(super) fn prepare(image: &mut Image, plants: &[Plant<Method>]) -> Result<()> {
    for plant in plants {
        check_survives(plant.method, plant.params, image.encoding)?;
        if plant.method == Method::BlueOnly && image.canvas.channels == 1 {
            if segments::has_profile(&image.kept) {
                bail!("it is grey with a grey colour profile, so it cannot be given a blue channel"; "convert it to RGB");
            }
            image.canvas.make_rgb();
        }
        let page_width = image.page_width();
        image.margins.push(margin::add(&mut image.canvas, plant, page_width)?);
        image.key = plant.key;
    }
    Ok(())
}

fn place(image: &Image, plants: &[Plant<Method>]) -> Result<Vec<Option<[u32; 4]>>> {
    let taken = image.margins.iter().flatten().map(|area| {
        let [x, y, x1, y1] = area.map(|edge| edge as f32);
        Area { x, y, width: x1 - x, height: y1 - y }
    });
    let mut placer = Placer { clean: &image.canvas, paper: None, taken: taken.collect(), is_crowded: plants.len() > 1 };
    let boxes = plants.iter().zip(&image.margins).map(|(plant, &margin)| {
        match (plant.method, lettering(plant.method, plant.params, image.page_width())) {
            (Method::UnderAlpha | Method::QrCode, _) => Ok(margin),
            (_, lettering) => lettering.map(|lettering| placer.place(plant, lettering)).transpose(),
        }
    });
    boxes.collect()
}

pub(super) fn write(image: &Image, plants: &[Plant<Method>]) -> Result<Written> {
    let (mut canvas, mut areas) = (Cow::Borrowed(&image.canvas), Vec::new());
    for (plant, inked) in plants.iter().zip(image.boxes.of(plants, || place(image, plants))?) {
        let lettering = lettering(plant.method, plant.params, image.page_width());
        areas.push(match (plant.method, inked) {
            (_, Some(area)) => Some(press(canvas.to_mut(), image, plant, lettering, image.wear.snap(area))?),
            (Method::LowBits, _) => Some(set_low_bits(canvas.to_mut(), plant)?),
            (Method::Dither, _) => Some(dither(canvas.to_mut(), plant)),
            _ => None,
        });
    }
    if image.wear.is_any() {
        canvas = Cow::Owned(image.wear.apply(canvas.into_owned(), image.key)?);
    }
    let mut bytes = segments::transplant(&image.kept, image.encoding.encode(&canvas)?);
    let pixels = |area| Location::Pixels { area: image.wear.scaled_box(area, &canvas) };
    let mut locations: Vec<_> = areas.into_iter().map(|area| area.map(pixels)).collect();
    let first_keyword = plants.first().map_or(0, |plant| plant.key.rng("property").below(KEYWORDS.len()));
    let keywords = || KEYWORDS.into_iter().cycle().skip(first_keyword).take(KEYWORDS.len());
    // In this order, none moves the bytes at which an earlier one was said to stand.
    for method in [Method::Xmp, Method::Metadata, Method::Trailer] {
        for (plant, location) in plants.iter().zip(&mut locations).filter(|(plant, _)| plant.method == method) {
            *location = Some(match method {
                Method::Xmp => segments::add_xmp(&mut bytes, plant.text, &mut plant.key.rng("property"))?,
                Method::Metadata => segments::add_text(&mut bytes, keywords(), plant.text),
                _ => segments::add_trailer(&mut bytes, plant.text),
            });
        }
    }
    Ok(Written { locations: locations.into_iter().flatten().collect(), bytes })
}

struct Placer<'a> {
    clean: &'a Canvas,
    paper: Option<Space>,
    taken: Vec<Area>,
    is_crowded: bool,
}

impl Placer<'_> {
    fn place(&mut self, plant: &Plant<Method>, lettering: Lettering) -> Result<[u32; 4]> {
        let (fonts, size, mut rng) = (&plant.assets.fonts, lettering.size, plant.key.rng("place"));
        Paragraph::new(plant.text, fonts).check_drawable()?;
        let paper = self.paper.get_or_insert_with(|| room::paper(self.clean));
        self.taken.iter().for_each(|&area| paper.take(area));
        let on_paper = paper.reserve_text(plant.pair, fonts, size, self.is_crowded, &mut rng).filter(|area| {
            let pixel = self.clean.pixel(area.x as u32, area.y as u32);
            Ink::on(lettering.level(pixel), lettering).shows_on(pixel)
        });
        let area = on_paper.map(Ok).unwrap_or_else(|| {
            let mut smooth = room::smooth(self.clean, lettering);
            self.taken.iter().for_each(|&area| smooth.take(area));
            let area = smooth.reserve_text(plant.pair, fonts, size, self.is_crowded, &mut rng);
            area.ok_or_else(|| smooth.overflow(plant.pair, fonts, size, &mut rng))
        })?;
        self.taken.push(area);
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|value| value as u32);
        Ok([x, y, x + width, y + height])
    }
}

fn press(
    canvas: &mut Canvas,
    image: &Image,
    plant: &Plant<Method>,
    lettering: Option<Lettering>,
    area: [u32; 4],
) -> Result<[u32; 4]> {
    let mask = mask(plant.text, &plant.assets.fonts, lettering, area, image.page_width())?;
    let ink = Ink::for_box(&image.canvas, area, lettering);
    for (column, row, coverage) in mask.enumerate_pixels().filter(|(.., coverage)| coverage[0] > 0) {
        ink.apply(canvas.pixel_mut(area[0] + column, area[1] + row), coverage[0]);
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
