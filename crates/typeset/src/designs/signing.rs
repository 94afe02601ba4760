//! Signature lines and rubber stamps.

use super::draft::Draft;
use crate::Color;
use crate::figures::signature;
use crate::setting::{Align, Frame, Page, PartKind, Pen};

pub(super) const STAMP_SIZE: (f32, f32) = (190.0, 88.0);

impl Draft<'_> {
    /// A signature on a line at the frame's foot.
    pub fn sign(&mut self, page: &mut Page, frame: Frame) {
        page.rule(frame, frame.bottom(), 1.0, Color::INK);
        let width = (frame.height * self.rng.real(2.6, 3.8)).min(frame.width - 20.0);
        signature(page, frame.indented(12.0).wide(width), &mut self.rng);
    }

    pub fn stamp(&mut self, page: &mut Page, (x, y): (f32, f32)) {
        let (frame, ink) =
            (Frame::new(x, y, STAMP_SIZE.0, STAMP_SIZE.1), *self.rng.pick(&[0xB0_2A30, 0x2A_4A9E, 0x5B_3A8E]));
        let pen = Pen { font: &self.theme.heading.bold, size: 14.0, color: Color::of(ink) };
        let lines = [("[RECEIVED|CHECKED|ENTERED|FILED]", 25.0, 35.0), ("{date 3}", 14.0, 55.0), ("{ref}", 12.0, 72.0)];
        page.part(PartKind::Stamp, frame, |page| {
            page.rounded(frame.inset(2.0, 2.0), 9.0, pen.color);
            page.rounded(frame.inset(5.0, 5.0), 6.0, Color::WHITE);
            for (template, size, baseline) in lines {
                page.label(&self.fill(template), pen.sized(size), (frame.center().0, y + baseline), Align::Center);
            }
        });
    }
}
