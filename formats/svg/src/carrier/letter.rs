//! Writes a document as one plain page.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_kit::space::{Area, Space};
use undertext_kit::xml::escape;
use undertext_typeset::Theme;
use undertext_typeset::page::{Mark, lay_out};

use crate::NAMESPACE;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::label::CELL;
use crate::read::Layout;

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 1300.0;

/// The drawing, and the room that it leaves.
pub(super) fn write(document: &Document, rng: &mut Rng) -> Result<(Layout, Space)> {
    let (theme, mut space) = (Theme::draw(rng), Space::new(WIDTH, HEIGHT, CELL, |_, _| false));
    let mut svg = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="{NAMESPACE}" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{}">
<title>{}</title>
<rect width="100%" height="100%" fill="#FFFFFF"/>
"##,
        theme.body.css_stack,
        escape(&document.title)
    );
    for mark in lay_out(document, &theme, WIDTH, HEIGHT, rng)? {
        svg += &match mark {
            Mark::Text { x, baseline, size, font, color, text } => {
                let width = font.width(&text, size);
                space.take(Area { x, y: baseline - size, width, height: 1.3 * size });
                let face = match (font.name == theme.heading.bold.name, font.name == theme.body.bold.name) {
                    (_, true) => r#" font-weight="bold""#.into(),
                    (true, _) => format!(r#" font-weight="bold" font-family="{}""#, theme.heading.css_stack),
                    _ => String::new(),
                };
                // A viewer may lack the font, and must not run the line into its neighbour.
                format!(
                    r##"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" textLength="{width:.1}" fill="#{}"{face}>{}</text>"##,
                    color.hex(),
                    escape(&text)
                )
            }
            Mark::Rectangle { x, y, width, height, color } => {
                space.take(Area { x, y, width, height });
                format!(
                    r##"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="#{}"/>"##,
                    color.hex()
                )
            }
            Mark::Polygon { points, color } => {
                points.iter().for_each(|&(x, y)| space.take(Area { x, y, width: 1.0, height: 1.0 }));
                let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
                format!(r##"<polygon points="{}" fill="#{}"/>"##, points.join(" "), color.hex())
            }
        };
        svg.push('\n');
    }
    // Each child of the root has a line, after those of the declaration and the root's start tag.
    let mut ends = svg.match_indices(">\n").map(|(at, _)| at + 1).skip(1);
    let (content_start, gaps) = (ends.next().unwrap_or_default(), ends.collect());
    let (source, canvas, context) = (svg + "</svg>\n", Canvas::fixed(WIDTH, HEIGHT), Context::default());
    Ok((Layout { source, canvas, context, gaps, content_start, holder: None, namespace: String::new() }, space))
}
