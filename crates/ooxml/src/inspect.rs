//! Lists the text that a format's own reader leaves: properties, descriptions, charts, and any part that it does not know.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_kit::Location;
use undertext_kit::inspect::words::{self, Count};
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, sight};
use undertext_kit::xml::{self, all, child, is, is_true};

use super::fill::{Fill, Scheme};
use super::links::Links;
use super::package::Package;
use super::unescape_codes;

const DESCRIPTIONS: [&str; 7] = ["descr", "title", "alt", "tooltip", "prompt", "promptTitle", "error"];
const PICTURES: [&str; 11] = ["png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "emf", "wmf", "svg", "wdp"];

/// `is_read` says whether the format has listed the text of an element of a part.
pub fn inspect_rest(package: &Package, is_read: impl Fn(&str, Node) -> bool, contents: &mut Contents) {
    contents.unpacked += package.parts.values().map(|bytes| bytes.len() as u64).sum::<u64>();
    let linked = Links::all_targets(&package.parts);
    for (part, bytes) in &package.parts {
        let ending = part.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_xml = matches!(ending.as_str(), "xml" | "rels" | "vml");
        match is_xml.then(|| xml::parse(bytes, "").ok()).flatten() {
            Some(document) => read_part(part, document.root(), &linked, &is_read, contents),
            None if part.to_ascii_lowercase().starts_with("docprops/thumbnail.")
                && PICTURES.contains(&ending.as_str()) => {}
            None if ["printerSettings", "/fonts/"].iter().any(|folder| part.contains(folder)) => {
                for (_, text) in words::in_binary(bytes).into_iter().filter(|(_, text)| words::is_phrase(text)) {
                    contents.add(text, Reason::Metadata, Location::property(part, ""));
                }
            }
            None if PICTURES.contains(&ending.as_str()) => {
                contents.unread.insert(Unread::Pictures);
                contents.enclose(part, bytes, Reasons::NONE, None);
            }
            None => contents.attach(part, bytes, Location::property(part, "")),
        }
    }
    inspect_archive(package, contents);
}

/// Lists what a zip file holds beside its entries.
pub fn inspect_archive(package: &Package, contents: &mut Contents) {
    contents.add(String::from_utf8_lossy(package.comment()), Reason::Metadata, Location::property("zip", "comment"));
    if package.has_extras && package.comment().is_empty() && package.has_source() {
        contents.unread.insert(Unread::File("an entry that another of its name replaces".into()));
    }
}

fn read_part(
    part: &str,
    root: Node,
    linked: &BTreeSet<String>,
    is_read: impl Fn(&str, Node) -> bool,
    contents: &mut Contents,
) {
    let folded = part.to_ascii_lowercase();
    let unused = Reason::Unused.when(!linked.contains(part) && !folded.ends_with(".rels") && !part.starts_with('['));
    contents.end_paragraph();
    for node in root.descendants() {
        let place = |name: &str| Location::property(part, name);
        if node.is_element() {
            if !matches!(node.tag_name().name(), "r" | "t" | "rPr")
                && !node.ancestors().skip(1).take(3).any(|outer| is(outer, "rPr"))
            {
                contents.end_paragraph();
            }
            for attribute in node.attributes() {
                if let Some((text, reason)) = read_attribute(node, attribute.name(), attribute.value()) {
                    let name = if is(node, "docVar") { xml::value(node, "name") } else { None };
                    contents.add(text, unused | reason, place(name.unwrap_or(attribute.name())));
                }
            }
        } else if let (Some(text), Some(holder)) = (node.text().filter(|_| node.is_text()), node.parent()) {
            if let Some(reasons) = (!is_read(part, holder)).then(|| place_of(&folded, holder, text)).flatten() {
                contents.run(&unescape_codes(text), reasons | unused, place(holder.tag_name().name()));
            }
        } else {
            contents.add_comment(node, place(""));
        }
    }
    contents.end_paragraph();
}

fn read_attribute(element: Node, name: &str, value: &str) -> Option<(String, Reason)> {
    match (element.tag_name().name(), name) {
        ("docVar" | "tag", "val") => Some((unescape_codes(value), Reason::Metadata)),
        ("fldSimple", "instr") => Some((value.into(), Reason::Code)),
        ("Relationship", "Target") => Some((words::in_address(value)?, Reason::Attribute)),
        _ if DESCRIPTIONS.contains(&name) => Some((unescape_codes(value), Reason::Description)),
        // The names of sheets and columns are shown, and Office's own styles have names of up to five words.
        ("sheet" | "tableColumn", "name") => None,
        (_, "name" | "val" | "typeface")
            if Count::of(value).tokens <= 5 && !matches!(element.tag_name().name(), "cNvPr" | "docPr") =>
        {
            None
        }
        _ => words::is_phrase(value).then(|| (unescape_codes(value), Reason::Attribute)),
    }
}

/// `None` for a number, a keyword or a formula that says nothing.
fn place_of(part: &str, holder: Node, text: &str) -> Option<Reasons> {
    let (name, has_letters) = (holder.tag_name().name(), text.contains(char::is_alphabetic));
    let is_in = |folders: &[&str]| folders.iter().any(|folder| part.contains(folder));
    Some(match name {
        "t" | "text" if is_in(&["comment"]) && part.starts_with("ppt") => Reason::ReviewComment.into(),
        "t" | "text" if is_in(&["comment"]) => Reason::Comment.into(),
        "t" | "v" if is_in(&["/charts/", "/diagrams/", "/drawings/"]) => in_shape(holder).unwrap_or_default(),
        "t" if is_in(&["glossary/", "master", "layout"]) => Reason::Template.into(),
        "f" | "formula" | "formula1" | "formula2" | "calculatedColumnFormula" => {
            text.split('"').skip(1).step_by(2).any(|string| Count::of(string).has(2)).then_some(Reason::Code.into())?
        }
        _ if name.ends_with("Header") || name.ends_with("Footer") => Reason::PrintOnly.into(),
        _ if is_in(&["docprops/", "customxml/"]) => {
            (has_letters && !matches!(text, "true" | "false")).then_some(Reason::Metadata.into())?
        }
        _ => (name == "t" || Count::of(text).words > 1 || words::is_phrase(text)).then_some(Reason::Metadata.into())?,
    })
}

/// Why the text of a shape on a sheet or a chart would not be seen, by what the shape itself states.
fn in_shape(holder: Node) -> Option<Reasons> {
    let (shape, scheme) = (holder.ancestors().find(|outer| is(*outer, "sp"))?, Scheme::of(None, None));
    let own = holder.parent().and_then(|run| child(run, "rPr"));
    let [ink, paper] = [own, child(shape, "spPr")]
        .map(|properties| properties.and_then(|each| scheme.fill(each)).unwrap_or(Fill::Unknown));
    let size = own.and_then(|own| xml::value(own, "sz")?.parse::<f32>().ok());
    Some(
        Reason::NotDisplayed.when(all(shape, "cNvPr").next().is_some_and(|traits| is_true(traits, "hidden")))
            | Reason::Tiny.when(size.is_some_and(|hundredths| hundredths <= 100.0 * sight::TINY_POINTS))
            | ink.hides_on(paper.over(Fill::Unknown)),
    )
}
