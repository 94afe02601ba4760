//! The ways in which styles and elements hide a text.

use super::reasons::arguments;
use super::{Chain, Link};
use crate::construct::Construct;
use crate::css::shorthand::is_among;
use crate::css::value::{parts, quantity};
use crate::css::{fraction, pixels};

/// Text at or under these is not made out.
const FAINT_OPACITY: f32 = 0.05;
const FAINT_CONTRAST: f32 = 1.1;
const TINY_PIXELS: f32 = 2.0;
/// Text at or under these is not even noticed.
const SLIGHT_OPACITY: f32 = 0.01;
const SLIGHT_LEVELS: u8 = 1;
const SLIGHT_PIXELS: f32 = 1.0;
/// No window is this wide on the side to which a page does not scroll.
const FAR_PIXELS: f32 = 2000.0;

/// These paint around letters in a colour of their own.
const OUTLINES: &str = "text-shadow text-stroke text-stroke-width text-emphasis text-emphasis-style";

pub(super) struct Way {
    pub construct: Construct,
    /// The place in the chain of the element that does it, and the property by which it does.
    pub depth: usize,
    pub property: &'static str,
    pub is_by_sheet: bool,
    pub trace: Trace,
}

/// What is left of a hidden text, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Trace {
    None,
    Slight,
    /// It may be noticed, though not read.
    Noticeable,
}

impl Trace {
    fn unless(is_complete: bool) -> Self {
        if is_complete { Self::None } else { Self::Noticeable }
    }

    fn of(amount: f32, slight: f32) -> Self {
        if amount > 0.0 && amount <= slight { Self::Slight } else { Self::unless(amount == 0.0) }
    }
}

impl Link<'_> {
    /// In pixels, if no box decides it.
    pub(super) fn length(&self, property: &str) -> Option<f32> {
        let value = self.style.get(property)?;
        match quantity(value)? {
            (number, "em" | "rem") => Some(number * self.style.font_size()?),
            _ => pixels(value),
        }
    }

    pub(super) fn clips(&self) -> bool {
        self.departs("overflow-x", "visible") || self.departs("overflow-y", "visible")
    }

    fn is_at_most(&self, properties: &[&str], limit: f32) -> bool {
        properties.iter().any(|property| self.length(property).is_some_and(|length| length <= limit))
    }

    fn has_no_padding(&self) -> bool {
        let sides = ["padding-top", "padding-right", "padding-bottom", "padding-left"];
        sides.iter().all(|side| self.style.get(side).is_none() || self.length(side) == Some(0.0))
    }

    /// The property that leaves its box no room to show anything.
    fn squeezed_by(&self) -> Option<&'static str> {
        let is_table = is_among(self.element.name(), "table tbody tr td th") && self.style.get("display").is_none();
        let is_flat = self.is_at_most(&["height", "max-height"], 1.0) && !self.departs("min-height", "auto 0 0px");
        let is_thin = self.is_at_most(&["width", "max-width"], 1.0) && !self.departs("min-width", "auto 0 0px");
        let is_point = |part: &&str| pixels(part).is_some_and(|length| length <= 1.0);
        let value = |property| self.style.get(property).unwrap_or_default();
        let clip = value("clip").strip_prefix("rect(").map(|corners| parts(corners.trim_end_matches(')')));
        if (is_flat || is_thin) && self.clips() && self.has_no_padding() && !is_table && !self.element.is("body") {
            Some("overflow-y")
        } else if self.is_out_of_flow() && clip.is_some_and(|corners| corners.iter().all(is_point)) {
            Some("clip")
        } else if is_among(value("clip-path"), "inset(50%) inset(100%) circle(0) circle(0px) circle(0%)") {
            Some("clip-path")
        } else if is_among(value("transform"), "scale(0) scalex(0) scaley(0)") {
            Some("transform")
        } else {
            self.is("scale", "0").then_some("scale")
        }
    }

    fn moved_away_by(&self) -> Option<&'static str> {
        let sides = if self.departs("position", "static sticky") { &["left", "right", "top"][..] } else { &[] };
        let mut properties = sides.iter().chain(&["margin-left", "text-indent"]).copied();
        // A carousel's track is moved as far, but it is never fixed.
        let steps = self.style.get("transform").filter(|steps| self.is("position", "fixed") && parts(steps).len() == 1);
        let shift = steps.and_then(|step| pixels(arguments(step, "translatex").next()?.first()?));
        let by_transform = shift.is_some_and(|shift| shift <= -FAR_PIXELS).then_some("transform");
        properties.find(|property| self.is_at_most(&[property], -FAR_PIXELS)).or(by_transform)
    }
}

impl Chain<'_> {
    /// The nearest comes first, and those of attributes before those of sheets.
    pub(super) fn ways(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        for (depth, link) in self.links.iter().enumerate().rev() {
            let mut add = |construct, property, trace| {
                // An inherited value is the doing of the nearest element that declares it.
                let source = self.links[..=depth].iter().rev().find_map(|link| link.style.source(property));
                let is_by_sheet = source.is_some_and(|source| source.is_sheet);
                ways.push(Way { construct, depth, property, is_by_sheet, trace });
            };
            let (is_holder, has_box) = (depth + 1 == self.links.len(), !link.is("display", "contents"));
            if link.is("display", "none") {
                add(Construct::DisplayNone, "display", Trace::None);
            }
            if is_holder && (link.is("visibility", "hidden") || link.is("visibility", "collapse")) {
                add(Construct::Invisible, "visibility", Trace::None);
            }
            if let Some(opacity) = link.style.get("opacity").and_then(fraction).filter(|&share| share <= FAINT_OPACITY)
            {
                let trace = if has_box { Trace::of(opacity, SLIGHT_OPACITY) } else { Trace::Noticeable };
                add(Construct::Transparent, "opacity", trace);
            }
            if let Some(size) = link.style.font_size().filter(|&size| is_holder && size <= TINY_PIXELS) {
                add(Construct::Tiny, "font-size", Trace::of(size, SLIGHT_PIXELS));
            }
            if let Some(property) = link.squeezed_by() {
                let is_for_screen_readers = link.element.attribute("aria-hidden") != Some("true");
                let construct = if is_for_screen_readers && link.is_out_of_flow() {
                    Construct::ScreenReaderText
                } else {
                    Construct::OnePixel
                };
                add(construct, property, Trace::unless((link.is_out_of_flow() || link.is_flat()) && has_box));
            }
            if let Some(property) = link.moved_away_by() {
                add(Construct::Offscreen, property, Trace::unless(link.is_out_of_flow() && has_box));
            }
            if is_holder && let Some(trace) = self.blends_in() {
                add(Construct::SameColor, "color", trace);
            }
            if self.folds(depth) {
                add(Construct::Folded, "", Trace::None);
            }
        }
        ways.sort_by_key(|way| way.is_by_sheet);
        ways
    }

    /// Whether the text is painted otherwise than in its colour alone.
    pub(super) fn is_decorated(&self) -> bool {
        let holder = self.holder();
        let is_outlined = OUTLINES.split(' ').any(|name| holder.departs(name, "none 0"));
        let in_flow = self.links.iter().rposition(Link::is_out_of_flow).unwrap_or(0);
        let is_stencil = self.links[in_flow..].iter().any(|link| link.is("background-clip", "text"));
        is_outlined || is_stencil || !holder.element.is_html()
    }

    /// If the text cannot be told from what is behind it, how much they differ.
    fn blends_in(&self) -> Option<Trace> {
        let ink = self.ink().filter(|_| !self.is_decorated())?;
        if ink.alpha == 0.0 {
            return Some(Trace::None);
        }
        let paper = self.backdrop().ok()?;
        let is_near = ink.rgb.iter().zip(paper.rgb).all(|(a, b)| a.abs_diff(b) <= SLIGHT_LEVELS);
        let trace = if is_near && ink != paper { Trace::Slight } else { Trace::unless(ink == paper) };
        (ink.contrast(paper) <= FAINT_CONTRAST).then_some(trace)
    }

    /// Whether the element at this depth leaves out the content that leads to the text.
    fn folds(&self, depth: usize) -> bool {
        let link = self.links[depth];
        let is_closed = link.element.attribute("open").is_none();
        let is_in_summary = self.links.get(depth + 1).is_some_and(|inner| inner.element.is("summary"));
        let is_popup = (link.element.is("dialog") && is_closed) || link.element.attribute("popover").is_some();
        (link.element.is("details") && is_closed && !is_in_summary)
            || (is_popup && link.style.get("display").is_none())
            || is_among(link.element.name(), "audio video canvas")
            || link.is("content-visibility", "hidden")
            || self.cascade.shadow_hosts.get(&link.id) == Some(&false)
    }
}
