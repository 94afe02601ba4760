//! Wear: scaling, a scanner's noise and JPEG compression, in that order, after planting.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Key;
use undertext_kit::{Param, Params, Range, Value};

use super::canvas::{CELL, Canvas};
use super::codec;

const SCALE: Param = Param {
    name: "scale",
    summary: "Shrinks the picture to this percentage of its width and height",
    range: Range::Whole(50, 100),
    default: Value::Number(100.0),
};
const NOISE: Param = Param {
    name: "noise",
    summary: "Adds a scanner's grain with this standard deviation, in levels out of 255",
    range: Range::Whole(0, 12),
    default: Value::Number(0.0),
};
const JPEG_QUALITY: Param = Param {
    name: "jpeg_quality",
    summary: "Compresses the picture as a JPEG of this quality, and decodes it again",
    range: Range::Whole(40, 100),
    default: Value::NONE,
};
pub(super) const PARAMS: &[Param] = &[SCALE, NOISE, JPEG_QUALITY];

#[derive(Clone, Copy)]
pub(super) struct Wear {
    pub percent: u32,
    pub noise: u8,
    pub jpeg_quality: Option<u8>,
}

impl Wear {
    pub fn of(params: &Params) -> Self {
        Self {
            percent: params.number(&SCALE) as u32,
            noise: params.number(&NOISE) as u8,
            jpeg_quality: params.number_if_set(&JPEG_QUALITY).map(|quality| quality as u8),
        }
    }

    pub fn is_any(self) -> bool {
        self.percent < 100 || self.noise > 0 || self.jpeg_quality.is_some()
    }

    /// `key` decides the noise, which is the same in every file of a group.
    pub fn apply(self, mut canvas: Canvas, key: Key) -> Result<Canvas> {
        if !self.is_any() {
            return Ok(canvas);
        }
        canvas.fine = None;
        if self.percent < 100 {
            canvas = self.shrink(&canvas)?;
        }
        if self.noise > 0 {
            add_noise(&mut canvas, self.noise, key);
        }
        if let Some(quality) = self.jpeg_quality {
            canvas.samples = codec::through_jpeg(&canvas, quality)?;
        }
        Ok(canvas)
    }

    /// A length after scaling.
    pub fn scaled(self, length: u32) -> u32 {
        length * self.percent / 100
    }

    /// About the length that was scaled to this one.
    pub fn unscaled(self, length: u32) -> u32 {
        length * 100 / self.percent
    }

    /// A box that can be found again from its scaled copy, since it is of whole cells.
    pub fn snap(self, area: [u32; 4]) -> [u32; 4] {
        if self.percent == 100 { area } else { area.map(|edge| edge.next_multiple_of(CELL)) }
    }

    pub fn scaled_box(self, [x0, y0, x1, y1]: [u32; 4], (worn_width, worn_height): (u32, u32)) -> [u32; 4] {
        let end = |edge: u32, limit: u32| (edge * self.percent).div_ceil(100).min(limit);
        [self.scaled(x0), self.scaled(y0), end(x1, worn_width), end(y1, worn_height)]
    }

    pub fn unscaled_box(self, area: [u32; 4]) -> [u32; 4] {
        if self.percent == 100 { area } else { area.map(|edge| (self.unscaled(edge) + CELL / 2) / CELL * CELL) }
    }

    /// The mean of the values that a scaled pixel covers. Whole numbers give the same result on every CPU.
    pub fn mean(self, x: u32, y: u32, value: impl Fn(u32, u32) -> u32) -> u32 {
        let shares = |index: u32| {
            let (from, to) = (100 * index, 100 * (index + 1));
            let share = move |old: u32| (old, to.min((old + 1) * self.percent) - from.max(old * self.percent));
            (from / self.percent..to.div_ceil(self.percent)).map(share)
        };
        let row = |(y, tall): (u32, u32)| tall * shares(x).map(|(x, wide)| wide * value(x, y)).sum::<u32>();
        (shares(y).map(row).sum::<u32>() + 5000) / 10_000
    }

    fn shrink(self, canvas: &Canvas) -> Result<Canvas> {
        let (width, height, channels) = (self.scaled(canvas.width), self.scaled(canvas.height), canvas.channels);
        if width.min(height) == 0 {
            bail!("the picture is too small to scale");
        }
        let pixels = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let samples = pixels().flat_map(|(x, y)| {
            (0..channels).map(move |channel| self.mean(x, y, |x, y| canvas.pixel(x, y)[channel].into()) as u8)
        });
        let opacity = |(x, y)| self.mean(x, y, |x, y| canvas.opacity(x, y).into()) as u16 * 256;
        let alpha = canvas.alpha.is_some().then(|| pixels().map(opacity).collect());
        Ok(Canvas { width, height, channels, samples: samples.collect(), fine: None, alpha })
    }
}

fn add_noise(canvas: &mut Canvas, deviation: u8, key: Key) {
    // The sum of eight random bytes is close to normal, with this mean and standard deviation.
    const MEAN: f32 = 1020.0;
    const DEVIATION: f32 = 209.0;
    let mut rng = key.rng("noise");
    for pixel in canvas.samples.chunks_mut(canvas.channels) {
        let sum: u16 = rng.bits().to_le_bytes().into_iter().map(u16::from).sum();
        let step = ((f32::from(sum) - MEAN) * f32::from(deviation) / DEVIATION).round() as i8;
        pixel.iter_mut().for_each(|sample| *sample = sample.saturating_add_signed(step));
    }
}

#[cfg(test)]
mod tests {
    use undertext_typeset::Color;

    use super::*;

    #[test]
    fn a_box_of_whole_cells_is_found_again_at_every_scale() {
        for percent in 50..=100 {
            let wear = Wear { percent, noise: 0, jpeg_quality: None };
            let worn = wear.apply(Canvas::new(40, 40, false, Color([201; 3])), Key::new("")).unwrap();
            assert!(worn.samples.iter().all(|&level| level == 201));
            for area in [[0, 8, 16, 40], [24, 16, 40, 32]] {
                assert_eq!(wear.unscaled_box(wear.scaled_box(area, worn.dimensions())), area, "{percent}");
            }
        }
    }
}
