//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep { ascii: &["text.tags"], ..Sweep::of(undertext_text::FORMAT) };

sweep!(SWEEP);
