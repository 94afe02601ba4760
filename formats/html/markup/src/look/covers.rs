//! The elements that may be painted over or under a text that they do not hold.

use super::{Chain, Link};
use crate::cascade::Cascade;
use crate::construct::Construct;
use crate::css::selector::Pseudo;
use crate::css::sheet::Declaration;
use crate::css::shorthand::is_among;
use crate::css::{color, pixels};
use crate::tree::Id;

#[derive(Default)]
pub struct Covers {
    /// Those that may stray from their place in the flow.
    pub(super) loose: Vec<Id>,
    /// Those that may lie behind the page's content.
    pub(super) underlays: Vec<Id>,
    /// Those that fill the window with an opaque colour, each with its `z-index`.
    pub(super) curtains: Vec<(Id, i64)>,
    /// Whether the page moves on to another by itself.
    pub(super) redirects: bool,
}

impl Covers {
    pub fn of(cascade: &Cascade) -> Self {
        let mut covers = Self::default();
        for id in cascade.tree.elements() {
            let element = &cascade.tree[id];
            covers.redirects |= element.is("meta")
                && element.keyword("http-equiv") == "refresh"
                && element.keyword("content").contains([';', ',']);
            let is_loose = element.is("dialog") || cascade.declarations(id).any(loosens);
            let Some(chain) = is_loose.then(|| Chain::at_rest(cascade, id)).flatten() else { continue };
            let is_hidden = chain.ways().iter().any(|way| match way.construct {
                Construct::DisplayNone | Construct::Transparent | Construct::Folded => true,
                // These hide its text, but not what else it holds or paints.
                _ => cascade.tree.children(id).all(|child| !cascade.tree[child].is_element()) && !chain.may_paint(),
            });
            if is_hidden && chain.links.iter().all(|link| cascade.conditions(link.id).next().is_none()) {
                continue;
            }
            covers.loose.push(id);
            let may_sink = |each: &Declaration| {
                &*each.property == "z-index" && !each.value.starts_with(|c: char| c.is_ascii_digit() || c == 'a')
            };
            covers.underlays.extend(cascade.declarations(id).any(may_sink).then_some(id));
            let holder = chain.holder();
            if !is_hidden && holder.is_curtain() {
                covers.curtains.push((id, holder.z_index().unwrap_or(0)));
            }
        }
        covers
    }
}

fn loosens(Declaration { property, value, .. }: &Declaration) -> bool {
    match &**property {
        "position" => !is_among(value, "static relative sticky"),
        "transform" | "translate" | "scale" | "animation" | "animation-name" => &**value != "none",
        name if is_among(name, "top bottom left right") || name.starts_with("inset") => {
            pixels(value) != Some(0.0) && &**value != "auto"
        }
        name if is_among(name, "z-index margin margin-top margin-bottom") || name.starts_with("margin-block") => {
            value.contains('-')
        }
        _ => false,
    }
}

impl Link<'_> {
    fn is_curtain(&self) -> bool {
        let spans = |start, end, size, whole| {
            let is_whole = self.style.get(size).is_some_and(|size| is_among(size, whole));
            self.length(start) == Some(0.0)
                && (is_whole || (self.length(end) == Some(0.0) && !self.departs(size, "auto")))
        };
        self.is("position", "fixed")
            && !self.departs("visibility", "visible")
            && !self.departs("opacity", "1")
            && spans("top", "bottom", "height", "100% 100vh")
            && spans("left", "right", "width", "100% 100vw")
            && self.style.get("background-color").and_then(color).is_some_and(|paint| paint.alpha == 1.0)
    }
}

impl Chain<'_> {
    /// Whether the holder is a picture, or has a background or a pseudo-element.
    fn may_paint(&self) -> bool {
        let holder = self.holder();
        holder.has_background()
            || is_among(holder.element.name(), "img video iframe embed object")
            || [Pseudo::Before, Pseudo::After].into_iter().any(|pseudo| self.generated(pseudo).is_some())
    }
}
