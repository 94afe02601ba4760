//! Checks that a text can be read.

use undertext_base::error::{Result, bail};

use super::{Chain, Covers, Link, Rigour};
use crate::css::selector::Pseudo;
use crate::css::shorthand::is_among;
use crate::css::value::{UNKNOWN, parts, quantity};
use crate::css::{fraction, pixels};

const LEAST_CONTRAST: f32 = 3.0;
const LEAST_PIXELS: f32 = 9.0;
const LEAST_OPACITY: f32 = 0.8;
const LEAST_BOX_PIXELS: f32 = 100.0;
const TOP: i64 = i32::MAX as i64;

/// Elements that lay out their content as a block of text needs.
const CONTAINERS: &str = "html body main article section div p span header footer aside form center blockquote \
    table tbody thead tfoot tr td th ul ol li details font a b i em strong small u";
/// Any of these on an ancestor may distort, cut or move the text.
const DISTORTING: &str = "filter mix-blend-mode clip clip-path mask mask-image mask-box-image scale rotate translate zoom \
    offset offset-path content-visibility line-clamp contain content";
const OFFSETS: &str = "top left right bottom text-indent margin-top margin-left margin-right margin-block-start \
    margin-inline-start margin-inline-end inset-block-start inset-block-end inset-inline-start inset-inline-end";
const WIDTHS: &str = "width max-width inline-size max-inline-size";
const HEIGHTS: &str = "height max-height block-size max-block-size aspect-ratio";
/// A rule may set these on the text's own element, and its colours and size are all that need checking.
const ORDINARY: &str = "background border box-sizing color font line-height margin max-width padding text-align \
    text-indent text-rendering vertical-align overflow-wrap word-wrap hyphens";

impl Chain<'_> {
    pub fn check_shown(&self, covers: &Covers, rigour: Rigour) -> Result<()> {
        let holder = self.holder();
        let first = self.cascade.pseudo(holder.id, Pseudo::First, holder.style, self.true_ones);
        let first = first.filter(|_| !holder.is("display", "flex"));
        if let Some(way) = self.ways().first() {
            bail!("the page hides the text that should show, as {}", way.construct);
        }
        let height = self.links.iter().filter_map(Link::z_index).next().unwrap_or(-1);
        let is_outside = |id| self.links.iter().all(|link| link.id != id);
        if covers.curtains.iter().any(|&(id, index)| index >= height && index >= 0 && is_outside(id)) {
            bail!("an element that fills the window covers the text that should show");
        } else if rigour == Rigour::Audit {
            return Ok(());
        }
        if covers.redirects || self.cascade.scripts.replace_page {
            bail!("it replaces or hides its content as it loads, so no text is sure to show");
        }
        self.check_letters()?;
        first.map_or(Ok(()), |style| self.with(&style).check_letters())?;
        self.links.iter().try_for_each(|link| self.check_box(link))?;
        let inner = self.links.get(2..self.links.len() - 1).unwrap_or_default();
        let is_raised = holder.is_sealed() && holder.z_index() == Some(TOP) && !inner.iter().any(Link::is_layer);
        let is_ordinary = |property: &str| ORDINARY.split(' ').any(|start| property.starts_with(start));
        let has_content = |link: &Link| {
            self.cascade
                .pseudo(link.id, Pseudo::After, link.style, self.true_ones)
                .is_some_and(|style| style.get("position").is_some())
        };
        if let Some(property) = holder.style.properties_from_sheets().find(|&name| !is_ordinary(name)) {
            bail!("the page's `{property}` may hide the text that should show");
        } else if !is_raised && !covers.loose.is_empty() || has_content(&holder) {
            bail!("another element may cover the text that should show");
        } else if let Some(reason) = self.cascade.outside().filter(|_| !is_raised || !inner.is_empty()) {
            bail!("{reason}, which could hide the text that should show");
        } else if self.links.iter().skip(2).any(|link| self.cascade.is_script_target(link.id)) {
            bail!("a script of the page edits such elements");
        }
        Ok(())
    }

    fn check_letters(&self) -> Result<()> {
        let holder = self.holder();
        let contrast = self.ink().zip(self.backdrop().ok()).map(|(ink, paper)| ink.contrast(paper));
        let opacity = |link: &Link| link.style.get("opacity").map_or(Some(1.0), fraction);
        let size = holder.style.font_size().unwrap_or(0.0);
        let is_spaced = |property| {
            !holder.departs(property, "normal") || holder.length(property).is_some_and(|by| by.abs() < size / 4.0)
        };
        let has_lines = holder.style.get("line-height").is_none_or(|height| match quantity(height) {
            Some((number, "" | "em" | "rem")) => number >= 0.9,
            Some((number, "%")) => number >= 90.0,
            _ => height == "normal" || pixels(height).is_some_and(|height| height >= 0.9 * size),
        });
        let is_masked = holder.departs("text-security", "none") || holder.is("visibility", UNKNOWN);
        if contrast.is_none_or(|ratio| ratio < LEAST_CONTRAST) {
            bail!("the text that should show may not stand out from its background");
        } else if self.links.iter().map(opacity).product::<Option<f32>>().is_none_or(|all| all < LEAST_OPACITY) {
            bail!("the page's `opacity` fades the text that should show");
        } else if size < LEAST_PIXELS
            || !has_lines
            || is_masked
            || !is_spaced("letter-spacing")
            || !is_spaced("word-spacing")
        {
            bail!("the page's type may be too small or too crowded to read");
        } else if self.cascade.has_fonts() && !holder.is_sealed() {
            bail!("the page's own fonts may not draw the text legibly");
        }
        Ok(())
    }

    fn check_box(&self, link: &Link) -> Result<()> {
        let is_frame = link.element.is("html") || link.element.is("body");
        let is_astray = |property: &&str| match link.length(property) {
            Some(length) => !(0.0..=200.0).contains(&length),
            None => link.departs(property, "auto"),
        };
        let is_sized = HEIGHTS.split(' ').any(|name| link.departs(name, "auto none"));
        let is_small = |name: &&str| link.length(name).is_some_and(|length| length < LEAST_BOX_PIXELS);
        let cramped = WIDTHS.split(' ').chain(HEIGHTS.split(' ').filter(|_| link.clips())).find(is_small);
        let tree = &self.cascade.tree;
        let is_crowded = || tree.children(link.id).filter(|&child| tree[child].is_element()).nth(1).is_some();
        // A sticky element keeps to the window only as far as its parent reaches.
        let is_held = self.holder().is("position", "sticky") && self.holder().element.parent == Some(link.id);
        let spills = (is_sized && link.spills_upwards() || link.spills_sideways() && is_crowded()) && !is_held;
        // Whatever cuts the page off at the bottom of the window leaves its first element whole.
        let cuts = match is_frame {
            true => {
                (link.clips() && link.departs("overflow-y", "visible auto scroll") || link.is("position", "fixed"))
                    && !self.is_first()
            }
            false => link.clips() || is_sized || link.is_out_of_flow(),
        };
        let unknown = ["display", "position"].into_iter().find(|name| link.is(name, UNKNOWN));
        let distorting = DISTORTING.split(' ').find(|name| link.departs(name, "none auto normal visible 1"));
        let is_shadowed = self.cascade.shadow_hosts.contains_key(&link.id);
        // A margin in a share of the width, or one that centres, keeps the body in the window.
        let astray = OFFSETS.split(' ').filter(is_astray).find(|name| !is_frame || link.length(name).is_some());
        if let Some(property) =
            unknown.or(distorting).or(link.is_transformed().then_some("transform")).or(astray).or(cramped)
        {
            bail!("the page's `{property}` may hide the text that should show");
        } else if cuts || spills {
            bail!("the page may cut off the text that should show");
        } else if is_shadowed || !link.element.is_html() || !is_among(link.element.name(), CONTAINERS) {
            bail!("text inside `{}` may not show", link.element.name());
        }
        Ok(())
    }

    /// Whether the holder starts the body, in reading order and on the screen.
    fn is_first(&self) -> bool {
        let ([_, body, holder], tree) = (&self.links[..], &self.cascade.tree) else { return false };
        let mut earlier = tree.children(body.id).take_while(|&child| child != holder.id);
        let is_plant = |id| {
            self.cascade.style(id).is_none_or(|style| style.is_firm("all") || style.get("display") == Some("none"))
        };
        earlier.all(is_plant) && !body.departs("flex-direction", "row column")
    }
}

impl Link<'_> {
    /// Whether content that is too tall for it sticks out at the top, to where nobody can scroll.
    fn spills_upwards(&self) -> bool {
        self.packs_away_from_start(if self.is_column() { "justify-content" } else { "align-content" })
    }

    /// The same for a row that is too wide, and the side on which its lines start.
    fn spills_sideways(&self) -> bool {
        let wraps = ["flex-wrap", "flex-flow"].iter().any(|name| self.has(name, "wrap") && !self.has(name, "nowrap"));
        self.has("display", "flex") && !self.is_column() && !wraps && self.packs_away_from_start("justify-content")
    }

    fn is_column(&self) -> bool {
        self.has("display", "flex") && (self.has("flex-direction", "column") || self.has("flex-flow", "column"))
    }

    fn packs_away_from_start(&self, along: &str) -> bool {
        [along, "place-content"].into_iter().any(|property| self.has(property, "center") || self.has(property, "end"))
    }

    fn has(&self, property: &str, word: &str) -> bool {
        self.style.get(property).is_some_and(|value| value.contains(word))
    }

    pub(super) fn is_transformed(&self) -> bool {
        self.style.get("transform").is_some_and(|list| !parts(list).iter().all(|step| is_identity(step)))
    }
}

/// Pages end their animations on these, and use them to get a layer of their own.
fn is_identity(step: &str) -> bool {
    let Some((name, arguments)) = step.trim_end_matches(')').split_once('(') else { return step == "none" };
    let neutral = if name.starts_with("scale") { 1.0 } else { 0.0 };
    name != "matrix" && parts(arguments).iter().all(|part| quantity(part).is_some_and(|(number, _)| number == neutral))
}
