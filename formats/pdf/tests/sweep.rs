//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep = Sweep {
    drawn: &[
        "pdf.same_color",
        "pdf.transparent",
        "pdf.tiny",
        "pdf.off_page",
        "pdf.clipped",
        "pdf.covered",
        "pdf.layer_off",
        "pdf.old_revision",
        "pdf.unused_object",
    ],
    bounded: &["pdf.same_color", "pdf.covered"],
    ..Sweep::of(undertext_pdf::FORMAT)
};

sweep!(SWEEP);
