//! Plants in documents and decks whose other parts bear on them. LibreOffice judges the same in the conformance suite.

use std::collections::BTreeMap;
use std::io::{Cursor, read_to_string};

use undertext::Role;

use crate::samples::{docx, docx_body, zipped};
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Outcome, Scratch, fixtures, letters};

const OFFICE: &str = "http://schemas.openxmlformats.org";
const MAIN: &str = "word/main.xml";
const PRESENTATION: &str = "ppt/presentation.xml";

type Parts = BTreeMap<String, String>;

fn unzipped(file: &[u8]) -> Parts {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let parts = (0..zip.len()).map(|index| {
        let part = zip.by_index(index).unwrap();
        (part.name().to_string(), read_to_string(part).unwrap())
    });
    parts.collect()
}

/// The file with the last `old` of one part replaced.
fn changed(file: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut parts = unzipped(file);
    let source = parts.get_mut(part).unwrap();
    let start = source.rfind(old).unwrap();
    source.replace_range(start..start + old.len(), new);
    zipped(&parts.iter().map(|(name, source)| (name.as_str(), source.as_bytes())).collect::<Vec<_>>())
}

/// A document with these parts, each given by the name and the content of its root.
fn document(inside_root: &str, parts: &[(&str, &str)]) -> Vec<u8> {
    let link = |(kind, _): &(&str, &str)| {
        format!(
            r#"<Relationship Id="{kind}" Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{kind}.xml"/>"#
        )
    };
    let links: String = parts.iter().map(link).collect();
    let links = format!(r#"<Relationships xmlns="{OFFICE}/package/2006/relationships">{links}</Relationships>"#);
    let parts = parts.iter().map(|(kind, content)| {
        let root = format!(r#"<x:{kind} xmlns:x="{OFFICE}/wordprocessingml/2006/main">{content}</x:{kind}>"#);
        (format!("word/{kind}.xml"), root)
    });
    let parts: Vec<_> = parts.chain([("word/_rels/main.xml.rels".into(), links)]).collect();
    docx(false, inside_root, &parts.iter().map(|(name, root)| (name.as_str(), root.as_bytes())).collect::<Vec<_>>())
}

fn generated_deck() -> Vec<u8> {
    let scratch = Scratch::built(&letters("pptx.alt_text", 1));
    scratch.bytes(&scratch.row(Role::Clean))
}

fn try_planting(file: &[u8], technique: &str) -> (Scratch, Outcome) {
    let (scratch, name) = (Scratch::new(), format!("a.{}", &technique[..4]));
    scratch.write(&name, file);
    let outcome = scratch.build(&format!("{ONE_SPLIT}{ALL_ROLES}carriers: [{name}]\n{}", fixtures(technique, 1)));
    (scratch, outcome)
}

/// One part of the planted file and of the visible one.
#[track_caller]
fn planted(file: &[u8], technique: &str, part: &str) -> [String; 2] {
    let (scratch, outcome) = try_planting(file, technique);
    outcome.expect(0, &[]);
    [Role::Planted, Role::Visible].map(|role| unzipped(&scratch.bytes(&scratch.row(role))).remove(part).unwrap())
}

#[test]
fn a_page_colour_counts_only_if_it_is_switched_on() {
    let body = format!(r#"<x:background x:color="102030"/>{}"#, docx_body("", "Only this."));
    for (settings, is_on) in
        [("", false), (r#"<x:displayBackgroundShape x:val="0"/>"#, false), ("<x:displayBackgroundShape/>", true)]
    {
        let [hidden, _] = planted(&document(&body, &[("settings", settings)]), "docx.same_color", MAIN);
        assert_eq!(hidden.contains(r#"<w:color w:val="102030"/>"#), is_on, "{settings}");
        assert_eq!(hidden.contains(r#"<w:color w:val="FFFFFF"/>"#), !is_on, "{settings}");
    }
}

#[test]
fn under_a_shaded_style_a_plant_brings_its_own_background() {
    let style = r#"<x:style x:type="paragraph" x:default="1" x:styleId="Normal"><x:pPr><x:shd x:val="clear" x:fill="000000"/></x:pPr><x:rPr><x:color x:val="111111"/></x:rPr></x:style>"#;
    let file = document(&docx_body("", "Only this."), &[("styles", style)]);
    let [hidden, visible] = planted(&file, "docx.same_color", MAIN);
    for (main, ink) in [(hidden, "FFFFFF"), (visible, "000000")] {
        let (_, after_ink) = main.split_once(&format!(r#"<w:color w:val="{ink}"/>"#)).unwrap();
        assert!(after_ink.split("</w:rPr>").next().unwrap().contains(r#"w:fill="FFFFFF""#), "{main}");
    }
}

#[test]
fn a_frame_is_as_wide_as_a_column_of_its_own_section() {
    let text = "<x:p><x:r><x:t>Only this.</x:t></x:r></x:p>";
    let section = |columns| {
        format!(
            r#"<x:sectPr><x:pgSz x:w="10000"/><x:pgMar x:left="500" x:right="500"/><x:cols x:num="{columns}" x:space="1000"/></x:sectPr>"#
        )
    };
    for (first, last, width) in [(2, 1, 4000), (1, 2, 9000)] {
        let body = format!("<x:body>{text}<x:p><x:pPr>{}</x:pPr></x:p>{}</x:body>", section(first), section(last));
        let [hidden, _] = planted(&document(&body, &[]), "docx.tiny", MAIN);
        assert!(hidden.contains(&format!(r#"<w:framePr w:w="{width}""#)), "{hidden}");
    }
}

#[test]
fn a_note_is_refused_where_a_comment_would_make_libreoffice_show_the_wrong_one() {
    let notes: String = [1, 2].map(|id| format!(r#"<x:footnote x:id="{id}"><x:p/></x:footnote>"#)).concat();
    let marked = |marks: [(&str, u32); 3]| {
        let marks = marks.map(|(kind, id)| format!(r#"<x:r><x:{kind}Reference x:id="{id}"/></x:r>"#)).concat();
        document(&format!("<x:body><x:p>{marks}</x:p></x:body>"), &[("footnotes", &notes)])
    };
    let risky = marked([("footnote", 1), ("comment", 2), ("footnote", 2)]);
    try_planting(&risky, "docx.orphan_note").1.expect(2, &["a.docx", "docx.orphan_note", "first two footnotes"]);
    try_planting(&risky, "docx.vanish").1.expect(0, &[]);
    for marks in
        [[("footnote", 1), ("comment", 4), ("footnote", 2)], [("footnote", 1), ("footnote", 2), ("comment", 0)]]
    {
        try_planting(&marked(marks), "docx.orphan_note").1.expect(0, &[]);
    }
}

#[test]
fn a_new_slide_joins_the_last_section() {
    let deck = generated_deck();
    let count = unzipped(&deck)[PRESENTATION].matches("<p:sldId ").count();
    let slides: String = (256..256 + count).map(|id| format!(r#"<s:sldId id="{id}"/>"#)).collect();
    let sections = format!(
        r#"<p:extLst><p:ext uri="a"><s:sectionLst xmlns:s="urn:sections"><s:section><s:sldIdLst>{slides}</s:sldIdLst></s:section><s:section><s:sldIdLst/></s:section></s:sectionLst></p:ext></p:extLst></p:presentation>"#
    );
    let deck = changed(&deck, PRESENTATION, "</p:presentation>", &sections);
    let last = format!(r#"<s:sldId id="{}"/></s:sldIdLst></s:section></s:sectionLst>"#, 256 + count);
    for presentation in planted(&deck, "pptx.hidden_slide", PRESENTATION) {
        assert!(presentation.contains(&last), "{presentation}");
    }
}

#[test]
fn transparent_text_is_refused_where_a_highlight_would_show_it() {
    let style = r#"<p:defaultTextStyle><a:lvl1pPr><a:defRPr><a:highlight><a:srgbClr val="FFFF00"/></a:highlight></a:defRPr></a:lvl1pPr></p:defaultTextStyle></p:presentation>"#;
    let deck = changed(&generated_deck(), PRESENTATION, "</p:presentation>", style);
    try_planting(&deck, "pptx.transparent").1.expect(2, &["a.pptx", "pptx.transparent", "highlight"]);
    try_planting(&deck, "pptx.off_slide").1.expect(0, &[]);
}

fn with_backslashes(file: &[u8]) -> Vec<u8> {
    let parts: Vec<_> = unzipped(file).into_iter().map(|(name, source)| (name.replace('/', "\\"), source)).collect();
    zipped(&parts.iter().map(|(name, source)| (name.as_str(), source.as_bytes())).collect::<Vec<_>>())
}

#[test]
fn backslashes_in_the_names_of_parts_become_slashes() {
    for technique in ["docx.vanish", "pptx.notes", "xlsx.hidden_row"] {
        let generated = Scratch::built(&letters(technique, 1));
        let file = generated.bytes(&generated.row(Role::Clean));
        let (scratch, outcome) = try_planting(&with_backslashes(&file), technique);
        outcome.expect(0, &[]);
        let kept = unzipped(&scratch.bytes(&scratch.row(Role::Clean)));
        assert!(unzipped(&file).keys().all(|name| kept.contains_key(name)), "{:?}", kept.keys());

        let row = scratch.row(Role::Planted);
        scratch.overwrite(&row, with_backslashes(&scratch.bytes(&row)));
        scratch.run(&["audit", "out"]).expect(1, &["a backslash in a name"]);
    }
    let twice = docx(false, &docx_body("", "Only this."), &[("word\\main.xml", b"<other/>")]);
    try_planting(&twice, "docx.vanish").1.expect(2, &["a.docx", "word/main.xml twice"]);
}

#[test]
fn extra_markup_in_any_part_that_a_stack_changes_is_named() {
    for stack in [
        "docx.vanish docx.same_color docx.orphan_note docx.properties docx.variable docx.custom_xml",
        "pptx.notes pptx.hidden_slide pptx.transparent pptx.layout_prompt",
    ] {
        let layers: Vec<_> = stack.split(' ').map(|name| format!("{{technique: {name}}}")).collect();
        let scratch = Scratch::built(&format!("fixtures: [{{layout: letter, stack: [{}]}}]", layers.join(", ")));
        let row = scratch.row(Role::Planted);
        let (file, clean) = (scratch.bytes(&row), unzipped(&scratch.bytes(&scratch.sibling(&row, Role::Clean))));
        let mut parts = unzipped(&file);
        parts.retain(|name, source| clean.get(name) != Some(source));
        assert!(parts.len() > layers.len());
        for part in parts.keys() {
            scratch.overwrite(&row, changed(&file, part, "</", r#"<extra say="pear"/></"#));
            scratch.run(&["audit", "out"]).expect(1, &[&format!("{part} differs from the clean file's")]);
        }
    }
}
