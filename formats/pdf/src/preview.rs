//! Shows the pages that hold plants, with the box of each marked.

use std::collections::BTreeSet;

use hayro::kurbo::Rect;
use image::imageops::replace;
use image::{Rgb, RgbImage};
use imageproc::drawing::draw_hollow_rect_mut;
use undertext_base::error::Result;
use undertext_kit::preview::{Block, Marker, Part};
use undertext_kit::{Claim, Location, Revealed};
use undertext_typeset::{Paragraph, png, raster};

use super::read::Reading;
use super::techniques::Method;

const MARK: Rgb<u8> = Rgb([200, 0, 0]);
const DESK: Rgb<u8> = Rgb([230; 3]);

/// The pages of its own plants and of the planted file's, or else the first page.
pub(super) fn preview(file: &Reading, marker: &Marker) -> Result<Vec<Part>> {
    let count = file.sheets.len();
    let places = marker.plants().map(|(_, location, _)| location).chain(marker.of_planted);
    let pages = places.filter_map(|place| if let Location::Page { page, .. } = place { Some(*page) } else { None });
    let mut pages = BTreeSet::from_iter(pages.filter(|page| (1..=count).contains(page)));
    pages.extend((pages.is_empty() && count > 0).then_some(1));
    let parts = pages.into_iter().map(|page| {
        let render = file.render(page - 1);
        let (width, height) = (f64::from(render.width()), f64::from(render.height()));
        let marks = marker.marks(|location| {
            let (_, Rect { x0, y0, x1, y1 }) = file.pixel_box(location).filter(|(on, _)| on + 1 == page)?;
            Some([x0 / width, y0 / height, x1 / width, y1 / height])
        });
        let picture = Block::Picture { png: Some(png::of(render)?), ratio: width / height, marks };
        Ok(Part::new(format!("Page {page} of {count}"), [picture]))
    });
    parts.collect()
}

/// Each page that holds a plant, one below the other.
pub(super) fn reveal(file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
    let boxes = claims.iter().filter_map(|claim| Some((claim, file.pixel_box(&claim.location)?)));
    let mut boxes = Vec::from_iter(boxes);
    boxes.sort_by_key(|&(_, (page, _))| page);
    let pages = Vec::from_iter(boxes.chunk_by(|(_, a), (_, b)| a.0 == b.0).map(|boxes| marked(file, boxes)));
    let Some(width) = pages.iter().map(RgbImage::width).max() else { return Ok(None) };
    let (mut canvas, mut top) = (RgbImage::from_pixel(width, pages.iter().map(RgbImage::height).sum(), DESK), 0);
    for page in &pages {
        replace(&mut canvas, page, 0, top);
        top += i64::from(page.height());
    }
    Ok(Some(Revealed::Png(png::of(&canvas)?)))
}

/// One page, with its boxes marked and their texts printed underneath.
fn marked(file: &Reading, boxes: &[(&Claim<Method>, (usize, Rect))]) -> RgbImage {
    let (first, (page, _)) = boxes[0];
    let render = file.render(page);
    let sheet = Rect::new(0.0, 0.0, render.width().into(), render.height().into());
    let marks: Vec<_> = boxes.iter().map(|(_, (_, bounds))| bounds.inflate(5.0, 5.0)).collect();
    // The view grows to take in boxes that lie off the page.
    let view =
        marks.iter().fold(sheet, |view, mark| view.union(*mark)).intersect(sheet.inflate(sheet.x1, sheet.y1)).expand();
    let captions = boxes.iter().map(|(claim, _)| format!("{}: {}", claim.location, claim.text));
    let caption = Paragraph::new(&captions.collect::<Vec<_>>().join("   "), &first.assets.fonts);
    let (size, measure) = (18.0, (view.width() as f32 - 40.0).max(40.0));
    let caption_height = caption.extent(size, measure).1 as u32;
    let mut canvas = RgbImage::from_pixel(view.width() as u32, view.height() as u32 + caption_height + 30, DESK);
    replace(&mut canvas, render, -view.x0 as i64, -view.y0 as i64);
    for mark in marks.iter().flat_map(|mark| [*mark, mark.inflate(-1.0, -1.0)]).map(|mark| mark.intersect(view)) {
        let outline = imageproc::rect::Rect::at((mark.x0 - view.x0) as i32, (mark.y0 - view.y0) as i32);
        draw_hollow_rect_mut(
            &mut canvas,
            outline.of_size((mark.width() as u32).max(1), (mark.height() as u32).max(1)),
            MARK,
        );
    }
    let stamp = raster::Stamp { x: 20, y: 15, mask: raster::paragraph(&caption, size, measure as u32, caption_height) };
    stamp.press(0, view.height() as i32, canvas.dimensions(), |x, y, coverage| {
        (x..).zip(coverage).for_each(|(x, &coverage)| canvas[(x, y)] = Rgb([DESK[0].saturating_sub(coverage); 3]));
    });
    canvas
}
