//! Proves PDF plants from their text and from rendered pages.

mod spelling;

use hayro::kurbo::{Point, Rect};
use image::RgbImage;
use undertext_base::error::{Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::{Claim, Location};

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
    let planted: Vec<_> =
        claims.iter().filter_map(|claim| file.pixel_box(&claim.location)).map(|(page, _)| page).collect();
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
            file.pixel_box(&claim.location)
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
