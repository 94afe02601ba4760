//! What a page paints over and under a text, and where it cuts the text off.

use std::collections::BTreeSet;

use undertext_kit::inspect::{Reason, Reasons};

use super::frame::{Frame, WHOLE};
use super::painters::{Level, Painter, Painters};
use super::reasons::blends;
use super::{Chain, Link};
use crate::cascade::Cascade;
use crate::css::selector::Pseudo;
use crate::css::shorthand::is_among;
use crate::css::window::WINDOW;
use crate::css::{Rgba, color};
use crate::tree::Id;

/// In pixels. A page scrolls to the right and down, but nobody follows it this far for nothing.
const FAR: [f32; 2] = [3000.0, 9000.0];
/// In pixels. Layouts pull boxes back by less.
const FAR_BACK: f32 = -900.0;

/// What lies between a text and the backgrounds of the elements around it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beneath {
    Nothing,
    Plain(Rgba),
    Unknown,
}

#[derive(Default)]
pub struct Scene {
    painters: Painters,
    /// The `svg` elements that hold shapes.
    drawings: BTreeSet<Id>,
}

impl Scene {
    pub fn of(cascade: &Cascade) -> Self {
        let Self { mut painters, mut drawings } = Self::default();
        for chain in cascade.tree.elements().filter_map(|id| Chain::at_rest(cascade, id)) {
            let holder = chain.holder();
            painters.note(&chain, holder.id);
            for (pseudo, order) in [(Pseudo::Before, holder.id), (Pseudo::After, Id::MAX)] {
                let style = chain.generated(pseudo).filter(|style| style.get("position").is_some());
                style.inspect(|style| painters.note(&chain.with(style), order));
            }
            if is_among(holder.element.name(), "path rect circle ellipse polygon image use") {
                drawings.extend(chain.links.iter().filter(|link| link.element.name() == "svg").map(|link| link.id));
            }
        }
        Self { painters, drawings }
    }

    /// Follows a text of this many characters outwards, through each box that holds it.
    pub(super) fn place(&self, chain: &Chain, length: usize) -> (Reasons, Beneath) {
        let mut text = Placed {
            frame: chain.text_frame(length),
            level: Level { z_index: 0, is_positioned: false, order: chain.holder().id },
            is_moved: false,
            has_ground: false,
            beneath: Beneath::Nothing,
            reasons: Reason::Covered.when(chain.has_sunk()),
        };
        let mut depth = chain.links.len() - 1;
        while depth > 0 {
            let (link, room) = (chain.links[depth], chain.links[depth].room());
            text.reasons |=
                Reason::Clipped.when(depth > 1 && !chain.is_inline_at(depth) && text.is_cut_off(&link, room));
            let is_other =
                |painter: &&Painter| chain.links[depth + 1..].iter().all(|inner| inner.id != painter.level.order);
            self.painters.within(link.id).iter().filter(is_other).for_each(|painter| text.meet(painter, room, chain));
            // A drawing's shapes may lie under the text in it.
            if !text.has_ground && self.drawings.contains(&link.id) {
                text.beneath = Beneath::Unknown;
            }
            text.leave(&link, chain.frame(depth, text.frame.size));
            depth = chain.container(depth);
            // Nothing scrolls to what is fixed.
            let is_fixed = link.is("position", "fixed") && depth <= 1;
            text.reasons |= Reason::OffPage.when(is_fixed && (0..2).any(|axis| text.frame.start[axis] >= WINDOW[axis]));
        }
        let is_off = |axis: usize| text.ends_before(axis) || text.is_moved && text.frame.start[axis] >= FAR[axis];
        (text.reasons | Reason::OffPage.when((0..2).any(is_off)), text.beneath)
    }
}

/// A text as one of the boxes around it sees it.
struct Placed {
    frame: Frame,
    level: Level,
    /// Whether it has left the place that the flow gives it.
    is_moved: bool,
    /// Whether something nearer already lies under it.
    has_ground: bool,
    beneath: Beneath,
    reasons: Reasons,
}

impl Placed {
    fn ends_before(&self, axis: usize) -> bool {
        self.frame.start[axis] <= FAR_BACK || self.frame.is_exact && self.frame.end(axis) <= 0.0
    }

    /// Text outside a box that can be scrolled is still there to be read.
    fn is_cut_off(&self, outer: &Link, room: [f32; 2]) -> bool {
        let cuts = |axis: usize| matches!(outer.style.get(["overflow-x", "overflow-y"][axis]), Some("hidden" | "clip"));
        (0..2).any(|axis| cuts(axis) && (self.frame.start[axis] >= room[axis] || self.ends_before(axis)))
    }

    fn meet(&mut self, painter: &Painter, room: [f32; 2], chain: &Chain) {
        if !painter.is_moved && !self.is_moved {
            return;
        }
        let spans = painter.is_opaque && painter.frame.contains(&self.frame, room);
        // Backgrounds in the flow are painted before any text that has not sunk.
        if painter.level > self.level && (painter.level.is_positioned || self.level.z_index < 0) {
            self.reasons |= Reason::Covered.when(spans);
        } else if !self.has_ground && painter.frame.may_overlap(&self.frame) {
            self.beneath = match painter.color {
                Some(color) if spans => Beneath::Plain(color),
                Some(color) if chain.ink().is_some_and(|ink| blends(ink, color)) => self.beneath,
                _ => Beneath::Unknown,
            };
        }
    }

    /// Goes out of a box, which lies at `frame` in the next.
    fn leave(&mut self, link: &Link, frame: Frame) {
        self.has_ground |= self.beneath != Beneath::Nothing || is_grounded(link);
        if link.is_positioned() {
            self.level =
                Level { z_index: link.z_index().unwrap_or(self.level.z_index), is_positioned: true, order: link.id };
        }
        let is_pulled_up = link.length("margin-top").is_some_and(|margin| margin < 0.0);
        self.is_moved |= link.is_out_of_flow() || link.is_transformed() || is_pulled_up;
        // To lie just beyond a box of unknown size, as a tooltip does, says nothing of the next one.
        for start in self.frame.start.iter_mut().filter(|start| start.abs() >= WHOLE / 2.0) {
            (*start, self.frame.is_exact) = (0.0, false);
        }
        self.frame = self.frame.within(frame);
    }
}

fn is_grounded(link: &Link) -> bool {
    link.style.get("background-color").and_then(color).is_some_and(|paint| paint.alpha == 1.0)
}

impl Chain<'_> {
    /// Whether a negative `z-index` puts the holder behind the background of an element around it.
    fn has_sunk(&self) -> bool {
        let sunk = self.links.iter().rposition(|link| link.z_index().is_some_and(|index| index < 0));
        // The body's background is the whole page's, behind which nothing goes.
        let around = self.links[..sunk.unwrap_or(0)].iter().skip(2).rev();
        around.take_while(|link| !link.is_layer()).any(is_grounded)
    }
}
