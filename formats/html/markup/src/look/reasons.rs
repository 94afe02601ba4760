//! Every reason why a person would not see a text, judged from the file alone in one window.

use undertext_kit::inspect::{Reason, Reasons, sight};
use undertext_typeset::Color;

use super::scene::{Beneath, Scene};
use super::{Chain, Link};
use crate::construct::Construct;
use crate::css::selector::Pseudo;
use crate::css::shorthand::is_among;
use crate::css::value::{parts, quantity};
use crate::css::{Rgba, color, fraction, pixels};

const INLINE: &str = "a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr q rb ruby s samp \
    small span strike strong sub sup time tspan tt u var wbr";

pub(super) fn blends(ink: Rgba, paper: Rgba) -> bool {
    sight::blends(Color(ink.over(paper).rgb), Color(paper.rgb))
}

/// The arguments of each use of a function, such as `scale`, in a list of them.
pub(super) fn arguments<'a>(list: &'a str, function: &str) -> impl Iterator<Item = Vec<&'a str>> {
    parts(list)
        .into_iter()
        .filter_map(move |part| Some(parts(part.strip_prefix(function)?.strip_prefix('(')?.strip_suffix(')')?)))
}

impl Link<'_> {
    /// Sizes, clipping by overflow and transforms do nothing to such an element.
    pub(super) fn is_inline(&self) -> bool {
        let is_so = self.style.get("display").map_or(is_among(self.element.name(), INLINE), |kind| kind == "inline");
        is_so && !self.is_out_of_flow() && !self.departs("float", "none")
    }

    pub(super) fn opacity(&self) -> f32 {
        let filters = arguments(self.style.get("filter").unwrap_or_default(), "opacity").flatten();
        let masks = ["mask", "mask-image"].into_iter().filter_map(|name| Some(color(self.style.get(name)?)?.alpha));
        let shares = self.style.get("opacity").into_iter().chain(filters).filter_map(fraction).chain(masks);
        shares.filter(|_| !self.is("display", "contents")).product()
    }

    /// By how much it shrinks its content in the direction in which it does so most.
    fn scale(&self) -> f32 {
        let value = |property| self.style.get(property).unwrap_or_default();
        let least = |factors: Vec<&str>| {
            factors
                .into_iter()
                .filter_map(|factor| match quantity(factor)? {
                    (percent, "%") => Some(percent.abs() / 100.0),
                    (factor, _) => Some(factor.abs()),
                })
                .reduce(f32::min)
        };
        let steps = ["scale", "scalex", "scaley"].into_iter().flat_map(|name| arguments(value("transform"), name));
        let transformed: f32 =
            steps.chain([parts(value("scale"))]).filter(|_| !self.is_inline()).filter_map(least).product();
        let turns = ["rotatex", "rotatey"].into_iter().flat_map(|name| arguments(value("transform"), name)).flatten();
        let turns = turns.filter_map(|angle| angle.strip_suffix("deg")?.parse::<f32>().ok());
        let matrices = arguments(value("transform"), "matrix").filter_map(|numbers| {
            let [a, b, c, d] = numbers.first_chunk()?.map(|number| number.parse::<f32>().ok());
            Some((a? * d? - b? * c?).abs().sqrt())
        });
        let others = turns.map(|degrees| libm::cosf(degrees.to_radians()).abs()).chain(matrices);
        transformed
            * others.filter(|_| !self.is_inline()).product::<f32>()
            * least(parts(value("zoom"))).filter(|&zoom| zoom > 0.0).unwrap_or(1.0)
    }

    /// Whether its `clip` or `clip-path` leaves nothing.
    fn is_cut_away(&self) -> bool {
        let shape = |property, name| arguments(self.style.get(property).unwrap_or_default(), name).next();
        let percent = |value: &str| quantity(value).filter(|&(_, unit)| unit == "%").map_or(0.0, |(share, _)| share);
        let is_empty_inset = shape("clip-path", "inset").is_some_and(|sides| {
            let side = |index: usize| {
                sides.get(index).or(sides.get(index % 2)).or(sides.first()).map_or(0.0, |side| percent(side))
            };
            side(0) + side(2) >= 100.0 || side(1) + side(3) >= 100.0
        });
        let is_flat_polygon = shape("clip-path", "polygon").is_some_and(|numbers| {
            let axis = |first| numbers.iter().skip(first).step_by(2).map(|number| quantity(number).map(|(at, _)| at));
            (0..2).any(|first| axis(first).all(|at| at.is_some() && Some(at) == axis(first).next()))
        });
        let is_point = shape("clip-path", "circle")
            .is_some_and(|circle| circle.first().and_then(|radius| pixels(radius)) == Some(0.0));
        let is_empty_rectangle = shape("clip", "rect").filter(|_| self.is_out_of_flow()).is_some_and(|edges| {
            let spans = |start: usize, end: usize| Some(pixels(edges.get(end)?)? - pixels(edges.get(start)?)?);
            [spans(0, 2), spans(3, 1)].into_iter().flatten().any(|span| span <= 1.0)
        });
        let has_no_lines = self.length("line-height") == Some(0.0)
            && self.clips()
            && !self.is_inline()
            && !["height", "min-height", "padding-top"].iter().any(|name| self.departs(name, "0 auto"));
        has_no_lines || is_empty_inset || is_flat_polygon || is_point || is_empty_rectangle
    }
}

impl Chain<'_> {
    /// Those that hide the holder with all that it paints, wherever it lies.
    pub(super) fn switched_off(&self) -> Reasons {
        let named = self.ways().into_iter().filter_map(|way| {
            let link = self.links[way.depth];
            Some(match way.construct {
                Construct::DisplayNone => Reason::NotDisplayed,
                Construct::Invisible => Reason::Invisible,
                Construct::Offscreen if way.property != "text-indent" => Reason::OffPage,
                Construct::OnePixel | Construct::ScreenReaderText
                    if way.property == "overflow-y" && self.is_squeezed(way.depth) =>
                {
                    Reason::Clipped
                }
                Construct::Folded if is_among(link.element.name(), "audio video canvas") => Reason::Alternative,
                Construct::Folded if link.is("content-visibility", "hidden") => Reason::NotDisplayed,
                Construct::Folded => Reason::Folded,
                _ => return None,
            })
        });
        named.collect::<Reasons>()
            | Reason::Transparent.when(self.opacity() <= sight::FAINT_OPACITY)
            | Reason::Clipped.when(self.links.iter().any(Link::is_cut_away))
            | Reason::Invisible.when(self.links.iter().any(|link| link.element.name() == "mphantom"))
            | Reason::Tiny.when(self.links.iter().any(|link| link.scale() == 0.0))
    }

    /// Whether the element at this depth has no room, and clips the holder.
    fn is_squeezed(&self, depth: usize) -> bool {
        self.links[depth].room().iter().any(|&side| side <= 1.0) && !self.is_inline_at(depth) && !self.escapes(depth)
    }

    /// A flexible box or a grid makes blocks of its children.
    pub(super) fn is_inline_at(&self, depth: usize) -> bool {
        self.links[depth].is_inline() && !depth.checked_sub(1).is_some_and(|parent| self.links[parent].arranges())
    }

    /// Whether the holder is positioned against something outside the element at this depth, which then cannot clip it.
    pub(super) fn escapes(&self, depth: usize) -> bool {
        let outermost = self.links[depth..].iter().position(Link::is_positioned);
        outermost.is_some_and(|at| at > 0 && self.links[depth + at].is_out_of_flow())
    }

    pub(super) fn opacity(&self) -> f32 {
        self.links.iter().map(Link::opacity).product()
    }

    /// For a text of this many characters in the holder.
    pub fn reasons(&self, scene: &Scene, length: usize) -> Reasons {
        let holder = self.holder();
        let size = holder.style.font_size().map(|size| size * self.links.iter().map(Link::scale).product::<f32>());
        let is_crushed = holder.length("letter-spacing").zip(size).is_some_and(|(gap, size)| gap < -0.4 * size);
        let blurs = self.links.iter().flat_map(|link| arguments(link.style.get("filter").unwrap_or_default(), "blur"));
        let is_blurred = blurs.flatten().filter_map(pixels).any(|radius| radius >= size.unwrap_or(16.0) / 2.0);
        let (placed, beneath) = scene.place(self, length);
        let reasons = self.switched_off()
            | placed
            | Reason::Tiny.when(size.is_some_and(|size| size <= sight::TINY_PIXELS) || is_crushed)
            | Reason::Transparent.when(is_blurred);
        // What may lie under a text that is hidden anyway is no reason to doubt its colour.
        reasons
            | self.by_color(if beneath == Beneath::Unknown && !reasons.is_empty() { Beneath::Nothing } else { beneath })
    }

    fn by_color(&self, beneath: Beneath) -> Reasons {
        let holder = self.holder();
        let drawn = holder.style.get("fill").filter(|_| !holder.element.is_html() && !holder.departs("stroke", "none"));
        let Some(ink) = drawn.and_then(color).or(self.ink().filter(|_| !self.is_decorated())) else {
            let is_unpainted = holder.is("fill", "none") && !holder.departs("stroke", "none");
            return Reason::Invisible.when(!holder.element.is_html() && is_unpainted);
        };
        let paper = match beneath {
            Beneath::Plain(paper) => Some(paper),
            Beneath::Nothing if holder.is("background-color", "currentcolor") => Some(ink),
            Beneath::Nothing => self.backdrop().ok().filter(|_| !self.links.iter().any(Link::alters_colors)),
            Beneath::Unknown => None,
        };
        // An element's opacity fades its own background too.
        let inner = self.links.iter().rev().take_while(|link| !link.has_background());
        let filters = inner.clone().flat_map(|link| arguments(link.style.get("filter").unwrap_or_default(), "invert"));
        let is_inverted =
            filters.filter(|share| share.iter().all(|share| fraction(share) == Some(1.0))).count() % 2 == 1;
        let ink = if is_inverted { Rgba { rgb: ink.rgb.map(|level| !level), ..ink } } else { ink };
        let faded = Rgba { alpha: ink.alpha * inner.map(Link::opacity).product::<f32>(), ..ink };
        let ink_that_shows = if faded.alpha <= sight::FAINT_OPACITY { Rgba { alpha: 1.0, ..ink } } else { faded };
        Reason::Transparent.when(faded.alpha <= sight::FAINT_OPACITY)
            | Reason::SameColor.when(ink.alpha > 0.0 && paper.is_some_and(|paper| blends(ink_that_shows, paper)))
    }

    /// In lower case, the `content` of the holder's `::before` and `::after`, where that shows.
    pub fn generated_content(&self, scene: &Scene) -> Vec<String> {
        let styles = [Pseudo::Before, Pseudo::After].into_iter().filter_map(|pseudo| self.generated(pseudo));
        let shown = styles.filter(|style| self.with(style).reasons(scene, 1).is_empty());
        shown.filter_map(|style| style.get("content").map(String::from)).collect()
    }

    pub fn starts_line(&self) -> bool {
        !self.is_inline_at(self.links.len() - 1) && !is_among(self.holder().element.name(), "img input")
    }

    pub fn keeps_spaces(&self) -> bool {
        self.holder().style.get("white-space").is_some_and(|kind| kind.starts_with("pre"))
            || self.links.iter().any(|link| is_among(link.element.name(), "pre textarea"))
    }
}

impl Link<'_> {
    pub(super) fn arranges(&self) -> bool {
        self.style.get("display").is_some_and(|kind| kind.contains("flex") || kind.contains("grid"))
    }

    fn alters_colors(&self) -> bool {
        self.departs("mix-blend-mode", "normal")
    }
}
