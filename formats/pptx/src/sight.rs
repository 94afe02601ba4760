//! Every reason why an audience would not see a run of a slide, given its layout and its master.

use roxmltree::Node;
use undertext_kit::inspect::sight::{self, contains, overlap};
use undertext_kit::inspect::{Reason, Reasons};
use undertext_kit::xml::{all, below, child, is, is_true, value};
use undertext_ooxml::{Fill, Scheme, share};
use undertext_typeset::Color;

/// Each run is compared with each of these, so a vast slide's later shapes are left out.
const MAX_SHAPES: usize = 2000;

/// Its left, top, right and bottom, in English metric units.
type Frame = [f64; 4];

struct Shape<'a> {
    node: Node<'a, 'a>,
    frame: Frame,
    fill: Fill,
    /// Whether it fills its frame with opaque paint.
    is_solid: bool,
}

pub(super) struct Sight<'a> {
    /// The roots of the slide, its layout and its master.
    stack: &'a [Node<'a, 'a>],
    scheme: &'a Scheme,
    size: [i64; 2],
    /// Those that are drawn, from the lowest up.
    shapes: Vec<Shape<'a>>,
}

pub(super) fn is_shape(node: &Node) -> bool {
    matches!(node.tag_name().name(), "sp" | "pic" | "graphicFrame")
}

/// The `ph` of a shape that is a placeholder.
pub(super) fn placeholder<'a>(shape: Node<'a, 'a>) -> Option<Node<'a, 'a>> {
    below(shape.first_element_child().filter(|_| is_shape(&shape))?, &["nvPr", "ph"])
}

/// The kind of a master's placeholder from which this one inherits.
pub(super) fn kind<'a>(role: Node<'a, 'a>) -> &'a str {
    match value(role, "type") {
        Some("title" | "ctrTitle") => "title",
        Some(kind @ ("dt" | "ftr" | "sldNum")) => kind,
        _ => "body",
    }
}

/// The shape, and the placeholders from which it inherits.
pub(super) fn lineage<'a>(stack: &[Node<'a, 'a>], shape: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let Some(own) = placeholder(shape) else { return vec![shape] };
    let inherited = stack[1..].iter().filter_map(|root| {
        let offered = || root.descendants().filter_map(|other| Some((other, placeholder(other)?)));
        let by_index = offered().find(|&(_, role)| is(*root, "sldLayout") && value(role, "idx") == value(own, "idx"));
        by_index.or_else(|| offered().find(|&(_, role)| kind(role) == kind(own))).map(|(other, _)| other)
    });
    [shape].into_iter().chain(inherited).collect()
}

fn is_switched_off(node: Node) -> bool {
    let traits = |outer: Node<'_, '_>| {
        outer
            .first_element_child()
            .and_then(|first| child(first, "cNvPr"))
            .is_some_and(|traits| is_true(traits, "hidden"))
    };
    node.ancestors().any(traits)
}

fn pair(transform: Node, element: &str, names: [&str; 2]) -> Option<[f64; 2]> {
    let [first, second] = names.map(|name| value(child(transform, element)?, name)?.parse().ok());
    Some([first?, second?])
}

pub(super) fn frame<'a>(stack: &[Node<'a, 'a>], shape: Node<'a, 'a>) -> Option<Frame> {
    let transform =
        lineage(stack, shape).into_iter().find_map(|each| below(each, &["spPr", "xfrm"]).or(child(each, "xfrm")))?;
    let (start, size) = (pair(transform, "off", ["x", "y"])?, pair(transform, "ext", ["cx", "cy"])?);
    let mut frame = [start[0], start[1], start[0] + size[0], start[1] + size[1]];
    for group in
        shape.ancestors().filter(|outer| is(*outer, "grpSp")).filter_map(|group| below(group, &["grpSpPr", "xfrm"]))
    {
        let [start, inner_start] = ["off", "chOff"].map(|name| pair(group, name, ["x", "y"]).unwrap_or_default());
        let [size, inner_size] = ["ext", "chExt"].map(|name| pair(group, name, ["cx", "cy"]).unwrap_or_default());
        let scale = |axis: usize| if inner_size[axis] > 0.0 { size[axis] / inner_size[axis] } else { 1.0 };
        frame = [0, 1, 2, 3].map(|edge| start[edge % 2] + (frame[edge] - inner_start[edge % 2]) * scale(edge % 2));
    }
    Some(frame)
}

impl<'a> Sight<'a> {
    /// `is_opaque` says whether the picture that a `blip` of the slide names has no clear parts.
    pub fn new(
        stack: &'a [Node<'a, 'a>],
        scheme: &'a Scheme,
        size: [i64; 2],
        is_opaque: impl Fn(Node) -> bool,
    ) -> Self {
        let mut sight = Self { stack, scheme, size, shapes: Vec::new() };
        let own = stack.iter().enumerate().rev().flat_map(|(level, root)| {
            root.descendants().filter(is_shape).filter(move |&shape| level == 0 || placeholder(shape).is_none())
        });
        let drawn = own.filter(|&shape| !is_switched_off(shape)).take(MAX_SHAPES);
        sight.shapes = drawn.filter_map(|shape| sight.shape(shape, &is_opaque)).collect();
        sight
    }

    fn shape(&self, node: Node<'a, 'a>, is_opaque: impl Fn(Node) -> bool) -> Option<Shape<'a>> {
        let stated = lineage(self.stack, node).into_iter().find_map(|each| self.scheme.fill(child(each, "spPr")?));
        let styled = below(node, &["style", "fillRef"]).filter(|fill| value(*fill, "idx") != Some("0"));
        let fill = match is(node, "sp") {
            true => stated.or(styled.map(|fill| self.scheme.color(fill))).unwrap_or(Fill::None),
            false => Fill::Unknown,
        };
        let outline = below(node, &["spPr", "prstGeom"]).and_then(|outline| value(outline, "prst"));
        let is_upright = below(node, &["spPr", "xfrm"])
            .and_then(|transform| value(transform, "rot"))
            .is_none_or(|angle| angle == "0");
        let picture = below(node, &["blipFill", "blip"]).filter(|blip| all(*blip, "alphaModFix").next().is_none());
        let is_own = node.document().root_element() == self.stack[0];
        let is_solid = (matches!(fill, Fill::Solid(_, 1.0)) || is_own && picture.is_some_and(is_opaque))
            && matches!(outline, Some("rect" | "roundRect"))
            && is_upright;
        Some(Shape { node, frame: frame(self.stack, node)?, fill, is_solid })
    }

    fn background(&self) -> Fill {
        let stated = self.stack.iter().find_map(|root| below(*root, &["cSld", "bg"])?.first_element_child());
        let fill = stated.map_or(Fill::PAPER, |stated| match value(stated, "idx") {
            None => self.scheme.fill(stated).unwrap_or(Fill::None),
            // A theme's later backgrounds are gradients and pictures.
            Some("1001") => self.scheme.color(stated),
            Some(_) => Fill::Unknown,
        });
        fill.over(Fill::PAPER)
    }

    /// The run's properties, and then those that it inherits.
    fn properties(&self, run: Node<'a, 'a>, shape: Node<'a, 'a>) -> [Vec<Node<'a, 'a>>; 2] {
        let depth = run.parent().and_then(|paragraph| value(child(paragraph, "pPr")?, "lvl")?.parse::<u8>().ok());
        let level = format!("lvl{}pPr", u16::from(depth.unwrap_or(0)) + 1);
        let mut lists =
            lineage(self.stack, shape).into_iter().map(|each| below(each, &["txBody", "lstStyle", &level, "defRPr"]));
        let of_paragraph = run.parent().and_then(|paragraph| below(paragraph, &["pPr", "defRPr"]));
        let own = child(run, "rPr").into_iter().chain(of_paragraph).chain(lists.next().flatten()).collect();
        let style = match placeholder(shape).map(kind) {
            Some("title") => "titleStyle",
            Some("body") => "bodyStyle",
            _ => "otherStyle",
        };
        let of_master = self.stack.last().and_then(|master| below(*master, &["txStyles", style, &level, "defRPr"]));
        [own, lists.flatten().chain(of_master).collect()]
    }

    pub fn reasons(&self, run: Node<'a, 'a>) -> Reasons {
        let fallback = Reason::Alternative.when(run.ancestors().any(|outer| is(outer, "Fallback")));
        let Some(shape) = run.ancestors().find(is_shape) else { return fallback };
        let [own, inherited] = self.properties(run, shape);
        let fill_in = |lists: &[Node]| lists.iter().find_map(|properties| self.scheme.fill(*properties));
        let styled =
            below(shape, &["style", "fontRef"]).filter(|font| font.has_children()).map(|font| self.scheme.color(font));
        let usual = Fill::Solid(self.scheme.named("tx1").unwrap_or(Color::of(0)), 1.0);
        let cell = run.ancestors().find(|outer| is(*outer, "tc"));
        // A table's style may colour its text.
        let ink = fill_in(&own).or(cell.map(|_| Fill::Unknown)).or(styled).or(fill_in(&inherited)).unwrap_or(usual);
        let all_lists = || own.iter().chain(&inherited);
        let size =
            all_lists().find_map(|properties| value(*properties, "sz")?.parse::<f32>().ok()).unwrap_or(1800.0) / 100.0;
        let fit = below(shape, &["txBody", "bodyPr", "normAutofit"]);
        let shrunk = fit.and_then(|fit| share(value(fit, "fontScale")?)).unwrap_or(1.0);
        let is_outlined = all_lists().any(|properties| below(*properties, &["ln", "solidFill"]).is_some());

        let place = self.shapes.iter().position(|other| other.node == shape);
        let frame = place.map(|place| self.shapes[place].frame).or_else(|| frame(self.stack, shape));
        let highlight =
            own.iter().find_map(|properties| child(*properties, "highlight")).map(|color| self.scheme.color(color));
        let own_fill = match cell {
            Some(cell) => {
                child(cell, "tcPr").and_then(|properties| self.scheme.fill(properties)).unwrap_or(Fill::Unknown)
            }
            None => place.map_or(Fill::None, |place| self.shapes[place].fill),
        };
        let (under, over) = self.shapes.split_at(place.unwrap_or(self.shapes.len()));
        let ground = frame.map_or(Fill::Unknown, |frame| {
            under.iter().filter(|other| overlap(other.frame, frame)).fold(self.background(), |below, other| match other
                .fill
            {
                _ if other.is_solid && contains(other.frame, frame) => other.fill,
                // Text shows on a part of its frame unless it is lost on every part.
                Fill::None => below,
                fill if ink.hides_on(fill.over(below)).is_empty() || ink.hides_on(below).is_empty() => Fill::Unknown,
                _ => below,
            })
        });
        let paper = highlight.unwrap_or(own_fill).over(ground);
        let slide = [0.0, 0.0, self.size[0] as f64, self.size[1] as f64];
        // A frame without size still shows its text.
        let is_off = |frame: Frame| {
            !overlap([frame[0], frame[1], frame[2].max(frame[0] + 1.0), frame[3].max(frame[1] + 1.0)], slide)
        };
        let covers = |other: &Shape| other.is_solid && frame.is_some_and(|frame| contains(other.frame, frame));
        fallback
            | Reason::NotDisplayed.when(is_switched_off(shape))
            | Reason::OffPage.when(frame.is_some_and(is_off))
            | Reason::Covered.when(over.iter().skip(1).any(covers))
            | Reason::Tiny.when(size * shrunk <= sight::TINY_POINTS)
            | if is_outlined { Reasons::NONE } else { ink.hides_on(paper) }
    }
}
