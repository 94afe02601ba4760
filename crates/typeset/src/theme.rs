//! A carrier's look: typefaces, palette and logo.

use std::f32::consts::TAU;

use undertext_base::hash::Rng;

use super::Typeface;
use super::font::TYPEFACES;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const WHITE: Self = Self::of(0xFF_FFFF);
    pub const INK: Self = Self::of(0x1E_1E1E);
    pub const MUTED: Self = Self::of(0x55_5555);
    pub const BANNER: Self = Self::of(0x22_303C);
    pub const RULE: Self = Self::of(0xB4_B4B4);
    /// A ballpoint's blue.
    pub const PEN: Self = Self::of(0x1B_2F7E);

    pub const fn of(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour with a share of another in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let level = |n: usize| f32::from(self.0[n]) * (1.0 - share) + f32::from(other.0[n]) * share;
        Self([0, 1, 2].map(|n| level(n).round() as u8))
    }

    pub fn hex(self) -> String {
        hex::encode_upper(self.0)
    }

    /// Rec. 601 luma, as JPEG computes it.
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
    }
}

pub struct Theme {
    pub body: &'static Typeface,
    pub heading: &'static Typeface,
    pub accent: Color,
    /// A pale form of the accent, for table headers and bands.
    pub tint: Color,
    /// The background of a page image. Other formats stay white.
    pub paper: Color,
    /// Whether the letterhead sits on a tinted band rather than above a rule.
    pub banded: bool,
    /// A polygon inside the unit square.
    pub logo: Vec<(f32, f32)>,
}

/// Accent, tint and paper.
const PALETTES: [[u32; 3]; 8] = [
    [0x1F4E79, 0xDDE8F3, 0xFFFFFF],
    [0x2E6B3F, 0xE0EEE2, 0xFCFEFB],
    [0x7A2432, 0xF4E2E4, 0xFFFDFA],
    [0x4B3A82, 0xE7E3F3, 0xFFFFFF],
    [0x0F6466, 0xDBEEEE, 0xFAFCFC],
    [0x8A4B12, 0xF6E9D9, 0xFDFAF4],
    [0x37474F, 0xE4E8EA, 0xF9F9F9],
    [0x222222, 0xE8E8E8, 0xFFFFFF],
];

impl Theme {
    pub fn draw(rng: &mut Rng) -> Self {
        let [accent, tint, paper] = rng.pick(&PALETTES).map(Color::of);
        let (body, heading) = (rng.pick(&TYPEFACES), rng.pick(&TYPEFACES));
        Self { body, heading, accent, tint, paper, banded: rng.coin(), logo: logo(rng) }
    }
}

/// A regular polygon, or a star when every other corner is drawn in.
fn logo(rng: &mut Rng) -> Vec<(f32, f32)> {
    let (corners, inner) = *rng.pick(&[(3, 1.0), (4, 1.0), (6, 1.0), (32, 1.0), (8, 0.45), (10, 0.5), (16, 0.7)]);
    let corner = |n: i32| {
        let angle = TAU * n as f32 / corners as f32;
        let radius = if n % 2 == 0 { 0.5 } else { 0.5 * inner };
        (0.5 + radius * libm::sinf(angle), 0.5 - radius * libm::cosf(angle))
    };
    (0..corners).map(corner).collect()
}
