//! Finds the pages that two PDFs make from the same objects. Such a page need be interpreted only once.
//!
//! The objects are those that the interpreter itself is given, so no other parser's view of the file matters.

use std::collections::{BTreeMap, BTreeSet};

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Array, Dict, MaybeRef, Object, ObjectIdentifier, Rect, Stream};
use hayro::hayro_syntax::page::{Page, Resources};

use super::display_list::Known;
use super::draw::FONT;
use super::objects::Nesting;

type Entry<'a> = MaybeRef<Object<'a>>;

/// For each page of `later`, whether it and all that it refers to are as in `earlier`.
///
/// Readying a page for plants does not count as a change, since it draws nothing.
pub(super) fn pages((earlier, sheets): Known, later: &Pdf) -> Vec<bool> {
    let ids = Vec::from_iter(later.pages().iter().map(|page| page.raw().obj_id()));
    let pages: BTreeMap<_, _> = ids.iter().enumerate().filter_map(|(index, id)| Some(((*id)?, index))).collect();
    let catalog = later.xref().root_id();
    let (mut waiting, mut changed) = (Vec::from_iter(pages.keys().copied()), Vec::new());
    let mut users = BTreeMap::<_, Vec<_>>::new();
    while let Some(user) = waiting.pop() {
        let mut comparison = Comparison::default();
        let is_same = if let Some(&index) = pages.get(&user) {
            let old = earlier.pages().get(index).zip(sheets.get(index));
            old.is_some_and(|(old, sheet)| comparison.pages(old, &later.pages()[index], &sheet.nesting))
        } else if user == catalog {
            // The interpreter asks the catalog only which layers are on.
            let [old, new] =
                [earlier, later].map(|pdf| pdf.xref().get::<Dict>(pdf.xref().root_id())?.get_raw(b"OCProperties"));
            comparison.entries(old, new)
        } else {
            let [old, new] = [earlier, later].map(|pdf| pdf.xref().get(user).map(MaybeRef::NotRef));
            comparison.entries(old, new)
        };
        changed.extend((!is_same).then_some(user));
        // A link leads to a page, but does not draw it.
        let used = comparison.references.into_iter().filter(|used| !pages.contains_key(used));
        for used in used.chain(comparison.has_layers.then_some(catalog)) {
            waiting.extend((!users.contains_key(&used)).then_some(used));
            users.entry(used).or_default().push(user);
        }
    }
    let mut affected = BTreeSet::new();
    while let Some(object) = changed.pop() {
        affected.insert(object);
        changed.extend(users.remove(&object).into_iter().flatten());
    }
    ids.into_iter().map(|id| id.is_some_and(|id| !affected.contains(&id))).collect()
}

/// Compares two versions of one object, and notes what else it depends on.
#[derive(Default)]
struct Comparison {
    references: BTreeSet<ObjectIdentifier>,
    has_layers: bool,
}

impl Comparison {
    /// A page's boxes, rotation and resources are compared as it inherits them.
    fn pages<'a>(&mut self, old: &Page<'a>, new: &Page<'a>, nesting: &Nesting) -> bool {
        let place = |page: &Page| {
            let corners = |Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1].map(|edge| edge as f32);
            (page.raw().obj_id(), corners(page.media_box()), corners(page.crop_box()), page.rotation() as u8)
        };
        let (before, mut after) = (contents(old.raw()), contents(new.raw()));
        if after.len() == before.len() + 2 && is_bracketed(new.raw(), nesting) {
            after.pop();
            after.remove(0);
        }
        place(old) == place(new)
            && self.dictionaries(old.raw(), new.raw(), &["Parent", "Contents", "Resources"])
            && self.lists(before.into_iter(), after.into_iter())
            && self.resources(old.resources(), new.resources())
    }

    fn resources<'a>(&mut self, old: &Resources<'a>, new: &Resources<'a>) -> bool {
        self.has_layers |= !new.properties.is_empty();
        let unused: &[&str] = if old.fonts.contains_key(FONT) { &[] } else { &[FONT] };
        let [before, after] = [old, new].map(|all| {
            [&all.ext_g_states, &all.properties, &all.color_spaces, &all.x_objects, &all.patterns, &all.shadings]
        });
        self.dictionaries(&old.fonts, &new.fonts, unused)
            && before.into_iter().zip(after).all(|(old, new)| self.dictionaries(old, new, &[]))
    }

    fn entries<'a>(&mut self, old: Option<Entry<'a>>, new: Option<Entry<'a>>) -> bool {
        match (old, new) {
            (None, None) => true,
            (Some(MaybeRef::Ref(old)), Some(MaybeRef::Ref(new))) => {
                self.references.insert(new.into());
                old == new
            }
            (Some(MaybeRef::NotRef(old)), Some(MaybeRef::NotRef(new))) => self.objects(&old, &new),
            _ => false,
        }
    }

    fn objects<'a>(&mut self, old: &Object<'a>, new: &Object<'a>) -> bool {
        match (old, new) {
            (Object::Dict(old), Object::Dict(new)) => self.dictionaries(old, new, &[]),
            (Object::Stream(old), Object::Stream(new)) => {
                self.dictionaries(old.dict(), new.dict(), &["Length"]) && old.raw_data() == new.raw_data()
            }
            (Object::Array(old), Object::Array(new)) => self.lists(old.raw_iter(), new.raw_iter()),
            // Saving keeps seven digits of a fraction.
            (Object::Number(old), Object::Number(new)) => {
                old.as_f32() == new.as_f32() && (old.as_f64() - new.as_f64()).abs() < 0.01
            }
            _ => old == new,
        }
    }

    fn lists<'a>(
        &mut self,
        mut old: impl Iterator<Item = Entry<'a>>,
        mut new: impl Iterator<Item = Entry<'a>>,
    ) -> bool {
        new.all(|new| self.entries(old.next(), Some(new))) && old.next().is_none()
    }

    fn dictionaries<'a>(&mut self, old: &Dict<'a>, new: &Dict<'a>, ignored: &[&str]) -> bool {
        self.has_layers |= new.contains_key(b"OC") || new.contains_key(b"Properties");
        let count = |all: &Dict| all.len() - ignored.iter().filter(|key| all.contains_key(key)).count();
        let mut keys = new.keys().filter(|key| !ignored.iter().any(|other| other.as_bytes() == &**key));
        count(old) == count(new)
            && keys.all(|key| old.contains_key(&key) && self.entries(old.get_raw(&key), new.get_raw(&key)))
    }
}

fn contents<'a>(page: &Dict<'a>) -> Vec<Entry<'a>> {
    match page.get::<Array>(b"Contents") {
        Some(streams) => streams.raw_iter().collect(),
        None => page.get_raw(b"Contents").into_iter().collect(),
    }
}

/// Whether the page's first and last streams only save the graphics state and restore it.
///
/// Content that restores a state that it never saved may look different between them.
fn is_bracketed(page: &Dict, nesting: &Nesting) -> bool {
    let streams = page.get::<Vec<Stream>>(b"Contents").filter(|streams| streams.len() == contents(page).len());
    let Some([first, .., last]) = streams.as_deref() else { return false };
    let holds = |(stream, operators): (&Stream, String)| {
        stream.filters().is_empty() && *stream.raw_data() == *operators.as_bytes()
    };
    nesting.stray_restores == 0 && [first, last].into_iter().zip(nesting.brackets()).all(holds)
}

#[cfg(test)]
mod tests {
    use lopdf::{Document, Stream, dictionary};

    use crate::display_list::{open, sheets};
    use crate::draw::FONT;
    use crate::objects::{Nesting, add_content, isolate_content, update};
    use crate::save;

    /// Three pages. The first draws a form that uses a font, the second has a layer, and the third links to the first.
    fn document() -> Document {
        let mut document = Document::with_version("1.7");
        let to = |number: u32| lopdf::Object::Reference((number, 0));
        let page = |resources| dictionary! {"Type" => "Page", "Parent" => to(2), "Resources" => resources};
        let form = dictionary! {"Subtype" => "Form", "Resources" => dictionary! {"Font" => dictionary! {"F" => to(7)}}};
        let media = [0, 0, 99, 99].map(lopdf::Object::from).to_vec();
        let mut linking = page(dictionary! {});
        linking.set("Annots", vec![dictionary! {"Subtype" => "Link", "Dest" => vec![to(3)]}.into()]);
        document.add_object(dictionary! {"Type" => "Catalog", "Pages" => to(2), "OCProperties" => to(8)});
        document.add_object(
            dictionary! {"Type" => "Pages", "Kids" => vec![to(3), to(4), to(5)], "Count" => 3, "MediaBox" => media},
        );
        document.add_object(page(dictionary! {"XObject" => dictionary! {"X" => to(6)}}));
        document.add_object(page(dictionary! {"Properties" => dictionary! {"L" => to(9)}}));
        document.add_object(linking);
        document.add_object(Stream::new(form, b"0 g".into()));
        document.add_object(dictionary! {"Type" => "Font", "Widths" => vec![1.into()]});
        document.add_object(dictionary! {"OCGs" => vec![to(9)]});
        document.add_object(dictionary! {"Type" => "OCG"});
        document.trailer.set("Root", to(1));
        document
    }

    fn unchanged_after(change: impl FnOnce(&mut Document)) -> Vec<bool> {
        let mut later = document();
        change(&mut later);
        let [earlier, later] = [document(), later].map(|each| open(save(each).unwrap()).unwrap());
        super::pages((&earlier, &sheets(&earlier, &document(), None).unwrap()), &later)
    }

    #[test]
    fn a_page_changes_with_whatever_it_uses_and_with_nothing_else() {
        let numbers = |count| lopdf::Object::from(vec![lopdf::Object::from(1); count]);
        for (object, key, value, expected) in [
            (1, "PageMode", "UseNone".into(), [true, true, true]),
            (2, "Rotate", 90.into(), [false, false, false]),
            (5, "UserUnit", 2.into(), [true, true, false]),
            (7, "Widths", numbers(0), [false, true, true]),
            (7, "Widths", numbers(2), [false, true, true]),
            (8, "D", dictionary! {"BaseState" => "OFF"}.into(), [true, false, true]),
        ] {
            let set = |document: &mut Document| document.get_dictionary_mut((object, 0)).unwrap().set(key, value);
            assert_eq!(unchanged_after(set), expected, "{key}");
        }
        let recolor = |document: &mut Document| {
            document.get_object_mut((6, 0)).unwrap().as_stream_mut().unwrap().content[0] = b'1'
        };
        assert_eq!(unchanged_after(recolor), [false, true, true]);
    }

    #[test]
    fn a_page_that_is_only_readied_for_plants_is_unchanged() {
        let after = unchanged_after(|document| {
            isolate_content(document, (3, 0), &Nesting::default());
            update(document, (3, 0), &["Resources", "Font", FONT], |_| (7, 0).into());
            add_content(document, (4, 0), "0 0 9 9 re f", true);
            add_content(document, (4, 0), "\nQ\n", false);
            update(document, (5, 0), &["Resources", "Font", "Other"], |_| (7, 0).into());
        });
        assert_eq!(after, [true, false, false]);
    }
}
