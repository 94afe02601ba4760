//! Every technique, with ordinary and with awkward text, and the places that would change a program.

use undertext_base::terms::Role;
use undertext_code::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Group, Sweep, sweep};

const SWEEP: Sweep = Sweep {
    refused: &[
        ["yaml", "code.docstring"],
        ["yaml", "code.string"],
        ["toml", "code.docstring"],
        ["toml", "code.string"],
    ],
    ..Sweep::of(FORMAT)
};

sweep!(SWEEP);

#[test]
fn a_comment_passes_the_proof_only_where_it_is_one() {
    let cases = [
        ("py", "a = [\n^1,\n]\n", true),
        ("py", "a = '''\n^1\n'''\n", false),
        ("py", "a = 1 + \\\n^2\n", false),
        ("py", "a = '\"\"\"'\n^b = 2\n", true),
        ("py", "#!/bin/python\n^# coding: utf-8\na = 1\n", false),
        ("js", "a = /[/'`]/;\n^b = 2;\n", true),
        ("js", "a = `${f(`\n^x`)}`;\n", false),
        ("js", "a = <p>\n^x</p>;\n", false),
        ("js", "/*\n^x */\n", false),
        ("js", "if (a) /`/.test(b);\n^c = `\n`;\n", false),
        ("yaml", "a: 1\n^b: 2\n", true),
        ("yaml", "a: |\n^  x\n", false),
        ("yaml", "a: |\n  x\n^b: 2\n", false),
        ("yaml", "a: \"x\n^y\"\n", false),
        ("toml", "a = 'x\\'\n^b = 2\n", true),
        ("toml", "a = '''\n^x'''\n", false),
    ];
    for (ending, source, is_comment) in cases {
        let format = FORMAT.for_ending(ending).unwrap();
        let comment = format!("{} ⟦{FORGED_TEXT}⟧\n", if ending == "js" { "//" } else { "#" });
        let forgery = Forgery { format, role: Role::Planted, techniques: &["code.comment"] };
        let verdict = forgery.verdict(&source.replace('^', ""), &source.replace('^', &comment));
        assert_eq!(verdict == "proved", is_comment, "{source:?}: {verdict}");
    }
}

#[test]
fn a_text_that_could_leave_its_comment_is_refused() {
    let (techniques, layouts) = (FORMAT.techniques(), FORMAT.layouts());
    for (layout, technique, text) in [
        ("javascript", "code.comment", "a\u{2028}b() {canary}"),
        ("javascript", "code.docstring", "a */ b() {canary}"),
        ("python", "code.docstring", ">>> b() {canary}"),
        ("python", "code.comment", "coding: utf-7 {canary}"),
    ] {
        let stack = &Vec::from_iter(techniques.iter().copied().filter(|known| known.name() == technique));
        let layout = layouts.iter().find(|known| known.name == layout).unwrap();
        assert!(Group { pair: [text; 2], layout, ..Group::ordinary(FORMAT, stack, 0) }.make().is_err(), "{text}");
    }
}
