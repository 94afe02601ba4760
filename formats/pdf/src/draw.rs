//! The content-stream operators of plants that are drawn on a page, in upright page space.

use hayro::kurbo::Rect;
use undertext_base::error::{Result, bail};
use undertext_typeset::{Line, PLANT_FONT};

use super::font::EmbeddedFont;
use super::ground::{Ground, PAPER};
use super::objects::utf16;
use super::place::Spot;
use super::techniques::{MAX_HIDDEN_SIZE, Method, Spelling, Way};

/// Resource names.
pub(super) const FONT: &str = "F901";
pub(super) const STANDARD_FONT: &str = "F901.0";
pub(super) const NEARLY_CLEAR: &str = "GS903";
pub(super) const CLEAR: &str = "GS901";
pub(super) const FAINT: &str = "GS902";
pub(super) const LAYER: &str = "OC901";
pub(super) const FORM: &str = "Fm901";

/// How far a backdrop reaches beyond its text, in points. It stays inside the blank cell around it.
pub(super) const BACKDROP_MARGIN: f64 = 2.5;

/// These go beneath a ground that has no one colour to match, where they take the paper's.
pub(super) fn goes_beneath(method: Method, ground: Ground) -> bool {
    !matches!(ground, Ground::Flat(_)) && matches!(method, Method::SameColor | Method::Covered)
}

/// `text` shows the lines, and this dresses it.
pub(super) fn operators(method: Method, Way { spelling, also }: Way, text: &str, spot: &Spot) -> Result<String> {
    let around = spot.bounds.inflate(BACKDROP_MARGIN, BACKDROP_MARGIN);
    let backdrop = rectangle(around);
    let color = if let Ground::Flat(color) = spot.ground { color } else { PAPER };
    let ground = levels(&color);
    let is_read = method.is_legible() || method == Method::Tiny && spot.size > MAX_HIDDEN_SIZE;
    let label = if is_read && spot.ground.is_varied() { format!("1 g {backdrop} f\n0 g\n") } else { String::new() };
    let is_on_dark = !goes_beneath(method, spot.ground) && spot.ground.color().is_some_and(is_dark);
    let inked = if is_on_dark { format!("1 1 1 rg\n{text}") } else { text.into() };
    Ok(match method {
        Method::Invisible if spelling == Spelling::ClipMode => format!("7 Tr\n{text}"),
        Method::Invisible | Method::ScannedPage => format!("3 Tr\n{text}"),
        Method::SameColor => format!("{}\n{text}", matching_fill(color, spelling)?),
        Method::OffPage if also == Some(Method::SameColor) => format!("1 1 1 rg\n{text}"),
        Method::Transparent if spelling == Spelling::Near => format!("/{NEARLY_CLEAR} gs\n{text}"),
        Method::Transparent => format!("/{CLEAR} gs\n{text}"),
        // Some renderers ignore a clipping path with no area.
        Method::Clipped => format!("0 0 1 1 re W n\n{text}"),
        Method::Covered => format!("{inked}{ground} rg {backdrop} f\n"),
        Method::Sticker => format!("{inked}0.98 0.94 0.75 rg {backdrop} f\n"),
        Method::Banner => format!("0.13 0.19 0.24 rg {backdrop} f\n1 1 1 rg\n{text}"),
        Method::OverflowingCell => {
            let cell = rectangle(Rect { x1: around.x0 + 0.7 * around.width(), ..around });
            format!("{label}0.5 w 0.5 G {cell} S\n{cell} W n\n{inked}")
        }
        Method::Watermark => format!("/{FAINT} gs {}\n{text}", watermark_ink(spot.ground)),
        _ => label + &inked,
    })
}

/// Each is just above its level, so that a renderer finds it again whether it rounds or truncates.
fn levels(color: &[u8]) -> String {
    let share = |&level: &u8| ((((f32::from(level) + 0.1) / 255.0).min(1.0) * 1e5).round() / 1e5).to_string();
    Vec::from_iter(color.iter().map(share)).join(" ")
}

/// The operator that makes text the colour of its ground.
fn matching_fill(color: [u8; 3], spelling: Spelling) -> Result<String> {
    Ok(match spelling {
        Spelling::Grey if color == [color[0]; 3] => format!("{} g", levels(&color[..1])),
        Spelling::Cmyk if color == PAPER => "0 0 0 0 k".into(),
        Spelling::Grey | Spelling::Cmyk => {
            bail!("the page's blank room has a colour that this spelling cannot name"; "use another `spelling`")
        }
        Spelling::Near => format!("{} rg", levels(&color.map(|level| level ^ 1))),
        _ => format!("{} rg", levels(&color)),
    })
}

/// Whether white stands out more than black. The square of a level is close to the light that it gives.
fn is_dark(color: [u8; 3]) -> bool {
    let [red, green, blue] = color.map(|level| u32::from(level).pow(2));
    21 * red + 72 * green + 7 * blue < 21 * 255 * 255
}

/// Grey shows on light and dark pages alike, but not on those between.
fn watermark_ink(ground: Ground) -> &'static str {
    match ground.color() {
        Some(color) if color.iter().any(|level| level.abs_diff(128) > 90) => "0.5 g",
        Some(color) if is_dark(color) => "1 g",
        Some(_) => "0 g",
        None => "1 0 1 rg",
    }
}

fn rectangle(bounds: Rect) -> String {
    format!("{:.2} {:.2} {:.2} {:.2} re", bounds.x0, bounds.y0, bounds.width(), bounds.height())
}

/// Shows `string`, which is encoded for the current font, as this line of the spot.
pub(super) fn line(line: &Line, spot: &Spot, string: &str) -> String {
    let (x, y) = (spot.bounds.x0 + f64::from(line.x), spot.bounds.y1 - f64::from(line.baseline));
    format!("1 0 0 1 {x:.2} {y:.3} Tm {string} Tj\n")
}

/// Shows `string` stretched from its `natural` length, in ems, to the line's.
pub(super) fn stretched(line: &Line, spot: &Spot, string: &str, natural: f32) -> String {
    let percent = (1e4 * line.length / natural.max(0.01)).floor() / 100.0;
    format!("{percent} Tz {}", self::line(line, spot, string))
}

/// Gives extractors `text` in place of what `shown` draws.
pub(super) fn replaced(shown: &str, text: &str) -> String {
    format!("/Span <</ActualText <{}>>> BDC\n{shown}EMC\n", hex::encode_upper(utf16(text)))
}

/// A tick in a square, and a space on it for a description to stand for.
pub(super) fn icon(text: &str, spot: &Spot, font: &EmbeddedFont) -> String {
    let (x, y) = (spot.bounds.x0, spot.bounds.y0);
    let space = replaced(&format!("BT /{FONT} 9 Tf 8 8 Td {} Tj ET\n", font.encode(" ")), text);
    format!("1 0 0 1 {x:.2} {y:.2} cm 0.16 0.42 0.55 rg 3 3 18 18 re f 1 G 2 w 7 12 m 11 8 l 17 16 l S\n{space}")
}

/// Large and rising across the middle of the page.
pub(super) fn diagonal(text: &str, page: Rect, font: &EmbeddedFont) -> String {
    let length = 0.6 * page.width().min(page.height());
    let size = length / f64::from(PLANT_FONT.width(text, 1.0));
    let (x, y) = (page.center().x - 0.4 * length + 0.2 * size, page.center().y - 0.3 * length);
    format!("BT /{FONT} {size:.1} Tf 0.8 0.6 -0.6 0.8 {x:.2} {y:.2} Tm {} Tj ET\n", font.encode(text))
}
