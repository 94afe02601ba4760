//! Checks the plants that Markdown can only write inside a line: a link with no text, and a transparent pixel.

use undertext_base::error::{Result, bail};

use super::{Chain, Link};
use crate::css::selector::Pseudo;
use crate::css::shorthand::is_among;

/// A rule may set these on either, and it still paints nothing.
const HARMLESS: &str = "box-sizing color cursor max-width text-decoration text-decoration-line";

impl Chain<'_> {
    pub(super) fn is_bare_inline(&self) -> bool {
        let element = self.holder().element;
        let is_bare =
            element.attributes().iter().all(|(name, _)| is_among(&name.local, "src alt href title data-title"));
        is_among(element.name(), "a img") && is_bare
    }

    pub(super) fn check_bare_inline(&self) -> Result<()> {
        let holder = self.holder();
        let has_content = [Pseudo::Before, Pseudo::After].into_iter().any(|pseudo| self.generated(pseudo).is_some());
        let is_aligned = |link: &Link| {
            link.element.is("center")
                || link.element.attribute("align").is_some()
                || link.departs("text-align", "left start")
        };
        // A box that fits its content grows with it.
        let fits_content =
            |link: &Link| link.element.is("table") || link.departs("display", "block") || link.is_out_of_flow();
        let moves_line =
            holder.element.is("img") && self.links.iter().any(|link| is_aligned(link) || fits_content(link));
        if has_content || holder.style.properties_from_sheets().any(|name| !is_among(name, HARMLESS)) {
            bail!("the page's styles paint something for the plant");
        } else if let Some(reason) = self.cascade.outside() {
            bail!("{reason}, which could paint something for the plant");
        } else if moves_line {
            bail!("the plant would move the line that it ends");
        }
        Ok(())
    }
}
