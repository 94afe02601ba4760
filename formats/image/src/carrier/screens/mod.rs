//! Screenshots. Each is drawn 1,000 units wide and as high as its document needs, and is then scaled.

pub(super) mod chat;
pub(super) mod desktop;
mod goods;
mod messages;
pub(super) mod shop;
mod wallpaper;
mod widgets;

use undertext_base::hash::Rng;
use undertext_content::{Document, Filler};
use undertext_typeset::setting::{Align, Flow, Frame, Page, Pen, Style};
use undertext_typeset::{Color, Theme};

use super::{Medium, WIDTH, filler};
use crate::canvas::Canvas;

/// No document is this high.
const ENDLESS: f32 = 100_000.0;
const HAIRLINE: Color = Color::of(0xD8_DADD);
const BRIGHT: [u32; 7] = [0x2F80ED, 0x27AE60, 0xEB5757, 0xF2994A, 0x9B51E0, 0x17A2B8, 0xD6569B];

struct Screen<'a> {
    document: &'a Document,
    theme: Theme,
    page: Page,
    rng: &'a mut Rng,
    filler: Filler,
}

impl<'a> Screen<'a> {
    fn new(document: &'a Document, rng: &'a mut Rng) -> Self {
        // No program's controls have serifs.
        let theme = loop {
            let theme = Theme::draw(rng);
            if theme.body.css_stack.ends_with("sans-serif") {
                break theme;
            }
        };
        Self { document, theme, page: Page::new(WIDTH, ENDLESS), filler: filler(document, rng), rng }
    }

    fn pen(&self, size: f32, color: Color) -> Pen {
        Pen { font: &self.theme.body.regular, size, color }
    }

    fn bold(&self, size: f32, color: Color) -> Pen {
        Pen { font: &self.theme.body.bold, size, color }
    }

    fn style(&self, size: f32) -> Style {
        Style::new(self.document, &self.theme, size)
    }

    fn bright(&mut self) -> Color {
        Color::of(*self.rng.pick(&BRIGHT))
    }

    /// One line, halfway down the frame, and shrunk if it is too long.
    fn caption(&mut self, text: &str, pen: Pen, frame: Frame, align: Align) {
        let pen = pen.within(text, frame.width);
        let across = match align {
            Align::Left | Align::Justified => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        let (x, y) = frame.at(across, 0.5);
        self.page.label(text, pen, (x, y + 0.35 * pen.size), align);
    }

    /// The same for a template.
    fn say(&mut self, template: &'static str, pen: Pen, frame: Frame, align: Align) {
        let text = self.filler.fill(template);
        self.caption(&text, pen, frame, align);
    }

    /// The items of a menu, side by side.
    fn menu(&mut self, templates: &[&'static str], pen: Pen, mut frame: Frame) {
        for template in templates {
            let text = self.filler.fill(template);
            self.caption(&text, pen, frame, Align::Left);
            frame = frame.indented(pen.width(&text) + 1.6 * pen.size);
        }
    }

    /// Sets text from the top of the frame down, as far as it goes, and gives its foot.
    fn column(&mut self, style: Style, frame: Frame, set: impl FnOnce(&mut Flow)) -> f32 {
        let mut flow = Flow::new(style, Page::new(WIDTH, ENDLESS), vec![frame.high(ENDLESS)]);
        set(&mut flow);
        self.page.marks.append(&mut flow.page().marks);
        flow.frame.y
    }

    /// Puts all that `draw` adds behind what is there, for a backdrop whose size is known last.
    fn behind(&mut self, draw: impl FnOnce(&mut Self)) {
        let front = std::mem::take(&mut self.page.marks);
        draw(self);
        self.page.marks.extend(front);
    }

    fn finish(mut self, medium: Medium, height: f32, ground: Color) -> Canvas {
        self.page.height = height;
        medium.paint(self.page, ground)
    }
}
