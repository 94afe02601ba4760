//! The elements that paint a background or a picture, each listed under the box in which it may meet a text.

use std::collections::BTreeMap;

use undertext_kit::inspect::Reason;

use super::Chain;
use super::frame::{Frame, WHOLE};
use crate::css::shorthand::is_among;
use crate::css::window::WINDOW;
use crate::css::{Rgba, color};
use crate::tree::Id;

/// Only so many are kept for each box, which keeps a vast page quick.
const MAX_PAINTERS: usize = 200;

/// A place in the order of painting. The greater is painted later.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Level {
    pub z_index: i64,
    pub is_positioned: bool,
    /// Its element or, for an `::after`, the greatest number.
    pub order: Id,
}

#[derive(Clone, Copy)]
pub(super) struct Painter {
    pub frame: Frame,
    pub level: Level,
    /// `None` for a picture.
    pub color: Option<Rgba>,
    pub is_opaque: bool,
    /// Whether it has left the place that the flow gives it.
    pub is_moved: bool,
}

impl Painter {
    /// The holder of the chain, if it paints anything, in its own container.
    fn of(chain: &Chain, order: Id) -> Option<Self> {
        let (holder, last) = (chain.holder(), chain.links.len() - 1);
        let is_picture = is_among(holder.element.name(), "img video canvas svg iframe");
        let paints = last >= 2 && (is_picture || holder.has_background());
        if !paints || !chain.switched_off().without(Reason::Alternative).is_empty() {
            return None;
        }
        let is_plain = !is_picture && !holder.departs("background-image", "none");
        let color = holder.style.get("background-color").and_then(color).filter(|_| is_plain);
        let is_altered =
            |link: &super::Link| link.departs("clip-path", "none") || link.departs("mix-blend-mode", "normal");
        let is_solid = color.map_or(holder.element.is("img"), |color| color.alpha == 1.0)
            && chain.opacity() == 1.0
            && !chain.links.iter().any(is_altered);

        let is_pseudo = chain.links[last - 1].id == holder.id;
        let is_empty = is_pseudo || chain.cascade.tree.children(holder.id).next().is_none();
        let width = if holder.is_out_of_flow() || holder.is_inline() { 0.0 } else { WHOLE };
        let mut frame = chain.frame(last, [width, if is_empty { 0.0 } else { holder.line_height() }]);
        let fills_window =
            holder.is("position", "fixed") && frame.contains(&Frame { size: WINDOW, ..Frame::ALL }, WINDOW);
        let is_sized =
            frame.size.iter().all(|&side| side > 0.0) && (holder.is_out_of_flow() || holder.side(1, WHOLE).is_some());
        // A block in the flow is at least a line high, which is enough to know what it covers.
        frame.is_exact &= is_sized || is_solid && is_plain && !holder.is_out_of_flow();
        Some(Self {
            frame: if fills_window { Frame::ALL } else { frame },
            level: Level { z_index: holder.z_index().unwrap_or(0), is_positioned: holder.is_positioned(), order },
            color,
            // A script takes a loading screen away.
            is_opaque: is_solid && !(fills_window && chain.cascade.scripts.exist),
            is_moved: holder.is_out_of_flow(),
        })
    }

    /// The element before it, if it lies on all of that by being pulled up or by sharing its area of a grid.
    fn earlier_sibling_beneath(&self, chain: &Chain) -> Option<Id> {
        let (holder, tree) = (chain.holder(), &chain.cascade.tree);
        let earlier =
            std::iter::successors(holder.element.previous, |&id| tree[id].previous).find_map(|id| chain.link(id))?;
        let stretches = (0..2).all(|axis| holder.side(axis, WHOLE).is_none());
        let shares_area = holder.style.get("grid-area").is_some_and(|area| earlier.is("grid-area", area)) && stretches;
        let pull = -["top", "margin-top"].iter().filter_map(|name| holder.length(name)).sum::<f32>();
        let (height, [width, own_height]) = (earlier.side(1, WHOLE).unwrap_or(earlier.line_height()), self.frame.size);
        let is_pulled_over = pull >= height && own_height >= pull.min(2.0 * height) && width >= earlier.room()[0];
        (shares_area && !earlier.is_positioned() || is_pulled_over && holder.is("position", "relative"))
            .then_some(earlier.id)
    }
}

#[derive(Default)]
pub(super) struct Painters(BTreeMap<Id, Vec<Painter>>);

impl Painters {
    pub fn within(&self, container: Id) -> &[Painter] {
        self.0.get(&container).map_or(&[], Vec::as_slice)
    }

    fn keep(&mut self, container: Id, painter: Painter) {
        let kept = self.0.entry(container).or_default();
        kept.extend((kept.len() < MAX_PAINTERS).then_some(painter));
    }

    /// Lists the chain's holder under each positioned box around it, out to the first that stays in the flow.
    pub fn note(&mut self, chain: &Chain, order: Id) {
        let Some(mut painter) = Painter::of(chain, order) else { return };
        if let Some(earlier) = painter.earlier_sibling_beneath(chain) {
            let level = Level { is_positioned: true, ..painter.level };
            self.keep(earlier, Painter { frame: Frame::ALL, level, is_moved: true, ..painter });
        }
        let mut depth = chain.container(chain.links.len() - 1);
        loop {
            let outer = chain.links[depth];
            if depth <= 1 || outer.is_positioned() {
                self.keep(outer.id, painter);
                if depth <= 1 || !outer.is_out_of_flow() {
                    return;
                }
                painter.level =
                    Level { z_index: outer.z_index().unwrap_or(painter.level.z_index), is_positioned: true, order };
                painter.is_moved = true;
            }
            // To fill one box is not to fill the next, but for the width of blocks in the flow.
            let [width, height] = painter.frame.size;
            painter.frame.is_exact &= height < WHOLE && (width < WHOLE || !outer.is_out_of_flow());
            (painter.frame, depth) = (painter.frame.within(chain.frame(depth, [WHOLE; 2])), chain.container(depth));
        }
    }
}
