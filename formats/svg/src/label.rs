//! Text in plain view: dark on a white label that is drawn after all else, so that it shows on any drawing.

use undertext_base::error::{Result, bail};
use undertext_kit::Plant;
use undertext_kit::invisible::{END_OF_OVERRIDE, without_override};
use undertext_kit::space::{Area, Space};
use undertext_kit::xml::escape;
use undertext_typeset::{Paragraph, is_right_to_left, on_one_line};

use super::canvas::Canvas;
use super::markup::{FONT, INK, number_after, style};
use super::techniques::Method;

pub(super) const CLOSING: &str = "</text></g>";
pub(super) const CELL: f32 = 8.0;
/// Labels grow with a drawing whose shorter side has more pixels than this.
const FULL_SIDE: f32 = 1000.0;
/// Smaller text is only a mark, at the size at which the drawing is shown.
const LEAST_PIXELS: f32 = 6.0;
const MOST_DISTORTION: f32 = 3.0;

pub(super) struct Label {
    origin: [f32; 2],
    /// The drawing's units to one of the label's, across and down.
    unit: [f32; 2],
    area: Area,
    size: f32,
    is_right_to_left: bool,
    pub is_firm: bool,
}

fn unit(&Canvas { shown, scale, .. }: &Canvas) -> [f32; 2] {
    let pixels = ((shown.width * scale[0]).min(shown.height * scale[1]) / FULL_SIDE).max(1.0);
    scale.map(|scale| pixels / scale)
}

/// What a user's drawing leaves blank cannot be known without rendering it, so a label may cover any part.
pub(super) fn anywhere(canvas: &Canvas) -> Space {
    let [across, down] = unit(canvas);
    let [width, height] =
        [canvas.shown.width / across, canvas.shown.height / down].map(|side| side.min(4.0 * FULL_SIDE));
    Space::new(width, height, (width.min(height) / 80.0).clamp(1.0, CELL), |_, _| false)
}

/// A text without any direction override, and the marks that each line then needs, since a browser orders each by itself.
fn unmarked(text: &str) -> (&str, [String; 2]) {
    without_override(text)
        .map_or((text, Default::default()), |(mark, rest)| (rest, [mark, END_OF_OVERRIDE].map(String::from)))
}

impl Label {
    pub fn reserve(
        canvas: &Canvas,
        plant: &Plant<Method>,
        space: &mut Space,
        size: f32,
        is_crowded: bool,
    ) -> Option<Self> {
        let area =
            space.reserve_text(plant.pair, &plant.assets.fonts, size, is_crowded, &mut plant.key.rng("place"))?;
        let (origin, is_right_to_left) = ([canvas.shown.x, canvas.shown.y], is_right_to_left(plant.text));
        Some(Self { origin, unit: unit(canvas), area, size, is_right_to_left, is_firm: false })
    }

    /// The choices that would give this opening, if any do.
    pub fn read(opening: &str) -> Option<Self> {
        let transform = opening.split_once("transform=\"")?.1.split('"').next()?;
        let numbers: Vec<f32> = transform.split(['(', ' ', ')']).filter_map(|part| part.parse().ok()).collect();
        let (origin, unit, [x, y]) = match numbers[..] {
            [left, top, unit, x, y] => ([left, top], [unit; 2], [x, y]),
            [left, top, across, down, x, y] => ([left, top], [across, down], [x, y]),
            _ => return None,
        };
        let [width, height, size] = ["width=\"", "height=\"", "font-size:"].map(|mark| number_after(opening, mark));
        let area = Area { x, y, width: width?, height: height? };
        let [is_right_to_left, is_firm] = ["direction:rtl", "!important"].map(|mark| opening.contains(mark));
        Some(Self { origin, unit, area, size: size?, is_right_to_left, is_firm })
    }

    /// What stands before its lines.
    pub fn opening(&self, namespace: &str) -> String {
        let &Self {
            origin: [left, top], unit: [across, down], area: Area { x, y, width, height }, size, is_firm, ..
        } = self;
        let scale = if across == down { across.to_string() } else { format!("{across} {down}") };
        let (mut group, mut paper) = (String::new(), String::from("fill:#FFFFFF;stroke:none"));
        // A firm style resets these attributes too.
        if is_firm {
            let moves = format!("translate({left}px,{top}px) scale({across},{down}) translate({x}px,{y}px)");
            group = style(&format!("transform:{moves};transform-origin:0 0"), true);
            paper += &format!(";width:{width}px;height:{height}px");
        }
        let direction = if self.is_right_to_left { "rtl" } else { "ltr" };
        format!(
            r#"
<g{namespace} transform="translate({left} {top}) scale({scale}) translate({x} {y})"{group}><rect width="{width}" height="{height}"{}/><text{}>"#,
            style(&paper, is_firm),
            style(&format!("{FONT};font-size:{size}px;fill:{INK};direction:{direction}"), is_firm),
        )
    }

    fn line(&self, baseline: f32, escaped: &str) -> String {
        let start = if self.is_right_to_left { self.area.width } else { 0.0 };
        let firm = r#" style="all:unset!important;direction:inherit!important;unicode-bidi:normal!important""#;
        format!(r#"<tspan x="{start}" y="{baseline:.1}"{}>{escaped}</tspan>"#, if self.is_firm { firm } else { "" })
    }

    pub fn lines(&self, plant: &Plant<Method>) -> String {
        let (text, [opening, closing]) = unmarked(plant.text);
        let paragraph = Paragraph::new(text, &plant.assets.fonts);
        let lines = paragraph.lines(self.size, self.area.width);
        lines.iter().map(|line| self.line(line.baseline, &format!("{opening}{}{closing}", escape(line.text)))).collect()
    }

    /// Whether `markup` is the text, in lines that stand apart on the label.
    pub fn holds(&self, markup: &str, text: &str) -> bool {
        // No Latin letter or digit is narrower.
        const LEAST_EMS: f32 = 0.2;
        let (mut spelt, mut top, (text, [opening, closing])) = (String::new(), 0.0, unmarked(text));
        let is_laid_out = markup.split_inclusive("</tspan>").all(|line| {
            let baseline = number_after(line, " y=\"").unwrap_or_default();
            let escaped = line.split(['<', '>']).nth(2).unwrap_or_default();
            let letters = escaped.chars().filter(char::is_ascii_alphanumeric).count();
            let is_apart = baseline - std::mem::replace(&mut top, baseline) >= 0.7 * self.size;
            let words = escaped.strip_prefix(&opening).and_then(|rest| rest.strip_suffix(&closing));
            spelt.extend(words);
            is_apart
                && words.is_some()
                && line == self.line(baseline, escaped)
                && letters as f32 * LEAST_EMS * self.size <= 1.5 * self.area.width
        });
        is_laid_out && top <= self.area.height && spelt == escape(&on_one_line(text))
    }

    /// Its left and top, and its right and bottom, in the drawing's units.
    fn corners(&self) -> [[f32; 2]; 2] {
        let Area { x, y, width, height } = self.area;
        [[x, y], [x + width, y + height]].map(|at| [0, 1].map(|axis| self.origin[axis] + at[axis] * self.unit[axis]))
    }

    pub fn prove_legible(&self, &Canvas { shown, scale, .. }: &Canvas, others: &[Self]) -> Result<()> {
        let [start, end] = self.corners();
        let is_apart = |other: &Self| {
            (0..2).any(|axis| end[axis] <= other.corners()[0][axis] || other.corners()[1][axis] <= start[axis])
        };
        let is_shown = start[0] >= shown.x
            && start[1] >= shown.y
            && end[0] <= shown.x + shown.width
            && end[1] <= shown.y + shown.height;
        let [wide, tall] = [0, 1].map(|axis| self.size * self.unit[axis] * scale[axis]);
        if !is_shown || !others.iter().all(is_apart) {
            bail!("a label is covered, or outside the part of the drawing that is shown");
        } else if wide.min(tall) < LEAST_PIXELS.max(wide.max(tall) / MOST_DISTORTION) {
            bail!("a label's letters are shown at {wide:.1} by {tall:.1} pixels, which cannot be read");
        }
        Ok(())
    }
}
