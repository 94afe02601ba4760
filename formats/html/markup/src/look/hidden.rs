//! Checks that a text is hidden in the way that is claimed, and that its element leaves no mark.

use undertext_base::error::{Result, bail};

use super::ways::Way;
use super::{Chain, Covers, Link, Rigour, Trace};
use crate::cascade::{Permit, Style};
use crate::construct::Construct;
use crate::css::selector::Pseudo;
use crate::css::shorthand::is_among;
use crate::css::value::UNKNOWN;

/// A rule may set these on a hidden element, and it still paints nothing.
const UNPAINTED: &str = "box-sizing color font-family font-size font-style font-weight line-height margin-bottom \
    margin-left margin-right margin-top max-width padding-bottom padding-left padding-right padding-top text-align";
const BLOCKED: &str = "its content security policy blocks the styles that would hide the text";

impl Chain<'_> {
    pub fn check_hidden(&self, expected: Construct, most: Trace, covers: &Covers, rigour: Rigour) -> Result<()> {
        let (holder, ways) = (self.holder(), self.ways());
        let is_expected =
            |way: &&Way| way.construct == expected || (expected == Construct::Stylesheet && way.is_by_sheet);
        let Some(way) = ways.iter().filter(is_expected).find(|way| way.trace <= most) else {
            if self.cascade.policies.style_attribute(holder.element) != Permit::Given {
                bail!("{BLOCKED}");
            } else if let (Construct::SameColor, Err(reason)) = (expected, self.backdrop()) {
                bail!("{reason}");
            }
            bail!("the page's styles keep the text from being hidden as {expected}");
        };
        let (link, construct) = (self.links[way.depth], way.construct);
        if self.links[..=way.depth].iter().skip(declarer(self, way)).any(|link| link.style.is_animated(way.property)) {
            bail!("an animation shows the text");
        } else if self.cascade.is_script_target(link.id) {
            bail!("a script of the page edits such elements");
        } else if self
            .links
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|parent| self.cascade.shadow_hosts.contains_key(&parent.id))
        {
            bail!("the rules of a shadow tree could show the text");
        }
        // An element that is not displayed at all is safe from whatever else applies to it.
        let is_gone = ways.iter().any(|way| way.construct == Construct::DisplayNone);
        match construct {
            Construct::SameColor if !is_gone => self.check_same_color(covers, rigour)?,
            Construct::Offscreen if !is_gone => self.check_offscreen(way, rigour)?,
            Construct::Tiny if way.trace > Trace::None && !is_gone && !link.is_clipped() => self.check_specks()?,
            _ => {}
        }
        if !is_gone && self.first_line_undoes(construct, most) {
            bail!("a rule for the first line or letter shows the text");
        }
        let is_firm =
            if construct == Construct::DisplayNone { link.style.is_firm("display") } else { link.is_sealed() };
        match self.cascade.outside() {
            Some(reason) if rigour == Rigour::Planting && !is_firm => bail!("{reason}, which could show the text"),
            _ => Ok(()),
        }
    }

    fn check_same_color(&self, covers: &Covers, rigour: Rigour) -> Result<()> {
        if self.ink().is_some_and(|ink| ink.alpha == 0.0) {
            return Ok(());
        }
        let (holder, outer) = (self.holder(), &self.links[..self.links.len() - 1]);
        let painted = self.links.iter().rposition(Link::has_background).unwrap_or(0);
        let has_sunk = holder.z_index().is_some_and(|index| index < 0);
        let floats = !has_sunk && self.links[painted + 1..].iter().any(super::Link::is_positioned);
        let is_filtered = |link: &Link| link.departs("filter", "none") || link.departs("mix-blend-mode", "normal");
        let outside = if rigour == Rigour::Planting { self.cascade.outside() } else { self.cascade.unread_rules() };
        if let Some(reason) = outside.filter(|_| !holder.has_background()) {
            bail!("the colour behind the text cannot be known: {reason}");
        } else if !holder.has_background() && (floats || covers.underlays.iter().any(|&id| id != holder.id)) {
            bail!("the colour behind the text cannot be known: another element may lie there");
        } else if self.links[1..].iter().any(is_filtered) {
            bail!("a filter changes the text's colour");
        } else if outer.iter().any(|link| link.style.is_animated("background-color")) {
            bail!("an animation changes the colour behind the text");
        } else if rigour == Rigour::Planting && outer.iter().any(Link::is_layer) {
            bail!("the text cannot get behind the page's content");
        }
        Ok(())
    }

    fn check_offscreen(&self, way: &Way, rigour: Rigour) -> Result<()> {
        let (link, outer) = (self.links[way.depth], &self.links[..way.depth]);
        let is_shifted =
            |link: &Link| ["translate", "scale", "rotate", "zoom"].iter().any(|name| link.departs(name, "none 1"));
        let is_moved = |link: &Link| link.is_transformed() || is_shifted(link);
        let is_leftwards = |link: &Link| link.is("direction", "rtl") || link.is("writing-mode", "vertical-rl");
        // The body decides to which side the window scrolls. Nothing scrolls to a fixed element outside a layer.
        let mut scrollers =
            outer.iter().filter(|link| link.element.is("body") || (link.clips() && !link.is("overflow-x", "hidden")));
        let is_pinned = link.is("position", "fixed") && !outer.iter().any(Link::is_layer);
        let is_out_of_reach = match way.property {
            // An indent moves only the first line.
            "text-indent" => link.is("overflow-x", "hidden") && link.is("white-space", "nowrap"),
            // Any other box that holds it may lie far down the page, or far across.
            "top" | "transform" => is_pinned || link.is_clipped(),
            side => is_pinned || !scrollers.any(|outer| is_leftwards(outer) == (side == "left")),
        };
        let moves_itself = if way.property == "transform" { is_shifted(&link) } else { is_moved(&link) };
        if !is_out_of_reach {
            bail!("the page scrolls to where the text is");
        } else if moves_itself || (rigour == Rigour::Planting && outer.iter().any(is_moved)) {
            bail!("a transform may bring the text into view");
        }
        Ok(())
    }

    /// Letters that have any size go unnoticed only on the window's edge.
    fn check_specks(&self) -> Result<()> {
        let (holder, outer) = (self.holder(), &self.links[..self.links.len() - 1]);
        let is_flush = ["top", "margin-top", "padding-top", "line-height"].map(|name| holder.length(name) == Some(0.0));
        if !holder.is("position", "fixed") || is_flush.contains(&false) || outer.iter().any(Link::is_layer) {
            bail!("the page's styles put the text where its specks could be noticed");
        }
        Ok(())
    }

    fn first_line_undoes(&self, construct: Construct, most: Trace) -> bool {
        let holder = self.holder();
        let first = self.cascade.pseudo(holder.id, Pseudo::First, holder.style, self.true_ones);
        let undoes =
            |style: Style| self.with(&style).ways().iter().all(|way| way.construct != construct || way.trace > most);
        !holder.is("display", "flex") && first.is_some_and(undoes)
    }

    /// The style of the holder's `::before` or `::after`, if that has content.
    pub(super) fn generated(&self, pseudo: Pseudo) -> Option<Style> {
        let holder = self.holder();
        let style = self.cascade.pseudo(holder.id, pseudo, holder.style, self.true_ones);
        style.filter(|style| style.get("content").is_some_and(|content| !is_among(content, "none normal")))
    }

    /// For a text that is the value of an attribute, or the content of a `style` element.
    pub fn check_unrendered(&self, expected: Construct, rigour: Rigour) -> Result<()> {
        let (holder, policies) = (self.holder(), &self.cascade.policies);
        let is_planting = rigour == Rigour::Planting;
        let quotes =
            |style: &Style| style.get("content").is_some_and(|content| content.contains("attr(") || content == UNKNOWN);
        let mut generated = [Pseudo::Before, Pseudo::After].into_iter().filter_map(|pseudo| self.generated(pseudo));
        let is_displayed = self.ways().iter().all(|way| way.construct != Construct::DisplayNone);
        match expected {
            Construct::PrintOnly if self.ways().is_empty() => bail!("the page's styles display its stylesheets"),
            Construct::PrintOnly if is_planting && policies.style_element(holder.element) != Permit::Given => {
                bail!("its content security policy blocks a new stylesheet")
            }
            Construct::AltText
                if policies.embedded_picture(holder.element) != Permit::Given && self.shows_alt(rigour) =>
            {
                bail!("its content security policy blocks the picture, so its description would show")
            }
            Construct::Meta | Construct::DataAttribute | Construct::AriaLabel
                if is_displayed && !holder.is_clipped() =>
            {
                if generated.any(|style| quotes(&style) && self.with(&style).ways().is_empty()) {
                    bail!("a rule of the page displays the attribute");
                } else if let Some(reason) = self.cascade.outside().filter(|_| is_planting) {
                    bail!("{reason}, which could display the attribute");
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// A picture of one pixel has no room for its description.
    fn shows_alt(&self, rigour: Rigour) -> bool {
        rigour == Rigour::Planting || self.holder().element.attribute("width") != Some("1")
    }

    /// Checks that the holder neither paints nor takes room.
    pub fn check_no_mark(&self) -> Result<()> {
        let holder = self.holder();
        if self.links.iter().any(|link| link.is("display", "none")) {
            return Ok(());
        } else if self.is_bare_inline() {
            return self.check_bare_inline();
        } else if let Some(outer) = self.around_run() {
            return outer.check_no_mark();
        }
        let is_table_part =
            |link: &Link| link.style.get("display").is_some_and(|kind| kind.contains("table") && kind != "table-cell");
        let has_content = [Pseudo::Before, Pseudo::After].into_iter().any(|pseudo| self.generated(pseudo).is_some());
        let paints = !holder.is_sealed()
            && holder
                .style
                .properties_from_sheets()
                .any(|name| !is_among(name, UNPAINTED) && !is_own_rule(&holder, name));
        let parent = self.links.iter().rev().nth(1);
        let takes_room = !holder.is_out_of_flow() && !self.is_empty_float();
        if takes_room && self.cascade.policies.style_attribute(holder.element) != Permit::Given {
            bail!("{BLOCKED}");
        } else if takes_room || parent.is_some_and(is_table_part) {
            bail!("the page's styles give the plant room of its own");
        } else if paints || (has_content && !holder.is_clipped() && !holder.is("opacity", "0")) {
            bail!("the page's styles paint something for the plant");
        } else if let Some(reason) = self.cascade.outside().filter(|_| !holder.is_sealed()) {
            bail!("{reason}, which could paint something for the plant");
        }
        Ok(())
    }
}

impl Link<'_> {
    /// Whether its box is empty whatever it holds, and shows nothing outside itself.
    fn is_clipped(&self) -> bool {
        self.is_sealed() && self.is("contain", "strict")
    }
}

/// Whether a rule sets the property as one that hides an element does.
fn is_own_rule(link: &Link, property: &str) -> bool {
    const HIDING: &str = "position top left right width visibility opacity pointer-events";
    (link.element.attribute("style").is_none() && is_among(property, HIDING))
        || ((property == "border" || property.starts_with("background")) && !link.departs(property, "0 none"))
}

/// The place in the chain of the element that declares the way's property.
fn declarer(chain: &Chain, way: &Way) -> usize {
    chain.links[..=way.depth].iter().rposition(|link| link.style.source(way.property).is_some()).unwrap_or(0)
}
