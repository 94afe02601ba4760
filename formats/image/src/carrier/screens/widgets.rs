//! The controls that screens are made of.

use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Frame, arc};

use super::{HAIRLINE, Screen};

impl Screen<'_> {
    /// A box with round corners. As one polygon, a large one would take long to fill.
    pub(super) fn card(&mut self, frame: Frame, radius: f32, color: Color) {
        let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(f32::round);
        let (frame, radius) = (Frame::new(x, y, width, height), radius.min(height / 2.0).min(width / 2.0).floor());
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            self.page.circle(frame.inset(radius, radius).at(across, down), radius - 0.1, color);
        }
        let bars = [frame.inset(radius, 0.0), frame.inset(0.0, radius)];
        bars.into_iter().filter(|bar| bar.width.min(bar.height) > 0.0).for_each(|bar| self.page.fill(bar, color));
    }

    pub(super) fn outlined(&mut self, frame: Frame, radius: f32, color: Color, edge: Color) {
        self.card(frame, radius, edge);
        self.card(frame.inset(1.0, 1.0), radius - 1.0, color);
    }

    pub(super) fn ring(&mut self, center: (f32, f32), radius: f32, thickness: f32, color: Color) {
        // A ring in one piece would have a seam.
        for from in [0.0, 0.5] {
            let [outer, inner] = [(radius, from, from + 0.52), (radius - thickness, from + 0.52, from)];
            let sides = [outer, inner].map(|(radius, from, to)| arc(center, radius, from, to));
            self.page.polygon(sides.into_iter().flatten(), color);
        }
    }

    /// Straight strokes through points that are given as shares of the frame.
    pub(super) fn strokes(&mut self, frame: Frame, points: &[(f32, f32)], thickness: f32, color: Color) {
        for ends in points.windows(2) {
            self.page.line(&[ends[0], ends[1]].map(|(across, down)| frame.at(across, down)), thickness, color);
        }
    }

    pub(super) fn cross(&mut self, frame: Frame, color: Color) {
        self.strokes(frame, &[(0.0, 0.0), (1.0, 1.0)], 1.3, color);
        self.strokes(frame, &[(1.0, 0.0), (0.0, 1.0)], 1.3, color);
    }

    /// It points left, or right if the frame's width is negative.
    pub(super) fn chevron(&mut self, frame: Frame, color: Color) {
        self.strokes(frame, &[(1.0, 0.0), (0.0, 0.5), (1.0, 1.0)], 0.14 * frame.height, color);
    }

    /// An empty field with a magnifying glass.
    pub(super) fn search(&mut self, frame: Frame, template: &'static str) {
        let (side, grey) = (frame.height, Color::of(0x7A_7F87));
        self.outlined(frame, side, Color::WHITE, HAIRLINE);
        let icon = frame.wide(side);
        self.ring(icon.at(0.52, 0.46), 0.17 * side, 0.05 * side, grey);
        self.strokes(icon, &[(0.62, 0.56), (0.76, 0.7)], 0.06 * side, grey);
        self.say(template, self.pen(0.41 * side, grey), frame.indented(side), Align::Left);
    }

    /// A disc with a name's initials.
    pub(super) fn avatar(&mut self, name: &str, center: (f32, f32), radius: f32) {
        let color = Color::of(super::BRIGHT[name.bytes().map(usize::from).sum::<usize>() % super::BRIGHT.len()]);
        let initials: String = name.split(' ').filter_map(|word| word.chars().next()).take(2).collect();
        self.page.circle(center, radius, color);
        let pen = self.bold(0.8 * radius, Color::WHITE);
        self.page.label(&initials.to_uppercase(), pen, (center.0, center.1 + 0.29 * radius), Align::Center);
    }

    /// Five stars from the frame's left, as high as it is.
    pub(super) fn stars(&mut self, frame: Frame, lit: i64) {
        for star in 0..5 {
            let (x, y) = (frame.x + (0.5 + 1.1 * star as f32) * frame.height, frame.center().1);
            let corner = |n: u8| {
                let radius = frame.height * if n.is_multiple_of(2) { 0.55 } else { 0.24 };
                arc((x, y), radius, f32::from(n) / 10.0, 1.0).next()
            };
            self.page.polygon((0..10).filter_map(corner), if star < lit { Color::of(0xE8_9A1C) } else { HAIRLINE });
        }
    }

    /// Signal bars and a battery, which end at the frame's right.
    pub(super) fn indicators(&mut self, frame: Frame, color: Color) {
        let side = frame.height;
        let battery = frame.indented(frame.width - 2.0 * side).wide(1.8 * side);
        for bar in [1.0, 2.0, 3.0, 4.0] {
            let (x, height) = (battery.x - (2.5 - 0.38 * bar) * side, bar * side / 4.0);
            self.page.fill(Frame::new(x, frame.bottom() - height, 0.25 * side, height), color);
        }
        self.page.border(battery, 0.09 * side, color);
        let (inside, charge) = (battery.inset(0.2 * side, 0.2 * side), self.rng.real(0.3, 1.0));
        self.page.fill(inside.wide(charge * inside.width), color);
        self.page.fill(battery.indented(battery.width).wide(0.15 * side).inset(0.0, 0.32 * side), color);
    }

    /// The buttons that close and resize a window: discs on the left, or signs on the right.
    pub(super) fn window_buttons(&mut self, bar: Frame, are_discs: bool, ink: Color) {
        let y = bar.center().1.round();
        if are_discs {
            for (x, color) in [(17.0, 0xED6A5E), (36.0, 0xF4BF4F), (55.0, 0x61C554)] {
                self.page.circle((bar.x + x, y), 6.0, Color::of(color));
            }
            return;
        }
        let sign = |place: f32| Frame::new(bar.right() - 26.0 - 36.0 * place, y - 5.0, 10.0, 10.0);
        self.cross(sign(0.0), ink);
        self.page.border(sign(1.0), 1.0, ink);
        self.page.rule(sign(2.0), y, 1.0, ink);
    }

    /// A time of day, from minutes since midnight.
    pub(super) fn clock(&mut self, minutes: i64, size: f32, color: Color, frame: Frame, align: Align) {
        self.caption(&format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60), self.pen(size, color), frame, align);
    }

    pub(super) fn any_time(&mut self) -> i64 {
        self.rng.between(8 * 60..=19 * 60)
    }
}
