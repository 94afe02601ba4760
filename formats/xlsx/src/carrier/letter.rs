//! The letter: a document down one worksheet.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet};
use undertext_base::hash::Rng;
use undertext_content::{Block, Document};
use undertext_typeset::{Color, Theme};

use super::style::color;
use super::{Tab, Written};

/// In characters.
const SHEET_WIDTH: usize = 100;
const FIRST_COLUMN_WIDTH: usize = 36;

pub(super) fn write(document: &Document, rng: &mut Rng) -> Written<Tab> {
    let (theme, mut sheet) = (Theme::draw(rng), Worksheet::new());
    let blocks = document.sections.iter().flat_map(|section| &section.blocks);
    let widest =
        blocks.filter_map(|block| if let Block::Table(rows) = block { Some(rows[0].len()) } else { None }).max();
    let columns = widest.unwrap_or(3).max(2) as u16;
    sheet
        .set_name(*rng.pick(&["Summary", "Details", "Overview", "Sheet1"]))?
        .set_paper_size(9)
        .set_print_fit_to_pages(1, 0);
    sheet.set_column_width(0, FIRST_COLUMN_WIDTH as f64)?;
    sheet.set_column_range_width(
        1,
        columns - 1,
        ((SHEET_WIDTH - FIRST_COLUMN_WIDTH) / usize::from(columns - 1)) as f64,
    )?;
    let body = Format::new()
        .set_font_name(theme.body.office_name)
        .set_font_size(10)
        .set_text_wrap()
        .set_align(FormatAlign::Top);
    let heading = body.clone().set_font_name(theme.heading.office_name).set_bold().set_font_color(color(theme.accent));
    let muted = body.clone().set_font_color(color(Color::MUTED));
    let mut page = Page { sheet: &mut sheet, row: 0, columns };
    page.line(&document.organisation, &heading.clone().set_font_size(14).set_background_color(color(theme.tint)), 14)?;
    page.line(&document.title, &heading.clone().set_font_size(13).set_font_color(color(Color::INK)), 13)?;
    page.line(&document.subtitle, &muted, 10)?;
    for section in &document.sections {
        page.row += 1;
        section.heading.iter().try_for_each(|text| page.line(text, &heading, 10))?;
        for block in &section.blocks {
            match block {
                Block::Table(rows) => page.table(rows, &body, theme.tint)?,
                other => other.lines().iter().try_for_each(|text| page.line(text, &body, 10))?,
            }
        }
    }
    page.row += 1;
    page.line(&document.footer, &muted, 10)?;
    let rows = page.row;
    Ok(Tab { sheet, rows, columns, charts: Vec::new() })
}

struct Page<'a> {
    sheet: &'a mut Worksheet,
    row: u32,
    columns: u16,
}

impl Page<'_> {
    /// No program fits a row to its merged cells, so the height is worked out here.
    fn line(&mut self, text: &str, format: &Format, size: usize) -> Written {
        let lines = (text.chars().count() * size).div_ceil(10 * SHEET_WIDTH);
        self.sheet.merge_range(self.row, 0, self.row, self.columns - 1, text, format)?;
        self.sheet.set_row_height(self.row, (lines * (size + 3) + 3) as f64)?;
        self.row += 1;
        Ok(())
    }

    fn table(&mut self, rows: &[Vec<String>], body: &Format, tint: Color) -> Written {
        let ruled = body
            .clone()
            .set_border_bottom(FormatBorder::Thin)
            .set_border_color(color(tint))
            .set_align(FormatAlign::Left);
        let header = ruled.clone().set_bold().set_background_color(color(tint));
        for (index, cells) in rows.iter().enumerate() {
            let format = if index == 0 { &header } else { &ruled };
            for (column, text) in (0..).zip(cells) {
                match text.parse::<u32>().ok().filter(|number| number.to_string() == *text) {
                    Some(number) => self.sheet.write_number_with_format(self.row, column, number, format)?,
                    None => self.sheet.write_string_with_format(self.row, column, text, format)?,
                };
            }
            self.row += 1;
        }
        Ok(())
    }
}
