//! The colours of text and of what lies behind it.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use undertext_kit::xml::{all, child, value};
use undertext_typeset::Color;

pub(super) const BLACK: Color = Color::of(0);
const HIGHLIGHTS: &str = "black=000000 blue=0000FF cyan=00FFFF green=00FF00 magenta=FF00FF red=FF0000 yellow=FFFF00 \
    white=FFFFFF darkBlue=000080 darkCyan=008080 darkGreen=008000 darkMagenta=800080 darkRed=800000 darkYellow=808000 \
    darkGray=808080 lightGray=C0C0C0";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Paint {
    Solid(Color),
    /// A picture, a pattern, or a colour on which programs disagree.
    Unknown,
}

pub(super) fn color(digits: &str) -> Option<Color> {
    hex::decode(digits).ok()?.try_into().ok().map(Color)
}

pub(super) fn highlight(name: &str) -> Option<Paint> {
    HIGHLIGHTS.split(' ').find_map(|entry| color(entry.strip_prefix(name)?.strip_prefix('=')?)).map(Paint::Solid)
}

/// The theme's colours, by the names that text gives them.
pub(super) struct Palette(BTreeMap<String, Color>);

impl Palette {
    pub fn of(theme: Option<&Document>, settings: Option<&Document>) -> Self {
        let scheme = theme.and_then(|theme| all(theme.root(), "clrScheme").next());
        let colors = scheme.iter().flat_map(Node::children).filter_map(|slot| {
            let stated = slot.first_element_child()?;
            let name = slot.tag_name().name().replace("dk", "dark").replace("lt", "light");
            let name = name.replace("folHlink", "followedHyperlink").replace("hlink", "hyperlink");
            Some((name, color(value(stated, "lastClr").or(value(stated, "val"))?)?))
        });
        let mut colors: BTreeMap<_, _> = colors.collect();
        let mapping = settings.and_then(|settings| child(settings.root_element(), "clrSchemeMapping"));
        for (name, attribute, usual) in [
            ("background1", "bg1", "light1"),
            ("text1", "t1", "dark1"),
            ("background2", "bg2", "light2"),
            ("text2", "t2", "dark2"),
        ] {
            let slot = mapping.and_then(|mapping| value(mapping, attribute)).unwrap_or(usual);
            colors.extend(colors.get(slot).map(|&color| (name.into(), color)));
        }
        Self(colors)
    }

    pub fn named(&self, name: &str) -> Option<Color> {
        self.0.get(name).copied()
    }

    /// The colour in an element's `attribute`, or `None` if it is automatic.
    ///
    /// Word takes a theme colour that stands beside it, and other programs do not, so the two must agree.
    pub fn paint(&self, element: Node, attribute: &str) -> Option<Paint> {
        let [name, tint, shade] = match attribute {
            "fill" => ["themeFill", "themeFillTint", "themeFillShade"],
            _ => ["themeColor", "themeTint", "themeShade"],
        };
        let stated = value(element, attribute).and_then(color);
        let is_mixed = value(element, tint).or(value(element, shade)).is_some();
        match value(element, name).and_then(|name| self.0.get(name)) {
            Some(&themed) if stated.is_none_or(|stated| stated != themed && !is_mixed) => Some(Paint::Unknown),
            _ => stated.map(Paint::Solid),
        }
    }

    /// The colour in which Word shows a run with this `color`.
    pub fn as_in_word(&self, color: Node) -> Option<Paint> {
        match (self.paint(color, "val")?, value(color, "themeTint").or(value(color, "themeShade"))) {
            (Paint::Unknown, None) => self.0.get(value(color, "themeColor")?).copied().map(Paint::Solid),
            (paint, _) => Some(paint),
        }
    }

    /// What a `shd` paints, or `None` if what is behind shows through.
    pub fn shading(&self, shading: Node) -> Option<Paint> {
        let (fill, ink) = (self.paint(shading, "fill"), self.paint(shading, "color"));
        let percent = match value(shading, "val").unwrap_or("clear") {
            "nil" => return None,
            "clear" => return fill,
            "solid" => Some(100),
            pattern => pattern.strip_prefix("pct").and_then(|percent| percent.parse::<u32>().ok()),
        };
        Some(match (percent, fill.unwrap_or(Paint::Solid(Color::WHITE)), ink.unwrap_or(Paint::Solid(BLACK))) {
            (Some(percent @ ..=100), Paint::Solid(Color(fill)), Paint::Solid(Color(ink))) => {
                let mixed = |at: usize| (u32::from(ink[at]) * percent + u32::from(fill[at]) * (100 - percent)) / 100;
                Paint::Solid(Color([0, 1, 2].map(|at| mixed(at) as u8)))
            }
            _ => Paint::Unknown,
        })
    }
}
