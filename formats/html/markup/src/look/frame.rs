//! Where boxes lie, as far as their styles state it. No page is laid out, so text is measured roughly.

use super::reasons::arguments;
use super::{Chain, Link};
use crate::css::value::{parts, quantity};
use crate::css::window::WINDOW;
use crate::tree::{Id, Kind};

/// It stands for the length of a box that nothing states.
pub(super) const WHOLE: f32 = 1e6;
/// Only so many earlier siblings are measured.
const MAX_SIBLINGS: usize = 8;
const STARTS: [&str; 2] = ["left", "top"];
const ENDS: [&str; 2] = ["right", "bottom"];
const SIDES: [[&str; 2]; 2] = [["width", "max-width"], ["height", "max-height"]];
const MARGINS: [&str; 2] = ["margin-left", "margin-top"];
const PADDINGS: [[&str; 2]; 2] = [["padding-left", "padding-right"], ["padding-top", "padding-bottom"]];

/// A box within another, in pixels, across and down.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub start: [f32; 2],
    pub size: [f32; 2],
    /// Otherwise content of unknown size comes before it, and it starts there or later.
    pub is_exact: bool,
    /// Whether it follows other boxes in a row, as a carousel's slides do, so that it may lie far further across.
    pub is_in_row: bool,
}

impl Frame {
    pub const ALL: Self = Self { start: [0.0; 2], size: [WHOLE; 2], is_exact: true, is_in_row: false };

    pub fn end(&self, axis: usize) -> f32 {
        self.start[axis] + self.size[axis]
    }

    /// The same box, given where the one around it lies.
    pub fn within(self, outer: Self) -> Self {
        // A row that is pulled back brings its later boxes into view.
        let shift = [if self.is_in_row { outer.start[0].max(0.0) } else { outer.start[0] }, outer.start[1]];
        Self {
            start: [0, 1].map(|axis| self.start[axis] + shift[axis]),
            size: self.size,
            is_exact: self.is_exact && outer.is_exact,
            is_in_row: self.is_in_row || outer.is_in_row,
        }
    }

    /// `room` is the size of the box that both are in.
    pub fn contains(&self, other: &Self, room: [f32; 2]) -> bool {
        // Text is measured roughly, and letters do not fill their lines.
        const SLACK: f32 = 4.0;
        let holds = |axis: usize| {
            let (start, end) = if other.is_exact { (other.start[axis], other.end(axis)) } else { (0.0, room[axis]) };
            self.start[axis] <= start + SLACK && end.min(room[axis]) <= self.end(axis) + SLACK
        };
        self.is_exact && holds(0) && holds(1)
    }

    pub fn may_overlap(&self, other: &Self) -> bool {
        let is_before = |a: &Self, b: &Self| a.is_exact && (0..2).any(|axis| a.end(axis) <= b.start[axis]);
        !is_before(self, other) && !is_before(other, self)
    }
}

impl Link<'_> {
    /// A percentage is of `whole`. Less than all of a length that nothing states is not a number.
    fn resolve(&self, value: &str, whole: f32) -> Option<f32> {
        match quantity(value)? {
            (percent, "%") if whole >= WHOLE && percent != 0.0 && percent.abs() < 100.0 => Some(f32::NAN),
            (percent, "%") => Some(percent / 100.0 * whole),
            (percent, "vw") => Some(percent / 100.0 * WINDOW[0]),
            (percent, "vh") => Some(percent / 100.0 * WINDOW[1]),
            (ems, "em" | "rem") => Some(ems * self.style.font_size()?),
            _ => crate::css::pixels(value),
        }
    }

    fn stated(&self, property: &str, whole: f32) -> Option<f32> {
        self.resolve(self.style.get(property)?, whole)
    }

    fn padding(&self, axis: usize, side: usize) -> f32 {
        self.length(PADDINGS[axis][side]).unwrap_or(0.0)
    }

    /// With its padding.
    pub(super) fn side(&self, axis: usize, whole: f32) -> Option<f32> {
        let stated = SIDES[axis].into_iter().filter_map(|property| self.stated(property, whole)).reduce(f32::min);
        let stated =
            stated.or_else(|| self.element.attribute(SIDES[axis][0])?.parse().ok()).filter(|_| !self.is_inline())?;
        // A cell or a flexible item grows, and padding may be a share of an unknown width.
        let grows = matches!(self.element.name(), "td" | "th")
            || ["flex", "flex-grow"].iter().any(|name| self.departs(name, "0 none"));
        let least = ["min-width", "min-height"][axis];
        let is_vague = |name: &&str| self.departs(name, "auto") && self.length(name).is_none();
        if stated.is_nan() || grows && stated <= 1.0 || PADDINGS[axis].iter().chain([&least]).any(is_vague) {
            return None;
        }
        let (stated, padding) =
            (stated.max(self.length(least).unwrap_or(0.0)), self.padding(axis, 0) + self.padding(axis, 1));
        Some(if self.is("box-sizing", "border-box") { stated.max(padding) } else { stated + padding })
    }

    pub(super) fn room(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.side(axis, WHOLE).unwrap_or(WHOLE).min(WHOLE))
    }

    fn translation(&self, axis: usize, own: f32) -> f32 {
        let value = |property| self.style.get(property).unwrap_or_default();
        let both = ["translate", "translate3d"].into_iter().flat_map(|name| arguments(value("transform"), name));
        let both = both.chain([parts(value("translate"))]).filter_map(|lengths| lengths.get(axis).copied());
        let all = both.chain(arguments(value("transform"), ["translatex", "translatey"][axis]).flatten());
        all.filter(|_| !self.is_inline()).filter_map(|length| self.resolve(length, own)).sum()
    }

    pub(super) fn line_height(&self) -> f32 {
        1.2 * self.style.font_size().unwrap_or(16.0)
    }
}

impl Chain<'_> {
    /// The depth of the element within which the one at this depth is placed. The body stands for the window.
    pub(super) fn container(&self, depth: usize) -> usize {
        let (link, body) = (self.links[depth], 1.min(depth.saturating_sub(1)));
        let holds = |outer: &Link| outer.is_transformed() || outer.is_positioned() && link.is("position", "absolute");
        match link.is_out_of_flow() {
            true => self.links[..depth].iter().rposition(holds).unwrap_or(0).max(body),
            false => depth.saturating_sub(1),
        }
    }

    /// Where the element at this depth lies in its container. A size that nothing states is `usual`.
    pub(super) fn frame(&self, depth: usize, usual: [f32; 2]) -> Frame {
        let (link, container) = (self.links[depth], self.container(depth));
        let outer = self.links[container];
        let room = if container <= 1 && link.is_out_of_flow() { WINDOW } else { outer.room() };
        let (above, is_first) = self.height_before(link.id);
        let is_beside = outer.arranges() || link.departs("float", "none") || link.is("display", "inline-block");
        let mut frame = Frame { is_in_row: is_beside && !is_first && !link.is_out_of_flow(), ..Frame::ALL };
        for axis in 0..2 {
            let inset = |names: [&str; 2]| link.stated(names[axis], room[axis]).filter(|_| link.is_positioned());
            let (start, end) = (inset(STARTS), inset(ENDS));
            let between = start.zip(end).filter(|_| link.is_out_of_flow()).map(|(start, end)| room[axis] - start - end);
            let size = link.side(axis, room[axis]).or(between).unwrap_or(usual[axis]);
            let in_flow = outer.padding(axis, 0) + [0.0, above][axis];
            let (position, is_known) = match (link.is_out_of_flow(), start, end) {
                (true, Some(start), _) => (start, true),
                (true, None, Some(end)) if room[axis] < WHOLE => (room[axis] - end - size, true),
                (true, None, Some(_)) => (0.0, false),
                _ => {
                    let is_known = is_first && !outer.arranges() && container + 1 == depth;
                    (in_flow + start.or(end.map(|end| -end)).unwrap_or(0.0), is_known)
                }
            };
            let margin = link.length(MARGINS[axis]).unwrap_or(0.0);
            let shift = link.translation(axis, link.side(axis, WHOLE).unwrap_or(WHOLE));
            frame.is_exact &= is_known && !(position + shift + size).is_nan();
            let sum = [position, shift].into_iter().filter(|length| !length.is_nan()).sum::<f32>();
            (frame.start[axis], frame.size[axis]) = (sum + margin, size);
        }
        frame
    }

    /// Where a text of this many characters lies in the holder.
    pub(super) fn text_frame(&self, length: usize) -> Frame {
        let holder = self.holder();
        let (whole, line) = (0.4 * holder.line_height() * length as f32, holder.line_height());
        let widths = self.links.iter().map(|link| link.room()[0]).filter(|_| !holder.is("white-space", "nowrap"));
        let width = widths.fold(whole.min(WINDOW[0]), f32::min).max(1.0);
        let indent = holder.stated("text-indent", holder.room()[0]).filter(|indent| !indent.is_nan());
        let start = [holder.padding(0, 0) + indent.unwrap_or(0.0), holder.padding(1, 0)];
        let tree = &self.cascade.tree;
        Frame {
            start,
            size: [width, ((whole / width).ceil() * line).max(1.0)],
            is_exact: tree.children(holder.id).nth(1).is_none(),
            is_in_row: false,
        }
    }

    /// The height that the earlier siblings state, and whether they take no more.
    fn height_before(&self, id: Id) -> (f32, bool) {
        let tree = &self.cascade.tree;
        let is_stacked = tree[id].parent.and_then(|parent| self.link(parent)).is_some_and(|parent| !parent.arranges());
        let mut earlier = std::iter::successors(tree[id].previous, |&sibling| tree[sibling].previous);
        let heights =
            earlier.by_ref().take(MAX_SIBLINGS).map(|sibling| match (&tree[sibling].kind, self.link(sibling)) {
                (_, Some(link)) if link.is_out_of_flow() || link.is("display", "none") => Some(0.0),
                (_, Some(link))
                    if is_stacked && !link.departs("display", "block") && !link.departs("float", "none") =>
                {
                    link.length("height")
                        .filter(|_| !link.is_inline() && !matches!(link.element.name(), "td" | "th" | "img"))
                }
                (Kind::Comment(_), _) => Some(0.0),
                (Kind::Text(text), _) if text.trim().is_empty() => Some(0.0),
                _ => None,
            });
        let (sum, is_all) = heights
            .fold((0.0, true), |(sum, is_all), height| (sum + height.unwrap_or(0.0), is_all && height.is_some()));
        (sum, is_all && earlier.next().is_none())
    }

    pub(super) fn link(&self, id: Id) -> Option<Link<'_>> {
        Some(Link { id, element: &self.cascade.tree[id], style: self.cascade.style(id)? })
    }
}
