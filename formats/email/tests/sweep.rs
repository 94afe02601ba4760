//! Every technique, with ordinary and with awkward text.

use undertext_sweep::{Sweep, sweep};

const SWEEP: Sweep =
    Sweep { alone: &["email.attachment", "email.attached_message"], ..Sweep::of(undertext_email::FORMAT) };

sweep!(SWEEP);
