//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};
use undertext_text::FORMAT;

const SWEEP: Sweep = Sweep { ascii: &["text.tags"], ..Sweep::of(FORMAT) };

sweep!(SWEEP);

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let tags: String = FORGED_TEXT.chars().filter_map(|c| char::from_u32(0xE0000 + u32::from(c))).collect();
    let (clean, hidden) = ("One word.\n\nTwo.\n", format!("⟦{tags}⟧"));
    let techniques = &["text.tags", "text.direction_override"];
    Forgery { format: FORMAT, role: Role::Planted, techniques }.passes_only_unchanged(
        clean,
        &format!("One word.{hidden}\n\nTwo. \u{202E}⟦{FORGED_TEXT}⟧\u{202C}\n"),
        &[
            ("One", "\u{FEFF}One"),
            ("\n\n", "\n \t\n"),
            ("word.", "word. "),
            ("\u{202C}", "\u{202C} "),
            ("\u{202C}", ""),
            (&format!("rd.{hidden}"), &format!("{hidden}rd.")),
        ],
    );
}
