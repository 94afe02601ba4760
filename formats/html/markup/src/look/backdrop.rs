//! The colour of a text, and the colour behind it.

use super::{Chain, Link};
use crate::cascade::Cascade;
use crate::css::{Rgba, color};

const NOT_PLAIN: &str = "its background is not one plain colour";
const UNREADABLE: &str = "its background is in a colour that cannot be worked out";

/// The background of the whole page as its styles spell it, when no condition is true.
pub fn canvas(cascade: &Cascade) -> Result<&str, &'static str> {
    let Some(chain) = cascade.tree.body().and_then(|body| Chain::at_rest(cascade, body)) else { return Ok("#ffffff") };
    match chain.links.iter().find(|link| link.has_background()) {
        Some(link) if link.departs("background-image", "none") => Err(NOT_PLAIN),
        Some(link) => Ok(link.style.get("background-color").unwrap_or_default()),
        None => Ok(chain.default_colors()[1]),
    }
}

impl Link<'_> {
    pub(super) fn has_background(&self) -> bool {
        let is_clear = |value| color(value).is_some_and(|color| color.alpha == 0.0);
        self.departs("background-image", "none") || !self.style.get("background-color").is_none_or(is_clear)
    }
}

impl Chain<'_> {
    /// The browser's own colours for text and for the page.
    fn default_colors(&self) -> [&'static str; 2] {
        let root = self.links[0].style;
        let scheme = root.get("color-scheme").unwrap_or_default();
        let is_dark = scheme.contains("dark") && (root.prefers_dark || !scheme.contains("light"));
        if is_dark { ["#ffffff", "#121212"] } else { ["#000000", "#ffffff"] }
    }

    pub(super) fn ink(&self) -> Option<Rgba> {
        let style = self.holder().style;
        let fill = style.get("text-fill-color").filter(|&fill| fill != "currentcolor");
        color(fill.or(style.get("color")).unwrap_or(self.default_colors()[0]))
    }

    /// What the holder and its ancestors paint behind the text.
    pub(super) fn backdrop(&self) -> Result<Rgba, &'static str> {
        let (mut layers, mut has_sunk) = (Vec::new(), false);
        for (depth, link) in self.links.iter().enumerate().rev() {
            // The body's background becomes the whole page's, unless the root has one.
            let is_canvas = depth == 0 || (link.element.is("body") && !self.links[0].has_background());
            has_sunk = has_sunk && !link.is_layer();
            if link.style.get("box-shadow").is_some_and(|shadow| shadow.contains("inset")) && !has_sunk {
                return Err(NOT_PLAIN);
            } else if link.has_background() && (is_canvas || !has_sunk) {
                if link.departs("background-image", "none") || link.is("background-clip", "text") {
                    return Err(NOT_PLAIN);
                }
                layers.push(link.style.get("background-color").and_then(color).ok_or(UNREADABLE)?);
            }
            if layers.last().is_some_and(|layer| layer.alpha == 1.0) {
                break;
            }
            has_sunk |= link.z_index().is_some_and(|index| index < 0);
        }
        let paper = color(self.default_colors()[1]).ok_or(UNREADABLE)?;
        Ok(layers.iter().rfold(paper, |below, layer| layer.over(below)))
    }
}
