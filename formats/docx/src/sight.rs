//! Every reason why a run would not be seen, as far as that shows without laying the document out.

use roxmltree::{Document, Node};
use undertext_kit::inspect::{Reason, Reasons, sight};
use undertext_kit::xml::{all, below, child, is, is_true, value};
use undertext_ooxml::{Fill, Scheme};

use super::look::{Context, Look};
use super::page::{EMUS_PER_POINT, sections};
use super::paint::{self, Paint};
use super::styles::{Toggle, points};

/// In points.
const LETTER: [f32; 2] = [612.0, 792.0];
const WIDEST_MARGIN: f32 = 144.0;

/// For the runs of one part.
pub(super) struct Sight<'a> {
    context: &'a Context<'a>,
    scheme: &'a Scheme,
    page_size: [f32; 2],
    is_main: bool,
    /// How many floating shapes the part has.
    shapes: usize,
}

fn fill_of(paint: Paint) -> Fill {
    if let Paint::Solid(color) = paint { Fill::Solid(color, 1.0) } else { Fill::Unknown }
}

impl<'a> Sight<'a> {
    pub fn new(context: &'a Context<'a>, scheme: &'a Scheme, main: &Document, root: Node) -> Self {
        let side = |name| {
            sections(main).filter_map(|section| points(value(child(section, "pgSz")?, name)?, 20.0)).reduce(f32::max)
        };
        let is_shape = |node: &Node| {
            is(*node, "spPr")
                || is(*node, "pict")
                    && !node
                        .parent()
                        .and_then(|run| run.parent())
                        .into_iter()
                        .chain(node.parent())
                        .any(|outer| is(outer, "Fallback"))
        };
        Self {
            page_size: [side("w").unwrap_or(LETTER[0]), side("h").unwrap_or(LETTER[1])],
            is_main: is(root.document().root_element(), "document"),
            shapes: root
                .descendants()
                .filter(is_shape)
                .filter(|shape| !shape.ancestors().any(|outer| is(outer, "inline")))
                .count(),
            context,
            scheme,
        }
    }

    pub fn reasons(&self, run: Node<'a, 'a>) -> Reasons {
        let look = self.context.look(run, Some(run).filter(|_| self.is_main));
        let formatting = &look.formatting;
        let scale = formatting.run_value("w").and_then(|scale| scale.trim_end_matches('%').parse::<f32>().ok());
        let gap = formatting.run_value("spacing").and_then(|gap| points(gap, 20.0));
        let is_tiny = look.size() <= sight::TINY_POINTS
            || scale.is_some_and(|percent| percent > 0.0 && percent <= 100.0 * sight::SQUEEZED)
            || gap.is_some_and(|gap| gap < -0.4 * look.size());
        let measure = |name, attribute| points(formatting.paragraph_value(name, attribute)?, 20.0);
        let is_flat = formatting.paragraph_value("spacing", "lineRule") == Some("exact")
            && measure("spacing", "line").is_some_and(|height| height > 0.0 && height <= sight::TINY_POINTS);
        let shifts = [measure("ind", "left"), measure("ind", "start"), measure("framePr", "x")];
        Reason::NotDisplayed.when(formatting.toggle("vanish") != Toggle::Off)
            | Reason::Tiny.when(is_tiny)
            | Reason::Clipped.when(is_flat)
            | Reason::OffPage.when(shifts.into_iter().flatten().any(|shift| shift.abs() >= self.page_size[0]))
            | self
                .ink(&look)
                .filter(|_| !look.has_marks())
                .map_or(Reasons::NONE, |ink| ink.hides_on(self.paper(&look, run)))
            | run.ancestors().map(|outer| self.of_holder(outer)).collect::<Reasons>()
    }

    /// `None` is the automatic colour, which suits its background.
    fn ink(&self, look: &Look) -> Option<Fill> {
        match look.formatting.effect("textFill").and_then(|fill| self.scheme.fill(fill)) {
            // Here `alpha` is how transparent the text is.
            Some(Fill::Solid(color, share))
                if look.formatting.effect("textFill").is_some_and(|fill| all(fill, "alpha").count() > 0) =>
            {
                Some(Fill::Solid(color, 1.0 - share))
            }
            Some(fill) => Some(fill),
            None => {
                let stated =
                    look.formatting.of_run("color").and_then(|color| self.context.page.palette.as_in_word(color));
                // The automatic colour takes no account of a highlight.
                let is_blacked_out = look.formatting.run_value("highlight") == Some("black");
                stated.or(is_blacked_out.then_some(Paint::Solid(paint::BLACK))).map(fill_of)
            }
        }
    }

    fn paper(&self, look: &Look, run: Node) -> Fill {
        let (behind, text_box) = (look.backdrop(), run.ancestors().find(|outer| is(*outer, "txbxContent")));
        let is_alone = self.shapes <= usize::from(text_box.is_some());
        let page = if is_alone { fill_of(self.context.page.paper) } else { Fill::Unknown };
        match text_box {
            Some(content) if behind == Paint::Unknown => self.shape_fill(content).over(page),
            _ if !self.is_main && behind == look.paper() && !run.ancestors().any(|outer| is(outer, "comment")) => page,
            _ => fill_of(behind),
        }
    }

    fn shape_fill(&self, content: Node) -> Fill {
        let Some(shape) = content.parent().and_then(|text_box| text_box.parent()) else { return Fill::Unknown };
        match (child(shape, "spPr"), value(shape, "filled"), value(shape, "fillcolor")) {
            (Some(properties), ..) => self.scheme.fill(properties).unwrap_or(if child(shape, "style").is_some() {
                Fill::Unknown
            } else {
                Fill::None
            }),
            (_, Some("f" | "false"), _) => Fill::None,
            (.., None | Some("white")) => Fill::PAPER,
            (.., Some(stated)) => {
                stated.get(1..7).and_then(paint::color).map_or(Fill::Unknown, |color| Fill::Solid(color, 1.0))
            }
        }
    }

    /// What a floating shape or a table's row does to the text in it.
    fn of_holder(&self, holder: Node) -> Reasons {
        match holder.tag_name().name() {
            "anchor" | "inline" => {
                let side = |axis: usize| points(value(child(holder, "extent")?, ["cx", "cy"][axis])?, EMUS_PER_POINT);
                let is_off = |axis: usize| {
                    let position = child(holder, ["positionH", "positionV"][axis])?;
                    let start = points(child(position, "posOffset")?.text()?, EMUS_PER_POINT)?;
                    let origin = if value(position, "relativeFrom") == Some("page") {
                        0.0
                    } else {
                        [WIDEST_MARGIN, self.page_size[1]][axis]
                    };
                    Some(start >= self.page_size[axis] || origin + start + side(axis)? <= 0.0)
                };
                let is_fixed = || all(holder, "spAutoFit").next().is_none();
                Reason::NotDisplayed.when(child(holder, "docPr").is_some_and(|traits| is_true(traits, "hidden")))
                    | Reason::OffPage.when((0..2).any(|axis| is_off(axis) == Some(true)))
                    | Reason::Clipped.when(
                        (0..2).any(|axis| side(axis).is_some_and(|side| side <= sight::TINY_POINTS)) && is_fixed(),
                    )
            }
            "shape" | "rect" => {
                let rules =
                    || value(holder, "style").unwrap_or_default().split(';').filter_map(|rule| rule.split_once(':'));
                let rule =
                    |name: &str| rules().find(|(property, _)| property.trim() == name).map(|(_, rule)| rule.trim());
                let is_off = |axis: usize| {
                    let start = rule(["margin-left", "margin-top"][axis]).and_then(|start| points(start, 1.0));
                    start.is_some_and(|start| start.abs() >= self.page_size[axis])
                };
                Reason::NotDisplayed.when(rule("visibility") == Some("hidden"))
                    | Reason::OffPage.when((0..2).any(is_off))
            }
            "tc" => Reason::Covered
                .when(below(holder, &["tcPr", "vMerge"]).is_some_and(|merge| value(merge, "val") != Some("restart"))),
            "tr" => {
                let height =
                    below(holder, &["trPr", "trHeight"]).filter(|height| value(*height, "hRule") == Some("exact"));
                let height = height.and_then(|height| points(value(height, "val")?, 20.0));
                Reason::Clipped.when(height.is_some_and(|height| height > 0.0 && height <= sight::TINY_POINTS))
            }
            _ => Reasons::NONE,
        }
    }
}
