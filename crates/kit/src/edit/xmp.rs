//! XMP packets, which PDFs and pictures both carry.

use roxmltree::Node;
use undertext_base::error::{Error, Result};
use undertext_base::hash::Rng;

use super::xml::{self, all, escape, is};
use crate::inspect::{Contents, Reason};
use crate::interface::Location;
use crate::proof::passage::Passage;

const PART: &str = "XMP";
const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
/// Each holds a text in several languages.
const PROPERTIES: [&str; 2] = ["description", "rights"];
/// Each holds a text as it is.
const SPARE_PROPERTIES: [&str; 2] = ["source", "coverage"];
const DAMAGED: &str = "its XMP metadata is damaged";

/// Adds `text` to the file's packet, or to a new one, as a property that is not in use.
pub fn add(packet: Option<&[u8]>, text: &str, rng: &mut Rng) -> Result<(Vec<u8>, Location)> {
    let empty = format!(
        "<?xpacket begin=\"\u{FEFF}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n\
         <x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"{RDF}\"/></x:xmpmeta>\n<?xpacket end=\"w\"?>"
    );
    let document = xml::parse(packet.unwrap_or(empty.as_bytes()), DAMAGED)?;
    let list = all(document.root(), "RDF").next().ok_or_else(|| Error::new(DAMAGED))?;
    let mut names = PROPERTIES;
    rng.shuffle(&mut names);
    let is_unused = |name: &&str| !list.descendants().any(|node| is(node, name) || xml::value(node, name).is_some());
    let name = names.into_iter().chain(SPARE_PROPERTIES).find(is_unused);
    let name = name.ok_or_else(|| Error::new("every XMP property that can hold free text is in use"))?;
    let value = match PROPERTIES.contains(&name) {
        true => format!(r#"<rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt>"#, escape(text)),
        false => escape(text),
    };
    // A packet's descriptions must all be about one thing.
    let about = escape(list.children().find_map(|node| xml::value(node, "about")).unwrap_or_default());
    let description = format!(
        r#"<rdf:Description xmlns:rdf="{RDF}" rdf:about="{about}" xmlns:dc="{DUBLIN_CORE}"><dc:{name}>{value}</dc:{name}></rdf:Description>"#
    );
    Ok((xml::appended(list, &description).into(), location(name)))
}

fn location(name: &str) -> Location {
    Location::Property { part: PART.into(), name: name.into() }
}

/// A packet that does not parse is one passage, so that a change to it still shows.
pub fn passages<M: Copy>(packet: &[u8], construct: M) -> Vec<Passage<M>> {
    let Ok(document) = xml::parse(packet, DAMAGED) else {
        return Passage::of(construct, String::from_utf8_lossy(packet), location("")).into_iter().collect();
    };
    let descriptions = all(document.root(), "RDF").flat_map(|list| list.children());
    let properties = descriptions.flat_map(|description| description.children()).filter(Node::is_element);
    properties.filter_map(|node| Passage::of(construct, xml::text_of(node), location(node.tag_name().name()))).collect()
}

/// Also lists the properties that are written as attributes, and whatever stands outside any property.
pub fn inspect(packet: &[u8], contents: &mut Contents) {
    let Ok(document) = xml::parse(packet, DAMAGED) else {
        return contents.add(String::from_utf8_lossy(packet), Reason::Metadata, location(""));
    };
    let is_property = |node: &Node| node.is_element() && node.tag_name().namespace() != Some(RDF);
    for node in document.descendants() {
        let name = node.ancestors().find(is_property).map_or("", |property| property.tag_name().name());
        if node.is_text() || node.is_comment() {
            contents.add(node.text().unwrap_or_default(), Reason::Metadata, location(name));
        }
        let is_syntax = |name| matches!(name, "lang" | "parseType");
        for attribute in node.attributes().filter(|attribute| !is_syntax(attribute.name())) {
            contents.add(attribute.value(), Reason::Metadata, location(attribute.name()));
        }
    }
}
