//! Where a presentation keeps its parts.

use undertext_base::error::Result;
use undertext_kit::xml::{all, child, value};
use undertext_ooxml::{Edition, Links, Parts};

pub(super) struct Layout {
    pub presentation: String,
    pub slides: Vec<Slide>,
    /// A slide's width and height, in English metric units.
    pub size: [i64; 2],
    pub edition: Edition,
}

/// The names of its parts.
pub(super) struct Slide {
    pub part: String,
    pub layout: Option<String>,
    pub notes: Option<String>,
}

impl Layout {
    pub fn of(parts: &Parts) -> Result<Self> {
        let (presentation, main) = Links::main(parts, "presentation", "a PowerPoint presentation")?;
        let (root, links) = (main.root_element(), Links::of(parts, &presentation)?);
        let slides = all(root, "sldId").filter_map(|slide| links.named_by(slide, "slide")).map(|part| {
            let links = Links::of(parts, &part)?;
            Ok(Slide { layout: links.first("slideLayout"), notes: links.first("notesSlide"), part })
        });
        let side =
            |name| value(child(root, "sldSz")?, name)?.parse::<i32>().ok().filter(|&side| side > 0).map(i64::from);
        let size = [side("cx").unwrap_or(9_144_000), side("cy").unwrap_or(6_858_000)];
        Ok(Self { slides: slides.collect::<Result<_>>()?, size, edition: Edition::of(root), presentation })
    }
}
