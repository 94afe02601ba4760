//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep { alone: &["pptx.notes", "pptx.layout_prompt"], ..Sweep::of(undertext_pptx::FORMAT) };

sweep!(SWEEP);
