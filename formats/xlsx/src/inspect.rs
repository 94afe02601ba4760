//! Lists all that a workbook says, a row at a time, and why any of it is hidden.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::words::Count;
use undertext_kit::inspect::{Contents, Reason, Reasons, sight};
use undertext_kit::xml::{all, child, is, is_true, text_of, value};
use undertext_ooxml::{Links, Package, Parts, Scheme, inspect_rest, parse, parse_any, unescape_codes};

use super::area::{Area, Cell};
use super::grid::{Grid, cells, rows};
use super::layout::{Layout, Sheet, Text, children, items, number};
use super::read::literal;
use super::sight::Looks;

/// Nobody scrolls across so many empty rows, or columns.
const FAR: [usize; 2] = [1000, 100];
/// Each cell is looked up in these, so a vast sheet's later ones are left out.
const MAX_AREAS: usize = 2000;

/// What one text of a sheet is.
#[derive(Clone, Copy)]
pub(super) enum Unit {
    Row,
    Cell,
}

pub(super) fn inspect(bytes: &[u8], unit: Unit) -> Result<Contents> {
    let (package, mut contents) = (Package::open(bytes)?, Contents::default());
    let (parts, layout) = (&package.parts, Layout::of(&package.parts)?);
    let theme = Links::of(parts, &layout.workbook)?.first("theme").unwrap_or_default();
    let (styles, strings) = (parse_any(parts, &layout.styles)?, parse_any(parts, &layout.strings)?);
    let looks = Looks::of(styles.as_ref(), Scheme::of(parse_any(parts, &theme)?.as_ref(), None));
    let mut strings: Vec<_> =
        strings.iter().flat_map(|list| children(list.root_element(), "si")).map(|string| (string, false)).collect();
    for sheet in &layout.sheets {
        let reasons = Reason::HiddenSheet.when(!sheet.is_shown());
        contents.add(&sheet.name, reasons, Location::property(&layout.workbook, "sheet"));
        if sheet.is_worksheet {
            let document = parse(parts, &sheet.part)?;
            let view = View::of(parts, sheet, document.root_element())?;
            for row in rows(document.root_element()) {
                for (cell, node) in cells(row) {
                    let stored = children(node, "v").map(text_of).collect::<String>();
                    let shared = stored.trim().parse().ok().filter(|_| value(node, "t") == Some("s"));
                    let shared = shared.and_then(|index: usize| strings.get_mut(index)).map(|(string, is_used)| {
                        *is_used = true;
                        *string
                    });
                    let (style, is_restyled) =
                        (number(node, "s").unwrap_or(0), view.restyled.iter().any(|area| area.contains(cell)));
                    let place = || Location::Cell { part: sheet.part.clone(), cell: cell.to_string() };
                    let runs = shared.or(child(node, "is")).map_or_else(|| vec![(stored, None)], runs);
                    for (text, font) in runs.into_iter().filter(|(text, _)| !text.is_empty()) {
                        let number = text.trim().parse().ok().filter(|_| matches!(value(node, "t"), None | Some("n")));
                        let look = looks.reasons(style, font, number);
                        let look = if is_restyled { look.without(Reason::SameColor) } else { look };
                        contents.run(&text, reasons | view.reasons(cell) | look, place());
                    }
                    match unit {
                        Unit::Row => contents.separate('\t'),
                        Unit::Cell => contents.end_paragraph(),
                    }
                    contents.check_size()?;
                }
                contents.end_paragraph();
            }
        }
    }
    for name in items(parse(parts, &layout.workbook)?.root_element(), "definedNames", "definedName") {
        let formula = unescape_codes(&text_of(name));
        let text = literal(&formula).or((formula.contains('"') || Count::of(&formula).has(4)).then_some(formula));
        let place = Location::property(&layout.workbook, value(name, "name").unwrap_or_default());
        contents.add(
            text.unwrap_or_default(),
            Reason::NotDisplayed.when(is_true(name, "hidden")) | Reason::Metadata,
            place,
        );
    }
    for (index, &(string, _)) in strings.iter().enumerate().filter(|(_, (_, is_used))| !is_used) {
        contents.add(Text::of(string).words, Reason::Unused, Location::property(&layout.strings, index.to_string()));
    }
    let is_read = |part: &str, holder: Node| match holder.tag_name().name() {
        "definedName" => part == layout.workbook,
        "v" | "t" => {
            let is_in = |name| holder.ancestors().any(|outer| is(outer, name));
            !is_in("rPh") && (is_in("c") && layout.sheet(part).is_some() || is_in("si") && part == layout.strings)
        }
        _ => false,
    };
    inspect_rest(&package, is_read, &mut contents);
    Ok(contents)
}

/// Each with its own font, if it has one.
fn runs<'a, 'x>(string: Node<'a, 'x>) -> Vec<(String, Option<Node<'a, 'x>>)> {
    let holders = [string].into_iter().chain(children(string, "r"));
    holders
        .map(|run| (unescape_codes(&children(run, "t").map(text_of).collect::<String>()), child(run, "rPr")))
        .collect()
}

/// What a sheet does to its cells, whatever their styles.
struct View {
    grid: Grid,
    merged: Vec<Area>,
    /// Where a rule or a table's style may give cells another fill.
    restyled: Vec<Area>,
    /// The first row and the first column that come after a long gap.
    far: [usize; 2],
}

impl View {
    fn of(parts: &Parts, sheet: &Sheet, root: Node) -> Result<Self> {
        let areas = |name, attribute| {
            all(root, name).flat_map(move |node| Area::list(value(node, attribute).unwrap_or_default())).take(MAX_AREAS)
        };
        let mut restyled: Vec<_> = areas("conditionalFormatting", "sqref").collect();
        for table in Links::of(parts, &sheet.part)?.all("table") {
            let whole =
                parse_any(parts, &table)?.and_then(|table| Area::list(value(table.root_element(), "ref")?).next());
            restyled.extend(whole.map(|whole| Area { bottom: whole.top, ..whole }));
        }
        let filled = || rows(root).flat_map(cells).filter(|(_, node)| node.has_children());
        let far = [0, 1].map(|axis| {
            let used: BTreeSet<_> = filled().map(|(cell, _)| [cell.row, cell.column][axis]).collect();
            let steps = [&0].into_iter().chain(&used).zip(&used);
            steps.into_iter().find(|&(before, next)| next - before > FAR[axis]).map_or(usize::MAX, |(_, &next)| next)
        });
        Ok(Self { grid: Grid::of(root), merged: areas("mergeCell", "ref").collect(), restyled, far })
    }

    fn reasons(&self, cell: Cell) -> Reasons {
        const THIN: f32 = 0.2;
        let merged = self.merged.iter().find(|area| area.contains(cell));
        // A merged cell shows wherever any of its area does.
        let Area { top, left, bottom, right } = merged.copied().unwrap_or(Area::of(cell));
        Reason::HiddenRow.when([top, bottom].iter().all(|&row| self.grid.height(row) <= sight::TINY_POINTS))
            | Reason::HiddenColumn.when([left, right].iter().all(|&column| self.grid.column(column).width < THIN))
            | Reason::Covered.when(merged.is_some_and(|area| area.corner() != cell))
            | Reason::OffPage.when(cell.row >= self.far[0] || cell.column >= self.far[1])
    }
}
