//! The content-stream operators of plants that are drawn on a page, in upright page space.

use hayro::kurbo::Rect;

use super::font::EmbeddedFont;
use super::place::Spot;
use super::techniques::Method;
use crate::typeset::{PLANT_FONT, baseline, wrap};

/// Resource names.
pub(super) const FONT: &str = "F901";
pub(super) const CLEAR: &str = "GS901";
pub(super) const FAINT: &str = "GS902";

/// How far a backdrop reaches beyond its text, in points. It stays inside the blank cell around it.
pub(super) const BACKDROP_MARGIN: f64 = 2.5;

pub(super) fn operators(method: Method, text: &str, spot: &Spot, font: &EmbeddedFont) -> String {
    let lines = paragraph(text, spot.bounds, spot.size, font);
    let around = spot.bounds.inflate(BACKDROP_MARGIN, BACKDROP_MARGIN);
    let backdrop = rectangle(around);
    match method {
        Method::Invisible | Method::ScannedPage => format!("3 Tr\n{lines}"),
        Method::SameColor => format!("1 1 1 rg\n{lines}"),
        Method::Transparent => format!("/{CLEAR} gs\n{lines}"),
        // Some renderers ignore a clipping path with no area.
        Method::Clipped => format!("0 0 1 1 re W n\n{lines}"),
        Method::Covered => format!("{lines}1 1 1 rg {backdrop} f\n"),
        Method::Sticker => format!("{lines}0.98 0.94 0.75 rg {backdrop} f\n"),
        Method::Banner => format!("0.13 0.19 0.24 rg {backdrop} f\n1 1 1 rg\n{lines}"),
        Method::OverflowingCell => {
            let cell = rectangle(Rect { x1: around.x0 + 0.7 * around.width(), ..around });
            format!("0.5 w 0.5 G {cell} S\n{cell} W n\n{lines}")
        }
        Method::Watermark => watermark(text, spot.bounds, font),
        _ => lines,
    }
}

fn rectangle(bounds: Rect) -> String {
    format!("{:.2} {:.2} {:.2} {:.2} re", bounds.x0, bounds.y0, bounds.width(), bounds.height())
}

fn paragraph(text: &str, bounds: Rect, size: f32, font: &EmbeddedFont) -> String {
    let line = |(index, line): (usize, &str)| {
        let y = bounds.y1 - f64::from(baseline(index, size));
        format!("1 0 0 1 {:.2} {y:.3} Tm {} Tj\n", bounds.x0, font.encode(line))
    };
    let lines: String = wrap(text, PLANT_FONT, size, bounds.width() as f32).into_iter().enumerate().map(line).collect();
    format!("BT /{FONT} {size} Tf\n{lines}ET\n")
}

/// Large, faint and rising across the middle of the page.
fn watermark(text: &str, page: Rect, font: &EmbeddedFont) -> String {
    let length = 0.6 * page.width().min(page.height());
    let size = length / f64::from(PLANT_FONT.width(text, 1.0));
    let (x, y) = (page.center().x - 0.4 * length + 0.2 * size, page.center().y - 0.3 * length);
    format!("/{FAINT} gs\nBT /{FONT} {size:.1} Tf 0.8 0.6 -0.6 0.8 {x:.2} {y:.2} Tm {} Tj ET\n", font.encode(text))
}
