//! Proves PDF plants from their text and from rendered pages, and marks them for a person.

mod spelling;

use hayro::kurbo::{Affine, Point, Rect};
use image::{Rgb, RgbImage};
use imageproc::drawing::draw_hollow_rect_mut;
use undertext_base::error::{Result, bail};
use undertext_kit::{Claim, Location, Preview, Revealed};

use undertext_kit::passage::prove_added_text;
use undertext_typeset::{Paragraph, png, raster};

use super::display_list::{Item, Kind, Sheet};
use super::draw::BACKDROP_MARGIN;
use super::read::{PIXELS_PER_POINT, Reading};
use super::techniques::{Method, SIZE, Spelling, Way};

/// Those of these pages whose objects differ, and those that hold a plant, are rendered.
/// For the rest, what they draw is compared.
const LEADING_PAGES: usize = 3;
/// Blending a colour with itself may round to a neighbouring level, and does so twice where glyphs touch.
const ROUNDING: u8 = 2;
/// Text that is meant to be read differs from its ground by at least this many levels.
const LEAST_CONTRAST: u8 = 48;
const MARK: Rgb<u8> = Rgb([200, 0, 0]);

/// What a method does to the rendered page inside its box. None may change anything outside it.
#[derive(PartialEq)]
enum Trace {
    None,
    Possible,
    Certain,
}

fn trace(claim: &Claim<Method>) -> Trace {
    use Method::*;
    match claim.method {
        // One level of opacity adds up where glyphs overlap.
        Transparent if Spelling::of(&claim.params) == Spelling::Near => Trace::Possible,
        Invisible | SameColor | Transparent | OffPage | Clipped | Covered | Metadata | HiddenNote | HiddenField
        | LayerOff | ActualText | BlankGlyphs | Attachment | OldRevision | Outline | Xmp | UnusedForm => Trace::None,
        // Renderers may drop the smallest glyphs, and each draws its own icon for a note.
        Tiny | ShownNote => Trace::Possible,
        PlainText | ScannedPage | Banner | Watermark | SmallPrint | OverflowingCell | Sticker | DescribedIcon => {
            Trace::Certain
        }
    }
}

/// The claim's page, counted from 0, and its box in that page's rendered pixels.
fn pixel_box(file: &Reading, claim: &Claim<Method>) -> Option<(usize, Rect)> {
    let Location::Page { area: [x0, y0, x1, y1], .. } = claim.location else { return None };
    let (sheet, page) = sheet_of(file, claim)?;
    let top_down = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, sheet.bounds.y1]);
    let to_pixels = Affine::scale(PIXELS_PER_POINT) * top_down * sheet.to_user.inverse();
    Some((page, to_pixels.transform_rect_bbox(Rect::new(x0, y0, x1, y1))))
}

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    let way = |claim: &Claim<Method>| Way::of(claim.method, &claim.params);
    let texts = Vec::from_iter(claims.iter().map(|claim| way(claim).spelling.characters(claim.text)));
    let as_held = Vec::from_iter(claims.iter().zip(&texts).map(|(claim, text)| Claim { text, ..claim.clone() }));
    prove_added_text(&clean.passages, &file.passages, as_held.iter().map(|claim| (claim, claim.method.reads_as())))?;
    for claim in claims {
        if claim.method == Method::Tiny || way(claim).also == Some(Method::Tiny) {
            prove_size(file, claim)?;
        }
        spelling::prove(clean, file, claim)?;
    }
    let added_pages = claims.iter().filter(|claim| claim.method == Method::ScannedPage).count();
    if file.sheets.len() != clean.sheets.len() + added_pages {
        bail!("the file has {} pages and the clean one {}", file.sheets.len(), clean.sheets.len());
    }
    let slack = (BACKDROP_MARGIN + 1.5) * PIXELS_PER_POINT;
    let planted: Vec<_> = claims.iter().filter_map(|claim| pixel_box(file, claim)).map(|(page, _)| page).collect();
    for (page, (before, after)) in clean.sheets.iter().zip(&file.sheets).enumerate() {
        if !planted.contains(&page) && file.shares_page(clean, page) {
            continue;
        }
        if page >= LEADING_PAGES && !planted.contains(&page) {
            if !before.draws_as(after) {
                bail!("page {} draws other things than the clean one", page + 1);
            }
            continue;
        }
        let (before, after) = (clean.render(page), file.render(page));
        let mut changed = changed_pixels(before, after);
        let boxes = claims.iter().filter(|claim| trace(claim) != Trace::None).filter_map(|claim| {
            pixel_box(file, claim)
                .filter(|(on, _)| *on == page)
                .map(|(_, bounds)| (claim, bounds.inflate(slack, slack)))
        });
        let boxes: Vec<_> = boxes.collect();
        for (claim, bounds) in &boxes {
            if trace(claim) == Trace::Certain && !changed.iter().any(|&pixel| bounds.contains(pixel)) {
                bail!("nothing shows at {}", claim.location);
            }
            if claim.method.is_legible() && contrast(after, bounds.inflate(-slack, -slack)) < LEAST_CONTRAST {
                bail!("the text at {} is too faint to read", claim.location);
            }
        }
        changed.retain(|&pixel| !boxes.iter().any(|(_, bounds)| bounds.contains(pixel)));
        if !changed.is_empty() || before.dimensions() != after.dimensions() {
            bail!("page {} differs from the clean one in {} pixels that should be the same", page + 1, changed.len());
        }
    }
    Ok(())
}

/// The claim's page, and its number counted from 0.
fn sheet_of<'a>(file: &'a Reading, claim: &Claim<Method>) -> Option<(&'a Sheet, usize)> {
    let Location::Page { page, .. } = claim.location else { return None };
    Some((file.sheets.get(page.checked_sub(1)?)?, page - 1))
}

/// The texts that are drawn within the claim's box.
fn texts_at<'a>(file: &'a Reading, claim: &'a Claim<Method>) -> impl Iterator<Item = &'a Item> {
    sheet_of(file, claim).into_iter().flat_map(move |(sheet, page)| {
        let place = move |item: &Item| super::plant::location(page, sheet.to_user.transform_rect_bbox(item.bounds));
        sheet.items.iter().filter(move |item| item.is_text() && claim.location.covers(&place(item)))
    })
}

fn prove_size(file: &Reading, claim: &Claim<Method>) -> Result<()> {
    let declared = f64::from(claim.params.number(&SIZE));
    let sizes = texts_at(file, claim)
        .filter_map(|item| if let Kind::Text { size, .. } = item.kind { Some(size) } else { None });
    match sizes.into_iter().find(|size| (size - declared).abs() > 0.01) {
        Some(size) => bail!("the text at {} is {size:.2} pt, not {declared} pt", claim.location),
        None => Ok(()),
    }
}

/// The widest range of levels that any colour channel has in the box.
fn contrast(render: &RgbImage, bounds: Rect) -> u8 {
    let Rect { x0, y0, x1, y1 } = bounds.expand();
    let pixels = || {
        (y0 as u32..render.height().min(y1 as u32))
            .flat_map(|y| (x0 as u32..render.width().min(x1 as u32)).map(move |x| render[(x, y)]))
    };
    let range = |channel: usize| {
        Some(pixels().map(|pixel| pixel[channel]).max()? - pixels().map(|pixel| pixel[channel]).min()?)
    };
    (0..3).filter_map(range).max().unwrap_or(0)
}

fn changed_pixels(before: &RgbImage, after: &RgbImage) -> Vec<Point> {
    if before == after {
        return Vec::new();
    }
    let changed = before
        .enumerate_pixels()
        .zip(after.pixels())
        .filter(|((_, _, old), new)| old.0.into_iter().zip(new.0).any(|(old, new)| old.abs_diff(new) > ROUNDING));
    changed.map(|((x, y, _), _)| Point::new(x.into(), y.into())).collect()
}

/// The page of the first plant, or else the first page.
pub(super) fn preview(file: &Reading, claims: &[Claim<Method>]) -> Result<Preview> {
    let page = claims.iter().find_map(|claim| pixel_box(file, claim)).map_or(0, |(page, _)| page);
    png::of(file.render(page)).map(Preview::Png)
}

/// The page of the first plant, with its boxes marked and the texts printed underneath.
pub(super) fn reveal(file: &Reading, claims: &[Claim<Method>]) -> Result<Option<Revealed>> {
    let boxes: Vec<_> = claims.iter().filter_map(|claim| pixel_box(file, claim)).collect();
    let Some(&(page, _)) = boxes.first() else { return Ok(None) };
    let render = file.render(page);
    let sheet = Rect::new(0.0, 0.0, render.width().into(), render.height().into());
    let marks: Vec<_> =
        boxes.iter().filter(|(on, _)| *on == page).map(|(_, bounds)| bounds.inflate(5.0, 5.0)).collect();
    // The view grows to take in boxes that lie off the page.
    let view =
        marks.iter().fold(sheet, |view, mark| view.union(*mark)).intersect(sheet.inflate(sheet.x1, sheet.y1)).expand();
    let captions = claims.iter().map(|claim| format!("{}: {}", claim.location, claim.text));
    let caption = Paragraph::new(&captions.collect::<Vec<_>>().join("   "), &claims[0].assets.fonts);
    let (size, measure) = (18.0, (view.width() as f32 - 40.0).max(40.0));
    let caption_height = caption.extent(size, measure).1 as u32;
    let mut canvas =
        RgbImage::from_pixel(view.width() as u32, view.height() as u32 + caption_height + 30, Rgb([230; 3]));
    image::imageops::replace(&mut canvas, render, -view.x0 as i64, -view.y0 as i64);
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
        (x..).zip(coverage).for_each(|(x, &coverage)| canvas[(x, y)] = Rgb([230_u8.saturating_sub(coverage); 3]));
    });
    Ok(Some(Revealed::Png(png::of(&canvas)?)))
}
