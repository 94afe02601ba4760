//! Adds a transparent run to one of a slide's own paragraphs, where that can move nothing.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_kit::Location;
use undertext_kit::xml::{all, below, child, is, is_true, value};
use undertext_ooxml::{Edit, Links, Parts, parse, parse_any};

use super::deck::{animated, own_id};
use super::layout::{Layout, Slide};
use super::markup;
use super::read::appearance;
use super::sight::lineage;
use super::techniques::Method;

/// The numbers of the slide's paragraphs that can take one.
pub(super) fn hosts(parts: &Parts, layout: &Layout, slide: &Slide) -> Result<Vec<usize>> {
    let master = slide.layout.as_ref().map(|part| Links::of(parts, part)).transpose()?;
    let master = master.and_then(|links| links.first("slideMaster"));
    let mut documents = vec![parse(parts, &slide.part)?];
    for part in slide.layout.iter().chain(&master) {
        documents.extend(parse_any(parts, part)?);
    }
    let (stack, presentation) =
        (Vec::from_iter(documents.iter().map(|each| each.root_element())), parse(parts, &layout.presentation)?);
    let is_host = |paragraph| {
        appearance(paragraph, layout.size) == Method::PlainText
            && can_grow(paragraph, &stack, presentation.root_element()) == Some(true)
    };
    Ok(all(stack[0], "p").enumerate().filter(|&(_, paragraph)| is_host(paragraph)).map(|(number, _)| number).collect())
}

/// Whether it ends the text of a shape, which starts at the top left and keeps its size.
fn can_grow<'a>(paragraph: Node<'a, 'a>, stack: &[Node<'a, 'a>], presentation: Node<'a, 'a>) -> Option<bool> {
    let shape = paragraph.parent()?.parent().filter(|shape| is(*shape, "sp"))?;
    let (shapes, id) = (lineage(stack, shape), own_id(below(shape, &["nvSpPr", "cNvPr"])?)?);
    let last = paragraph.children().rfind(|piece| piece.is_element() && !is(*piece, "endParaRPr"))?;
    let ends_text = paragraph.next_siblings().skip(1).all(|later| all(later, "t").next().is_none())
        && is(last, "r")
        && !child(last, "t")?.text()?.trim().is_empty();

    let bodies = Vec::from_iter(shapes.iter().filter_map(|each| below(*each, &["txBody", "bodyPr"])));
    let is_usual = |name, usual: &[&str]| {
        bodies.iter().find_map(|body| value(*body, name)).is_none_or(|stated| usual.contains(&stated))
    };
    let settings: [(_, &[_]); 7] = [
        ("anchor", &["t"]),
        ("anchorCtr", &["0", "false"]),
        ("wrap", &["square"]),
        ("vert", &["horz"]),
        ("numCol", &["1"]),
        ("rot", &["0"]),
        ("vertOverflow", &["overflow"]),
    ];
    let inside = || bodies.iter().flat_map(|body| body.children());
    let is_painted = |each: &Node| {
        let properties = child(*each, "spPr").into_iter().flat_map(|properties| properties.descendants());
        child(*each, "style").is_some()
            || properties.into_iter().any(|node| is(node, "blip") || node.tag_name().name().ends_with("Clr"))
    };
    let is_turned = |each: &Node| below(*each, &["spPr", "xfrm"]).is_some_and(|frame| frame.attributes().len() > 0);
    let keeps_size =
        match inside().map(|fit| fit.tag_name().name()).find(|name| name.to_lowercase().ends_with("autofit")) {
            Some("normAutofit") => false,
            // The shape grows with its text, which shows unless it has neither fill nor outline.
            Some("spAutoFit") => !shapes.iter().any(|each| is_painted(each) || is_turned(each)),
            _ => true,
        };
    let is_warped = inside().any(|warp| is(warp, "prstTxWarp") && value(warp, "prst") != Some("textNoShape"));

    // Programs disagree on which of the deck's styles apply, so all that might must be plain. Titles are left alone.
    let depth = child(paragraph, "pPr").and_then(|own| value(own, "lvl")?.parse::<u8>().ok()).unwrap_or(0);
    let level = format!("lvl{}pPr", u16::from(depth) + 1);
    let is_title = all(shape, "ph").any(|role| matches!(value(role, "type"), Some("title" | "ctrTitle")));
    let styles =
        ["bodyStyle", "otherStyle"].into_iter().filter_map(|style| below(*stack.last()?, &["txStyles", style]));
    let lists = shapes.iter().filter_map(|each| below(*each, &["txBody", "lstStyle"]));
    let lists = lists.chain(styles).chain(child(presentation, "defaultTextStyle"));
    let levels = lists.flat_map(|list| [child(list, &level), child(list, "defPPr")]).flatten();
    let own_side = child(paragraph, "pPr").and_then(|own| value(own, "algn"));
    let is_plain = child(paragraph, "pPr").into_iter().chain(levels).all(|style| {
        own_side.or(value(style, "algn")).is_none_or(|side| side == "l")
            && !is_true(style, "rtl")
            && all(style, "highlight").next().is_none()
    });
    Some(
        ends_text
            && is(shape.parent()?, "spTree")
            && settings.into_iter().all(|(name, usual)| is_usual(name, usual))
            && keeps_size
            && is_plain
            && !(is_title || is_warped || animated(stack[0]).any(|other| other == id)),
    )
}

pub(super) fn add(edit: &mut Edit, slide: &Slide, paragraph: usize, text: &str) -> Result<Location> {
    let edition = edit.edition;
    edit.rewrite(&slide.part, &[], |root| match all(root, "p").nth(paragraph) {
        Some(host) => edition.inserted(host, child(host, "endParaRPr"), &markup::span(text)),
        None => root.document().input_text().into(),
    })?;
    Ok(Location::Paragraph { part: slide.part.clone(), paragraph })
}
