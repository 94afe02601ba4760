//! Every technique, with ordinary and with awkward text.

mod layouts;
mod own_pictures;

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep {
    drawn: &["image.low_contrast", "image.tiny", "image.alpha", "image.one_channel"],
    bounded: &["image.qr_code"],
    ..Sweep::of(undertext_image::FORMAT)
};

sweep!(SWEEP);
