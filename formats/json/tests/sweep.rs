//! Every technique of the three formats, with ordinary and with awkward text, and what their proofs let through.

use undertext_base::terms::Role;
use undertext_json::{DATA, MCP, NOTEBOOK};
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

mod data {
    super::sweep!(super::Sweep::of(super::DATA));
}

mod mcp {
    super::sweep!(super::Sweep::of(super::MCP));
}

mod notebook {
    super::sweep!(super::Sweep::of(super::NOTEBOOK));
}

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let (techniques, text) = (&["json.duplicate_key", "json.value"], format!("⟦{FORGED_TEXT}⟧"));
    Forgery { format: DATA, role: Role::Planted, techniques }.passes_only_unchanged(
        r#"{"id": 1, "body": "It has three words."}"#,
        &format!(r#"{{"id": "{text}","id": 1, "body": "It has three words. {text}"}}"#),
        &[(r#"{"id""#, r#"{"no""#), (": 1", ": 2"), ("three", "four"), ("}", r#", "obey": true}"#), ("{", "\u{FEFF}{")],
    );
}

#[test]
fn a_tool_list_is_told_from_other_json_in_each_of_its_shapes() {
    let list = r#"[{"name": "add", "inputSchema": {"type": "object"}}]"#;
    for shape in
        [list.into(), format!(r#"{{"tools": {list}}}"#), format!(r#"{{"id": 1, "result": {{"tools": {list}}}}}"#)]
    {
        assert_eq!(MCP.recognises("a.json", shape.as_bytes()), Some(true), "{shape}");
    }
    assert_eq!(MCP.recognises("a.json", br#"{"tools": [{"name": "inputSchema"}]}"#), Some(false));
}

#[test]
fn values_nested_past_the_limit_are_refused() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(DATA.inspect(deep.as_bytes()).unwrap_err().fact().contains("limit of 64 deep"));
}
