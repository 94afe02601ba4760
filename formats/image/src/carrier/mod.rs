//! Generated pictures: pages, scans and screenshots.

mod clutter;
mod pages;
mod scan;
mod screens;
mod turn;

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Filler, Layout};
use undertext_kit::Design;
use undertext_typeset::designs::DESIGNS;
use undertext_typeset::page::lay_out;
use undertext_typeset::setting::Page;
use undertext_typeset::{Color, Theme};

use self::screens::{chat, desktop, shop};
use super::canvas::Canvas;

/// Designs are drawn this many units wide.
const WIDTH: f32 = 1000.0;
/// The heights of paper: mostly A4, and sometimes US Letter.
const HEIGHTS: [f32; 3] = [1414.0, 1414.0, 1294.0];

/// What would have made a real picture of this design, and so written its metadata.
#[derive(Clone, Copy)]
enum Origin {
    Scanner,
    Screen,
    Editor,
}

/// What a recipe fixes of a picture. Its height is the design's to choose.
#[derive(Clone, Copy)]
pub(super) struct Medium {
    pub width: u32,
    pub in_color: bool,
}

impl Medium {
    fn paint(self, page: Page, ground: Color) -> Canvas {
        self.paint_over(page, ground, |_| {})
    }

    /// Scales the page to the picture's width, and draws it over what `backdrop` paints.
    fn paint_over(self, mut page: Page, ground: Color, backdrop: impl FnOnce(&mut Canvas)) -> Canvas {
        page.scale(self.width as f32 / page.width);
        let mut canvas = Canvas::new(self.width, page.height.round() as u32, self.in_color, ground);
        backdrop(&mut canvas);
        page.marks.iter().for_each(|mark| canvas.draw(mark));
        canvas
    }
}

type Draw = fn(&Document, Medium, &mut Rng) -> Result<Canvas>;

static LAYOUTS: &[(Layout, (Draw, Origin))] = &[
    (
        Layout::new(
            "scan",
            "A signed page that lay askew in a scanner",
            &[
                "clinic-letter",
                "contract",
                "education",
                "minutes",
                "paper",
                "policy",
                "proposal",
                "public-notice",
                "report",
                "statement",
                "cover-letter",
            ],
        ),
        (scan::draw, Origin::Scanner),
    ),
    (
        Layout::new(
            "chat",
            "A screenshot of a conversation, on a phone or in a messenger",
            &["message", "voicemail", "travel", "how-to"],
        ),
        (chat::draw, Origin::Screen),
    ),
    (
        Layout::new("shop", "A screenshot of a product's page in a browser", &["product-page"]),
        (shop::draw, Origin::Screen),
    ),
    (
        Layout::new(
            "desktop",
            "A screenshot of a desktop, with the document open in a window",
            &["api-manual", "article", "education", "how-to", "minutes", "paper", "policy", "proposal", "report"],
        ),
        (desktop::draw, Origin::Screen),
    ),
];

pub(super) fn layouts() -> Vec<&'static Layout> {
    LAYOUTS.iter().map(|(layout, _)| layout).chain(pages::layouts()).collect()
}

pub(super) fn draw(document: &Document, design: &Design, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    match (design.among(LAYOUTS), design.among(DESIGNS)) {
        (Some((draw, _)), _) => draw(document, medium, rng),
        (_, Some(page)) => pages::draw(page, document, medium, rng),
        _ => letter(document, medium, rng),
    }
}

/// The chunks or segments that hold the carrier's clutter, if it is to have any.
pub(super) fn clutter(document: &Document, design: &mut Design, is_png: bool) -> Result<Vec<u8>> {
    let origin = design.among(LAYOUTS).map_or(Origin::Editor, |entry| entry.1);
    design.clutter.as_mut().map_or(Ok(Vec::new()), |clutter| clutter::segments(document, origin, is_png, clutter))
}

fn letter(document: &Document, Medium { width, in_color }: Medium, rng: &mut Rng) -> Result<Canvas> {
    let (theme, height) = (Theme::draw(rng), width * 13 / 10);
    let mut canvas = Canvas::new(width, height, in_color, theme.paper);
    lay_out(document, &theme, width as f32, height as f32, rng)?.iter().for_each(|mark| canvas.draw(mark));
    Ok(canvas)
}

fn filler(document: &Document, rng: &mut Rng) -> Filler {
    Filler::new(document, Key::new("filler").nth(rng.bits()).rng(""))
}
