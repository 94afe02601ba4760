//! Tables: those of a document's figures, and those with which a design arranges its page.

use undertext_typeset::Color;

use super::formatting::{Formatting, plain, style};
use super::writer::Writer;
use crate::overrides::shading;

const RULE: Color = Color::of(0xA6_A6A6);
/// In half points.
const LEAST_SIZE: u32 = 14;
/// A program that lacks a font may put a wider one in its place.
const WIDEST_STAND_IN: f32 = 1.35;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rules {
    None,
    Grid,
    Rows,
    /// Above and below the table alone.
    Ends,
}

/// How a table's first row stands out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Header {
    Dark,
    Tinted,
    Ruled,
}

/// Its content ends in a paragraph.
pub(crate) struct Cell {
    content: String,
    /// Its borders, shading and alignment, in that order.
    properties: String,
}

impl Cell {
    pub fn new(content: String) -> Self {
        Self { content, properties: String::new() }
    }

    fn underscored(self, color: Color) -> Self {
        let line = format!(r#"<w:bottom w:val="single" w:sz="6" w:space="0" w:color="{}"/>"#, color.hex());
        Self { properties: format!("<w:tcBorders>{line}</w:tcBorders>"), ..self }
    }

    pub fn shaded(self, color: Color) -> Self {
        Self { properties: self.properties + &shading(color), ..self }
    }

    pub fn centred(self) -> Self {
        Self { properties: self.properties + r#"<w:vAlign w:val="center"/>"#, ..self }
    }
}

impl Writer<'_> {
    /// `padding` is above and below a cell's content, and then beside it.
    pub fn table(&self, widths: &[u32], rules: Rules, [above, beside]: [u32; 2], rows: Vec<Vec<Cell>>) -> String {
        let sides: &[&str] = match rules {
            Rules::None => &[],
            Rules::Grid => &["top", "left", "bottom", "right", "insideH", "insideV"],
            Rules::Rows => &["bottom", "insideH"],
            Rules::Ends => &["top", "bottom"],
        };
        let color = if rules == Rules::Ends { Color::INK } else { RULE }.hex();
        let borders =
            sides.iter().map(|side| format!(r#"<w:{side} w:val="single" w:sz="4" w:space="0" w:color="{color}"/>"#));
        let margins = [("top", above), ("left", beside), ("bottom", above), ("right", beside)]
            .map(|(side, length)| format!(r#"<w:{side} w:w="{length}" w:type="dxa"/>"#));
        // A table of one row arranges the page, and may have to go on to the next.
        let whole = if rows.len() > 1 { "<w:trPr><w:cantSplit/></w:trPr>" } else { "" };
        let rows = rows.into_iter().map(|cells| {
            let cells = cells.into_iter().zip(widths).map(|(Cell { content, properties }, width)| {
                format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>"#)
            });
            format!("<w:tr>{whole}{}</w:tr>", cells.collect::<String>())
        });
        format!(
            r#"<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="{}" w:type="dxa"/><w:tblBorders>{}</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>{}</w:tblCellMar><w:tblLook w:val="04A0"/></w:tblPr><w:tblGrid>{}</w:tblGrid>{}</w:tbl>"#,
            widths.iter().sum::<u32>(),
            borders.collect::<String>(),
            margins.concat(),
            widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect::<String>(),
            rows.collect::<String>()
        )
    }

    /// Two cells across the page, of which the first has this share of it in a hundred.
    pub fn side_by_side(&self, percent: u32, padding: [u32; 2], cells: [Cell; 2]) -> String {
        let first = self.measure() * percent / 100;
        self.table(&[first, self.measure() - first], Rules::None, padding, vec![cells.into()])
    }

    pub fn cell(&self, formatting: Formatting, text: &str) -> Cell {
        Cell::new(self.text(&style("TableText").and(formatting), text))
    }

    /// A row for each label and its value, both from templates.
    pub fn details(&self, width: u32, rules: Rules, rows: &[[&'static str; 2]]) -> String {
        let rows = rows.iter().map(|[label, value]| {
            let label = self.cell(plain().keep().bold(), &self.fill(label));
            let label = if rules == Rules::Grid { label.shaded(self.theme.tint) } else { label };
            vec![label, self.cell(plain(), &self.fill(value))]
        });
        let labels = (width * 2 / 5).min(2600);
        self.table(&[labels, width - labels], rules, [50, 100], rows.collect())
    }

    /// A column for each signer, who has a template for a heading and one for a name.
    pub fn signatures(&self, signers: [[&'static str; 2]; 2]) -> String {
        let row =
            |cell: &dyn Fn([&'static str; 2]) -> Cell| vec![cell(signers[0]), self.cell(plain(), ""), cell(signers[1])];
        let line = |before, text: &str| self.cell(plain().keep().tight(before, 0), text).underscored(Color::INK);
        let rows = vec![
            row(&|[heading, _]| self.cell(plain().keep().bold(), &self.fill(heading))),
            row(&|_| line(420, "Signature:")),
            row(&|[_, name]| line(160, &format!("Name: {}", self.fill(name)))),
            row(&|_| line(160, "Date:")),
        ];
        let width = (self.measure() - 600) / 2;
        self.gap() + &self.table(&[width, 600, width], Rules::None, [30, 40], rows) + &self.gap()
    }

    /// The first row is the header.
    pub fn data_table(&self, rows: &[Vec<String>], width: u32) -> String {
        let ((header, rules), padding) = (self.table_look, if width > 7000 { 100 } else { 50 });
        let (size, widths) = self.fit(rows, width, padding);
        let is_figures = |column: usize| {
            let is_figure = |text: &String| text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
            column > 0
                && rows.iter().skip(1).filter_map(|row| row.get(column)).all(|text| text.is_empty() || is_figure(text))
        };
        let cells = rows.iter().enumerate().map(|(index, row)| {
            let (is_last, is_total) =
                (index + 1 == rows.len(), row.first().is_some_and(|text| text.starts_with("Total")));
            let cells = row.iter().enumerate().map(|(column, text)| {
                let look =
                    plain().size(size).when(!is_last, Formatting::keep).when(index == 0 || is_total, Formatting::bold);
                let look = look.when(is_figures(column), |look| look.aligned("right"));
                match (index, header) {
                    (0, Header::Dark) => self.cell(look.white(), text).shaded(self.theme.accent),
                    (0, Header::Ruled) => self.cell(look, text).underscored(Color::INK),
                    (0, Header::Tinted) => self.cell(look, text).shaded(self.theme.tint),
                    (_, Header::Dark) if is_total => self.cell(look, text).shaded(self.theme.tint),
                    _ => self.cell(look, text),
                }
            });
            cells.collect()
        });
        self.table(&widths, rules, [50, padding], cells.collect())
    }

    /// The largest size at which no word is broken, and the widths of the columns. Longer texts get the spare room.
    fn fit(&self, rows: &[Vec<String>], width: u32, padding: u32) -> (u32, Vec<u32>) {
        let ems = |text: &str| WIDEST_STAND_IN * self.theme.body.bold.width(text, 1.0);
        let columns = (0..rows.first().map_or(0, Vec::len)).map(|column| {
            let texts = || rows.iter().filter_map(|row| row.get(column));
            let longest_word = texts().flat_map(|text| text.split(' ')).map(ems).fold(1.0, f32::max);
            (longest_word, texts().map(|text| ems(text)).fold(1.0, f32::max))
        });
        let (least, most): (Vec<_>, Vec<_>) = columns.unzip();
        let [least_sum, most_sum] = [&least, &most].map(|widths| widths.iter().sum::<f32>());
        let room = width as f32 - 2.0 * (padding as usize * least.len()) as f32;
        let size = ((room / least_sum / 10.0) as u32).clamp(LEAST_SIZE, self.size - 1);
        let em = (10.0 * size as f32).min(room / least_sum);
        let spare = room - em * least_sum;
        let widths =
            least.iter().zip(most).map(|(least, most)| (em * least + spare * most / most_sum) as u32 + 2 * padding);
        (size, widths.collect())
    }
}
