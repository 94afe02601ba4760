//! The texts that stand in a PDF's objects and not in its pages' content.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream};
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, words};
use undertext_kit::{Location, xmp};

use crate::attached::content;
use crate::objects::annotation_box;
use crate::plant::{HIDDEN_FLAG, INFO, NO_VIEW_FLAG, location};
use crate::revision;

/// These hold signatures, keys, colour tables and operators.
const WORDLESS: [&[u8]; 6] = [b"ID", b"Cert", b"DA", b"CharSet", b"Lookup", b"DS"];

/// A dictionary, and what is known of it from the outside.
struct Owner<'a> {
    dictionary: &'a Dictionary,
    id: ObjectId,
    /// The box of an annotation.
    place: Option<&'a Location>,
    is_info: bool,
    unused: Reasons,
}

pub(super) fn add(document: &Document, contents: &mut Contents) {
    let annotations = document.page_iter().enumerate().flat_map(|(page, id)| {
        let listed = document.get_page_annotations(id).into_iter().flatten();
        listed.filter_map(move |each| Some((std::ptr::from_ref(each), location(page, annotation_box(document, each)?))))
    });
    let places: BTreeMap<_, _> = annotations.collect();
    let info = document.trailer.get_deref(INFO.as_bytes(), document).and_then(Object::as_dict).ok();
    let (used, mut reader) = (reachable(document), Reader { document, contents, streams: BTreeSet::new() });
    let direct_info = document.trailer.get(INFO.as_bytes()).ok().map(|object| (&(0, 0), object));
    for (&id, object) in direct_info.into_iter().chain(&document.objects) {
        let (unused, mut waiting) = (Reason::Unused.when(id != (0, 0) && !used.contains(&id)), vec![object]);
        while let Some(object) = waiting.pop() {
            let dictionary = match object {
                Object::Dictionary(dictionary) | Object::Stream(Stream { dict: dictionary, .. }) => dictionary,
                Object::Array(items) => {
                    waiting.extend(items.iter().rev());
                    continue;
                }
                // A string that is an object of its own is read where it is used.
                Object::String(..)
                    if !unused.is_empty()
                        || !std::ptr::eq(object, document.objects.get(&id).unwrap_or(&Object::Null)) =>
                {
                    let text = string(object).filter(|text| words::is_phrase(text)).unwrap_or_default();
                    reader.contents.add(text, unused | Reason::Metadata, object_place(id, ""));
                    continue;
                }
                _ => continue,
            };
            let is_info = info.is_some_and(|info| std::ptr::eq(info, dictionary));
            let owner = Owner { dictionary, id, place: places.get(&std::ptr::from_ref(dictionary)), is_info, unused };
            dictionary.iter().for_each(|(key, value)| reader.read(&owner, key, value));
            waiting.extend(dictionary.iter().map(|(_, value)| value).filter(|value| value.as_str().is_err()));
        }
    }
    // Tables of objects are streams to which nothing refers.
    for (&id, object) in document.objects.iter().filter(|(id, _)| !used.contains(id)) {
        let stream = object.as_stream().ok().filter(|stream| !stream.dict.has(b"Type") && !stream.dict.has(b"S"));
        let bytes = stream.and_then(|stream| content(stream).ok()).unwrap_or_default();
        let phrases = words::in_binary(&bytes).into_iter().flat_map(|(_, text)| text.split(['(', ')']));
        phrases
            .filter(|text| words::is_phrase(text))
            .for_each(|text| contents.add(text, Reason::Unused, object_place(id, "")));
    }
}

/// The comments among the file's bytes, and whatever follows its end marker.
pub(super) fn add_margins(file: &[u8], contents: &mut Contents) {
    let (end, mut start) = (revision::end(file).unwrap_or(file.len()), 0);
    for line in file[..end].split(|byte| b"\r\n".contains(byte)) {
        let comment = line.strip_prefix(b"%").and_then(|comment| str::from_utf8(comment).ok());
        if let Some(comment) =
            comment.filter(|comment| words::is_phrase(comment) && !comment.contains(char::is_control))
        {
            contents.add(comment, Reason::Comment, start + 1..start + line.len());
        }
        start += line.len() + 1;
    }
    contents.add_bytes(&file[end..], end, Reason::Trailer);
}

fn reachable(document: &Document) -> BTreeSet<ObjectId> {
    let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter(document.trailer.iter().map(|(_, value)| value)));
    while let Some(object) = waiting.pop() {
        match object {
            Object::Reference(id) if seen.insert(*id) => waiting.extend(document.objects.get(id)),
            Object::Array(items) => waiting.extend(items),
            Object::Dictionary(dictionary) | Object::Stream(Stream { dict: dictionary, .. }) => {
                waiting.extend(dictionary.iter().map(|(_, value)| value));
            }
            _ => {}
        }
    }
    seen
}

fn string(object: &Object) -> Option<String> {
    // The decoder drops the line breaks of a string in PDF's own encoding.
    let plain =
        object.as_str().ok().filter(|bytes| bytes.is_ascii()).map(|bytes| String::from_utf8_lossy(bytes).into());
    plain
        .or_else(|| lopdf::decode_text_string(object).ok())
        .map(|text: String| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn object_place((number, generation): ObjectId, key: &str) -> Location {
    Location::property(&format!("object {number} {generation}"), key)
}

struct Reader<'a> {
    document: &'a Document,
    contents: &'a mut Contents,
    /// Those that have been read. A file is listed under several keys.
    streams: BTreeSet<*const Stream>,
}

impl Reader<'_> {
    fn read(&mut self, owner: &Owner, key: &[u8], value: &Object) {
        let (name, Ok((_, value))) = (String::from_utf8_lossy(key), self.document.dereference(value)) else { return };
        let has = |key: &str| owner.dictionary.has(key.as_bytes());
        let place = match owner.place {
            Some(place) => place.clone(),
            None if owner.is_info => Location::property(INFO, &*name),
            None => object_place(owner.id, &name),
        };
        let text = match (key, value) {
            (b"EF", Object::Dictionary(streams)) => return self.read_attachment(owner, streams),
            (b"Metadata" | b"JS" | b"XFA", Object::Stream(stream)) if self.streams.insert(stream) => {
                let bytes = content(stream).unwrap_or_default();
                match key {
                    b"JS" => String::from_utf8_lossy(&bytes).into(),
                    _ => return xmp::inspect(&bytes, self.contents),
                }
            }
            (b"XFA", Object::Array(_)) => return self.contents.unread.extend([Unread::File("its XFA form".into())]),
            _ if WORDLESS.contains(&key) || has("ByteRange") && key == b"Contents" => return,
            _ => string(value).unwrap_or_default(),
        };
        let flags = owner.dictionary.get_deref(b"F", self.document).and_then(Object::as_i64).unwrap_or(0);
        let off = Reason::NotDisplayed.when(owner.place.is_some() && flags & (HIDDEN_FLAG | NO_VIEW_FLAG) != 0);
        let kind = owner.dictionary.get(b"Subtype").and_then(Object::as_name).unwrap_or_default();
        let reasons = match (key, kind) {
            _ if owner.is_info => Reason::Metadata.into(),
            // What such an annotation shows has been read from its appearance.
            (b"Contents", b"FreeText") | (b"V", _) if off.is_empty() && (has("AP") || has("Kids")) => {
                Reason::Alternative.into()
            }
            (b"V", _) if !off.is_empty() || owner.place.is_none() => off | Reason::HiddenField,
            (b"V", _) | (b"Contents", b"FreeText") => off,
            (b"Contents", b"Link" | b"Widget") | (b"TU" | b"Alt" | b"E" | b"Desc", _) => Reason::Description.into(),
            (b"Contents", _) => off | Reason::ReviewComment,
            (b"ActualText", _) => Reason::Alternative.into(),
            (b"Title", _) if has("Parent") => Reason::Bookmark.into(),
            (b"JS", _) => Reason::Code.into(),
            (b"URI", _) => {
                return self.contents.add(words::in_address(&text).unwrap_or_default(), Reason::Attribute, place);
            }
            _ if words::is_phrase(&text) => Reason::Metadata.into(),
            _ => return,
        };
        self.contents.add(text, reasons | owner.unused, place);
    }

    fn read_attachment(&mut self, owner: &Owner, streams: &Dictionary) {
        let name =
            [&b"UF"[..], b"F"].into_iter().find_map(|key| string(owner.dictionary.get_deref(key, self.document).ok()?));
        let name = name.unwrap_or_default();
        let place = Location::property("EmbeddedFiles", &name);
        self.contents.add(&name, Reason::Attachment, place.clone());
        for (_, stream) in streams {
            let stream = self.document.dereference(stream).and_then(|(_, object)| object.as_stream());
            match stream.ok().filter(|&stream| self.streams.insert(stream)).map(content) {
                Some(Ok(bytes)) => self.contents.attach(&name, &bytes, place.clone()),
                Some(Err(_)) => _ = self.contents.unread.insert(Unread::File(name.clone())),
                None => {}
            }
        }
    }
}
