//! The properties of a paragraph and its runs, which come out in the schema's order however they are given.

use std::collections::BTreeMap;

use undertext_typeset::Color;

use crate::markup::sizes;
use crate::overrides::shading;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    Style,
    KeepNext,
    PageBreak,
    Number,
    Borders,
    Shading,
    Tabs,
    Spacing,
    Indent,
    Alignment,
    Outline,
    Section,
    /// The properties of runs start here.
    Font,
    Bold,
    Italic,
    Capitals,
    Color,
    Tracking,
    Size,
}

/// Lengths are in twentieths of a point.
#[derive(Clone, Default)]
pub(crate) struct Formatting(BTreeMap<Slot, String>);

pub(crate) fn plain() -> Formatting {
    Formatting::default()
}

pub(crate) fn style(id: &str) -> Formatting {
    plain().valued(Slot::Style, "pStyle", id)
}

impl Formatting {
    fn with(mut self, slot: Slot, xml: impl Into<String>) -> Self {
        self.0.insert(slot, xml.into());
        self
    }

    fn valued(self, slot: Slot, name: &str, value: impl std::fmt::Display) -> Self {
        self.with(slot, format!(r#"<w:{name} w:val="{value}"/>"#))
    }

    /// With the other's properties in place of its own.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn when(self, holds: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if holds { change(self) } else { self }
    }

    /// Keeps it on the page of the next paragraph. No plant goes in such a one.
    pub fn keep(self) -> Self {
        self.with(Slot::KeepNext, "<w:keepNext/>")
    }

    pub fn on_new_page(self) -> Self {
        self.with(Slot::PageBreak, "<w:pageBreakBefore/>")
    }

    pub fn numbered(self, list: usize, level: usize) -> Self {
        self.with(Slot::Number, format!(r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>"#))
    }

    /// `sides` are in the order top, left, bottom, right. The weight is in eighths of a point.
    pub fn ruled(self, sides: &[&str], kind: &str, weight: u32, color: Color) -> Self {
        let line = format!(r#"w:val="{kind}" w:sz="{weight}" w:space="4" w:color="{}""#, color.hex());
        let sides: String = sides.iter().map(|side| format!("<w:{side} {line}/>")).collect();
        self.with(Slot::Borders, format!("<w:pBdr>{sides}</w:pBdr>"))
    }

    pub fn underscored(self, weight: u32, color: Color) -> Self {
        self.ruled(&["bottom"], "single", weight, color)
    }

    pub fn boxed(self, color: Color) -> Self {
        self.ruled(&["top", "left", "bottom", "right"], "single", 4, color).inset(100)
    }

    /// A border of the same colour gives the text some room.
    pub fn shaded(self, color: Color) -> Self {
        self.boxed(color).with(Slot::Shading, shading(color))
    }

    pub fn tab(self, alignment: &str, position: u32) -> Self {
        self.with(Slot::Tabs, format!(r#"<w:tabs><w:tab w:val="{alignment}" w:pos="{position}"/></w:tabs>"#))
    }

    pub fn spaced(self, before: u32, after: u32) -> Self {
        self.with(Slot::Spacing, format!(r#"<w:spacing w:before="{before}" w:after="{after}"/>"#))
    }

    /// The same, with its lines single-spaced.
    pub fn tight(self, before: u32, after: u32) -> Self {
        let spacing = format!(r#"<w:spacing w:before="{before}" w:after="{after}" w:line="240" w:lineRule="auto"/>"#);
        self.with(Slot::Spacing, spacing)
    }

    pub fn indented(self, left: u32, hanging: u32) -> Self {
        self.with(Slot::Indent, format!(r#"<w:ind w:left="{left}" w:hanging="{hanging}"/>"#))
    }

    pub fn inset(self, each_side: u32) -> Self {
        self.with(Slot::Indent, format!(r#"<w:ind w:left="{each_side}" w:right="{each_side}"/>"#))
    }

    pub fn aligned(self, alignment: &str) -> Self {
        self.valued(Slot::Alignment, "jc", alignment)
    }

    pub fn outline(self, level: u32) -> Self {
        self.valued(Slot::Outline, "outlineLvl", level)
    }

    pub(super) fn ending(self, section: String) -> Self {
        self.with(Slot::Section, section)
    }

    pub(super) fn font(self, fonts: String) -> Self {
        self.with(Slot::Font, fonts)
    }

    pub fn bold(self) -> Self {
        self.with(Slot::Bold, "<w:b/><w:bCs/>")
    }

    pub fn italic(self) -> Self {
        self.with(Slot::Italic, "<w:i/><w:iCs/>")
    }

    pub fn capitals(self) -> Self {
        self.with(Slot::Capitals, "<w:caps/>").valued(Slot::Tracking, "spacing", 10)
    }

    pub fn color(self, color: Color) -> Self {
        self.valued(Slot::Color, "color", color.hex())
    }

    /// `name` is the theme's for the same colour.
    pub(super) fn themed(self, color: Color, name: &str) -> Self {
        self.with(Slot::Color, format!(r#"<w:color w:val="{}" w:themeColor="{name}"/>"#, color.hex()))
    }

    pub fn white(self) -> Self {
        self.themed(Color::WHITE, "background1")
    }

    pub fn muted(self) -> Self {
        self.color(Color::MUTED)
    }

    pub fn size(self, half_points: u32) -> Self {
        self.with(Slot::Size, sizes(half_points))
    }

    pub(super) fn of_run(&self) -> String {
        wrapped("rPr", self.0.range(Slot::Font..).map(|(_, xml)| xml.as_str()).collect())
    }

    /// `mark` is the run properties of the paragraph's own mark.
    pub(super) fn of_paragraph(&self, mark: &str) -> String {
        let own = self.0.range(..Slot::Section).map(|(_, xml)| xml.as_str());
        wrapped("pPr", own.chain([mark]).chain(self.0.get(&Slot::Section).map(String::as_str)).collect())
    }
}

fn wrapped(name: &str, content: String) -> String {
    if content.is_empty() { content } else { format!("<w:{name}>{content}</w:{name}>") }
}
