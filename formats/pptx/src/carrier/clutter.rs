//! The harmless text that real decks hold out of an audience's sight.

use std::collections::BTreeSet;

use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_kit::xml::{all, below, child, escape, is, value};
use undertext_ooxml::{Edit, Package, Program, clutter_properties};

use super::master::Kind;
use super::package::PRESENTATION;
use super::shapes::{self, Role};
use crate::deck::{SHAPES, add_note, add_slide, provide_notes, unused_shape_id};
use crate::layout::{Layout, Slide};
use crate::markup::{Shape, paragraph, root};

pub(super) fn add(package: &mut Package, document: &Document, clutter: &mut Clutter) -> Result<()> {
    let layout = Layout::of(&package.parts)?;
    let mut edit = Edit::new(layout.edition, &package.parts);
    let templates = package
        .parts
        .keys()
        .filter(|part| part.starts_with("ppt/slideLayouts/s") || part.starts_with("ppt/slideMasters/s"));
    add_prompts(&mut edit, templates, clutter)?;
    if clutter.has(40) {
        layout.slides.iter().try_for_each(|slide| describe(&mut edit, slide, clutter))?;
    }
    if clutter.has(20) {
        add_notes(&mut edit, &layout, clutter)?;
    }
    let slide = clutter.rng.pick(&layout.slides);
    if clutter.has(6) {
        add_comment(&mut edit, slide, document, clutter)?;
    }
    if clutter.has(8) {
        let (text, [width, height]) = (paragraph("", r#"<a:rPr sz="1400"/>"#, &clutter.draw("review")?), layout.size);
        let left = *clutter.rng.pick(&[-width * 3 / 10, width * 21 / 20]);
        let frame = Some([left, height * clutter.rng.between(0..=60) / 100, width / 4, height / 4]);
        let shape = Shape { id: unused_shape_id(&edit, &slide.part)?, frame, paragraphs: &text, ..Shape::default() };
        edit.append(&slide.part, &SHAPES, &shape.xml())?;
    }
    if clutter.has(8) {
        // The letter has only one layout.
        let kind = if edit.has(&Kind::Content.part()) { Kind::Content } else { Kind::Title };
        let part = add_slide(&mut edit, &layout, &kind.part(), Some("0"), true)?;
        let texts = [clutter.fill("[Backup|Appendix|Spare|Not used]"), clutter.draw("backup")?];
        let [title, body] = texts.map(|text| paragraph("", "", &text));
        edit.append(&part, &SHAPES, &(Role::TITLE.filled(2, &title) + &Role::CONTENT.filled(3, &body)))?;
    }
    let changes = edit.changes;
    package.apply(changes);
    clutter_properties(package, Program::PowerPoint, document, clutter)
}

/// What a program writes in the empty placeholders of masters and layouts. Where it is empty, it writes nothing.
#[derive(Clone, Copy)]
struct Prompts {
    title: &'static str,
    subtitle: &'static str,
    picture: &'static str,
    levels: [&'static str; 3],
}

const POWERPOINT: Prompts = Prompts {
    title: "Click to edit Master title style",
    subtitle: "Click to edit Master subtitle style",
    picture: "",
    levels: ["Click to edit Master text styles", "Second level", "Third level"],
};
const POWERPOINT_TEMPLATE: Prompts = Prompts { picture: "Click icon to add picture", ..POWERPOINT };
const LIBREOFFICE: Prompts = Prompts {
    title: "Click to edit the title text format",
    subtitle: "",
    picture: "",
    levels: ["Click to edit the outline text format", "Second Outline Level", "Third Outline Level"],
};
const GOOGLE_SLIDES: Prompts = Prompts { title: "", subtitle: "", picture: "", levels: [""; 3] };

fn add_prompts<'a>(edit: &mut Edit, parts: impl Iterator<Item = &'a String>, clutter: &mut Clutter) -> Result<()> {
    let Prompts { title, subtitle, picture, levels } =
        *clutter.rng.pick(&[POWERPOINT, POWERPOINT, POWERPOINT_TEMPLATE, LIBREOFFICE, GOOGLE_SLIDES]);
    let mut used = BTreeSet::new();
    for part in parts {
        edit.rewrite(part, &[], |root| {
            let mut source = root.document().input_text().to_string();
            for shape in all(root, "sp").rev() {
                let (Some(role), Some(empty)) = (all(shape, "ph").next(), below(shape, &["txBody", "p"])) else {
                    continue;
                };
                let prompts = match value(role, "type") {
                    Some("title" | "ctrTitle") => vec![title],
                    Some("subTitle") => vec![subtitle],
                    Some("pic") => vec![picture],
                    Some("sldNum") => vec!["‹#›"],
                    Some("ftr") => continue,
                    Some(_) if is(root, "sldLayout") => vec![levels[0]],
                    _ => levels.into(),
                };
                if prompts[0].is_empty() {
                    continue;
                }
                let written = prompts.iter().enumerate().map(|(level, prompt)| match value(role, "type") {
                    Some("sldNum") => shapes::number(prompt),
                    _ => paragraph(&format!(r#"<a:pPr lvl="{level}"/>"#), "", prompt),
                });
                source.replace_range(empty.range(), &written.collect::<String>());
                used.extend(prompts);
            }
            source
        })?;
    }
    used.into_iter().for_each(|prompt| _ = clutter.keep(prompt));
    Ok(())
}

/// Gives alt text to the slide's picture, chart or table.
fn describe(edit: &mut Edit, slide: &Slide, clutter: &mut Clutter) -> Result<()> {
    edit.rewrite(&slide.part, &[], |root| {
        let mut source = root.document().input_text().to_string();
        let graphic = root.descendants().find(|node| is(*node, "pic") || is(*node, "graphicFrame"));
        let traits = graphic.and_then(|graphic| child(graphic.first_element_child()?, "cNvPr"));
        if let Some((graphic, name)) = graphic.zip(traits.and_then(|traits| traits.attribute_node("name"))) {
            let text = clutter.fill(if is(graphic, "pic") {
                "[A drawing of|A view of] [rolling|layered|distant] hills [at sunrise|under a pale sun|in the haze]"
            } else if all(graphic, "tbl").next().is_some() {
                "[Table|A table] [with a header row|of the details on this slide][|, checked in {month}]"
            } else {
                "[Chart|Graph] [comparing|showing] the figures [for this section|supplied by {person}]"
            });
            source.insert_str(name.range().end, &format!(r#" descr="{}""#, escape(&text)));
        }
        source
    })
}

fn add_notes(edit: &mut Edit, layout: &Layout, clutter: &mut Clutter) -> Result<()> {
    let mut slides = Vec::from_iter(&layout.slides);
    clutter.rng.shuffle(&mut slides);
    for slide in slides.into_iter().take(1 + clutter.rng.below(3)) {
        provide_notes(edit, layout, &slide.part, &mut clutter.rng)?;
        let part = edit.links(&slide.part)?.first("notesSlide").unwrap_or_default();
        add_note(edit, part, &paragraph("", "", &clutter.draw("speaker_note")?))?;
    }
    Ok(())
}

fn add_comment(edit: &mut Edit, slide: &Slide, document: &Document, clutter: &mut Clutter) -> Result<()> {
    let initials: String = document.recipient.split(' ').filter_map(|name| name.chars().next()).collect();
    let author = format!(
        r#"<p:cmAuthor id="0" name="{}" initials="{}" lastIdx="1" clrIdx="0"/>"#,
        escape(&document.recipient),
        escape(&initials)
    );
    let (date, text) = (document.date, escape(&clutter.draw("review")?));
    let comment = format!(
        r#"<p:cm authorId="0" dt="{}-{:02}-{:02}T10:00:00.000" idx="1"><p:pos x="10" y="10"/><p:text>{text}</p:text></p:cm>"#,
        date.year(),
        u8::from(date.month()),
        date.day()
    );
    for (from, kind, part, name, content) in [
        (PRESENTATION, "commentAuthors", "ppt/commentAuthors.xml", "cmAuthorLst", author),
        (&slide.part, "comments", "ppt/comments/comment1.xml", "cmLst", comment),
    ] {
        let list = root(edit.edition, name, "", &content);
        edit.provide(from, kind, part, &list, &format!("officedocument.presentationml.{kind}"))?;
    }
    Ok(())
}
