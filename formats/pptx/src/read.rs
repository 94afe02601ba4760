//! Reads a presentation's texts, and why an audience sees each or not.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::passage::Passage;
use undertext_kit::xml::{all, below, is, is_true, value};
use undertext_ooxml::{Package, parse};

use super::layout::Layout;
use super::techniques::Method;

pub(crate) struct Reading {
    pub(super) package: Package,
    pub(super) layout: Layout,
    pub(super) passages: Vec<Passage<Method>>,
}

pub(super) fn is_skipped(slide: Node) -> bool {
    matches!(value(slide, "show"), Some("0" | "false"))
}

impl Reading {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let package = Package::open(bytes)?;
        let (layout, mut passages) = (Layout::of(&package.parts)?, Vec::new());
        let Layout { ref slides, size, .. } = layout;
        let layouts: BTreeSet<_> = slides.iter().filter_map(|slide| slide.layout.as_ref()).collect();
        let own = slides.iter().flat_map(|slide| [&slide.part].into_iter().chain(&slide.notes));
        for part in own.chain(layouts) {
            let document = parse(&package.parts, part)?;
            for shape in all(document.root(), "cNvPr") {
                let [id, texts @ ..] = ["id", "descr", "title"].map(|name| value(shape, name).unwrap_or_default());
                let location = || Location::Property { part: part.clone(), name: id.into() };
                passages.extend(texts.into_iter().filter_map(|text| Passage::of(Method::AltText, text, location())));
            }
            for (paragraph, node) in all(document.root(), "p").enumerate() {
                let (construct, location) =
                    (appearance(node, size), || Location::Paragraph { part: part.clone(), paragraph });
                let pieces =
                    Vec::from_iter(node.children().filter(|piece| piece.is_element() && !is(*piece, "endParaRPr")));
                // Each transparent run at the end of a paragraph that shows is a text of its own.
                let spans = pieces.iter().rev().take_while(|&&piece| construct == Method::PlainText && is_clear(piece));
                let (own, spans) = pieces.split_at(pieces.len() - spans.count());
                passages.extend(Passage::of(construct, words(own), location()));
                passages.extend(
                    spans.iter().filter_map(|&span| Passage::of(Method::Transparent, words(&[span]), location())),
                );
            }
        }
        Ok(Self { package, layout, passages })
    }
}

fn words(pieces: &[Node]) -> String {
    let inside = pieces.iter().flat_map(|piece| piece.descendants());
    inside.filter_map(|node| if is(node, "br") { Some("\n") } else { node.text().filter(|_| is(node, "t")) }).collect()
}

fn is_clear(run: Node) -> bool {
    let mut alphas = below(run, &["rPr", "solidFill"]).into_iter().flat_map(|fill| all(fill, "alpha"));
    alphas.any(|alpha| matches!(value(alpha, "val"), Some("0" | "0%")))
}

pub(super) fn appearance(paragraph: Node, [width, height]: [i64; 2]) -> Method {
    let (root, shape) = (paragraph.document().root_element(), paragraph.ancestors().find(|node| is(*node, "sp")));
    let of_shape = |path: &[&str]| below(shape?, path);
    let length = |element, name| value(of_shape(&["spPr", "xfrm", element])?, name)?.parse::<i32>().ok().map(i64::from);
    let is_outside = |start, extent, limit| {
        length("off", start)
            .zip(length("ext", extent))
            .is_some_and(|(start, extent)| start + extent <= 0 || start >= limit)
    };
    // A group gives its shapes coordinates of its own.
    let is_ungrouped = shape.and_then(|shape| shape.parent()).is_some_and(|parent| is(parent, "spTree"));
    if is(root, "notes") {
        Method::Notes
    } else if is(root, "sldLayout") && of_shape(&["nvSpPr", "nvPr", "ph"]).is_some() {
        Method::LayoutPrompt
    } else if is_skipped(root) {
        Method::HiddenSlide
    } else if of_shape(&["nvSpPr", "cNvPr"]).is_some_and(|traits| is_true(traits, "hidden")) {
        Method::HiddenShape
    } else if is_ungrouped && (is_outside("x", "cx", width) || is_outside("y", "cy", height)) {
        Method::OffSlide
    } else if all(paragraph, "r").next().is_some() && all(paragraph, "r").all(is_clear) {
        Method::Transparent
    } else {
        Method::PlainText
    }
}
