//! The parts that every generated deck has.

use undertext_ooxml::{Edition, Manifest, Package};

use crate::markup::{self, UNITS_PER_POINT};

pub(crate) const PRESENTATION: &str = "ppt/presentation.xml";
pub(crate) const MASTER: &str = "ppt/slideMasters/slideMaster1.xml";
const THEME: &str = "ppt/theme/theme1.xml";

/// Returns the id of the link to it.
pub(crate) fn add_part(manifest: &mut Manifest, from: &str, kind: &str, part: &str, root: &str) -> String {
    let content_type = if kind == "officeDocument" { "presentation.main" } else { kind };
    manifest.add(part, root, &format!("officedocument.presentationml.{content_type}"));
    manifest.link(from, kind, part)
}

/// `master` and `slides` are the ids of the presentation's links, and `size` is in points.
pub(crate) fn finish(mut manifest: Manifest, master: &str, slides: &[String], size: [i64; 2], theme: &str) -> Package {
    let list: String = (256..).zip(slides).map(|(id, link)| format!(r#"<p:sldId id="{id}" r:id="{link}"/>"#)).collect();
    let [width, height] = size.map(|side| side * UNITS_PER_POINT);
    let lists = format!(
        r#"<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="{master}"/></p:sldMasterIdLst><p:sldIdLst>{list}</p:sldIdLst><p:sldSz cx="{width}" cy="{height}"/><p:notesSz cx="6858000" cy="9144000"/>"#
    );
    for (from, kind, part, name, content) in [
        (PRESENTATION, "presProps", "ppt/presProps.xml", "presentationPr", ""),
        (PRESENTATION, "viewProps", "ppt/viewProps.xml", "viewPr", ""),
        ("", "officeDocument", PRESENTATION, "presentation", &lists),
    ] {
        add_part(&mut manifest, from, kind, part, &markup::root(Edition::Transitional, name, "", content));
    }
    manifest.add(THEME, theme, "officedocument.theme");
    manifest.link(MASTER, "theme", THEME);
    manifest.link(PRESENTATION, "theme", THEME);
    manifest.pack()
}
