//! A cell's value and look, in a form from which its height can be worked out.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder};
use undertext_ooxml::line_count;
use undertext_typeset::{Color, Typeface};

pub(super) fn color(Color([red, green, blue]): Color) -> rust_xlsxwriter::Color {
    rust_xlsxwriter::Color::RGB(u32::from_be_bytes([0, red, green, blue]))
}

#[derive(Clone, Copy)]
pub(super) enum Rule {
    None,
    Below(Color),
    Around(Color),
    /// A line above and a double line below.
    Total(Color),
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub face: &'static Typeface,
    pub size: f32,
    pub is_bold: bool,
    pub ink: Color,
    pub fill: Option<Color>,
    pub rule: Rule,
    /// Without one, text is at the left and numbers are at the right.
    pub align: Option<FormatAlign>,
}

pub(super) enum Value {
    Text(String),
    Number(f64),
    /// With its result, for the readers that do not calculate.
    Formula(String, f64),
}

pub(super) struct Cell {
    pub value: Value,
    pub style: Style,
    /// Its number format.
    pub code: String,
    /// How many columns it takes.
    pub span: usize,
}

impl Style {
    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn inked(self, ink: Color) -> Self {
        Self { ink, ..self }
    }

    pub fn on(self, fill: Color) -> Self {
        Self { fill: Some(fill), ..self }
    }

    pub fn aligned(self, align: FormatAlign) -> Self {
        Self { align: Some(align), ..self }
    }

    pub fn right(self) -> Self {
        self.aligned(FormatAlign::Right)
    }

    pub fn text(self, text: impl Into<String>) -> Cell {
        self.cell(Value::Text(text.into()), "")
    }

    pub fn number(self, value: f64, code: &str) -> Cell {
        self.cell(Value::Number(value), code)
    }

    pub fn formula(self, formula: String, result: f64, code: &str) -> Cell {
        self.cell(Value::Formula(formula, result), code)
    }

    fn cell(self, value: Value, code: &str) -> Cell {
        Cell { value, style: self, code: code.into(), span: 1 }
    }
}

impl Cell {
    pub fn across(self, span: usize) -> Self {
        Self { span, ..self }
    }

    /// In points, as is `width`.
    pub(super) fn height(&self, width: f32) -> f32 {
        let Style { face, size, is_bold, .. } = self.style;
        let font = if is_bold { &face.bold } else { &face.regular };
        let lines = if let Value::Text(text) = &self.value { line_count(text, font, size, width - 4.0) } else { 1 };
        1.3 * size * lines as f32
    }

    pub(super) fn format(&self) -> Format {
        let Style { face, size, is_bold, ink, fill, rule, align } = self.style;
        let mut format = Format::new()
            .set_font_name(face.office_name)
            .set_font_size(size)
            .set_font_color(color(ink))
            .set_num_format(&self.code)
            .set_align(align.unwrap_or(FormatAlign::General))
            .set_align(FormatAlign::VerticalCenter);
        if is_bold {
            format = format.set_bold();
        }
        if matches!(self.value, Value::Text(_)) {
            format = format.set_text_wrap();
        }
        if let Some(fill) = fill {
            format = format.set_background_color(color(fill));
        }
        match rule {
            Rule::None => format,
            Rule::Below(line) => format.set_border_bottom(FormatBorder::Thin).set_border_bottom_color(color(line)),
            Rule::Around(line) => format.set_border(FormatBorder::Thin).set_border_color(color(line)),
            Rule::Total(line) => format
                .set_border_top(FormatBorder::Thin)
                .set_border_bottom(FormatBorder::Double)
                .set_border_color(color(line)),
        }
    }
}
