//! How a sheet is printed.

use roxmltree::Node;
use undertext_kit::xml::{is_true, text_of, value};

use super::formula::Formula;
use crate::area::{Area, Cell};
use crate::layout::{children, items, measure, number};

/// In points. It lies within both A4 and Letter, since a sheet that names no paper takes the printer's.
const USUAL_PAGE: [f32; 2] = [595.0, 792.0];
/// The numbers of the sizes that are no smaller: Letter, Tabloid, Legal, A3, A4, B4 and Folio.
const LARGE_PAGES: [usize; 9] = [1, 2, 3, 5, 8, 9, 10, 12, 14];
const SMALL_PAGE: [f32; 2] = [280.0, 400.0];
/// What a line of a header, or the headings of the columns, may take from a page.
const HEADER_LINE: f32 = 20.0;

pub(crate) struct Paper {
    /// With none, all that the sheet holds is printed.
    pub areas: Vec<Area>,
    /// A formula works the areas out.
    pub has_unknown_areas: bool,
    /// The rows that a page ends with.
    pub breaks: Vec<usize>,
    /// Whether more empty rows would change a page, by their gridlines or headings, or by where its middle is.
    pub shows_empty_rows: bool,
    pub prints_white_as_black: bool,
    pub has_watermark: bool,
    /// The width and the height of what a page holds at the least, in the sheet's points.
    pub room: [f32; 2],
    pub scale: f32,
    /// How many pages across and down the sheet is shrunk to fit.
    pub fit: [Option<f32>; 2],
}

impl Paper {
    /// `print_area` is the formula of that name.
    pub(super) fn of(sheet: Node, print_area: Option<&str>) -> Self {
        let [setup, margins, options] =
            ["pageSetup", "pageMargins", "printOptions"].map(|name| children(sheet, name).next());
        let is_set = |element: Option<Node>, flag| element.is_some_and(|element| is_true(element, flag));
        let setting = |attribute| setup.and_then(|setup| number(setup, attribute));
        let fits = is_set(items(sheet, "sheetPr", "pageSetUpPr").next(), "fitToPage");
        let pages = |attribute| setting(attribute).or(Some(1)).filter(|&pages| fits && pages > 0).map(|n| n as f32);
        let scale = setting("scale").filter(|&percent| !fits && percent > 0).unwrap_or(100) as f32 / 100.0;

        let is_large = setting("paperSize").is_none_or(|size| LARGE_PAGES.contains(&size))
            && !setup.is_some_and(|setup| setup.has_attribute("paperHeight"));
        let [short, long] = if is_large { USUAL_PAGE } else { SMALL_PAGE };
        let is_landscape = setup.and_then(|setup| value(setup, "orientation")) == Some("landscape");
        let [width, height] = if is_landscape { [long, short] } else { [short, long] };
        let margin = |side| 72.0 * margins.and_then(|margins| measure(margins, side)).unwrap_or(1.0);
        let headers = children(sheet, "headerFooter").flat_map(|list| list.children()).filter(Node::is_element);
        let lines = headers.map(|header| text_of(header).lines().count()).sum::<usize>() + 1;
        let [top, bottom] =
            [["top", "header"], ["bottom", "footer"]].map(|[edge, line]| margin(edge).max(margin(line)));
        let room = [width - margin("left") - margin("right"), height - top - bottom - HEADER_LINE * lines as f32];

        let print_area = Formula::parse(print_area.unwrap_or_default());
        Self {
            areas: print_area.ranges.iter().filter_map(|range| Some(range.reference?.area())).collect(),
            has_unknown_areas: print_area.strays || !print_area.functions.is_empty() || !print_area.names.is_empty(),
            breaks: items(sheet, "rowBreaks", "brk").filter_map(|page| number(page, "id")).collect(),
            shows_empty_rows: ["gridLines", "headings", "verticalCentered"].iter().any(|flag| is_set(options, flag)),
            prints_white_as_black: is_set(setup, "blackAndWhite"),
            has_watermark: children(sheet, "legacyDrawingHF").chain(children(sheet, "drawingHF")).next().is_some(),
            room: room.map(|length| length / scale),
            fit: ["fitToWidth", "fitToHeight"].map(pages),
            scale,
        }
    }

    pub fn prints(&self, cell: Cell) -> bool {
        self.areas.is_empty() || self.areas.iter().any(|area| area.contains(cell))
    }

    /// The last row that is printed, if that does not follow from what the sheet holds.
    pub fn last_row(&self) -> Option<usize> {
        let last = self.areas.iter().map(|area| area.bottom).max();
        last.filter(|&last| last < Area::ALL.bottom && !self.has_unknown_areas)
    }

    /// By how much a sheet of this width and height is shrunk.
    pub fn shrinkage(&self, size: [f32; 2]) -> f32 {
        (0..2).filter_map(|axis| Some(size[axis] / (self.fit[axis]? * self.room[axis]))).fold(1.0, f32::max)
    }
}
