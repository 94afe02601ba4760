//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep {
    drawn: &["image.low_contrast", "image.tiny", "image.alpha", "image.one_channel"],
    bounded: &["image.low_contrast", "image.tiny", "image.one_channel", "image.qr_code"],
    ..Sweep::of(undertext_image::FORMAT)
};

sweep!(SWEEP);
