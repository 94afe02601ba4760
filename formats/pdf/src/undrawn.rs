//! Finds the text that a file holds for its pages but does not draw, by interpreting a copy that does.

use std::collections::BTreeSet;
use std::sync::Arc;

use lopdf::{Document, Object, ObjectId, Stream, dictionary};
use undertext_kit::passage::Passage;

use super::display_list::{self, Item, Kind, Known, Sheet};
use super::objects::{inherit_resources, name_operand, update};
use super::plant::location;
use super::techniques::Method;
use super::{load, revision, save};

pub(super) fn passages(bytes: &[u8], document: &Document, known @ (_, sheets): Known) -> Vec<Passage<Method>> {
    let copies = [
        (Method::LayerOff, with_all_layers(document).and_then(|copy| save(copy).ok())),
        (
            Method::UnusedForm,
            with_unused_forms(document, sheets.iter().map(|sheet| &sheet.nesting.called))
                .and_then(|copy| save(copy).ok()),
        ),
        (Method::OldRevision, revision::earlier(bytes).map(<[u8]>::to_vec)),
    ];
    let mut found = Vec::new();
    // What comes before an end marker need not be a file: a linearised PDF has one after its first page.
    for (construct, fuller) in
        copies.into_iter().filter_map(|(construct, copy)| Some((construct, interpreted(copy?, known)?)))
    {
        for (page, (fuller, sheet)) in fuller.iter().zip(sheets).enumerate().filter(|(_, (a, b))| !Arc::ptr_eq(a, b)) {
            let mut drawn = sheet.items.iter().filter_map(text).peekable();
            let added = fuller
                .items
                .iter()
                .filter_map(text)
                .filter(|(_, item)| drawn.next_if(|(_, other)| other.is_like(item)).is_none());
            found.extend(added.filter_map(|(text, item)| {
                Passage::of(construct, text, location(page, fuller.to_user.transform_rect_bbox(item.bounds)))
            }));
        }
    }
    found
}

fn interpreted(bytes: Vec<u8>, known: Known) -> Option<Vec<Arc<Sheet>>> {
    let document = load(&bytes).ok()?;
    display_list::sheets(&display_list::open(bytes).ok()?, &document, Some(known)).ok()
}

fn text(item: &Item) -> Option<(&str, &Item)> {
    if let Kind::Text { text, .. } = &item.kind { Some((text, item)) } else { None }
}

pub(super) fn with_all_layers(document: &Document) -> Option<Document> {
    let mut copy = document.catalog().ok()?.has(b"OCProperties").then(|| whole_copy(document))?;
    copy.catalog_mut().ok()?.remove(b"OCProperties");
    // Some content shows only while a layer is off.
    let memberships = copy.objects.values_mut().filter_map(|object| object.as_dict_mut().ok());
    memberships.filter(|dictionary| dictionary.has_type(b"OCMD")).for_each(|membership| _ = membership.remove(b"OCGs"));
    Some(copy)
}

/// Each page draws only the forms that it is the first to list, and that no page draws.
/// `called` has the names that each page draws.
pub(super) fn with_unused_forms<'a>(
    document: &Document,
    called: impl Iterator<Item = &'a BTreeSet<Vec<u8>>>,
) -> Option<Document> {
    let listed: Vec<_> = document.page_iter().map(|page| (page, forms(document, page))).collect();
    let drawn = listed
        .iter()
        .zip(called)
        .flat_map(|((_, forms), called)| forms.iter().filter(|(name, _)| called.contains(name)).map(|(_, id)| *id));
    let mut known: BTreeSet<_> = drawn.collect();
    let calls = listed.iter().map(|(page, forms)| {
        let unused = forms.iter().filter(|(_, id)| known.insert(*id));
        (*page, unused.map(|(name, _)| name_operand(name) + " Do\n").collect::<String>())
    });
    let calls: Vec<_> = calls.collect();
    let mut copy = calls.iter().any(|(_, calls)| !calls.is_empty()).then(|| whole_copy(document))?;
    for (page, calls) in calls {
        let content = copy.add_object(Stream::new(dictionary! {}, calls.into()));
        inherit_resources(&mut copy, page);
        update(&mut copy, page, &["Contents"], |_| content.into());
    }
    Some(copy)
}

fn forms(document: &Document, page: ObjectId) -> Vec<(Vec<u8>, ObjectId)> {
    let (own, referenced) = document.get_page_resources(page).unwrap_or_default();
    let resources = own.or_else(|| document.get_dictionary(*referenced.first()?).ok());
    let listed =
        resources.and_then(|resources| resources.get_deref(b"XObject", document).and_then(Object::as_dict).ok());
    let form = |(name, object): (&Vec<u8>, &Object)| {
        let id = object.as_reference().ok()?;
        let subtype = document.get_object(id).and_then(|object| object.as_stream()?.dict.get(b"Subtype")?.as_name());
        (subtype.ok()? == b"Form").then(|| (name.clone(), id))
    };
    listed.into_iter().flat_map(|listed| listed.iter().filter_map(form)).collect()
}

fn whole_copy(document: &Document) -> Document {
    let mut copy = document.clone();
    super::intake::flatten(&mut copy);
    copy
}
