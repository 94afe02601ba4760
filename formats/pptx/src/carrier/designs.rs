//! The templates: where each puts its titles, text and ornaments. Lengths are in points.

use undertext_base::hash::Rng;
use undertext_typeset::Theme;

use super::shapes::Ornament;
use crate::markup::Frame;

/// A placeholder for text.
#[derive(Clone, Copy)]
pub(super) struct TextArea {
    pub frame: Frame,
    pub size: i64,
    pub color: &'static str,
}

const fn area(frame: Frame, size: i64, color: &'static str) -> TextArea {
    TextArea { frame, size, color }
}

/// A layout that has a look of its own: the title slide, or a section's header.
pub(super) struct Cover {
    pub background: &'static str,
    pub ornaments: Vec<Ornament>,
    pub title: TextArea,
    pub text: TextArea,
    pub is_centered: bool,
}

pub(super) struct Template {
    pub theme: Theme,
    pub size: [i64; 2],
    pub background: &'static str,
    pub ornaments: Vec<Ornament>,
    pub title: TextArea,
    pub body: TextArea,
    pub footer: TextArea,
    pub bullet: char,
    pub cover: Cover,
    pub section: Cover,
    /// `Filler`'s templates for the titles of the slide that lists the sections, if any, and of the last.
    pub agenda: Option<&'static str>,
    pub closing: &'static str,
    pub has_section_headers: bool,
    /// Whether it has a chart even if the document has no figures for one.
    pub needs_chart: bool,
    pub pictures: usize,
    pub has_picture_first: bool,
}

const WIDE: [i64; 2] = [960, 540];

pub(super) fn pitch(theme: Theme, rng: &mut Rng) -> Template {
    let (margin, outline) = (rng.between(56..=72), *rng.pick(&["ellipse", "diamond", "hexagon"]));
    let measure = WIDE[0] - 2 * margin;
    let cover = |ornaments, size| Cover {
        background: "accent1",
        ornaments,
        title: area([margin, 70, 560, 240], size, "bg1"),
        text: area([margin, 322, 560, 150], 20, "bg2"),
        is_centered: false,
    };
    let large = vec![
        (outline, [660, 60, 270, 260], "accent3"),
        (outline, [740, 270, 190, 180], "accent2"),
        (outline, [660, 400, 80, 76], "bg2"),
    ];
    Template {
        size: WIDE,
        background: if theme.banded { "bg2" } else { "bg1" },
        ornaments: vec![
            ("rect", [margin + 7, 108, 72, 6], "accent2"),
            (outline, [896, 24, 40, 38], "accent1"),
            (outline, [876, 54, 22, 21], "accent2"),
        ],
        title: area([margin, 30, measure - 40, 72], rng.between(32..=36), "accent1"),
        body: area([margin, 132, measure, 356], rng.between(23..=27), "tx1"),
        footer: area([margin, 500, measure, 26], 11, "tx2"),
        bullet: *rng.pick(&['•', '›', '–']),
        cover: cover(large, rng.between(42..=50)),
        section: cover(vec![(outline, [700, 170, 200, 192], "accent2")], 48),
        agenda: None,
        closing: "[Thank you|Let us talk|Get in touch]",
        has_section_headers: false,
        needs_chart: true,
        pictures: 2 + rng.below(2),
        has_picture_first: rng.coin(),
        theme,
    }
}

pub(super) fn lecture(theme: Theme, rng: &mut Rng) -> Template {
    let (margin, outline) = (rng.between(26..=38), *rng.pick(&["rect", "roundRect"]));
    let (measure, [band, ink]) = (720 - 2 * margin, if theme.banded { ["accent1", "bg1"] } else { ["bg2", "accent1"] });
    let cover = |top, height| Cover {
        background: "bg1",
        ornaments: vec![(outline, [40, top, 640, height], band), ("rect", [0, 514, 720, 26], "accent1")],
        title: area([56, top + 8, 608, height - 16], 32, ink),
        text: area([70, top + height + 26, 580, 150], 19, "tx1"),
        is_centered: true,
    };
    Template {
        size: [720, 540],
        background: "bg1",
        ornaments: vec![
            ("rect", [0, 0, 720, 76], band),
            ("rect", [0, 514, 600, 26], "accent1"),
            ("rect", [600, 514, 120, 26], "tx2"),
        ],
        title: area([margin, 8, measure, 60], rng.between(25..=29), ink),
        body: area([margin, 98, measure, 400], rng.between(21..=24), "tx1"),
        footer: area([margin, 514, measure, 26], 11, "bg1"),
        bullet: *rng.pick(&['•', '►', '■']),
        cover: cover(110, 150),
        section: cover(180, 90),
        agenda: Some("[Outline|Today|Overview|Plan]"),
        closing: "[Questions?|Discussion|Any questions?]",
        has_section_headers: false,
        needs_chart: false,
        pictures: rng.below(2),
        has_picture_first: false,
        theme,
    }
}

pub(super) fn report(theme: Theme, rng: &mut Rng) -> Template {
    let (margin, panel) = (rng.between(44..=60), rng.between(220..=300));
    let measure = WIDE[0] - 2 * margin;
    let mark = if theme.banded { [0, 0, 14, 540] } else { [margin + 7, 94, measure - 14, 2] };
    Template {
        size: WIDE,
        background: "bg1",
        ornaments: vec![("rect", mark, "accent1"), ("rect", [margin + 7, 500, measure - 14, 1], "accent4")],
        title: area([margin, 28, measure, 62], rng.between(26..=30), if rng.coin() { "tx1" } else { "accent1" }),
        body: area([margin, 112, measure, 376], rng.between(20..=23), "tx1"),
        footer: area([margin, 504, measure, 24], 10, "tx2"),
        bullet: *rng.pick(&['•', '–', '▪']),
        cover: Cover {
            background: "bg1",
            ornaments: vec![
                ("rect", [0, 0, panel, 540], "accent1"),
                ("rect", [panel, 0, 10, 540], "accent2"),
                ("rect", [panel + 57, 300, 120, 3], "accent1"),
            ],
            title: area([panel + 50, 90, 860 - panel, 200], 38, "accent1"),
            text: area([panel + 50, 316, 860 - panel, 150], 18, "tx2"),
            is_centered: false,
        },
        section: Cover {
            background: "bg2",
            ornaments: vec![("rect", [margin + 20, 200, 8, 150], "accent1")],
            title: area([margin + 44, 190, 760, 90], 36, "accent1"),
            text: area([margin + 44, 284, 760, 110], 18, "tx2"),
            is_centered: false,
        },
        agenda: Some("[Agenda|Contents|In this pack]"),
        closing: "[Contact|Further information|End of pack]",
        has_section_headers: true,
        needs_chart: true,
        pictures: 0,
        has_picture_first: false,
        theme,
    }
}
