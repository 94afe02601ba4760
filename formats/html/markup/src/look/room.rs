//! The plants that take no room although they are not positioned.

use super::{Chain, Link};
use crate::css::shorthand::is_among;

impl<'a> Chain<'a> {
    /// Without the holder, if that is a run of a text in an element that paints none of its content.
    pub(super) fn around_run(&self) -> Option<Chain<'a>> {
        let (holder, outer) = self.links.split_last()?;
        let is_run = holder.element.is("span") && holder.element.attributes().is_empty();
        (is_run && outer.last()?.is("opacity", "0")).then(|| Chain { links: outer.into(), ..*self })
    }

    /// Mail programs drop `position`. A float with no size leaves the flow too, and margins still collapse across it.
    pub(super) fn is_empty_float(&self) -> bool {
        let [.., parent, holder] = &self.links[..] else { return false };
        let is_zero = |property: &str| holder.length(property) == Some(0.0);
        let has_no_lines = holder.style.font_size() == Some(0.0) && is_zero("line-height");
        let is_spaced = |name: &str| !is_among(name, "box-sizing color font-family") && !is_zero(name);
        holder.is("float", "left")
            && is_zero("width")
            && (holder.is_flat() || has_no_lines)
            && !holder.style.properties_from_sheets().any(is_spaced)
            && !parent.arranges()
    }
}

impl Link<'_> {
    /// Whether it is a float that has no height, and clips what it holds.
    pub(super) fn is_flat(&self) -> bool {
        self.is("float", "left") && self.length("max-height") == Some(0.0) && self.is("overflow-y", "hidden")
    }
}
