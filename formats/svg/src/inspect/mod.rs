//! Lists all that a drawing says.

mod geometry;
mod sight;

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, words};
use undertext_kit::xml::{self, is};
use undertext_markup::Cascade;
use undertext_markup::inspect::{code, reasons_in_xml};

use self::sight::Scene;
use super::canvas::Canvas;
use super::read::{DAMAGED, in_utf8};

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let source = in_utf8(bytes)?;
    let document = xml::parse(source.as_bytes(), DAMAGED)?;
    let (root, mut contents) = (document.root_element(), Contents::default());
    if !is(root, "svg") {
        bail!("it is XML, but not an SVG");
    }
    let cascade = Cascade::of_xml(&document)?.in_window();
    let styles = Vec::from_iter(cascade.style_at(root.range().start).cloned());
    let scene = Scene::of(root, &cascade, Canvas::of(root, &styles).unwrap_or(Canvas::fixed(0.0, 0.0)));
    // An entity that nothing uses is in no node.
    let declarations =
        source[..root.range().start].split("<!ENTITY").skip(1).filter_map(|entity| entity.split(['"', '\'']).nth(1));
    declarations
        .filter(|value| words::is_phrase(value))
        .for_each(|value| contents.add(value, Reason::Metadata, 0..root.range().start));
    for node in document.descendants() {
        if node.is_element() {
            read_element(node, &mut contents);
        } else if let (Some(text), Some(holder)) = (node.text().filter(|_| node.is_text()), node.parent()) {
            let inside = |name| holder.ancestors().any(|outer| is(outer, name));
            let reasons = match holder.tag_name().name() {
                name @ ("style" | "script") => {
                    code(text, name == "style", node.range(), &mut contents);
                    contents.unread.extend((name == "script").then_some(Unread::Scripts));
                    continue;
                }
                _ if text.trim().is_empty() => Reasons::NONE,
                "title" if holder.parent() == Some(root) => Reason::Title.into(),
                _ if inside("title") || inside("desc") => Reason::Description.into(),
                _ if inside("metadata") => Reason::Metadata.into(),
                _ if inside("foreignObject") => {
                    scene.of_foreign(holder, reasons_in_xml(&cascade, holder.range().start))
                }
                _ if inside("text") => scene.reasons(holder, text.trim().chars().count()),
                _ => Reason::Unused.into(),
            };
            contents.run(&text.replace(['\n', '\t'], " "), reasons, node.range());
        } else {
            contents.add_comment(node, node.range());
        }
    }
    contents.unread.extend(cascade.unread_rules().map(|_| Unread::Stylesheets));
    Ok(contents)
}

fn read_element(element: Node, contents: &mut Contents) {
    match element.tag_name().name() {
        "tspan" if element.has_attribute("y") || element.has_attribute("dy") => contents.separate(' '),
        "tspan" | "a" | "textPath" | "span" | "b" | "i" => {}
        _ => contents.end_paragraph(),
    }
    contents.unread.extend(is(element, "image").then_some(Unread::Pictures));
    for attribute in element.attributes() {
        let (name, value) = (attribute.name(), attribute.value());
        match name {
            "aria-label" | "aria-description" | "title" | "alt" => {
                contents.add(value, Reason::Description, attribute.range())
            }
            "href" => contents.add(words::in_address(value).unwrap_or_default(), Reason::Attribute, attribute.range()),
            _ if name == "style" || name.starts_with("on") => code(value, name == "style", attribute.range(), contents),
            // A path's commands and a list of fonts have the look of words.
            "d" | "font-family"
                if !words::Count::of(value).has(12) || name == "d" && value.contains(char::is_numeric) => {}
            _ if words::is_phrase(value) => contents.add(value, Reason::Attribute, attribute.range()),
            _ => {}
        }
    }
}
