//! Signatures, ticks, bar codes and portraits.

use undertext_base::hash::Rng;

use crate::Color;
use crate::setting::{Frame, Page, PartKind, arc};

/// A scrawl of loops that dwindle.
pub fn signature(page: &mut Page, frame: Frame, rng: &mut Rng) {
    const STEPS: usize = 14;
    let heights = Vec::from_iter((0..rng.between(6..=9)).map(|n| if n % 4 == 0 { 0.48 } else { rng.real(0.08, 0.3) }));
    for (index, height) in heights.iter().enumerate() {
        // Each half of a loop is a line of its own, since a polygon that crosses itself has holes.
        for half in [0..=STEPS / 2, STEPS / 2..=STEPS] {
            let point = |step: usize| {
                let turn = step as f32 / STEPS as f32;
                let angle = std::f32::consts::TAU * turn;
                let rise = height * (1.0 - libm::cosf(angle));
                let along = index as f32 + turn + 0.38 * libm::sinf(angle) + 0.7 * rise;
                frame.at(along / (heights.len() as f32 + 0.8), 0.97 - rise)
            };
            page.line(&Vec::from_iter(half.map(point)), 0.04 * frame.height, Color::PEN);
        }
    }
}

pub fn tick(page: &mut Page, frame: Frame, color: Color) {
    page.shape(frame, &[(0.1, 0.55), (0.22, 0.44), (0.42, 0.65), (0.82, 0.1), (0.95, 0.2), (0.43, 0.9)], color);
}

/// It encodes nothing.
pub fn barcode(page: &mut Page, frame: Frame, rng: &mut Rng) {
    let (module, mut at) = (frame.width / 96.0, 0);
    while at < 94 {
        let width = rng.between(1..=3);
        page.fill(frame.indented(at as f32 * module).wide(width as f32 * module), Color::INK);
        at += width + rng.between(1..=2);
    }
}

/// A head and shoulders in a square frame.
pub fn portrait(page: &mut Page, frame: Frame, backdrop: Color, rng: &mut Rng) {
    let skin = Color::of(*rng.pick(&[0xF1C9A5, 0xD9A273, 0xA9714B, 0x70472E]));
    let hair = Color::of(*rng.pick(&[0x2B2118, 0x5A3A22, 0xA8772F, 0x8C8C8C]));
    let coat = Color::of(*rng.pick(&[0x2D3E50, 0x6B2F3A, 0x3C5F4A, 0x4A4A4A]));
    let (side, has_long_hair) = (frame.width, rng.coin());
    page.part(PartKind::Picture("Portrait of the author"), frame, |page| {
        page.fill(frame, backdrop);
        if has_long_hair {
            page.rounded(frame.inset(0.28 * side, 0.24 * side), 0.12 * side, hair);
        }
        page.circle(frame.at(0.5, 0.34), 0.205 * side, hair);
        let shoulders = arc(frame.at(0.5, 1.0), 0.38 * side, -0.25, 0.25);
        page.polygon(shoulders.map(|(x, y)| (x, frame.bottom() - 0.85 * (frame.bottom() - y))), coat);
        page.shape(frame, &[(0.43, 0.5), (0.57, 0.5), (0.58, 0.7), (0.5, 0.79), (0.42, 0.7)], skin.mixed(hair, 0.12));
        page.rounded(Frame::new(frame.x + 0.34 * side, frame.y + 0.24 * side, 0.32 * side, 0.39 * side), side, skin);
    });
}
