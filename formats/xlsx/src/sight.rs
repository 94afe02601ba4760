//! Every reason why a cell's style would keep its text from being seen.

use roxmltree::{Document, Node};
use undertext_kit::inspect::{Reason, Reasons, sight};
use undertext_kit::xml::{all, child, value};
use undertext_ooxml::{Fill, Scheme, hexadecimal};
use undertext_typeset::Color;

use super::layout::{measure, number};
use super::styles::entries;

/// By the numbers that a `theme` attribute gives.
const THEME: [&str; 12] =
    ["lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"];
/// The old palette starts with these, twice.
const INDEXED: [u32; 8] = [0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF];
const BLACK: Fill = Fill::Solid(Color::of(0), 1.0);

struct Look<'a> {
    font: Option<Node<'a, 'a>>,
    paper: Fill,
    /// For positive numbers, negative ones, zero and text.
    format: Vec<&'a str>,
}

/// The cell styles, by their numbers.
pub(super) struct Looks<'a> {
    looks: Vec<Look<'a>>,
    scheme: Scheme,
}

impl<'a> Looks<'a> {
    pub fn of(styles: Option<&'a Document>, scheme: Scheme) -> Self {
        let mut all_looks = Self { looks: Vec::new(), scheme };
        let Some(root) = styles.map(Document::root_element) else { return all_looks };
        let [formats, fonts, fills, cell_styles] =
            ["numFmts", "fonts", "fills", "cellXfs"].map(|list| entries(root, list));
        let look = |entry: Node| {
            let style = all(entry, "xf").next_back().unwrap_or(entry);
            let index = |attribute| number(style, attribute).unwrap_or(0);
            let format = formats.iter().find(|format| number(**format, "numFmtId") == Some(index("numFmtId")));
            let fill = fills.get(index("fillId")).and_then(|fill| fill.first_element_child());
            let paper =
                match fill.map(|fill| (fill.tag_name().name(), value(fill, "patternType"), child(fill, "fgColor"))) {
                    None | Some(("patternFill", None | Some("none"), _)) => Fill::PAPER,
                    Some((_, Some("solid"), Some(color))) => all_looks.color(color),
                    _ => Fill::Unknown,
                };
            let format = format.and_then(|format| value(*format, "formatCode")).map(|code| code.split(';').collect());
            Look { font: fonts.get(index("fontId")).copied(), paper, format: format.unwrap_or_default() }
        };
        all_looks.looks = cell_styles.into_iter().map(look).collect();
        all_looks
    }

    fn color(&self, stated: Node) -> Fill {
        let themed = || self.scheme.named(THEME.get(number(stated, "theme")?)?);
        let indexed =
            || number(stated, "indexed").filter(|&index| index < 16).map(|index| Color::of(INDEXED[index % 8]));
        let tint = value(stated, "tint").and_then(|tint| tint.parse::<f32>().ok()).unwrap_or(0.0);
        let color = value(stated, "rgb").and_then(hexadecimal).or_else(themed).or_else(indexed);
        let towards = if tint > 0.0 { Color::WHITE } else { Color::of(0) };
        color.map_or(Fill::Unknown, |color| Fill::Solid(sight::over(towards, tint.abs(), color), 1.0))
    }

    /// `own_font` is a run's, and `number` is the cell's value unless that is text.
    pub fn reasons(&self, style: usize, own_font: Option<Node>, number: Option<f64>) -> Reasons {
        let Some(Look { font, paper, format }) = self.looks.get(style) else { return Reasons::NONE };
        let section = match number {
            Some(number) if number < 0.0 => format.get(1).or(format.first()),
            Some(0.0) => format.get(2).or(format.first()),
            Some(_) => format.first(),
            None => format.get(3).or(format.last().filter(|last| last.contains('@'))),
        };
        let is_blank = section.is_some_and(|section| {
            number.map_or(!section.contains('@'), |_| section.trim_matches(['"', ' ']).is_empty())
        });
        let is_whitened = section.is_some_and(|section| section.to_ascii_lowercase().contains("[white]"));
        let font = own_font.or(*font);
        let ink = font.and_then(|font| all(font, "color").next()).map_or(BLACK, |color| self.color(color));
        let size = font.and_then(|font| measure(all(font, "sz").next()?, "val"));
        Reason::BlankFormat.when(is_blank)
            | Reason::Tiny.when(size.is_some_and(|size| size <= sight::TINY_POINTS))
            | if is_whitened { Fill::PAPER } else { ink }.hides_on(*paper)
    }
}
