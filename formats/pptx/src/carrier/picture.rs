//! Draws the illustrations of a deck.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_kit::inspect::sight::over;
use undertext_typeset::{Color, png};

/// A PNG of hills under a sun, in shades of `accent`.
pub(super) fn landscape([width, height]: [u32; 2], accent: Color, rng: &mut Rng) -> Result<Vec<u8>> {
    let (across, down) = (width as f32, height as f32);
    let glow = Color::of(*rng.pick(&[0xFF_E3B8, 0xFF_D9CF, 0xF4_F8FF]));
    let sky = Vec::from_iter((0..height).map(|y| over(glow, (1.7 * y as f32 / down).min(1.0), Color::of(0x9C_C4E4))));
    let ([sun_x, sun_y], radius) = ([across * rng.real(0.15, 0.85), down * rng.real(0.16, 0.34)], rng.real(22.0, 40.0));
    // The nearest comes first.
    let hills = [(0.84, 0.0), (0.71, 0.25), (0.58, 0.48), (0.46, 0.68)].map(|(level, haze)| {
        let waves = [(3.0, 0.06), (9.0, 0.025), (23.0, 0.006)];
        let waves = waves.map(|(turns, depth)| (turns * rng.real(0.8, 1.6) / across, rng.real(0.0, 6.0), depth));
        let rise = |x: f32| waves.iter().map(|(pace, phase, depth)| depth * libm::sinf(pace * x + phase)).sum::<f32>();
        (Vec::from_iter((0..width).map(|x| down * (level + rise(x as f32)))), over(Color::WHITE, haze, accent))
    });
    let mut samples = Vec::with_capacity((3 * width * height) as usize);
    for (y, &sky) in sky.iter().enumerate() {
        for x in 0..width as usize {
            let (dx, dy) = (x as f32 - sun_x, y as f32 - sun_y);
            let sun = (Color::of(0xFF_FBEA), radius - (dx * dx + dy * dy).sqrt());
            let layers = hills.iter().rev().map(|(ridge, color)| (*color, y as f32 - ridge[x]));
            // How far a pixel lies inside a layer's edge is also how much of it the layer covers.
            let painted = [sun].into_iter().chain(layers).fold(sky, |below, (color, depth)| match depth {
                ..=0.0 => below,
                1.0.. => color,
                _ => over(color, depth, below),
            });
            samples.extend(painted.0);
        }
    }
    png::encode(&samples, (width, height), 3, false)
}
