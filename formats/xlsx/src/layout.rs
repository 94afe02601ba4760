//! Where a workbook keeps its parts, and how their elements are read.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{all, text_of, value};
use undertext_ooxml::{Edition, Links, Parts, folder_of, parse_any, unescape_codes};

use super::styles::is_white;

pub(super) const SPREADSHEET: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
pub(super) const SHOWN: &str = "visible";
/// Lists of a workbook, each with the name of its items.
pub(super) const SHEETS: [&str; 2] = ["sheets", "sheet"];
pub(super) const DEFINED_NAMES: [&str; 2] = ["definedNames", "definedName"];

/// The names of parts. The styles and the strings may not exist yet.
pub(super) struct Layout {
    pub workbook: String,
    pub styles: String,
    pub strings: String,
    /// In the order of their tabs.
    pub sheets: Vec<Sheet>,
    pub edition: Edition,
}

pub(super) struct Sheet {
    pub name: String,
    pub part: String,
    /// It may be a chart instead, or a sheet of macros.
    pub is_worksheet: bool,
    /// `visible`, `hidden` or `veryHidden`.
    pub state: String,
}

impl Sheet {
    pub fn is_shown(&self) -> bool {
        self.state == SHOWN
    }
}

impl Layout {
    pub fn of(parts: &Parts) -> Result<Self> {
        let (workbook, main) = Links::main(parts, "workbook", "an Excel workbook")?;
        let links = Links::of(parts, &workbook)?;
        let sheets = items(main.root_element(), "sheets", "sheet").map(|sheet| {
            let [worksheet, chart] = ["worksheet", "chartsheet"].map(|kind| links.named_by(sheet, kind));
            Sheet {
                name: unescape_codes(sheet.attribute("name").unwrap_or_default()),
                is_worksheet: worksheet.is_some(),
                part: worksheet.or(chart).unwrap_or_default(),
                state: sheet.attribute("state").unwrap_or(SHOWN).into(),
            }
        });
        let [styles, strings] = ["styles", "sharedStrings"]
            .map(|kind| links.first(kind).unwrap_or_else(|| format!("{}{kind}.xml", folder_of(&workbook))));
        Ok(Self { sheets: sheets.collect(), edition: Edition::of(main.root_element()), styles, strings, workbook })
    }

    pub fn sheet(&self, part: &str) -> Option<&Sheet> {
        self.sheets.iter().find(|sheet| sheet.is_worksheet && sheet.part == part)
    }

    /// By their numbers.
    pub fn shared_strings(&self, parts: &Parts) -> Result<Vec<Text>> {
        let list = parse_any(parts, &self.strings)?;
        Ok(list.iter().flat_map(|list| children(list.root_element(), "si")).map(Text::of).collect())
    }
}

/// A shared or an inline string.
pub(super) struct Text {
    pub words: String,
    /// The largest size of type that one of its runs sets, or 0.
    pub size: f32,
    /// Whether it is made of runs that are all white.
    pub is_white: bool,
}

impl Text {
    /// The readings that Japanese text may have beside it are left out.
    pub fn of(holder: Node) -> Self {
        let runs = children(holder, "t").chain(children(holder, "r").flat_map(|run| children(run, "t")));
        let size = all(holder, "sz").filter_map(|size| measure(size, "val")).fold(0.0, f32::max);
        let is_white = children(holder, "t").next().is_none()
            && children(holder, "r").all(|run| is_white(all(run, "color").next()));
        Self { words: unescape_codes(&runs.map(text_of).collect::<String>()), size, is_white }
    }
}

/// Those of this name that are in their parent's namespace, since extensions use the same names for other things.
pub(super) fn children<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    let namespace = parent.tag_name().namespace();
    parent.children().filter(move |child| child.tag_name().name() == name && child.tag_name().namespace() == namespace)
}

pub(super) fn items<'a, 'x>(
    root: Node<'a, 'x>,
    list: &'static str,
    item: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    children(root, list).flat_map(move |list| children(list, item))
}

/// In lower case, since Excel does not tell names apart by their case.
pub(super) fn names_in(workbook: Node, [list, item]: [&'static str; 2]) -> Vec<String> {
    items(workbook, list, item).filter_map(|node| node.attribute("name")).map(str::to_lowercase).collect()
}

/// The standard's numbers have 32 bits, so sums of them cannot overflow.
pub(super) fn number(node: Node, attribute: &str) -> Option<usize> {
    value(node, attribute)?.trim().parse::<u32>().ok().map(|number| number as usize)
}

pub(super) fn measure(node: Node, attribute: &str) -> Option<f32> {
    value(node, attribute)?.trim().parse().ok().filter(|size: &f32| size.is_finite() && *size >= 0.0)
}
