//! What a sheet's own cells hold.

use std::collections::BTreeMap;

use roxmltree::Node;
use undertext_kit::xml::{is_true, text_of, value};

use super::readers::{Home, Readers};
use super::zone::{Kind, Zone, areas_of};
use crate::area::{Area, Cell};
use crate::grid::{Grid, cells, rows};
use crate::layout::{Text, children, number};
use crate::styles::{Style, Styles};

/// No page holds more rows, so the heights of later ones are of no use.
const MEASURED_ROWS: usize = 120;
/// The height of a line, in ems, in the tallest of the usual fonts.
const LINE_SPACING: f32 = 1.4;
/// How many characters a formula may give, if the file does not say.
const LONG_RESULT: usize = 255;

/// What the workbook's sheets share.
pub(super) struct Tables<'a> {
    pub styles: &'a Styles,
    pub strings: &'a [Text],
    /// In points.
    pub digit_width: f32,
}

#[derive(Default)]
pub(crate) struct Content {
    /// For each column that shows a value, the last row in which it does.
    pub columns: BTreeMap<usize, usize>,
    /// The last row that has a value, shown or not.
    pub last_value: usize,
    /// The last row that has a value, a fill or a border.
    pub last_mark: usize,
    /// The last column that has one of those.
    pub last_column: usize,
    /// The highest number of a style that it uses.
    pub last_style: usize,
    /// How tall a program may make each of the first rows, of those that it fits to their text.
    fitted: BTreeMap<usize, f32>,
    pub(super) zones: Vec<Zone>,
}

impl Content {
    /// The cells' formulas are given to `readers`.
    pub(super) fn of(sheet: Node, index: usize, grid: &Grid, tables: &Tables, readers: &mut Readers) -> Self {
        let mut content = Self { last_style: grid.styles().fold(0, usize::max), ..Self::default() };
        for (row, element) in rows(sheet) {
            content.style_of(element, row, tables.styles);
            let is_fitted = row <= MEASURED_ROWS && !is_true(element, "customHeight");
            for (cell, node) in cells((row, element)) {
                let (style, width) = (content.style_of(node, row, tables.styles), grid.column(cell.column).width);
                let [formula, stored, inline] = ["f", "v", "is"].map(|name| children(node, name).next());
                formula.inspect(|&formula| content.add_formula(formula, cell, index, readers));
                let stored = stored.map(text_of).filter(|stored| !stored.is_empty());
                let inline = inline.map(Text::of).inspect(|text| readers.add_text(&text.words));
                let shared = stored.as_ref().filter(|_| value(node, "t") == Some("s"));
                let text = inline.as_ref().or_else(|| tables.strings.get(shared?.trim().parse::<usize>().ok()?));
                let words = text.map(|text| &text.words).or(stored.as_ref()).filter(|words| !words.is_empty());
                if words.is_some() || formula.is_some() {
                    (content.last_value, content.last_mark) = (content.last_value.max(row), content.last_mark.max(row));
                    if grid.height(row) > 0.0 && width > 0.0 {
                        content.columns.insert(cell.column, row);
                    }
                }
                if words.is_some() || formula.is_some() || style.is_marked {
                    content.last_column = content.last_column.max(cell.column);
                }
                if is_fitted {
                    let unknown = formula.filter(|_| words.is_none()).map(|_| "x".repeat(LONG_RESULT));
                    let words = words.or(unknown.as_ref()).map_or("", String::as_str);
                    let size = text.map_or(0.0, |text| text.size).max(style.size);
                    let tallest = content.fitted.entry(row).or_default();
                    *tallest = tallest.max(fitted_height(words, size, style, width * tables.digit_width));
                }
            }
        }
        content
    }

    /// The style of a row or a cell, of which it takes note.
    fn style_of(&mut self, element: Node, row: usize, styles: &Styles) -> Style {
        let Some(number) = number(element, "s") else { return styles.get(0) };
        self.last_style = self.last_style.max(number);
        if styles.get(number).is_marked {
            self.last_mark = self.last_mark.max(row);
        }
        styles.get(number)
    }

    fn add_formula(&mut self, formula: Node, origin: Cell, sheet: usize, readers: &mut Readers) {
        let area = areas_of(formula).into_iter().fold(Area::of(origin), Area::around);
        let cells = if value(formula, "t") == Some("shared") { area } else { Area::of(origin) };
        readers.add_below(formula, Home { origin, cells, ..Home::on(Some(sheet)) });
        if matches!(value(formula, "t"), Some("array" | "dataTable")) {
            self.zones.push(Zone { area, kind: Kind::Governed });
        }
        // A dynamic array spills as far as its result needs, and gives an error if a cell is in its way.
        if formula.parent().is_some_and(|cell| cell.has_attribute("cm")) {
            self.zones.push(Zone { area: Area { right: Area::ALL.right, ..area.and_below() }, kind: Kind::Doubt });
        }
    }

    /// No program makes the rows down to `last` taller than this together. An empty one has type of size `usual`.
    pub fn most_height(&self, grid: &Grid, last: usize, usual: f32) -> f32 {
        let most = |row| match self.fitted.get(&row) {
            _ if grid.height(row) == 0.0 => 0.0,
            fitted => grid.height(row).max(fitted.copied().unwrap_or(0.0)).max(LINE_SPACING * usual),
        };
        if last > MEASURED_ROWS { f32::INFINITY } else { (1..=last).map(most).sum() }
    }
}

/// Each character is taken to be an em wide, which leaves room for where the lines break.
fn fitted_height(words: &str, size: f32, style: Style, width: f32) -> f32 {
    let lines = words.split('\n').map(|line| match line.chars().count() as f32 {
        length if style.is_turned => length.max(1.0),
        length if style.wraps => (length * size / width.max(size)).ceil().max(1.0),
        _ => 1.0,
    });
    LINE_SPACING * size * lines.sum::<f32>()
}
