//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep {
    bounded: &["docx.same_color"],
    alone: &["docx.comment", "docx.orphan_note"],
    ..Sweep::of(undertext_docx::FORMAT)
};

sweep!(SWEEP);
