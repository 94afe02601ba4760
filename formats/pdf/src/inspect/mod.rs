//! Lists all that a PDF says: on its pages, in what they leave undrawn, in its objects and in its earlier revisions.

mod budget;
mod device;
mod glyphs;
mod lines;
mod paint;
mod sight;
mod stored;
mod word;

use std::collections::BTreeSet;

use hayro::hayro_interpret::{Context, InterpreterCache, InterpreterSettings, TransformExt, interpret_page};
use hayro::kurbo::{Affine, Rect};
use lopdf::Document;
use undertext_base::error::Result;
use undertext_kit::inspect::{Contents, Reason, Reasons, Unread, words};

use self::budget::Budget;
use self::device::Page;
use self::paint::Source;
use self::sight::Sight;
use self::word::Word;
use super::recorder::EVERYWHERE;
use super::{display_list, load, revision, save, undrawn};

/// Each is read whole.
const MAX_REVISIONS: usize = 16;

/// A page's words, and the way from their space to that of locations.
type Sheet = (Vec<Word>, Affine);

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let (document, mut contents) = (load(bytes)?, Contents::default());
    let pdf = display_list::open(bytes.to_vec())?;
    let mut known = Known::default();
    for (page, (words, to_user)) in sheets(&pdf, &mut contents)?.into_iter().enumerate() {
        lines::add(&words, page, to_user, &mut contents);
        known.places.extend(words.iter().map(|word| place(page, word)));
    }
    stored::add(&document, &mut contents);
    stored::add_margins(bytes, &mut contents);
    for (name, picture) in crate::pictures::all(&document) {
        contents.enclose_packed(name, move || picture.file());
    }

    let called: Vec<_> = pdf.pages().iter().map(|page| display_list::nesting(page).called).collect();
    let layers = undrawn::with_all_layers(&document).map(|copy| (Reason::LayerOff, copy));
    let forms = undrawn::with_unused_forms(&document, called.iter()).map(|copy| (Reason::Unused, copy));
    for (reason, copy) in layers.into_iter().chain(forms) {
        known.add_new(save(copy)?, None, reason, &mut contents);
    }
    let mut earlier = std::iter::successors(revision::earlier(bytes), |later| revision::earlier(later));
    for bytes in earlier.by_ref().take(MAX_REVISIONS) {
        // What comes before an end marker need not be a file: a linearised PDF has one after its first page.
        load(bytes)
            .iter()
            .for_each(|document| known.add_new(bytes.into(), Some(document), Reason::OldRevision, &mut contents));
    }
    contents.unread.extend(earlier.next().map(|_| Unread::File(format!("all but its last {MAX_REVISIONS} revisions"))));
    Ok(contents)
}

fn sheets(pdf: &hayro::hayro_syntax::Pdf, contents: &mut Contents) -> Result<Vec<Sheet>> {
    let (cache, budget) = (InterpreterCache::new(), Budget::default());
    let sheets = pdf.pages().iter().map(|page| {
        let (width, height) = display_list::size(page)?;
        let (bounds, upright) =
            (Rect::new(0.0, 0.0, width.into(), height.into()), page.initial_transform(false).to_kurbo());
        let draw = |wanted| {
            let mut drawn = Page::new(wanted, budget.clone());
            let mut context = Context::new(upright, EVERYWHERE, &cache, page.xref(), InterpreterSettings::default());
            budget.for_page(|| interpret_page(page, &mut context, &mut drawn)).map(|()| drawn)
        };
        let mut drawn = draw(Vec::new())?;
        contents.unread.extend(
            drawn.layers.iter().any(|layer| matches!(layer.source, Source::Packed)).then_some(Unread::Pictures),
        );
        contents.unread.extend(drawn.has_unknown_glyphs.then_some(Unread::Glyphs));
        // Decoding is slow, so it is done only for the pictures that bear on some word.
        let wanted = Sight::new(&drawn.layers, bounds).pictures_by(&drawn.words);
        if !wanted.is_empty() {
            drawn = draw(wanted)?;
        }
        Ok((sight::judge(drawn, bounds, page.raw().get(b"UserUnit").unwrap_or(1.0)), upright.inverse()))
    });
    sheets.collect()
}

fn place(page: usize, word: &Word) -> (usize, [i64; 2], u64) {
    (page, [word.start.x, word.start.y].map(|at| at.round() as i64), undertext_base::hash::fingerprint(&word.text))
}

/// The words that have been listed.
#[derive(Default)]
struct Known {
    places: BTreeSet<(usize, [i64; 2], u64)>,
}

impl Known {
    /// Lists what another version of the file says and this one does not.
    fn add_new(&mut self, bytes: Vec<u8>, document: Option<&Document>, reason: Reason, contents: &mut Contents) {
        let mut other = Contents::default();
        let drawn = display_list::open(bytes).and_then(|pdf| sheets(&pdf, &mut other));
        contents.unread.extend(
            (drawn.is_err() && document.is_none()).then(|| Unread::File("what its pages leave undrawn".into())),
        );
        let drawn = drawn.unwrap_or_default();
        for (page, (mut words, to_user)) in drawn.into_iter().enumerate() {
            words.retain(|word| self.places.insert(place(page, word)));
            // A form that nothing draws has no place on the page, and so no look.
            words.iter_mut().filter(|_| reason == Reason::Unused).for_each(|word| word.reasons = Reasons::NONE);
            lines::add(&words, page, to_user, &mut other);
        }
        document.inspect(|document| stored::add(document, &mut other));
        // Text that has only moved is not new, nor is a form that another form draws.
        if reason != Reason::LayerOff && !other.pieces.is_empty() {
            let listed: BTreeSet<_> = contents.pieces.iter().map(|piece| words::letters(&piece.text)).collect();
            other.pieces.retain(|piece| !listed.contains(&words::letters(&piece.text)));
        }
        contents.include(other, reason.into(), |location| location);
    }
}
