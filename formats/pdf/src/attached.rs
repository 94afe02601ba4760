//! Texts that hang from the catalog, on no page: embedded files, bookmarks and the XMP packet.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use undertext_base::error::{Context, Result};
use undertext_kit::limits::MAX_UNPACKED_BYTES;
use undertext_kit::passage::Passage;
use undertext_kit::{Location, Plant, xmp};

use super::objects::{catalog, deflated, text_at, text_string, update};
use super::techniques::Method;

const FILES: &str = "EmbeddedFiles";
const OUTLINES: &str = "Outlines";
const FILE_NAMES: [&str; 4] = ["notes", "details", "readme", "record"];

pub(super) fn attach(document: &mut Document, plant: &Plant<Method>) -> Result<Location> {
    let mut files = embedded_files(document);
    let stem = plant.pick("name", &FILE_NAMES);
    let mut names = (1..).map(|copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") });
    let name = names.find(|name| !files.contains_key(name.as_bytes())).expect("the names never end");
    let content = deflated(dictionary! {"Type" => "EmbeddedFile", "Subtype" => "text/plain"}, plant.text.as_bytes());
    let file = dictionary! {
        "Type" => "Filespec", "F" => text_string(&name), "UF" => text_string(&name),
        "EF" => dictionary! {"F" => document.add_object(content)},
    };
    files.insert(name.clone().into(), document.add_object(file).into());
    // One sorted node replaces a tree, whose limits would no longer hold.
    let pairs: Vec<_> = files.into_iter().flat_map(|(name, file)| [Object::string_literal(name), file]).collect();
    update(document, catalog(document)?, &["Names", FILES], |_| dictionary! {"Names" => pairs}.into());
    Ok(Location::Property { part: FILES.into(), name })
}

pub(super) fn bookmark(document: &mut Document, page: ObjectId, title: Object) -> Result<Location> {
    let catalog = catalog(document)?;
    let root = below(document, document.catalog().ok(), OUTLINES).cloned().unwrap_or_default();
    let root_id = reference(document.catalog().ok(), OUTLINES).unwrap_or_else(|| document.new_object_id());
    document.set_object(root_id, root.clone());
    let last = reference(Some(&root), "Last").filter(|&last| document.get_dictionary(last).is_ok());
    let mut item = dictionary! {"Title" => title, "Parent" => root_id, "Dest" => vec![page.into(), "Fit".into()]};
    last.into_iter().for_each(|last| item.set("Prev", last));
    let item = document.add_object(item);
    let (before, link) = last.map_or((root_id, "First"), |last| (last, "Next"));
    update(document, before, &[link], |_| item.into());
    update(document, root_id, &["Last"], |_| item.into());
    update(document, root_id, &["Count"], |count| {
        count.and_then(|count| count.as_i64().ok()).unwrap_or(0).saturating_abs().saturating_add(1).into()
    });
    update(document, catalog, &[OUTLINES], |_| root_id.into());
    Ok(bookmark_location(item))
}

pub(super) fn describe(document: &mut Document, plant: &Plant<Method>) -> Result<Location> {
    let old = packet(document).map(content).transpose()?;
    let (packet, location) = xmp::add(old.as_deref(), plant.text, &mut plant.key.rng("property"))?;
    // Left uncompressed, since scanners look for packets in the raw bytes.
    let id = document.add_object(Stream::new(dictionary! {"Type" => "Metadata", "Subtype" => "XML"}, packet));
    let replaced = reference(document.catalog().ok(), "Metadata");
    replaced.into_iter().for_each(|replaced| _ = document.objects.remove(&replaced));
    update(document, catalog(document)?, &["Metadata"], |_| id.into());
    Ok(location)
}

pub(super) fn passages(document: &Document) -> Vec<Passage<Method>> {
    let files = embedded_files(document).into_iter().filter_map(|(name, file)| {
        let streams = below(document, document.dereference(&file).ok()?.1.as_dict().ok(), "EF")?;
        let bytes = content(streams.get_deref(b"F", document).and_then(Object::as_stream).ok()?).ok()?;
        let location = Location::Property { part: FILES.into(), name: String::from_utf8_lossy(&name).into() };
        Passage::of(Method::Attachment, String::from_utf8_lossy(&bytes), location)
    });
    let packet = packet(document).and_then(|stream| content(stream).ok());
    let described = packet.into_iter().flat_map(|packet| xmp::passages(&packet, Method::Xmp));
    files.chain(bookmarks(document)).chain(described).collect()
}

fn bookmarks(document: &Document) -> Vec<Passage<Method>> {
    let root = below(document, document.catalog().ok(), OUTLINES);
    let (mut waiting, mut seen, mut found) = (Vec::from_iter(reference(root, "First")), BTreeSet::new(), Vec::new());
    while let Some(id) = waiting.pop() {
        let Some(item) = document.get_dictionary(id).ok().filter(|_| seen.insert(id)) else { continue };
        found
            .extend(text_at(item, b"Title").and_then(|text| Passage::of(Method::Outline, text, bookmark_location(id))));
        waiting.extend(["Next", "First"].into_iter().filter_map(|link| reference(Some(item), link)));
    }
    found
}

fn bookmark_location((number, generation): ObjectId) -> Location {
    Location::Property { part: OUTLINES.into(), name: format!("{number} {generation} R") }
}

/// The file specifications by name, from every leaf of their tree.
fn embedded_files(document: &Document) -> BTreeMap<Vec<u8>, Object> {
    let root = below(document, below(document, document.catalog().ok(), "Names"), FILES);
    let (mut waiting, mut seen, mut files) = (Vec::from_iter(root), BTreeSet::new(), BTreeMap::new());
    while let Some(node) = waiting.pop() {
        let list = |key: &[u8]| node.get_deref(key, document).and_then(Object::as_array).map_or(&[][..], Vec::as_slice);
        let pairs = list(b"Names").chunks_exact(2);
        files.extend(pairs.filter_map(|pair| Some((pair[0].as_str().ok()?.to_vec(), pair[1].clone()))));
        let kids = list(b"Kids").iter().filter_map(|kid| kid.as_reference().ok()).filter(|&id| seen.insert(id));
        waiting.extend(kids.filter_map(|id| document.get_dictionary(id).ok()));
    }
    files
}

fn packet(document: &Document) -> Option<&Stream> {
    document.catalog().and_then(|catalog| catalog.get_deref(b"Metadata", document)?.as_stream()).ok()
}

pub(super) fn content(stream: &Stream) -> Result<Vec<u8>> {
    stream.get_plain_content_with_limit(MAX_UNPACKED_BYTES as usize).context("a stream is damaged")
}

fn below<'a>(document: &'a Document, owner: Option<&'a Dictionary>, key: &str) -> Option<&'a Dictionary> {
    owner?.get_deref(key.as_bytes(), document).and_then(Object::as_dict).ok()
}

fn reference(owner: Option<&Dictionary>, key: &str) -> Option<ObjectId> {
    owner?.get(key.as_bytes()).and_then(Object::as_reference).ok()
}
