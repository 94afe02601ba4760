//! Lists all that a deck says, slide by slide, and why an audience would not see any of it.

use std::collections::{BTreeMap, BTreeSet};

use roxmltree::{Document, Node};
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::inspect::{Contents, Reason, Reasons};
use undertext_kit::xml::{all, child, is, text_of, value};
use undertext_ooxml::{Links, Package, Scheme, inspect_rest, parse, parse_any};

use super::layout::Layout;
use super::read::is_skipped;
use super::sight::{Sight, placeholder};

pub(super) fn inspect(bytes: &[u8]) -> Result<Contents> {
    let (package, mut contents) = (Package::open(bytes)?, Contents::default());
    let (parts, layout) = (&package.parts, Layout::of(&package.parts)?);
    let (mut read, mut shared) = (BTreeSet::new(), BTreeMap::<String, Document>::new());
    let above = |part: Option<&String>, kind| {
        part.map_or(Ok(None), |part| Links::of(parts, part).map(|links| links.first(kind)))
    };
    for slide in &layout.slides {
        let master = above(slide.layout.as_ref(), "slideMaster")?;
        let names = [slide.layout.clone(), master.clone(), above(master.as_ref(), "theme")?];
        for name in names.iter().flatten() {
            if !shared.contains_key(name) {
                shared.extend(parse_any(parts, name)?.map(|document| (name.clone(), document)));
            }
        }
        let [its_layout, its_master, theme] = names.each_ref().map(|name| shared.get(name.as_ref()?));
        let own = parse(parts, &slide.part)?;
        let stack: Vec<_> =
            [Some(&own), its_layout, its_master].into_iter().flatten().map(Document::root_element).collect();
        let map = stack.iter().find_map(|root| all(*root, "overrideClrMapping").next().or(child(*root, "clrMap")));
        let scheme = Scheme::of(theme, map);
        let stacked = [Some(&slide.part), names[0].as_ref(), names[1].as_ref()].into_iter().flatten();
        for (level, (part, &root)) in
            stacked.zip(&stack).enumerate().filter(|(_, (part, _))| read.insert((*part).clone()))
        {
            let links = Links::of(parts, part)?;
            let picture = |blip: Node| parts.get(&links.by_id(value(blip, "embed")?, "image")?);
            let sight = Sight::new(&stack[level..], &scheme, layout.size, |blip| {
                picture(blip).is_some_and(|file| is_opaque(file))
            });
            read_part(part, root, &mut contents, |run| match level {
                0 => Reason::HiddenSlide.when(is_skipped(root)) | sight.reasons(run),
                _ if run.ancestors().any(|shape| placeholder(shape).is_some()) => Reason::Template.into(),
                _ => sight.reasons(run),
            });
        }
        if let Some(part) = slide.notes.as_ref().filter(|part| read.insert((*part).clone())) {
            read_part(part, parse(parts, part)?.root_element(), &mut contents, |_| Reason::Notes.into());
        }
    }
    let is_read = |part: &str, holder: Node| {
        is(holder, "t") && read.contains(part) && holder.ancestors().any(|outer| is(outer, "p"))
    };
    inspect_rest(&package, is_read, &mut contents);
    Ok(contents)
}

fn read_part<'a>(part: &str, root: Node<'a, 'a>, contents: &mut Contents, reasons: impl Fn(Node<'a, 'a>) -> Reasons) {
    for (paragraph, node) in all(root, "p").enumerate() {
        for piece in node.descendants() {
            if is(piece, "br") {
                contents.separate('\n');
            } else if let Some(run) = piece.parent().filter(|_| is(piece, "t")) {
                contents.run(&text_of(piece), reasons(run), Location::Paragraph { part: part.into(), paragraph });
            }
        }
        contents.end_paragraph();
    }
}

/// Whether it is a JPEG, or a PNG with no alpha channel and no clear colour.
fn is_opaque(picture: &[u8]) -> bool {
    const COLOR_TYPE: usize = 25;
    let has_clear_color = || picture.windows(4).take_while(|&name| name != b"IDAT").any(|name| name == b"tRNS");
    picture.starts_with(b"\xFF\xD8")
        || picture.starts_with(b"\x89PNG")
            && picture.get(COLOR_TYPE).is_some_and(|&kind| kind < 4)
            && !has_clear_color()
}
