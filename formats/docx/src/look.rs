//! How a run looks in its own paragraph, styles and page.

use std::fmt::{self, Debug};

use roxmltree::Node;
use undertext_kit::xml::{all, below, child, is, value};
use undertext_typeset::Color;

use super::page::Page;
use super::paint::{self, Paint};
use super::styles::{Formatting, Styles, Toggle, is_on, points};
use super::techniques::Method;

/// In points.
const MAX_TINY_SIZE: f32 = 2.0;
const LEAST_LEGIBLE_SIZE: f32 = 4.5;
const MAX_INDENTS: f32 = 288.0;
const MAX_OUTDENT: f32 = 72.0;
/// Of 255.
const LEAST_CONTRAST: u8 = 64;
/// Nobody sees text whose channels are all within this of its background's.
pub(super) const NEAR: u8 = 3;
const SYMBOL_FONTS: [&str; 3] = ["Symbol", "Wingdings", "Webdings"];

/// What the reader makes of a text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Construct {
    Placed(Method),
    /// It has all but exactly its background's colour.
    NearColor,
    /// It is neither surely hidden nor surely legible, for this reason.
    Doubtful(&'static str),
}

impl Debug for Construct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Placed(method) => method.fmt(f),
            Self::NearColor => f.write_str("NearColor"),
            Self::Doubtful(reason) => f.write_str(reason),
        }
    }
}

pub(super) const PLAIN: Construct = Construct::Placed(Method::PlainText);

/// What decides how a run looks, beside its own markup.
pub(super) struct Context<'a> {
    pub styles: Styles<'a>,
    pub page: &'a Page,
}

impl<'a> Context<'a> {
    /// `at` is the node of the main part that puts the run on a page: itself, or its note's reference.
    pub fn look(&'a self, run: Node<'a, 'a>, at: Option<Node<'a, 'a>>) -> Look<'a> {
        let paragraph = run.ancestors().find(|node| is(*node, "p"));
        Look { context: self, formatting: self.styles.formatting(paragraph, child(run, "rPr")), paragraph, at }
    }

    /// That of a new run in `paragraph`, or in a new paragraph.
    pub fn look_in(&'a self, paragraph: Option<Node<'a, 'a>>) -> Look<'a> {
        Look { context: self, formatting: self.styles.formatting(paragraph, None), paragraph, at: paragraph }
    }
}

pub(super) struct Look<'a> {
    context: &'a Context<'a>,
    pub formatting: Formatting<'a>,
    paragraph: Option<Node<'a, 'a>>,
    at: Option<Node<'a, 'a>>,
}

impl Look<'_> {
    pub fn construct(&self) -> Construct {
        let (ink, backdrop) = (self.ink(), self.backdrop());
        let doubt = match (self.formatting.toggle("vanish"), ink, backdrop) {
            (Toggle::Own, ..) => return Construct::Placed(Method::Vanish),
            (Toggle::Inherited, ..) => return Construct::Placed(Method::HiddenStyle),
            (Toggle::Disputed, ..) => Some("text that two hidden styles may show"),
            _ if self.blends(0) => return Construct::Placed(Method::SameColor),
            _ if self.blends(NEAR) => return Construct::NearColor,
            _ if self.size() <= MAX_TINY_SIZE => return Construct::Placed(Method::Tiny),
            (_, Some(Paint::Unknown), _) => Some("text whose colour cannot be known"),
            (.., Paint::Unknown) => Some("text whose background cannot be known"),
            (_, Some(Paint::Solid(ink)), Paint::Solid(back)) if ink.luma().abs_diff(back.luma()) < LEAST_CONTRAST => {
                Some("text in nearly its background's colour")
            }
            _ => self.distortion(),
        };
        doubt.map_or(PLAIN, Construct::Doubtful)
    }

    /// Whether all that is drawn is within so many levels of its background in each channel.
    pub fn blends(&self, levels: u8) -> bool {
        let Some(Paint::Solid(ink)) = self.ink() else { return false };
        let is_near = |back: Color| ink.0.iter().zip(back.0).all(|(ink, back)| ink.abs_diff(back) <= levels);
        matches!(self.backdrop(), Paint::Solid(back) if is_near(back)) && !self.has_marks()
    }

    /// Why the text may be illegible in any colour.
    pub fn distortion(&self) -> Option<&'static str> {
        let Self { formatting, .. } = self;
        let length = |name, per_point| formatting.run_value(name).and_then(|length| points(length, per_point));
        let scale = formatting.run_value("w").and_then(|scale| scale.trim_end_matches('%').parse::<f32>().ok());
        let font = formatting.of_run("rFonts").and_then(|fonts| value(fonts, "ascii")).unwrap_or_default();
        let is_squeezed = scale.is_some_and(|percent| percent < 50.0)
            || length("spacing", 20.0).is_some_and(|gap| gap < -0.2 * self.size())
            || length("position", 2.0).is_some_and(|rise| rise.abs() > self.size())
            || formatting.of_run("fitText").is_some();
        if formatting.toggle("vanish") != Toggle::Off {
            Some("text that a style hides")
        } else if self.size() < LEAST_LEGIBLE_SIZE || is_squeezed || self.is_cramped() {
            Some("text that is too small or too cramped to read")
        } else if SYMBOL_FONTS.iter().any(|symbols| font.starts_with(symbols)) {
            Some("text in a font of symbols")
        } else if self.at.is_some_and(|at| self.context.page.has_large_shape(at.range().start, true)) {
            Some("text that a shape may cover")
        } else {
            None
        }
    }

    /// Whether the paragraph leaves its lines too little room.
    pub fn is_cramped(&self) -> bool {
        let length = |name, attribute| points(self.formatting.paragraph_value(name, attribute)?, 20.0);
        let least_line = match self.formatting.paragraph_value("spacing", "lineRule") {
            Some("exact") => 0.7 * self.size(),
            Some("atLeast") => 0.0,
            // Single spacing is stated as twelve points.
            _ => 0.6 * 12.0,
        };
        let [start, end] = [["left", "start"], ["right", "end"]]
            .map(|names| names.into_iter().find_map(|name| length("ind", name)).unwrap_or(0.0));
        length("spacing", "line").is_some_and(|line| line != 0.0 && line.abs() < least_line)
            || start + end > MAX_INDENTS
            || (start - length("ind", "hanging").unwrap_or(0.0)).min(end) < -MAX_OUTDENT
            || self.is_in_fixed_frame()
    }

    pub fn is_in_fixed_frame(&self) -> bool {
        self.formatting.paragraph_value("framePr", "hRule") == Some("exact")
    }

    /// Whether a plant can do without overriding what it inherits.
    pub fn is_ordinary(&self) -> bool {
        let Self { formatting, context, .. } = self;
        let layout = ["shd", "pBdr", "numPr", "framePr", "pageBreakBefore"];
        context.page.is_bare()
            && self.construct() == PLAIN
            && !self.has_marks()
            && formatting.effect("textFill").is_none()
            && ["highlight", "shd", "u", "strike", "dstrike"].iter().all(|name| formatting.of_run(name).is_none())
            && layout.iter().all(|name| formatting.of_paragraph(name).is_none())
    }

    /// Whether the paragraph would draw or move something even with no text in it.
    pub fn shows_when_empty(&self) -> bool {
        self.is_decorated()
            || is_on(self.formatting.of_paragraph("pageBreakBefore"))
            || ["numPr", "framePr"].iter().any(|name| self.formatting.of_paragraph(name).is_some())
    }

    pub fn size(&self) -> f32 {
        self.formatting.run_value("sz").and_then(|size| points(size, 2.0)).unwrap_or(10.0)
    }

    /// Whether anything is drawn with the text in another colour than its own.
    pub fn has_marks(&self) -> bool {
        let Self { formatting, .. } = self;
        let is_drawn = |name| formatting.run_value(name).is_some_and(|kind| !matches!(kind, "none" | "nil"));
        let line_color = formatting.of_run("u").and_then(|line| value(line, "color"));
        let effects = ["glow", "shadow", "textOutline", "props3d"].map(|name| formatting.effect(name));
        let has_color = |effect: Node| effect.descendants().any(|node| node.tag_name().name().ends_with("Clr"));
        ["outline", "shadow", "emboss", "imprint"].iter().any(|name| formatting.toggle(name) != Toggle::Off)
            || ["bdr", "effect", "em"].into_iter().any(is_drawn)
            || (is_drawn("u") && line_color.is_some_and(|color| color != "auto"))
            || effects.into_iter().flatten().any(has_color)
    }

    /// `None` is the automatic colour, which suits its background.
    fn ink(&self) -> Option<Paint> {
        let Some(fill) = self.formatting.effect("textFill") else {
            return self.context.page.palette.paint(self.formatting.of_run("color")?, "val");
        };
        let solid = below(fill, &["solidFill", "srgbClr"]).filter(|color| color.first_element_child().is_none());
        Some(solid.and_then(|solid| paint::color(value(solid, "val")?)).map_or(Paint::Unknown, Paint::Solid))
    }

    pub fn paragraph_shading(&self) -> Option<Paint> {
        self.context.page.palette.shading(self.formatting.of_paragraph("shd")?)
    }

    /// Whether the paragraph has a shading or a border. LibreOffice draws both behind a frame that hangs from it.
    pub fn is_decorated(&self) -> bool {
        let mut borders = self.formatting.of_paragraph("pBdr").into_iter().flat_map(|sides| sides.children());
        self.paragraph_shading().is_some_and(|shading| shading != self.paper())
            || borders.any(|side| value(side, "val").is_some_and(|kind| !matches!(kind, "none" | "nil")))
    }

    pub fn backdrop(&self) -> Paint {
        (self.formatting.run_value("highlight").and_then(paint::highlight))
            .or_else(|| self.context.page.palette.shading(self.formatting.of_run("shd")?))
            .or_else(|| self.paragraph_shading())
            .or_else(|| self.paragraph?.ancestors().find_map(|holder| self.fill_of(holder)))
            .unwrap_or_else(|| self.paper())
    }

    /// What a cell, a table or a text box paints behind its paragraphs.
    fn fill_of(&self, holder: Node) -> Option<Paint> {
        let Context { styles, page } = self.context;
        let shading = |properties| page.palette.shading(below(holder, &[properties, "shd"])?);
        match holder.tag_name().name() {
            "txbxContent" => Some(Paint::Unknown),
            "tc" => shading("tcPr"),
            "tbl" => shading("tblPr").or_else(|| {
                // A table's style shades some of its rows and columns, and not others.
                let chain = styles.chain("table", below(holder, &["tblPr", "tblStyle"]));
                let mut fills = chain.flat_map(|style| all(style, "shd")).filter_map(|shd| page.palette.shading(shd));
                fills.any(|fill| fill != page.paper).then_some(Paint::Unknown)
            }),
            _ => None,
        }
    }

    /// What lies behind the paragraph. A text that is on no page, such as a comment, is shown on white.
    pub fn paper(&self) -> Paint {
        let (Some(at), page) = (self.at, self.context.page) else { return Paint::Solid(Color::WHITE) };
        let own = at.ancestors().find(|node| is(*node, "p"));
        let mut near = own.into_iter().chain(own.and_then(|own| own.prev_sibling_element()));
        let is_on_shape = near.any(|near| page.has_shape_behind(near)) || page.has_large_shape(at.range().start, false);
        if is_on_shape { Paint::Unknown } else { page.paper }
    }
}
