//! The cell styles that plants use, and what any style does to a cell.

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::xml::{all, child, escape, is_true, value};
use undertext_ooxml::{Edit, Parts, parse_any};
use undertext_typeset::Color;

use super::layout::{Layout, SPREADSHEET, children, measure, number};
use super::spelling::{BLANK_FORMATS, GENERAL, INKS, NEAR_WHITE, PlantStyle, SIZES, WHITE_FORMAT};
use super::techniques::Method;

const NO_FILL: &str = r#"<fill><patternFill patternType="none"/></fill>"#;
/// Excel opens no workbook with more.
const MAX_STYLES: usize = 65_490;
pub(super) const USUAL_SIZE: f32 = 11.0;

/// Every element counts, since one may stand for a choice of items.
pub(super) fn entries<'a, 'x>(root: Node<'a, 'x>, list: &'static str) -> Vec<Node<'a, 'x>> {
    children(root, list).flat_map(|list| list.children()).filter(Node::is_element).collect()
}

/// Adds the `wanted` styles, and returns the number of the first. The workbook's cells name none after `last_used`.
pub(super) fn add(edit: &mut Edit, layout: &Layout, last_used: usize, wanted: &[PlantStyle]) -> Result<usize> {
    let (part, empty) = (&layout.styles, format!(r#"<styleSheet xmlns="{}"/>"#, layout.edition.uri(SPREADSHEET)));
    edit.provide(&layout.workbook, "styles", part, &empty, "officedocument.spreadsheetml.styles")?;
    let styles = edit.current(part)?;
    // The first entries of each list are the whole workbook's, so any that it lacks come before the plants'.
    let padding = |list, least: &[&str]| {
        let count = entries(styles.root_element(), list).len();
        (count.max(least.len()), least.get(count..).unwrap_or_default().concat())
    };
    let (font, fonts) = padding("fonts", &[r#"<font><sz val="11"/><name val="Calibri"/></font>"#]);
    let (fill, fills) = padding("fills", &[NO_FILL, r#"<fill><patternFill patternType="gray125"/></fill>"#]);
    let (border, borders) = padding("borders", &["<border/>"]);
    let (_, parents) = padding("cellStyleXfs", &["<xf/>"]);
    let (first, cell_styles) = padding("cellXfs", &vec![r#"<xf xfId="0"/>"#; last_used.min(MAX_STYLES) + 1]);
    if first + wanted.len() > MAX_STYLES {
        bail!("it has no room for a plant's cell format within Excel's limit of {MAX_STYLES}"; "clear unused formats");
    }
    // Lower numbers are those of the built-in formats.
    let format = styles.descendants().filter_map(|node| number(node, "numFmtId")).fold(163, usize::max) + 1;
    let (mut own_fonts, mut codes) = (Vec::new(), Vec::new());
    let banner = format!(r#"<patternFill patternType="solid"><fgColor rgb="{}"/></patternFill>"#, banner_color());
    let own_style = |style: &PlantStyle| {
        let format = if style.code == GENERAL { 0 } else { format + number_in(&mut codes, escape(style.code)) };
        let font = font + number_in(&mut own_fonts, format!("<font>{}</font>", style.font("name")));
        let fill = fill + usize::from(style.is_banner);
        format!(
            r#"<xf numFmtId="{format}" fontId="{font}" fillId="{fill}" borderId="{border}" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>"#
        )
    };
    let own_styles: String = wanted.iter().map(own_style).collect();
    let formats = (format..).zip(codes).map(|(id, code)| format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#));
    let lists = [
        ("numFmts", formats.collect()),
        ("fonts", fonts + &own_fonts.concat()),
        ("fills", format!("{fills}{NO_FILL}<fill>{banner}</fill>")),
        ("borders", borders + "<border/>"),
        ("cellStyleXfs", parents),
        ("cellXfs", cell_styles + &own_styles),
    ];
    let names = lists.each_ref().map(|(list, _)| *list);
    edit.add_to_lists(part, &lists)?;
    edit.rewrite(part, &[], |root| without_counts(root, |list| names.contains(&list.tag_name().name())))?;
    Ok(first)
}

/// The item's place in the list, which it joins if it is new.
fn number_in(list: &mut Vec<String>, item: String) -> usize {
    list.iter().position(|listed| *listed == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

fn banner_color() -> String {
    format!("FF{}", Color::BANNER.hex())
}

/// The counts of a part's lists are optional, and would be wrong once they grow.
pub(super) fn without_counts(root: Node, grows: impl Fn(&Node) -> bool) -> String {
    let mut source = root.document().input_text().to_string();
    let attributes = root.children().rev().chain([root]).filter(grows).flat_map(|list| list.attributes().rev());
    let counts = attributes.filter(|attribute| matches!(attribute.name(), "count" | "uniqueCount"));
    counts.for_each(|attribute| source.replace_range(attribute.range(), ""));
    source
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How it shows a cell's text.
    pub construct: Method,
    /// What it is, if plants have just such a style.
    pub of_plant: Option<PlantStyle>,
    pub is_on_white: bool,
    /// It has a fill or a border, so an empty cell is printed.
    pub is_marked: bool,
    /// It has more than a white fill, so an empty cell can be seen.
    pub is_painted: bool,
    pub wraps: bool,
    pub is_turned: bool,
    pub size: f32,
}

/// By their numbers.
pub(super) struct Styles(Vec<Style>);

impl Styles {
    pub fn of(parts: &Parts, layout: &Layout) -> Result<Self> {
        let Some(styles) = parse_any(parts, &layout.styles)? else { return Ok(Self(Vec::new())) };
        let [formats, fonts, fills, borders, cell_styles] =
            ["numFmts", "fonts", "fills", "borders", "cellXfs"].map(|list| entries(styles.root_element(), list));
        let read = |entry: Node| {
            let style = all(entry, "xf").next_back().unwrap_or(entry);
            let index = |attribute| number(style, attribute).unwrap_or(0);
            let code = formats.iter().find(|format| number(**format, "numFmtId") == Some(index("numFmtId")));
            let code = code.and_then(|format| value(*format, "formatCode"));
            let code = code.or((index("numFmtId") == 0).then_some(GENERAL));
            let lines = borders.get(index("borderId")).into_iter().flat_map(|border| border.descendants());
            let has_border = lines.filter_map(|line| value(line, "style")).any(|style| style != "none");
            let (font, fill) = (fonts.get(index("fontId")).copied(), fills.get(index("fillId")).copied());
            Style::of(code, font, fill, has_border, child(style, "alignment"))
        };
        Ok(Self(cell_styles.into_iter().map(read).collect()))
    }

    pub fn get(&self, number: usize) -> Style {
        self.0.get(number).copied().unwrap_or_else(|| Style::of(None, None, None, false, None))
    }
}

impl Style {
    fn of(code: Option<&str>, font: Option<Node>, fill: Option<Node>, has_border: bool, aligned: Option<Node>) -> Self {
        let of_font = |name| font.and_then(|font| all(font, name).next());
        let fill = fill.and_then(|fill| fill.first_element_child()).filter(|fill| {
            fill.tag_name().name() != "patternFill" || value(*fill, "patternType").is_some_and(|kind| kind != "none")
        });
        let paper = fill.filter(|fill| value(*fill, "patternType") == Some("solid"));
        let paper = paper.and_then(|solid| child(solid, "fgColor"));
        let is_on_white = fill.is_none() || is_white(paper);
        let construct = match code {
            Some(code) if BLANK_FORMATS.contains(&code) => Method::BlankFormat,
            Some(WHITE_FORMAT) if is_on_white => Method::SameColor,
            _ if is_white(of_font("color")) && is_on_white => Method::SameColor,
            _ => Method::PlainText,
        };
        let is_set_as_plant = !has_border
            && font.is_some_and(|font| font.children().count() == 3)
            && of_font("name").and_then(|name| only(name, "val")) == Some("Arial")
            && aligned.is_some_and(|set| set.has_attribute("wrapText"))
            && aligned.is_some_and(|set| set.attributes().len() == 2 && value(set, "vertical") == Some("top"));
        let is_banner = paper.and_then(|color| only(color, "rgb")).is_some_and(|rgb| rgb == banner_color());
        let of_plant = || {
            let code = BLANK_FORMATS.into_iter().chain([GENERAL, WHITE_FORMAT]).find(|&known| code == Some(known))?;
            let (color, size) = (of_font("color")?, only(of_font("sz")?, "val")?);
            let ink = INKS.into_iter().find(|&[attribute, known]| only(color, attribute) == Some(known))?;
            Some(PlantStyle { code, ink, size: SIZES.into_iter().find(|&known| known == size)?, is_banner })
        };
        let is_justified =
            |axis| aligned.is_some_and(|set| matches!(value(set, axis), Some("justify" | "distributed")));
        Self {
            construct,
            of_plant: (is_set_as_plant && (is_banner || fill.is_none())).then(of_plant).flatten(),
            is_on_white,
            is_marked: has_border || fill.is_some(),
            is_painted: has_border || !is_on_white,
            wraps: aligned.is_some_and(|set| is_true(set, "wrapText"))
                || is_justified("horizontal")
                || is_justified("vertical"),
            is_turned: aligned.and_then(|set| number(set, "textRotation")).is_some_and(|angle| angle != 0),
            size: of_font("sz").and_then(|size| measure(size, "val")).unwrap_or(USUAL_SIZE),
        }
    }
}

/// An attribute that has no other beside it.
fn only<'a>(node: Node<'a, '_>, attribute: &str) -> Option<&'a str> {
    value(node, attribute).filter(|_| node.attributes().len() == 1)
}

pub(super) fn is_white(color: Option<Node>) -> bool {
    color.filter(|color| value(*color, "tint").is_none_or(|tint| tint.parse() == Ok(0.0))).is_some_and(|color| {
        value(color, "theme") == Some("0")
            || matches!(number(color, "indexed"), Some(1 | 9))
            || value(color, "rgb").is_some_and(|rgb| rgb.to_uppercase().ends_with("FFFFFF") || rgb == NEAR_WHITE[1])
    })
}
