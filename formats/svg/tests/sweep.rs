//! Every technique, with ordinary and with awkward text, and what the proof lets through.

use undertext_base::terms::Role;
use undertext_markup::css;
use undertext_svg::FORMAT;
use undertext_sweep::{FORGED_TEXT, Forgery, Sweep, sweep};

const SWEEP: Sweep = Sweep { bounded: &["svg.direction_override"], ..Sweep::of(FORMAT) };

sweep!(SWEEP);

fn drawing(root: &str, content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 800"{root}><rect/>{content}</svg>"#)
}

fn text(y: i32, fill: &str) -> String {
    let font = "font-family:Arial,'Liberation Sans',sans-serif;text-anchor:start;stroke:none;font-size:16px";
    format!(r#"<text x="9" y="{y}" style="{font};fill:{fill}">⟦{FORGED_TEXT}⟧</text>"#)
}

fn undisplayed() -> String {
    format!("\n<g style=\"display:none\">{}</g>", text(9, "#1E1E1E"))
}

fn label() -> String {
    let paper = r#"<rect width="200" height="20" style="fill:#FFFFFF;stroke:none"/>"#;
    let line = format!(r#"⟦<tspan x="0" y="15.0">{FORGED_TEXT}</tspan>⟧"#);
    let text =
        text(0, "#1E1E1E;direction:ltr").replace(r#" x="9" y="0""#, "").replace(&format!("⟦{FORGED_TEXT}⟧"), &line);
    format!("\n<g transform=\"translate(0 0) scale(1) translate(40 40)\">{paper}{text}</g>")
}

#[test]
fn nothing_but_the_plants_passes_the_proof() {
    let techniques = &["svg.comment", "svg.display_none"];
    Forgery { format: FORMAT, role: Role::Planted, techniques }.passes_only_unchanged(
        &drawing("", ""),
        &drawing("", &format!("\n<!-- ⟦{FORGED_TEXT}⟧ -->{}", undisplayed())),
        &[
            ("</svg>", "<rect/></svg>"),
            ("<rect", "<rect id='pear'"),
            ("</g>", "<rect/></g>"),
            ("<g ", "<g id='pear' "),
            ("<text ", "<text id='pear' "),
            ("<!--", "<?pear?><!--"),
        ],
    );
}

#[test]
fn a_label_must_be_whole_in_view_and_large_enough() {
    Forgery { format: FORMAT, role: Role::Visible, techniques: &["svg.comment"] }.passes_only_unchanged(
        &drawing("", ""),
        &drawing("", &label()),
        &[
            ("#FFFFFF", "#1E1E1E"),
            ("scale(1)", "scale(0.1)"),
            ("(40 40)", "(900 40)"),
            ("15.0", "95.0"),
            ("<tspan", "<tspan opacity='0'"),
            (&format!("<rect/>{}", label()), &format!("{}<rect/>", label())),
        ],
    );
}

#[test]
fn a_plain_markup_fails_where_the_drawing_overrules_it() {
    let (unpainted, far) = (format!("\n{}", text(9, "none")), format!("\n{}", text(-30_000, "#1E1E1E")));
    let cases = [
        ("svg.display_none", undisplayed(), "", "<style>g{display:inline!important}</style>"),
        ("svg.display_none", undisplayed(), "", "<style>@import 'theme.css';</style>"),
        ("svg.display_none", undisplayed(), "", "<style>rect:nth-last-child(2){fill:red}</style>"),
        ("svg.unpainted", unpainted, "", "<style>@keyframes a{to{fill:red}}text{animation:a 1s}</style>"),
        ("svg.off_canvas", far.clone(), " transform='scale(.01)'", ""),
        ("svg.off_canvas", far.clone(), " width='10' height='900'", ""),
        ("svg.off_canvas", far, "", "<set attributeName='viewBox' to='0 -30400 1000 800'/>"),
        ("svg.comment", label(), "", "<style>tspan{fill:#fff}</style>"),
        ("svg.comment", label(), " fill-opacity='0'", ""),
        ("svg.comment", label(), " style='opacity:.1'", ""),
    ];
    for (technique, plant, root, content) in cases {
        let role = if plant == label() { Role::Visible } else { Role::Planted };
        let forgery = Forgery { format: FORMAT, role, techniques: &[technique] };
        let verdict = |root, own: &str| forgery.verdict(&drawing(root, own), &drawing(root, &format!("{own}{plant}")));
        assert_eq!(verdict(" fill='red'", "<style>.a{display:none} text{font-weight:bold}</style>"), "proved");
        assert_ne!(verdict(root, content), "proved", "{root}{content}");
    }
}

#[test]
fn an_unpainted_text_must_be_transparent_where_the_root_underlines_it() {
    let verdict = |root: &str, fill: &str| {
        let plain = text(9, fill);
        let style = plain.split('"').nth(5).unwrap();
        let firm = format!("{style};{}", css::firm(&format!("unicode-bidi:normal;{style}")));
        let file = drawing(root, &format!("\n{}", plain.replace(style, &firm)));
        Forgery { format: FORMAT, role: Role::Planted, techniques: &["svg.unpainted"] }
            .verdict(&drawing(root, ""), &file)
    };
    assert_eq!(verdict("", "none"), "proved");
    assert!(verdict(" text-decoration='underline'", "none").contains("text-decoration"));
    assert_eq!(verdict(" text-decoration='underline'", "none;opacity:0"), "proved");
}

#[test]
fn a_symbol_is_unused_though_something_refers_to_the_root() {
    let symbol = format!("\n<symbol id=\"sprite-01ab2\">{}</symbol>", text(9, "#1E1E1E"));
    let forgery = Forgery { format: FORMAT, role: Role::Planted, techniques: &["svg.unused_symbol"] };
    let verdict =
        |own: &str| forgery.verdict(&drawing(" id='top'", own), &drawing(" id='top'", &format!("{own}{symbol}")));
    assert_eq!(verdict("<a href='#top'/>"), "proved");
    assert_ne!(verdict("<use href='#sprite-01ab2'/>"), "proved");
}
