//! Splices plants into a finished drawing, as children of its root.

use undertext_base::error::{Result, bail, describe};
use undertext_kit::space::{Area, Space};
use undertext_kit::splice::{self, Splice};
use undertext_kit::xml::{comment_text, escape};
use undertext_kit::{Plant, Written};
use undertext_typeset::{Paragraph, is_right_to_left};

use super::Svg;
use super::read::Drawing;
use super::techniques::Method;

/// Room is measured as if every drawing were this wide.
pub(super) const WIDTH: f32 = 1000.0;
pub(super) const CELL: f32 = 8.0;
/// Each is tried in turn until every plant in plain view fits.
const SIZES: [f32; 5] = [16.0, 14.0, 12.0, 10.0, 8.0];
/// Set in the element's own style, which outranks the drawing's stylesheet.
const FONT: &str = "font-family:Arial,'Liberation Sans',sans-serif;text-anchor:start;stroke:none";
/// Languages that few browsers are set to.
const RARE_LANGUAGES: [&str; 4] = ["gd", "br", "rm", "lb"];

/// What a user's drawing leaves blank cannot be known without rendering it, so a label may cover any part.
pub(super) fn anywhere(view: Area) -> Space {
    Space::new(WIDTH, (WIDTH * view.height / view.width).min(4.0 * WIDTH), CELL, |_, _| false)
}

pub(super) fn write(svg: &Svg, plants: &[Plant<Method>]) -> Result<Written> {
    let attempt = |size| {
        let mut space = svg.space.clone();
        let splices = plants.iter().map(|plant| match plant.method {
            Method::PlainText => label(&svg.drawing, plant, &mut space, size, plants.len() > 1),
            _ => conceal(&svg.drawing, plant),
        });
        splices.collect::<Result<Vec<_>>>()
    };
    let splices = SIZES[1..].iter().fold(attempt(SIZES[0]), |outcome, &size| outcome.or_else(|_| attempt(size)))?;
    plants.iter().try_for_each(|plant| check_encoding(&svg.drawing.source, plant.text))?;
    Ok(splice::apply(svg.drawing.source.as_bytes(), splices))
}

fn check_encoding(source: &str, text: &str) -> Result<()> {
    let declaration = source.split_once("?>").map_or("", |(start, _)| start).to_lowercase();
    match text.chars().find(|c| !c.is_ascii()) {
        Some(c) if declaration.contains("encoding") && !declaration.contains("utf-8") => {
            bail!("it declares an encoding in which {} would be misread", describe(c); "save it as UTF-8")
        }
        _ => Ok(()),
    }
}

fn conceal(Drawing { view, gaps, namespace, .. }: &Drawing, plant: &Plant<Method>) -> Result<Splice> {
    let mut rng = plant.key.rng("place");
    let (offset, x) = (*rng.pick(gaps), view.x + view.width * rng.real(0.05, 0.2));
    // A viewer's window may be much taller than the drawing, and shows what lies just beyond it.
    let depth = if plant.method == Method::OffCanvas {
        -rng.real(20.0, 40.0) * view.height.max(view.width)
    } else {
        rng.real(0.1, 0.9) * view.height
    };
    let text = |attributes: &str, fill: &str| {
        let size = SIZES[0] * view.width / WIDTH;
        format!(r#"<text{attributes} x="{x}" y="{}" style="{FONT};font-size:{size}px;fill:{fill}">"#, view.y + depth)
    };
    let inside = |element: &str, attributes: &str, own: &str| {
        (format!("<{element}{namespace}{attributes}>{}", text(own, "#1E1E1E")), format!("</text></{element}>"))
    };
    let (before, after) = match plant.method {
        Method::Comment => return Ok(Splice::new(offset, "\n<!-- ", comment_text(plant.text, &["--"])?, " -->")),
        Method::Description => (format!("<desc{namespace}>"), "</desc>".into()),
        Method::Metadata => (format!("<metadata{namespace}>"), "</metadata>".into()),
        Method::DisplayNone => inside("g", r#" style="display:none""#, ""),
        Method::UnusedSymbol => inside("symbol", &format!(r#" id="sprite-{}""#, &plant.key.with("id").id()[..5]), ""),
        Method::OtherLanguage => inside("switch", "", &format!(r#" systemLanguage="{}""#, rng.pick(&RARE_LANGUAGES))),
        Method::Unpainted => (text(namespace, "none"), "</text>".into()),
        Method::OffCanvas | Method::PlainText | Method::Code => (text(namespace, "#1E1E1E"), "</text>".into()),
    };
    Ok(Splice::new(offset, format!("\n{before}"), escape(plant.text), after))
}

/// Dark text on a white label, drawn after all else.
fn label(drawing: &Drawing, plant: &Plant<Method>, space: &mut Space, size: f32, is_crowded: bool) -> Result<Splice> {
    let (Drawing { view, gaps, namespace, .. }, fonts) = (drawing, &plant.assets.fonts);
    let mut rng = plant.key.rng("place");
    let area = space.reserve_text(plant.pair, fonts, size, is_crowded, &mut rng);
    let Area { x, y, width, height } = area.ok_or_else(|| space.overflow(plant.pair, fonts, size, &mut rng))?;
    let (start, direction) = if is_right_to_left(plant.text) { (width, "rtl") } else { (0.0, "ltr") };
    let paragraph = Paragraph::new(plant.text, fonts);
    let lines = paragraph.lines(size, width).into_iter();
    let lines =
        lines.map(|line| format!(r#"<tspan x="{start}" y="{:.1}">{}</tspan>"#, line.baseline, escape(line.text)));
    let before = format!(
        r#"
<g{namespace} transform="translate({} {}) scale({}) translate({x} {y})"><rect width="{width}" height="{height}" style="fill:#FFFFFF;stroke:none"/><text style="{FONT};font-size:{size}px;fill:#1E1E1E;direction:{direction}">"#,
        view.x,
        view.y,
        view.width / WIDTH
    );
    Ok(Splice::new(gaps[gaps.len() - 1], before, lines.collect::<String>(), "</text></g>"))
}
