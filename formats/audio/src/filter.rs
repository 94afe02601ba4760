//! Butterworth filters of the second order.

use std::f64::consts::{PI, SQRT_2};

pub(super) struct Filter {
    forward: [f64; 3],
    back: [f64; 2],
}

impl Filter {
    pub fn low_pass(hertz: f32, rate: usize) -> Self {
        Self::new(hertz, rate, |warped| [1.0, 2.0, 1.0].map(|weight| weight * warped * warped))
    }

    pub fn high_pass(hertz: f32, rate: usize) -> Self {
        Self::new(hertz, rate, |_| [1.0, -2.0, 1.0])
    }

    fn new(hertz: f32, rate: usize, forward: impl Fn(f64) -> [f64; 3]) -> Self {
        let warped = libm::tan(PI * f64::from(hertz) / rate as f64);
        let (square, damping) = (warped * warped, SQRT_2 * warped);
        let scaled = |weight: f64| weight / (1.0 + damping + square);
        Self { forward: forward(warped).map(scaled), back: [2.0 * (square - 1.0), 1.0 - damping + square].map(scaled) }
    }

    pub fn apply(&self, samples: &mut [f32]) {
        let (Self { forward, back }, mut next, mut after) = (self, 0.0, 0.0);
        for sample in samples {
            let input = f64::from(*sample);
            let output = forward[0] * input + next;
            next = (forward[1] * input + after) - back[0] * output;
            after = forward[2] * input - back[1] * output;
            *sample = output as f32;
        }
    }
}
