//! Writes a shaped line as a Type 3 font of its own.
//!
//! Shaping joins, splits and reorders characters, so that no map from glyphs to text gives the text back. Here the
//! line is cut into equal cells instead: each is one character to an extractor, and draws the outlines that start in it.

use ab_glyph::{OutlineCurve, Point};
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use undertext_base::error::{Result, bail};
use undertext_typeset::{Glyph, Line};

use super::font::unicode_map;
use super::objects::deflated;

const UNITS: f32 = 1000.0;
/// Generous, since a viewer clips a cell to its box.
const CELL_BOX: &str = "-3000 -1500 6000 2000";

/// The font, and the string that draws the line in it. `text` is what the cells stand for.
pub(super) fn add_font(
    document: &mut Document,
    line: &Line,
    text: &str,
    is_painted: bool,
) -> Result<(ObjectId, String)> {
    let Ok(count @ 1..) = u8::try_from(text.chars().count()) else {
        bail!("a line of {} characters does not fit in one font", text.chars().count(); "put spaces in the text");
    };
    let width = (line.length * UNITS / f32::from(count)).floor().max(1.0);
    let mut drawings = vec![String::new(); count.into()];
    for glyph in line.glyphs.iter().filter(|_| is_painted) {
        let cell = ((glyph.x * UNITS / width) as usize).min(drawings.len() - 1);
        drawings[cell] += &path(glyph, cell as f32 * width);
    }
    let mut procedure = |width: f32, drawing: &str| {
        document.add_object(deflated(dictionary! {}, format!("{width} 0 {CELL_BOX} d1\n{drawing}").as_bytes()))
    };
    // Poppler judges a Type 3 font's size by the width of its `m`, which it takes for 0.6 em.
    let mut procedures = dictionary! {"m" => procedure(600.0, "")};
    let (mut names, blank) = (vec![0.into(), Object::from("m")], procedure(width, ""));
    for (code, drawing) in (1..=count).zip(&drawings) {
        procedures.set(format!("cell{code}"), if drawing.is_empty() { blank } else { procedure(width, drawing) });
        names.push(Object::Name(format!("cell{code}").into()));
    }
    let widths = [600.0].into_iter().chain(vec![width; count.into()]).map(Object::from);
    let map = unicode_map(text.chars().zip(1..), 2);
    let font = dictionary! {
        "Type" => "Font", "Subtype" => "Type3", "Resources" => Dictionary::new(), "CharProcs" => procedures,
        "FontMatrix" => [0.001, 0.0, 0.0, 0.001, 0.0, 0.0].map(Object::Real).to_vec(),
        "FontBBox" => [0; 4].map(Object::from).to_vec(),
        "Encoding" => dictionary! {"Type" => "Encoding", "Differences" => names},
        "FirstChar" => 0, "LastChar" => count, "Widths" => widths.collect::<Vec<_>>(),
        "ToUnicode" => document.add_object(deflated(dictionary! {}, map.as_bytes())),
    };
    Ok((document.add_object(font), format!("<{}>", hex::encode_upper((1..=count).collect::<Vec<_>>()))))
}

/// The glyph filled, in a cell that starts at `left`.
fn path(glyph: &Glyph, left: f32) -> String {
    let Some(outline) = glyph.font.outline(glyph.id) else { return String::new() };
    let scale = UNITS / glyph.font.units_per_em();
    let place = |point: Point| {
        let [x, y] = [point.x * scale + glyph.x * UNITS - left, point.y * scale + glyph.y * UNITS].map(f32::round);
        format!("{} {} ", x as i32, y as i32)
    };
    let two_thirds = |from: Point, to: Point| ab_glyph::point((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0);
    let (mut path, mut pen) = (String::new(), None);
    for curve in outline.curves {
        let (start, rest, operator) = match curve {
            OutlineCurve::Line(start, end) => (start, vec![end], "l\n"),
            OutlineCurve::Quad(start, pull, end) => {
                (start, vec![two_thirds(start, pull), two_thirds(end, pull), end], "c\n")
            }
            OutlineCurve::Cubic(start, first, second, end) => (start, vec![first, second, end], "c\n"),
        };
        if pen != Some(start) {
            path += &(place(start) + "m\n");
        }
        pen = rest.last().copied();
        path.extend(rest.into_iter().map(place).chain([operator.into()]));
    }
    path + "f\n"
}
