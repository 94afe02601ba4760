//! Rules, boxes, lines and circles, all made of filled rectangles and polygons.

use std::f32::consts::TAU;

use super::{Frame, Page};
use crate::Color;
use crate::page::Mark;

/// Points on a circle. `from` and `to` are shares of a turn, clockwise from the top.
pub fn arc((x, y): (f32, f32), radius: f32, from: f32, to: f32) -> impl Iterator<Item = (f32, f32)> {
    let steps = ((to - from).abs() * (12.0 + radius).min(64.0)).ceil().max(1.0);
    (0..=steps as u32).map(move |step| {
        let angle = TAU * (from + (to - from) * step as f32 / steps);
        (x + radius * libm::sinf(angle), y - radius * libm::cosf(angle))
    })
}

impl Page {
    pub fn fill(&mut self, Frame { x, y, width, height }: Frame, color: Color) {
        self.marks.push(Mark::Rectangle { x, y, width, height, color });
    }

    /// A horizontal line as wide as the frame.
    pub fn rule(&mut self, frame: Frame, y: f32, thickness: f32, color: Color) {
        self.fill(Frame { y, height: thickness, ..frame }, color);
    }

    /// A line just inside the frame's edges.
    pub fn border(&mut self, frame: Frame, thickness: f32, color: Color) {
        self.rule(frame, frame.y, thickness, color);
        self.rule(frame, frame.bottom() - thickness, thickness, color);
        self.fill(frame.wide(thickness), color);
        self.fill(frame.indented(frame.width - thickness), color);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = (f32, f32)>, color: Color) {
        self.marks.push(Mark::Polygon { points: points.into_iter().collect(), color });
    }

    /// A polygon whose corners are given as shares of the frame, as a theme's logo is.
    pub fn shape(&mut self, frame: Frame, corners: &[(f32, f32)], color: Color) {
        self.polygon(corners.iter().map(|&(across, down)| frame.at(across, down)), color);
    }

    pub fn rounded(&mut self, frame: Frame, radius: f32, color: Color) {
        let radius = radius.min(frame.width / 2.0).min(frame.height / 2.0);
        let inner = frame.inset(radius, radius);
        let corners = [(1.0, 0.0, 0.0), (1.0, 1.0, 0.25), (0.0, 1.0, 0.5), (0.0, 0.0, 0.75)];
        let corner = |(across, down, from): (f32, f32, f32)| arc(inner.at(across, down), radius, from, from + 0.25);
        self.polygon(corners.into_iter().flat_map(corner), color);
    }

    pub fn circle(&mut self, center: (f32, f32), radius: f32, color: Color) {
        self.polygon(arc(center, radius, 0.0, 1.0).skip(1), color);
    }

    /// A line through the points, as one polygon. It thins at sharp corners, as a pen's does.
    pub fn line(&mut self, points: &[(f32, f32)], thickness: f32, color: Color) {
        let beside = |index: usize, side: f32| {
            let (from, to) = (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            let reach = side * thickness / 2.0 / (across * across + down * down).sqrt().max(0.001);
            (points[index].0 - down * reach, points[index].1 + across * reach)
        };
        let back = (0..points.len()).rev().map(|index| beside(index, -1.0));
        self.polygon((0..points.len()).map(|index| beside(index, 1.0)).chain(back), color);
    }
}
