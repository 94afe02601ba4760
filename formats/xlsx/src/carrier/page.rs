//! Writes a worksheet from the top down, a row at a time.

use rust_xlsxwriter::utility::row_col_to_cell;
use rust_xlsxwriter::{Chart, Formula, Worksheet};

use super::style::{Cell, Value};
use super::{Tab, Written};

const POINTS_PER_PIXEL: f32 = 0.75;
const A4: u8 = 9;

pub(super) struct Page {
    pub sheet: Worksheet,
    /// The next to be written, counting from 0.
    pub row: u32,
    /// In pixels.
    widths: Vec<u32>,
    /// What a row has beside its text, in points.
    padding: f32,
    charts: Vec<(u32, u16, Chart)>,
}

impl From<Page> for Tab {
    fn from(Page { sheet, row, widths, charts, .. }: Page) -> Self {
        Self { sheet, rows: row, columns: widths.len() as u16, charts }
    }
}

impl Page {
    pub fn new(name: &str, widths: Vec<u32>, padding: f32) -> Written<Self> {
        const WIDEST_UPRIGHT: u32 = 760;
        let mut sheet = Worksheet::new();
        sheet.set_name(name)?.set_paper_size(A4).set_print_fit_to_pages(1, 0);
        if widths.iter().sum::<u32>() > WIDEST_UPRIGHT {
            sheet.set_landscape();
        }
        for (column, &width) in (0..).zip(&widths) {
            sheet.set_column_width_pixels(column, width)?;
        }
        Ok(Self { sheet, row: 0, widths, padding, charts: Vec::new() })
    }

    pub fn columns(&self) -> usize {
        self.widths.len()
    }

    /// The name of a cell of the next row.
    pub fn here(&self, column: usize) -> String {
        row_col_to_cell(self.row, column as u16)
    }

    /// The name of a column's cells from row `first` to the last that is written.
    pub fn above(&self, first: u32, column: usize) -> String {
        format!("{}:{}", row_col_to_cell(first, column as u16), row_col_to_cell(self.row - 1, column as u16))
    }

    /// No program fits a row to its merged cells, so every row's height is worked out here.
    pub fn add(&mut self, cells: impl IntoIterator<Item = Cell>) -> Written {
        let (row, mut first, mut height) = (self.row, 0, 0.0_f32);
        for cell in cells {
            let (format, column) = (cell.format(), first as u16);
            let width: u32 = self.widths.iter().skip(first).take(cell.span).sum();
            height = height.max(cell.height(POINTS_PER_PIXEL * width as f32));
            first += cell.span;
            if cell.span > 1 {
                self.sheet.merge_range(row, column, row, first as u16 - 1, "", &format)?;
            }
            match cell.value {
                Value::Text(text) => self.sheet.write_string_with_format(row, column, text, &format),
                Value::Number(number) => self.sheet.write_number_with_format(row, column, number, &format),
                Value::Formula(formula, result) => {
                    let formula = Formula::new(formula).set_result(result.to_string());
                    self.sheet.write_formula_with_format(row, column, formula, &format)
                }
            }?;
        }
        self.sheet.set_row_height(row, (height + self.padding).ceil())?;
        self.row += 1;
        Ok(())
    }

    /// A cell as wide as the page.
    pub fn line(&mut self, cell: Cell) -> Written {
        self.add([cell.across(self.columns())])
    }

    pub fn gap(&mut self) {
        self.row += 1;
    }

    /// Sets the charts side by side, each over an equal number of columns, and moves on past them.
    pub fn add_charts(&mut self, charts: Vec<Chart>, rows: u32) {
        const ROW_PIXELS: u32 = 20;
        let span = self.columns() / charts.len();
        for (index, mut chart) in charts.into_iter().enumerate() {
            let width: u32 = self.widths[index * span..][..span].iter().sum();
            chart.set_width(width - 6).set_height(ROW_PIXELS * rows - 6);
            self.charts.push((self.row, (index * span) as u16, chart));
        }
        self.row += rows;
    }
}
