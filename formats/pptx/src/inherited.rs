//! What a new shape or slide takes from the rest of the deck, and what the rest could take from it.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::xml::{all, below, is, value};
use undertext_ooxml::{Links, Parts, parse, parse_any};

use super::layout::{Layout, Slide};

/// An inch, in English metric units.
const MAX_INDENT: f32 = 914_400.0;

/// What the default styles do to a text box that sets only its font, size and fill.
#[derive(Default)]
pub(super) struct TextDefaults {
    /// They add an outline, a shadow, an underline or a bullet, which need not be in the text's colour.
    pub draws: bool,
    /// They squeeze the text, or move it far from its place.
    pub distorts: bool,
    /// If they highlight it, whether the colour is known to be light.
    pub highlight: Option<bool>,
}

impl TextDefaults {
    /// Programs disagree on whether the presentation's, the master's or the theme's count, so all do.
    pub fn of(parts: &Parts, layout: &Layout) -> Result<Self> {
        let (mut defaults, mut sources) = (Self::default(), vec![layout.presentation.clone()]);
        for master in masters(parts, layout)? {
            sources.extend(Links::of(parts, &master)?.first("theme").into_iter().chain([master]));
        }
        for source in sources.iter().filter_map(|part| parse_any(parts, part).transpose()) {
            let source = source?;
            let is_list = |node: &Node| ["defaultTextStyle", "otherStyle", "txDef"].iter().any(|name| is(*node, name));
            let levels = source.descendants().filter(is_list).flat_map(|list| list.descendants());
            let first_levels = levels.filter(|level| is(*level, "defPPr") || is(*level, "lvl1pPr"));
            first_levels.flat_map(|level| level.descendants()).for_each(|property| defaults.add(property));
        }
        Ok(defaults)
    }

    fn add(&mut self, property: Node) {
        let number = |node: Node, name| value(node, name)?.trim_end_matches('%').parse::<f32>().ok();
        let exceeds = |name, most: f32| number(property, name).is_some_and(|number| number.abs() > most);
        let inner = |name| number(below(property, &[name])?, "val");
        let has_color = || property.descendants().any(|node| node.tag_name().name().ends_with("Clr"));
        match property.tag_name().name() {
            "defPPr" | "lvl1pPr" => {
                self.distorts |= ["marL", "marR", "indent"].iter().any(|name| exceeds(*name, MAX_INDENT))
            }
            "defRPr" => self.distorts |= exceeds("spc", 200.0) || exceeds("baseline", 0.0),
            "lnSpc" => {
                // A share is in thousandths of a percent, or has a percent sign.
                let percent = inner("spcPct").map(|share| if share > 1000.0 { share / 1000.0 } else { share });
                self.distorts |= percent.is_none_or(|percent| !(70.0..=150.0).contains(&percent));
            }
            "spcBef" => self.distorts |= inner("spcPts") > Some(3600.0) || inner("spcPct") > Some(200_000.0),
            "buChar" | "buAutoNum" | "buBlip" => self.draws = true,
            "ln" | "uLn" | "uFill" | "effectLst" | "effectDag" => self.draws |= has_color(),
            "highlight" => {
                let digits = below(property, &["srgbClr"]).and_then(|color| value(color, "val"));
                let color =
                    digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(undertext_typeset::Color::of);
                self.highlight = Some(self.highlight != Some(false) && color.is_some_and(|color| color.luma() >= 128));
            }
            _ => {}
        }
    }
}

fn masters(parts: &Parts, layout: &Layout) -> Result<Vec<String>> {
    Ok(Links::of(parts, &layout.presentation)?.all("slideMaster").collect())
}

/// LibreOffice has a field for the number of slides, hidden ones included.
pub(super) fn shows_slide_count(parts: &Parts, layout: &Layout) -> Result<bool> {
    let own = layout.slides.iter().flat_map(|slide| [&slide.part].into_iter().chain(&slide.layout)).cloned();
    for part in own.chain(masters(parts, layout)?).collect::<BTreeSet<_>>() {
        let has_count = |root: Node| all(root, "fld").any(|field| value(field, "type") == Some("slidecount"));
        if parse_any(parts, &part)?.is_some_and(|part| has_count(part.root())) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The types of the placeholders, on slides with this one's layout, whose index that layout lacks.
/// They take their place and look from any placeholder of their type, and so would from a new one.
pub(super) fn adrift_placeholders(parts: &Parts, layout: &Layout, slide: &Slide) -> Result<BTreeSet<String>> {
    let (Some(part), mut adrift) = (&slide.layout, BTreeSet::new()) else { return Ok(BTreeSet::new()) };
    let offered = parse(parts, part)?;
    let indexes: BTreeSet<_> = all(offered.root(), "ph").filter_map(|role| value(role, "idx")).collect();
    for other in layout.slides.iter().filter(|other| other.layout == slide.layout) {
        let other = parse(parts, &other.part)?;
        let roles = all(other.root(), "ph").filter(|role| value(*role, "idx").is_none_or(|own| !indexes.contains(own)));
        adrift.extend(roles.map(|role| match value(role, "type") {
            None | Some("obj" | "subTitle") => "body".into(),
            Some(kind) => kind.to_string(),
        }));
    }
    Ok(adrift)
}
