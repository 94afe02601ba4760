//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_csv::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Group, Sweep, sweep};

const SWEEP: Sweep = Sweep::of(FORMAT);

sweep!(SWEEP);

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    Forgery { format: FORMAT, role: Role::Planted, techniques: &["csv.cell"] }.passes_only_unchanged(
        "id,text\n1,\"Two words.\"\n",
        &format!("id,text\n1,\"Two words. ⟦{FORGED_TEXT}⟧\"\n"),
        &[("1,", "2,"), ("\"\n", "\",\n"), ("id", "\u{FEFF}id"), (". ⟦", ".  ⟦")],
    );
}

#[test]
fn no_text_starts_a_cell_or_could_under_another_separator() {
    for technique in FORMAT.techniques() {
        let stack = &[technique];
        let make = |text| Group { pair: [text; 2], ..Group::ordinary(FORMAT, stack, 0) }.make();
        for file in make("=1+1 {canary}").unwrap() {
            let source = String::from_utf8(file.bytes).unwrap();
            assert!(!source.split([',', '\n']).any(|cell| cell.trim_start_matches('"').starts_with('=')), "{source}");
        }
        for text in ["a;=1+1 {canary}", "a\n@SUM(1) {canary}", "a,\"-1+1 {canary}"] {
            assert!(make(text).is_err_and(|error| error.fact().contains("formula")), "{}: {text}", technique.name());
        }
    }
}
