//! Every reason why a drawing's text would not be seen.

use std::collections::BTreeMap;

use roxmltree::Node;
use undertext_kit::inspect::sight::{self, contains, overlap};
use undertext_kit::inspect::{Reason, Reasons};
use undertext_kit::xml::{is, value};
use undertext_markup::{Cascade, css};
use undertext_typeset::Color;

use super::geometry::{self, Bounds, Matrix};
use crate::canvas::Canvas;

const DEFINITIONS: [&str; 6] = ["defs", "symbol", "pattern", "marker", "mask", "clipPath"];
/// Each text is compared with each of these, so a vast drawing's later shapes are left out.
const MAX_SHAPES: usize = 5000;

struct Shape {
    /// Its byte of the source, which is its place in the order of painting.
    order: usize,
    bounds: Bounds,
    /// `None` for a picture or a gradient.
    color: Option<Color>,
    /// Whether it fills its bounds with opaque paint.
    is_solid: bool,
}

pub(super) struct Scene<'a> {
    cascade: &'a Cascade,
    canvas: Canvas,
    shapes: Vec<Shape>,
    by_id: BTreeMap<&'a str, Node<'a, 'a>>,
    /// By an id, the first element that refers to it.
    users: BTreeMap<&'a str, Node<'a, 'a>>,
}

fn is_definition(node: &Node) -> bool {
    DEFINITIONS.contains(&node.tag_name().name())
}

fn named_id(reference: &str) -> Option<&str> {
    Some(reference.split_once('#')?.1.trim_end_matches([')', '"', '\'', ' ']))
}

impl<'a> Scene<'a> {
    pub fn of(root: Node<'a, 'a>, cascade: &'a Cascade, canvas: Canvas) -> Self {
        let by_id = root.descendants().filter_map(|node| Some((value(node, "id")?, node))).collect();
        let references = root
            .descendants()
            .rev()
            .flat_map(|node| node.attributes().filter_map(move |attribute| Some((named_id(attribute.value())?, node))));
        let mut scene = Self { cascade, canvas, shapes: Vec::new(), by_id, users: references.collect() };
        scene.shapes = root.descendants().filter_map(|node| scene.shape(node)).take(MAX_SHAPES).collect();
        scene
    }

    fn style(&self, element: Node, property: &str) -> Option<&'a str> {
        self.cascade.style_at(element.range().start).filter(|_| element.is_element())?.get(property)
    }

    fn matrix(&self, element: Node) -> Matrix {
        let outwards = element.ancestors().filter(Node::is_element);
        outwards
            .fold(Matrix::IDENTITY, |inner, outer| Matrix::of(outer, self.cascade, self.canvas.view).then_inner(inner))
    }

    /// The colour of a fill or a stroke, if it is plain, and its opacity. `None` if nothing is painted.
    fn paint(&self, element: Node, [property, opacity]: [&str; 2]) -> Option<(Option<Color>, f32)> {
        let stated = self
            .style(element, property)
            .or((property == "fill").then_some("black"))
            .filter(|&paint| paint != "none")?;
        let color =
            css::color(if stated == "currentcolor" { self.style(element, "color").unwrap_or("black") } else { stated });
        let shares =
            element.ancestors().map(|outer| self.style(outer, "opacity")).chain([self.style(element, opacity)]);
        let share: f32 = shares.flatten().filter_map(css::fraction).product();
        Some((color.map(|color| Color(color.rgb)), share * color.map_or(1.0, |color| color.alpha)))
    }

    fn switched_off(&self, element: Node) -> Reasons {
        let is_for_others = |node: Node| {
            value(node, "systemLanguage")
                .is_some_and(|languages| !languages.split(',').any(|language| language.trim().starts_with("en")))
        };
        let fails = |node: Node| {
            is_for_others(node)
                || value(node, "requiredExtensions").is_some_and(|extensions| !extensions.contains("xhtml"))
        };
        let is_passed_over = |node: Node| {
            let mut earlier = node
                .prev_siblings()
                .skip(1)
                .filter(|other| other.is_element() && !is(*other, "title") && !is(*other, "desc"));
            fails(node)
                || node.parent().is_some_and(|parent| is(parent, "switch")) && earlier.any(|other| !fails(other))
        };
        Reason::NotDisplayed.when(element.ancestors().any(|outer| self.style(outer, "display") == Some("none")))
            | Reason::Invisible.when(matches!(self.style(element, "visibility"), Some("hidden" | "collapse")))
            | Reason::Alternative.when(element.ancestors().any(is_passed_over))
    }

    fn shape(&self, element: Node) -> Option<Shape> {
        let own = geometry::shape(element, self.canvas.view).filter(|_| !is(element, "foreignObject"))?;
        let (color, opacity) = self.paint(element, ["fill", "fill-opacity"])?;
        let is_drawn = self.switched_off(element).is_empty() && !element.ancestors().any(|outer| is_definition(&outer));
        let is_whole = |outer: Node| {
            ["clip-path", "mask", "filter"]
                .iter()
                .all(|name| self.style(outer, name).is_none_or(|value| value == "none"))
        };
        let (matrix, is_plain) = (self.matrix(element), !is(element, "image") && !is(element, "use"));
        (is_drawn && opacity > sight::FAINT_OPACITY).then(|| Shape {
            order: element.range().start,
            bounds: matrix.around(own),
            color: color.filter(|_| is_plain),
            is_solid: is(element, "rect")
                && color.is_some()
                && opacity == 1.0
                && matrix.is_upright()
                && element.ancestors().all(is_whole),
        })
    }

    /// For HTML in a `foreignObject`, to which its own styles give these reasons.
    pub fn of_foreign(&self, holder: Node, own: Reasons) -> Reasons {
        let Some(container) = holder.ancestors().find(|outer| is(*outer, "foreignObject")) else { return own };
        let frame = geometry::shape(container, self.canvas.view).map(|frame| self.matrix(container).around(frame));
        let is_under = |shape: &&Shape| {
            shape.order < holder.range().start && frame.is_some_and(|frame| overlap(shape.bounds, frame))
        };
        let is_on_paper = self.shapes.iter().filter(is_under).all(|shape| shape.color == Some(Color::WHITE));
        self.switched_off(container) | if is_on_paper { own } else { own.without(Reason::SameColor) }
    }

    /// For `length` characters directly inside an element of a `text`.
    pub fn reasons(&self, holder: Node, length: usize) -> Reasons {
        let mut reasons = self.switched_off(holder);
        // Using an element further out does not draw the definitions in it.
        if let Some(depth) = holder.ancestors().position(|outer| is_definition(&outer)) {
            let user = holder.ancestors().take(depth + 1).find_map(|outer| self.users.get(value(outer, "id")?));
            return reasons | user.map_or(Reason::Unused.into(), |&user| self.switched_off(user));
        }
        let paints = [["fill", "fill-opacity"], ["stroke", "stroke-opacity"]].map(|names| self.paint(holder, names));
        let shown: Vec<_> = paints.iter().flatten().filter(|(_, opacity)| *opacity > sight::FAINT_OPACITY).collect();
        if shown.is_empty() {
            reasons |= if paints.iter().all(Option::is_none) { Reason::Invisible } else { Reason::Transparent };
        }
        let size = self.cascade.style_at(holder.range().start).and_then(|style| style.font_size()).unwrap_or(16.0);
        let (matrix, Canvas { view, scale, .. }) = (self.matrix(holder), self.canvas);
        reasons |= Reason::Tiny.when(size * matrix.scale() * scale[0].min(scale[1]) <= sight::TINY_PIXELS);
        let stated = holder.ancestors().find_map(|outer| geometry::length(outer, "textLength", view));
        reasons |= Reason::Tiny.when(stated.is_some_and(|width| width < 0.5 * sight::SQUEEZED * size * length as f32));
        let Some([most, least]) =
            self.boxes(holder, size, length).map(|boxes| boxes.map(|bounds| matrix.around(bounds)))
        else {
            return reasons;
        };
        let over = self.shapes.iter().filter(|shape| shape.order > holder.range().start);
        let mut under =
            self.shapes.iter().rev().filter(|shape| shape.order < holder.range().start && overlap(shape.bounds, least));
        let blends = |&&(ink, opacity): &&(Option<Color>, f32), paper| {
            ink.is_some_and(|ink| sight::blends(sight::over(ink, opacity, paper), paper))
        };
        let is_lost_on = |paper: Option<Color>| {
            paper.is_some_and(|paper| !shown.is_empty() && shown.iter().all(|paint| blends(paint, paper)))
        };
        let ground = under.find(|shape| !is_lost_on(shape.color) || shape.is_solid && contains(shape.bounds, least));
        reasons
            | Reason::OffPage.when(!overlap(most, [view.x, view.y, view.x + view.width, view.y + view.height]))
            | Reason::Clipped.when(holder.ancestors().any(|outer| self.clips_away(outer, most)))
            | Reason::Covered.when(over.into_iter().any(|shape| shape.is_solid && contains(shape.bounds, least)))
            | Reason::SameColor.when(is_lost_on(ground.map_or(self.paper(holder), |shape| shape.color)))
    }

    fn paper(&self, holder: Node) -> Option<Color> {
        let stated = self.style(holder.document().root_element(), "background-color");
        stated.map_or(Some(Color::WHITE), |stated| {
            css::color(stated).filter(|color| color.alpha == 1.0).map(|color| Color(color.rgb))
        })
    }

    /// A box that the text stays within, and one that it fills. `None` where it follows a path.
    fn boxes(&self, holder: Node, size: f32, length: usize) -> Option<[Bounds; 2]> {
        let within_text = || holder.ancestors().take_while(|outer| !is(*outer, "g") && !is(*outer, "svg"));
        within_text().all(|outer| !is(outer, "textPath")).then_some(())?;
        let of = |name| within_text().filter_map(move |outer| geometry::length(outer, name, self.canvas.view));
        let [x, y] = [["x", "dx"], ["y", "dy"]].map(|[at, by]| of(at).next().unwrap_or(0.0) + of(by).sum::<f32>());
        let is_backwards = self.style(holder, "direction") == Some("rtl");
        let before = match self.style(holder, "text-anchor") {
            Some("middle") => 0.5,
            anchor => f32::from(u8::from((anchor == Some("end")) != is_backwards)),
        };
        let frame = |ems: f32, [above, below]: [f32; 2]| {
            let width = of("textLength").next().unwrap_or(ems * size * length as f32);
            [x - before * width, y - above * size, x + (1.0 - before) * width, y + below * size]
        };
        Some([frame(1.0, [1.0, 1.0]), frame(0.4, [0.6, 0.0])])
    }

    fn clips_away(&self, element: Node, text: Bounds) -> bool {
        // The cascade has values in lower case, so the attribute is read for the id.
        let stated = value(element, "clip-path")
            .or_else(|| value(element, "style")?.split_once("clip-path")?.1.split(';').next());
        let path = stated
            .and_then(named_id)
            .and_then(|id| self.by_id.get(id))
            .filter(|path| value(**path, "clipPathUnits") != Some("objectBoundingBox"));
        path.is_some_and(|path| {
            let mut shapes = path.children().filter(Node::is_element).map(|shape| {
                let matrix = self.matrix(element).then_inner(Matrix::of(shape, self.cascade, self.canvas.view));
                geometry::shape(shape, self.canvas.view).map(|bounds| matrix.around(bounds))
            });
            shapes.all(|bounds| {
                bounds.is_some_and(|bounds| !overlap(bounds, text) || bounds[0] == bounds[2] || bounds[1] == bounds[3])
            })
        })
    }
}
