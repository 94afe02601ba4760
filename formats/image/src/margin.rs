//! Margins, which every file of a group gets when the picture has no room for a plant.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_kit::Plant;
use undertext_kit::limits::MAX_PIXELS;
use undertext_typeset::Paragraph;

use super::canvas::{CELL, Canvas, WHITE};
use super::lettering::{Ink, Lettering, lettering};
use super::room::Need;
use super::techniques::Method;
use super::{Image, qr};

/// Room for any lookalike's text under transparency.
const LEAST_LINES: f32 = 2.0;
/// The pixels kept clear on each side of a margin.
const SIDE: u32 = 2 * CELL;
/// A line in a margin has room for at least the first, and is no longer than the second.
const LEAST_EMS: f32 = 12.0;
const MOST_EMS: f32 = 100.0;
/// In pixels. It holds a few words of a label or a watermark.
const SHORTEST_LINE: u32 = 192;

/// Adds columns to a picture that is too narrow. This comes first, since the width decides other sizes.
pub(super) fn widen(image: &mut Image, plants: &[Plant<Method>], needs_label_room: bool) -> Result<()> {
    loop {
        let (width, height) = image.canvas.dimensions();
        let mut least = if needs_label_room { SHORTEST_LINE + 2 * SIDE } else { 0 };
        for plant in plants {
            let line = match (plant.method, lettering(plant.method, plant.params, image.page_width())) {
                (Method::QrCode, _) => qr::side(plant.pair, image.page_width())?,
                (_, Some(lettering)) => SHORTEST_LINE.max((LEAST_EMS * lettering.size) as u32),
                (_, None) => continue,
            };
            least = least.max(line.next_multiple_of(CELL) + 2 * SIDE);
        }
        if least <= width {
            return Ok(());
        }
        let is_transparent = plants.iter().all(|plant| plant.method == Method::UnderAlpha);
        enlarge(image, (least, height), &WHITE, is_transparent)?;
    }
}

/// Adds the margin of a plant that always has its own, and gives the box that is kept for the plant.
pub(super) fn add_apart(image: &mut Image, plant: &Plant<Method>) -> Result<Option<[u32; 4]>> {
    const LIGHT: u8 = 224;
    let (canvas, mut rng) = (&image.canvas, plant.key.rng("place"));
    let size = match (plant.method, lettering(plant.method, plant.params, image.page_width())) {
        (Method::UnderAlpha, Some(Lettering { size, .. })) => {
            let width = measure(canvas.width, &mut rng);
            let heights = plant.pair.map(|text| Paragraph::new(text, &plant.assets.fonts).extent(size, width as f32).1);
            let lookalike = (1.3 * size * LEAST_LINES * (1000.0 / width as f32).max(1.0)).ceil();
            [width, heights.into_iter().fold(lookalike, f32::max) as u32]
        }
        (Method::QrCode, _) => [qr::side(plant.pair, image.page_width())?; 2],
        _ => return Ok(None),
    };
    let area = box_at(size, canvas.width, top(canvas), &mut rng);
    let (right, bottom) = (canvas.width - 1, canvas.height - 1);
    let color = if canvas.luma(right, bottom) >= LIGHT { canvas.pixel(right, bottom) } else { &WHITE }.to_vec();
    let enlarged = (canvas.width, area[3].next_multiple_of(CELL) + 2 * CELL);
    enlarge(image, enlarged, &color, plant.method == Method::UnderAlpha)?;
    Ok(Some(area))
}

/// The row at which a new margin's first box starts.
pub(super) fn top(canvas: &Canvas) -> u32 {
    canvas.height.next_multiple_of(CELL) + CELL
}

/// A box that starts at row `y` of a margin.
pub(super) fn text_box(need: Need, picture_width: u32, y: u32) -> [u32; 4] {
    let (size, mut rng) = (need.lettering.least_size, need.key.rng("margin"));
    let measure = ((measure(picture_width, &mut rng) - 1) as f32).min(MOST_EMS * size);
    let [a, b] = need.pair.map(|text| Paragraph::new(text, need.fonts).extent(size, measure));
    box_at([a.0.max(b.0) as u32, a.1.max(b.1) as u32], picture_width, y, &mut rng)
}

/// Lengthens the picture. The margin carries on a plain lower edge if all these inks suit that, and is otherwise white.
pub(super) fn add_for_text(image: &mut Image, height: u32, letterings: &[Lettering]) -> Result<()> {
    let canvas = &image.canvas;
    let edge = canvas.commonest_color((0..canvas.width).map(|x| (x, canvas.height - 1))).filter(|&(color, count)| {
        2 * count > canvas.width as usize
            && letterings.iter().all(|&each| Ink::suits(color, each, &image.avoided_levels()))
    });
    let (color, size) = (edge.map_or(WHITE.to_vec(), |(color, _)| color.to_vec()), (canvas.width, height));
    enlarge(image, size, &color, false)
}

fn enlarge(image: &mut Image, size @ (width, height): (u32, u32), color: &[u8], is_transparent: bool) -> Result<()> {
    let too_large = format!("with a margin for the text, it would have {width} by {height} pixels");
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        bail!("{too_large}, and the limit is {} megapixels", MAX_PIXELS / 1_000_000; "use a smaller picture");
    } else if width.max(height) > image.encoding.longest_side() {
        bail!("{too_large}, and its encoding allows at most {} rows", image.encoding.longest_side(); "use a smaller picture, or a PNG");
    }
    image.canvas.enlarge(size, color, is_transparent);
    Ok(())
}

/// The pixels between a margin's sides.
fn room(picture_width: u32) -> u32 {
    (picture_width / CELL * CELL).saturating_sub(2 * SIDE)
}

/// The length of a margin's lines.
fn measure(picture_width: u32, rng: &mut Rng) -> u32 {
    room(picture_width) / CELL * rng.between(70..=100) as u32 / 100 * CELL
}

fn box_at([width, height]: [u32; 2], picture_width: u32, y: u32, rng: &mut Rng) -> [u32; 4] {
    let x = SIDE + CELL * rng.below((room(picture_width).saturating_sub(width) / CELL + 1) as usize) as u32;
    [x, y, x + width, y + height]
}
