//! A flow diagram.

use crate::Color;
use crate::setting::{Align, Frame, Page, PartKind, Style};

/// Boxes in a row with arrows between them, and one that leads back from the last to the first.
pub fn diagram(page: &mut Page, frame: Frame, stages: &[&str], style: &Style) {
    let (pen, gutter) = (style.bold.scaled(0.8), 0.07 * frame.width);
    let boxes = frame.high(0.62 * frame.height).columns(stages.len(), gutter);
    page.part(PartKind::Chart(format!("Diagram: {}", stages.join(", "))), frame, |page| {
        for (index, (stage, &slot)) in stages.iter().zip(&boxes).enumerate() {
            page.rounded(slot, 8.0, style.accent);
            page.rounded(slot.inset(1.5, 1.5), 6.5, style.tint);
            let (x, y) = slot.center();
            page.label(stage, pen.within(stage, 0.85 * slot.width), (x, y + 0.35 * pen.size), Align::Center);
            if index > 0 {
                page.fill(Frame::new(slot.x - gutter, y - 1.0, gutter - 8.0, 2.0), Color::MUTED);
                page.polygon([(slot.x, y), (slot.x - 10.0, y - 6.0), (slot.x - 10.0, y + 6.0)], Color::MUTED);
            }
        }
        let ((left, top), (right, _)) = (boxes[0].at(0.5, 1.0), boxes[boxes.len() - 1].at(0.5, 1.0));
        let way = Frame::new(left - 1.0, top, right - left, frame.bottom() - top - 4.0);
        page.fill(way.wide(2.0).below(top + 8.0), Color::MUTED);
        page.fill(way.indented(way.width - 2.0), Color::MUTED);
        page.rule(way, way.bottom(), 2.0, Color::MUTED);
        page.polygon([(left, top), (left - 6.0, top + 10.0), (left + 6.0, top + 10.0)], Color::MUTED);
    });
}
