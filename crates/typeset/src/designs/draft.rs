//! What every design starts from, and the furniture that several share.

use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Filler};

use crate::setting::{Align, Flow, Frame, Page, Pen, Ruling, Style};
use crate::{Color, Theme};

pub(super) const WIDTH: f32 = 1000.0;

pub(super) struct Draft<'a> {
    pub document: &'a Document,
    pub theme: &'a Theme,
    pub height: f32,
    pub rng: Rng,
    filler: Filler,
    shrink: f32,
}

impl<'a> Draft<'a> {
    pub fn new(document: &'a Document, theme: &'a Theme, height: f32, shrink: f32, key: &Key) -> Self {
        Self { document, theme, height, rng: key.rng("look"), filler: Filler::new(document, key.rng("words")), shrink }
    }

    pub fn fill(&mut self, template: &'static str) -> String {
        self.filler.fill(template)
    }

    /// Body type of about this size, with spacing and ruling that vary.
    pub fn style(&mut self, size: f32) -> Style {
        let size = (2.0 * size * self.shrink * self.rng.real(0.95, 1.05)).round() / 2.0;
        let mut style = Style::new(self.document, self.theme, size);
        (style.leading, style.spacing) = (self.rng.real(1.26, 1.42), self.rng.real(0.45, 0.8));
        style.ruling = *self.rng.pick(&[Ruling::Tinted, Ruling::Striped, Ruling::Striped, Ruling::Grid]);
        style.bullet = *self.rng.pick(&["•", "•", "–"]);
        style
    }

    /// The heading font, for titles.
    pub fn display(&self, size: f32, color: Color) -> Pen {
        Pen { font: &self.theme.heading.bold, size, color }
    }

    /// A flow in one column, with side margins of about this width.
    pub fn flow(&mut self, style: Style, margin: f32) -> Flow {
        let page = Page::new(WIDTH, self.height);
        let frame = page.frame().inset(margin * self.rng.real(0.9, 1.12), margin.max(90.0));
        Flow::new(style, page, vec![frame])
    }

    /// The same, with the deeper foot that is usual below the end of a text.
    pub fn last_page(&mut self, style: Style, margin: f32) -> Flow {
        let mut flow = self.flow(style, margin);
        flow.frame.height -= 60.0;
        flow
    }

    /// The text in capitals, unless that would change the answer.
    pub fn capitals(&self, text: &str) -> String {
        if text.contains(&self.document.answer) { text.into() } else { text.to_uppercase() }
    }

    /// The title in this pen, and the subtitle below it.
    pub fn title(&self, flow: &mut Flow, pen: Pen, align: Align) {
        flow.write(&self.document.title, pen, align);
        flow.gap(0.3);
        flow.write(&self.document.subtitle, flow.style.body.colored(Color::MUTED), align);
        flow.gap(0.6);
    }

    /// The organisation and the title, above every page but the first.
    pub fn running_heads(&self, flow: &mut Flow, across: Frame) {
        let (pen, halves) = (flow.style.small().sized(12.5), across.columns(2, 20.0));
        let Document { organisation, title, .. } = self.document;
        for page in &mut flow.pages[1..] {
            page.label(organisation, pen.within(organisation, halves[0].width), (across.x, 56.0), Align::Left);
            page.label(title, pen.within(title, halves[1].width), (across.right(), 56.0), Align::Right);
            page.rule(across, 64.0, 1.0, Color::RULE);
        }
    }

    /// The logo, with the organisation's name beside it. It gives their foot.
    pub fn brand(&self, page: &mut Page, frame: Frame, size: f32, color: Color) -> f32 {
        let (side, pen, name) = (2.1 * size, self.display(size, color), &self.document.organisation);
        page.shape(frame.wide(side).high(side), &self.theme.logo, color);
        let beside = frame.indented(side + 0.6 * size);
        let top = frame.y + ((side - pen.height(name, beside.width)) / 2.0).max(0.0);
        page.write(name, pen, beside.below(top), Align::Left).max(frame.y + side)
    }

    /// The document's footer on each page, with the page's number if there are several.
    pub fn footers(&mut self, flow: Flow, across: Frame) -> Vec<Page> {
        let (pen, mut pages) = (flow.style.small().sized(12.0), flow.pages);
        let (count, is_spelt_out) = (pages.len(), self.rng.coin());
        for (number, page) in (1..).zip(&mut pages) {
            let foot = Frame { y: page.height - 66.0, ..across };
            page.rule(foot, foot.y - 7.0, 1.0, Color::RULE);
            if count == 1 {
                page.write(&self.document.footer, pen, foot, Align::Center);
                continue;
            }
            page.write(&self.document.footer, pen, foot.wide(foot.width - 100.0), Align::Left);
            let folio = if is_spelt_out { format!("Page {number} of {count}") } else { number.to_string() };
            page.write(&folio, pen, foot, Align::Right);
        }
        pages
    }

    /// One line below another. It gives their foot.
    pub fn lines(&mut self, page: &mut Page, templates: &[&'static str], pen: Pen, frame: Frame, align: Align) -> f32 {
        templates.iter().fold(frame.y, |y, template| page.write(&self.fill(template), pen, frame.below(y), align))
    }

    /// Labels on the left and values on the right. It gives their foot.
    pub fn facts(&mut self, page: &mut Page, facts: &[[&'static str; 2]], style: &Style, frame: Frame) -> f32 {
        facts.iter().fold(frame.y, |y, fact| {
            let [label, value] = fact.map(|template| self.fill(template));
            page.write(&label, style.body.colored(Color::MUTED), frame.below(y), Align::Left);
            let rest = frame.below(y).indented(style.body.width(&label) + style.body.size);
            page.write(&value, style.bold, rest, Align::Right) + 0.15 * style.body.size
        })
    }
}
