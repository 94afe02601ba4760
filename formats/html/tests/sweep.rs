//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep::of(undertext_html::FORMAT);

sweep!(SWEEP);
