//! A word as a page draws it, in upright page space.

use std::rc::Rc;

use hayro::kurbo::{Point, Vec2};
use undertext_kit::inspect::Reasons;

use super::paint::{Clip, Ink, Mask};

/// In ems. Typesetters leave more than this between words, and kern by less.
pub(super) const LEAST_SPACE: f64 = 0.14;

/// Glyphs that follow each other closely, in one paint.
#[derive(Clone)]
pub(super) struct Word {
    pub text: String,
    /// The ends of its baseline.
    pub start: Point,
    pub end: Point,
    /// An em along the baseline, and an em upwards.
    pub along: Vec2,
    pub up: Vec2,
    pub follows_space: bool,
    /// Whether its characters are in the order in which they are read, whatever their direction.
    pub is_logical: bool,
    /// `None` for a pattern.
    pub ink: Option<Ink>,
    pub clip: Option<Rc<Clip>>,
    pub mask: Option<Rc<Mask>>,
    /// Otherwise it is in a pattern or a mask, or stands for other glyphs, so that its own look tells nothing.
    pub is_placed: bool,
    /// How many layers were painted before it.
    pub depth: usize,
    pub reasons: Reasons,
}

impl Word {
    /// In ems, how far a point lies beyond its end, and how far above its baseline.
    pub fn offset_of(&self, point: Point) -> (f64, f64) {
        let (step, area) = (point - self.end, self.along.cross(self.up));
        if area == 0.0 { (0.0, 0.0) } else { (step.cross(self.up) / area, self.along.cross(step) / area) }
    }
}
