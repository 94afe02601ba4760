//! DrawingML's colours and fills, which all three kinds of file use.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use undertext_kit::inspect::{Reason, Reasons, sight};
use undertext_kit::xml::{all, value};
use undertext_typeset::Color;

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    None,
    /// With its opacity.
    Solid(Color, f32),
    /// A picture, a gradient or a pattern.
    Unknown,
}

impl Fill {
    pub const PAPER: Self = Self::Solid(Color::WHITE, 1.0);

    /// What shows where it is painted on something else.
    pub fn over(self, below: Self) -> Self {
        match (self, below) {
            (Self::None, _) => below,
            (Self::Solid(_, 1.0), _) => self,
            (Self::Solid(color, opacity), Self::Solid(below, _)) => {
                Self::Solid(sight::over(color, opacity, below), 1.0)
            }
            _ => Self::Unknown,
        }
    }

    /// Why text in this fill would not be seen on that one.
    pub fn hides_on(self, paper: Self) -> Reasons {
        match (self, self.over(paper), paper) {
            (Self::None, ..) => Reason::Transparent.into(),
            (Self::Solid(_, opacity), ..) if opacity <= sight::FAINT_OPACITY => Reason::Transparent.into(),
            (_, Self::Solid(ink, _), Self::Solid(paper, _)) => Reason::SameColor.when(sight::blends(ink, paper)),
            _ => Reasons::NONE,
        }
    }
}

/// Six hexadecimal digits, or the last six of eight.
pub fn hexadecimal(digits: &str) -> Option<Color> {
    u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 6 | 8)).map(Color::of)
}

/// A theme's colours, by their own names and by those that a map gives them.
pub struct Scheme(BTreeMap<String, Color>);

impl Scheme {
    pub fn of(theme: Option<&Document>, map: Option<Node>) -> Self {
        let slots = theme
            .and_then(|theme| all(theme.root(), "clrScheme").next())
            .into_iter()
            .flat_map(|scheme| scheme.children());
        let stated =
            slots.filter_map(|slot| Some((slot.tag_name().name().into(), plain(slot.first_element_child()?)?)));
        let usual = [("lt1".into(), Color::WHITE), ("dk1".into(), Color::of(0))];
        let mut colors: BTreeMap<String, _> = usual.into_iter().chain(stated).collect();
        for (name, usual) in [("bg1", "lt1"), ("tx1", "dk1"), ("bg2", "lt2"), ("tx2", "dk2")] {
            let slot = map.and_then(|map| value(map, name)).unwrap_or(usual);
            colors.extend(colors.get(slot).map(|&color| (name.into(), color)));
        }
        Self(colors)
    }

    pub fn named(&self, name: &str) -> Option<Color> {
        self.0.get(name).copied()
    }

    /// The fill that an element such as `spPr` states, if it states one.
    pub fn fill(&self, properties: Node) -> Option<Fill> {
        properties.children().find_map(|fill| match fill.tag_name().name() {
            "noFill" => Some(Fill::None),
            "solidFill" => Some(self.color(fill)),
            "gradFill" | "blipFill" | "pattFill" | "grpFill" => Some(Fill::Unknown),
            _ => None,
        })
    }

    /// The colour inside an element such as `solidFill`. Changes of brightness are made in RGB, which is near enough.
    pub fn color(&self, holder: Node) -> Fill {
        let Some(stated) = holder.first_element_child() else { return Fill::Unknown };
        let Some(color) = plain(stated).or_else(|| self.named(value(stated, "val")?)) else { return Fill::Unknown };
        let (mut levels, mut opacity) = (color.0.map(f32::from), 1.0);
        for change in stated.children() {
            let Some(share) = value(change, "val").and_then(share) else { continue };
            match change.tag_name().name() {
                "alpha" => opacity = share,
                "lumMod" | "shade" => levels = levels.map(|level| level * share),
                "lumOff" => levels = levels.map(|level| level + 255.0 * share),
                "tint" => levels = levels.map(|level| 255.0 - (255.0 - level) * share),
                _ => {}
            }
        }
        Fill::Solid(Color(levels.map(|level| level as u8)), opacity)
    }
}

/// It is in thousandths of a percent, or has a percent sign.
pub fn share(stated: &str) -> Option<f32> {
    let (number, whole) = stated.strip_suffix('%').map_or((stated, 1e5), |percent| (percent, 100.0));
    number.parse::<f32>().ok().map(|number| number / whole)
}

fn plain(color: Node) -> Option<Color> {
    match (color.tag_name().name(), value(color, "val")?) {
        ("prstClr", "white") => Some(Color::WHITE),
        ("prstClr", "black") => Some(Color::of(0)),
        (_, stated) => hexadecimal(value(color, "lastClr").unwrap_or(stated)),
    }
}
