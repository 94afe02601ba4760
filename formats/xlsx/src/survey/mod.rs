//! Works out from a workbook's parts all that decides how a new cell would look, and what else it would change.

mod content;
mod formula;
mod linked;
mod paper;
mod readers;
mod zone;

use std::collections::{BTreeMap, BTreeSet};

use undertext_base::error::Result;
use undertext_kit::xml::{text_of, value};
use undertext_ooxml::{Links, Parts, parse, parse_any};

use self::content::{Content, Tables};
use self::paper::Paper;
use self::readers::Readers;
pub(super) use self::zone::{Kind, Zone};
use super::area::MAX_ROWS;
use super::grid::Grid;
use super::layout::{Layout, items, number};
use super::styles::{Styles, USUAL_SIZE};

pub(super) const PRINT_AREA: &str = "_xlnm.Print_Area";
/// In points: the width of a digit of type of the usual size, in the narrowest of the usual fonts.
const DIGIT_WIDTH: f32 = 5.25;

pub(super) struct Survey {
    pub sheets: Vec<Worksheet>,
    pub styles: Styles,
    /// The width of a digit of the workbook's first font, in points, which the columns' widths count.
    pub digit_width: f32,
    /// A formula's result follows from how many sheets there are.
    pub counts_sheets: bool,
    /// Only the sheet that the workbook opens at can be reached.
    pub hides_tabs: bool,
    mentioned: BTreeSet<String>,
    /// The texts from which a formula may put a reference together.
    quoted: String,
}

pub(super) struct Worksheet {
    pub part: String,
    pub is_shown: bool,
    pub grid: Grid,
    pub content: Content,
    pub paper: Paper,
    /// Those that reach below its last value.
    pub zones: Vec<Zone>,
    /// The last row in which anything is seen.
    pub extent: usize,
    /// The first column beyond all that is seen or printed, so that hiding it moves nothing.
    pub spare_column: usize,
}

impl Survey {
    pub fn of(parts: &Parts, layout: &Layout) -> Result<Self> {
        let (styles, strings) = (Styles::of(parts, layout)?, layout.shared_strings(parts)?);
        let digit_width = DIGIT_WIDTH * styles.get(0).size / USUAL_SIZE;
        let (tables, mut readers) =
            (Tables { styles: &styles, strings: &strings, digit_width }, Readers::new(&layout.sheets));
        let workbook = parse(parts, &layout.workbook)?;
        let (built_in, names): (Vec<_>, Vec<_>) = items(workbook.root_element(), "definedNames", "definedName")
            .map(|name| (name.attribute("name").unwrap_or_default(), number(name, "localSheetId"), text_of(name)))
            .partition(|(name, ..)| name.trim_start_matches("_xlnm.").to_lowercase().starts_with("print_"));
        let print_areas = built_in.iter().filter(|(name, ..)| name.to_lowercase().ends_with("print_area"));
        let print_areas: BTreeMap<_, _> = print_areas.map(|(_, sheet, formula)| (*sheet, formula.as_str())).collect();
        let view = items(workbook.root_element(), "bookViews", "workbookView").next();
        let hides_tabs = view.is_some_and(|view| matches!(value(view, "showSheetTabs"), Some("0" | "false")));
        let active_tab = view.and_then(|view| number(view, "activeTab")).unwrap_or(0);

        let mut sheets = Vec::new();
        for (index, sheet) in layout.sheets.iter().enumerate().filter(|(_, sheet)| !sheet.part.is_empty()) {
            let document = parse(parts, &sheet.part)?;
            let (root, print_area) = (document.root_element(), print_areas.get(&Some(index)).copied());
            let (grid, paper) = (Grid::of(root), Paper::of(root, print_area));
            let mut content = Content::of(root, index, &grid, &tables, &mut readers);
            let mut zones = std::mem::take(&mut content.zones);
            zones.extend(zone::stated(root, index, &grid, &mut readers));
            zones.extend(linked::zones(parts, &sheet.part, index, &grid, &mut readers)?);
            zones.extend((hides_tabs && index != active_tab).then(|| Zone::whole(Kind::Unreachable)));
            if let Some(formula) = print_area.filter(|_| paper.has_unknown_areas) {
                readers.add(formula, readers::Home::on(Some(index)));
            }
            let seen = zones.iter().filter(|zone| matches!(zone.kind, Kind::Merged | Kind::Governed | Kind::Drawing));
            let edges = seen.clone().map(|zone| zone.area).chain(paper.areas.iter().copied()).map(|area| area.right);
            let spare_column = edges.fold(content.last_column, usize::max) + 1;
            let ends = seen.filter(|zone| zone.kind == Kind::Drawing || zone.area.bottom < MAX_ROWS);
            let extent = ends.map(|zone| zone.area.bottom).fold(content.last_mark, usize::max);
            let (part, is_shown) = (sheet.part.clone(), sheet.is_shown());
            if sheet.is_worksheet {
                sheets.push((index, Worksheet { part, is_shown, grid, content, paper, zones, extent, spare_column }));
            }
        }
        for cache in Links::of(parts, &layout.workbook)?.all("pivotCacheDefinition") {
            parse_any(parts, &cache)?.inspect(|cache| readers.add_pivot_source(cache.root()));
        }
        readers.add_names(names.into_iter().map(|(name, _, formula)| (name, formula)));
        if readers.reads_anywhere {
            strings.iter().for_each(|text| readers.add_text(&text.words));
        }

        let quoted = if readers.reads_anywhere { std::mem::take(&mut readers.texts) } else { String::new() };
        let sheets = sheets.into_iter().map(|(index, mut sheet)| {
            sheet.zones.extend(&readers.zones[index]);
            if readers.reads_anywhere {
                // No formula can mean a sheet that holds nothing, and whose name is written nowhere.
                let is_meant = sheet.extent > 0 || has_word(&quoted, &layout.sheets[index].name);
                sheet.zones.push(Zone::whole(if is_meant { Kind::Unknown } else { Kind::Doubt }));
            }
            sheet.zones.retain(|zone| zone.area.bottom > sheet.content.last_value);
            sheet
        });
        let (sheets, Readers { counts_sheets, mentioned, .. }) = (sheets.collect(), readers);
        Ok(Self { sheets, styles, digit_width, counts_sheets, hides_tabs, mentioned, quoted })
    }

    /// Whether a formula that fails for lack of this name would take a new one for it.
    pub fn awaits_name(&self, name: &str) -> bool {
        self.mentioned.contains(&name.to_lowercase()) || has_word(&self.quoted, name)
    }

    pub fn awaits_sheet(&self, name: &str) -> bool {
        self.mentioned.contains(&format!("{}!", name.to_lowercase())) || has_word(&self.quoted, name)
    }
}

/// `texts` are in lower case.
fn has_word(texts: &str, word: &str) -> bool {
    let (word, is_in_word) = (word.to_lowercase(), |c: char| c.is_alphanumeric() || c == '_');
    let stands_alone =
        |at: usize| !texts[..at].ends_with(is_in_word) && !texts[at + word.len()..].starts_with(is_in_word);
    texts.match_indices(&word).any(|(at, _)| stands_alone(at))
}
