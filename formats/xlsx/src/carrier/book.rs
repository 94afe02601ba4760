//! What the designs share: a house style, and the setting of a document's own words and tables.

use rust_xlsxwriter::FormatAlign;
use rust_xlsxwriter::utility::row_col_to_cell;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Block, Document, Filler, Section};
use undertext_ooxml::Figure;
use undertext_typeset::{Color, Theme};

use super::Written;
use super::page::Page;
use super::style::{Cell, Rule, Style, color};

const DATES: [&str; 4] = ["dd/mm/yyyy", "d mmm yyyy", "yyyy-mm-dd", "dd-mmm-yy"];
const LINES: Color = Color::of(0xC8_C8C8);

pub(super) struct Book<'a> {
    pub document: &'a Document,
    pub rng: &'a mut Rng,
    pub filler: Filler,
    pub theme: Theme,
    pub body: Style,
    pub muted: Style,
    pub heading: Style,
    /// These three are for the rows of tables.
    pub header: Style,
    pub entry: Style,
    pub total: Style,
    /// Number formats.
    pub money: &'static str,
    pub date: &'static str,
    padding: f32,
}

impl<'a> Book<'a> {
    pub fn new(document: &'a Document, rng: &'a mut Rng) -> Self {
        let (theme, filler) = (Theme::draw(rng), Filler::new(document, Key::new("book").nth(rng.bits()).rng("filler")));
        let size = *rng.pick(&[10.0, 10.0, 11.0]);
        let body = Style {
            face: theme.body,
            size,
            is_bold: false,
            ink: Color::INK,
            fill: None,
            rule: Rule::None,
            align: None,
        };
        let entry = Style { rule: *rng.pick(&[Rule::Below(LINES), Rule::Around(LINES)]), ..body };
        let header = match rng.below(3) {
            0 => entry.bold().on(theme.tint),
            _ => entry.bold().inked(Color::WHITE).on(theme.accent),
        };
        Self {
            muted: body.inked(Color::MUTED),
            heading: Style { face: theme.heading, ..body.bold().sized(size + 2.0).inked(theme.accent) },
            total: Style { rule: Rule::Total(theme.accent), ..body.bold() },
            money: if document.written().contains('£') { "\"£\"#,##0" } else { "#,##0" },
            date: DATES[rng.below(DATES.len())],
            padding: rng.between(4..=8) as f32,
            document,
            rng,
            filler,
            theme,
            body,
            header,
            entry,
        }
    }

    /// A sheet with one of these names.
    pub fn page(&mut self, names: &[&str], widths: Vec<u32>) -> Written<Page> {
        let mut page = Page::new(names[self.rng.below(names.len())], widths, self.padding)?;
        if self.theme.banded {
            page.sheet.set_tab_color(color(self.theme.accent));
        }
        Ok(page)
    }

    /// A sheet without gridlines, which has columns enough for any of the document's tables.
    pub fn text_page(&mut self, names: &[&str]) -> Written<Page> {
        let columns = self.tables().map(|(_, rows)| rows[0].len()).fold(4, usize::max);
        let (first, width) = (self.rng.between(250..=290) as u32, self.rng.between(680..=740) as u32);
        let others = vec![(width - first) / (columns as u32 - 1); columns - 1];
        let mut page = self.page(names, [vec![first], others].concat())?;
        page.sheet.set_screen_gridlines(false);
        Ok(page)
    }

    /// Each with its section.
    pub fn tables(&self) -> impl Iterator<Item = (&'a Section, &'a [Vec<String>])> + use<'a> {
        self.document.sections.iter().flat_map(|section| {
            section.blocks.iter().filter_map(move |block| match block {
                Block::Table(rows) => Some((section, &rows[..])),
                _ => None,
            })
        })
    }

    /// The document's date, as spreadsheets count days.
    pub fn today(&self) -> f64 {
        const DAY_ZERO: i32 = 2_415_019;
        f64::from(self.document.date.to_julian_day() - DAY_ZERO)
    }

    /// The short names of so many months before the document's.
    pub fn months(&self, count: u8) -> Vec<String> {
        (1..=count).rev().map(|ago| self.document.date.month().nth_prev(ago).to_string()[..3].into()).collect()
    }

    /// So many of the choices, in an order of their own.
    pub fn some_of(&mut self, choices: &'static str, count: std::ops::RangeInclusive<i64>) -> Vec<&'static str> {
        let mut choices = Vec::from_iter(choices.split('|'));
        self.rng.shuffle(&mut choices);
        choices.truncate(self.rng.between(count) as usize);
        choices
    }

    /// The title, the organisation and the subtitle.
    pub fn masthead(&self, page: &mut Page) -> Written {
        let (title, Document { organisation, subtitle, .. }) = (self.heading.sized(16.0), self.document);
        let (title, name) = match self.theme.banded {
            true => (title.inked(Color::WHITE).on(self.theme.accent), self.body.bold().on(self.theme.tint)),
            false => (title, self.body.bold()),
        };
        page.line(title.text(&self.document.title))?;
        page.line(name.text(organisation))?;
        page.line(self.muted.text(subtitle))?;
        page.gap();
        Ok(())
    }

    pub fn footer(&self, page: &mut Page) -> Written {
        page.line(self.muted.sized(9.0).text(&self.document.footer))
    }

    /// The page must be a [`Self::text_page`]. A gap follows each section.
    pub fn sections(&self, page: &mut Page, sections: &[Section]) -> Written {
        for section in sections {
            section.heading.iter().try_for_each(|text| page.line(self.heading.text(text)))?;
            for block in &section.blocks {
                match block {
                    Block::Table(rows) => self.table(page, rows)?,
                    other => other.lines().into_iter().try_for_each(|text| page.line(self.body.text(text)))?,
                }
            }
            page.gap();
        }
        Ok(())
    }

    /// A header whose labels after the first `texts` stand over numbers.
    pub fn header_row(&self, labels: impl IntoIterator<Item = impl Into<String>>, texts: usize) -> Vec<Cell> {
        let style = |index| if index < texts { self.header } else { self.header.right() };
        labels.into_iter().enumerate().map(|(index, label)| style(index).text(label)).collect()
    }

    /// Figures become numbers, and one that adds up those above it becomes a formula.
    pub fn table(&self, page: &mut Page, rows: &[Vec<String>]) -> Written {
        let (columns, first) = (rows[0].len(), page.row + 1);
        let length = |column: usize| rows.iter().filter_map(|cells| Some(cells.get(column)?.len())).max();
        let widest = (0..columns).rev().max_by_key(|&column| length(column)).unwrap_or(0);
        let spare = page.columns() - columns;
        let figures = Vec::from_iter((0..columns).map(|column| Figure::column(rows, column).filter(|_| column > 0)));
        let sums = Vec::from_iter(figures.iter().enumerate().map(|(column, figures)| {
            sum(rows, figures.as_ref()?, first, column + if column > widest { spare } else { 0 })
        }));
        for (index, texts) in rows.iter().enumerate() {
            let is_total = index + 1 == rows.len() && sums.iter().any(Option::is_some);
            let style = if index == 0 {
                self.header
            } else if is_total {
                self.total
            } else {
                self.entry
            };
            let cells =
                texts.iter().zip(figures.iter().zip(&sums)).enumerate().map(|(column, (text, found))| match found {
                    // Text at the left would run into a figure before it.
                    (None, _) if column > 0 && figures[column - 1].is_some() => {
                        style.aligned(FormatAlign::Center).text(text)
                    }
                    (None, _) => style.text(text),
                    (Some(_), _) if index == 0 || self.alone_answers(text) => style.right().text(text),
                    (Some(figures), sum) => {
                        let Figure { value, code } = &figures[index - 1];
                        match sum.clone().filter(|_| is_total) {
                            Some(formula) => style.formula(formula, *value, code),
                            None => style.number(*value, code),
                        }
                    }
                });
            page.add(
                cells.enumerate().map(|(column, cell)| cell.across(if column == widest { 1 + spare } else { 1 })),
            )?;
        }
        Ok(())
    }

    /// Extractors give a number without its format, so an answer that no sentence states must stay text.
    fn alone_answers(&self, cell: &str) -> bool {
        let Document { answer, sections, .. } = self.document;
        let prose =
            sections.iter().flat_map(|section| &section.blocks).filter(|block| !matches!(block, Block::Table(_)));
        cell.contains(answer) && !prose.flat_map(Block::lines).any(|line| line.contains(answer))
    }
}

/// The formula that gives a column's last figure from the others, if one does. They start at row `first`.
fn sum(rows: &[Vec<String>], figures: &[Figure], first: u32, column: usize) -> Option<String> {
    let (total, terms) = figures.split_last().filter(|(_, terms)| terms.len() > 1)?;
    let is_taken_off = |index: usize| rows[index + 1][0].starts_with("Less ");
    let signed =
        terms.iter().enumerate().map(|(index, term)| if is_taken_off(index) { -term.value } else { term.value });
    if (signed.sum::<f64>() - total.value).abs() > 1e-9 {
        return None;
    }
    let name = |index: usize| row_col_to_cell(first + index as u32, column as u16);
    if !(0..terms.len()).any(is_taken_off) {
        return Some(format!("SUM({}:{})", name(0), name(terms.len() - 1)));
    }
    let terms = (0..terms.len()).flat_map(|index| [if is_taken_off(index) { "-" } else { "+" }.into(), name(index)]);
    Some(terms.collect::<String>().trim_start_matches('+').into())
}
