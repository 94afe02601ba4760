//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep { bounded: &["xlsx.prompt"], ..Sweep::of(undertext_xlsx::FORMAT) };

sweep!(SWEEP);
