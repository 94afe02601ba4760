//! The harmless hidden text that Word and its users leave in a file, added to a finished carrier of any layout.
//!
//! It goes in headings and at the starts of paragraphs, so that plants have the same places with it and without.

use roxmltree::Node;
use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_kit::xml::{all, below, child, content_end, escape, text_of, value};
use undertext_ooxml::{Edit, Package, Program, WORD, clutter_properties};

use super::layout::{Layout, body_paragraphs};
use super::markup::{self, paragraph, run};
use super::plant::spliced;
use super::side_parts::SideParts;
use super::spelling::Spelling;

/// How many files in a hundred have each kind. That of alt text counts only those with a picture.
const ALT_TEXT: usize = 45;
const COMMENTS: usize = 15;
const CONTENT_CONTROL: usize = 10;
const FIELD: usize = 8;
const VARIABLES: usize = 7;
const DELETION: usize = 5;
const GUIDANCE: usize = 4;

const LOGO: &str =
    "[{organisation} logo|Logo|A white shape on a coloured square\n\nDescription automatically generated]";
const CHART: &str = "[Chart, bar chart\n\nDescription automatically generated|A bar chart with a column for each month|Monthly figures, shown as bars]";
const VIEW: &str =
    "[A landscape with hills and trees\n\nDescription automatically generated|Hills near {town} under a low sun]";
const PROMPT: &str =
    "[Click or tap here to enter text.|Click here to enter text.|Type the [address|contact details|footer text] here]";
const STORED: [(&str, &str); 4] = [
    ("DocRef", "{ref}/{int 1 9}"),
    ("Matter", "{company} [general|advice|renewal] {year}"),
    ("TemplateVersion", "[House|Office] template {int 1 6}.{int 0 9}"),
    ("Typist", "{person}"),
];

struct Adder<'a, 'c> {
    side: SideParts<'a>,
    clutter: &'a mut Clutter<'c>,
    document: &'a Document,
    /// Markup, after the byte of the main part at which it goes.
    insertions: Vec<(usize, String)>,
}

pub(super) fn add(package: &mut Package, document: &Document, clutter: &mut Clutter) -> Result<()> {
    clutter_properties(package, Program::Word, document, clutter)?;
    let (layout, main) = Layout::of(&package.parts)?;
    let is_heading = |paragraph: &Node| {
        matches!(
            below(*paragraph, &["pPr", "pStyle"]).and_then(|style| value(style, "val")),
            Some("Title" | "Heading1")
        )
    };
    let headings: Vec<_> = all(main.root(), "p").filter(is_heading).collect();
    let mut prose = body_paragraphs(&main);
    prose.retain(|paragraph| !is_heading(paragraph) && text_of(*paragraph).len() > 120);
    let side = SideParts { edit: Edit::new(layout.edition, &package.parts), layout: &layout };
    let mut adder = Adder { side, clutter, document, insertions: Vec::new() };
    if adder.clutter.has(ALT_TEXT) {
        all(main.root(), "inline").for_each(|picture| adder.describe(picture));
    }
    if let Some(heading) = adder.place(COMMENTS, &headings) {
        adder.comment(0, heading)?;
        if let Some(other) = adder.place(50, &headings) {
            adder.comment(1, other)?;
        }
    }
    if let Some(heading) = adder.place(GUIDANCE, &headings) {
        adder.guide(heading)?;
    }
    if let Some(paragraph) = adder.place(FIELD, &prose) {
        adder.field(paragraph)?;
    }
    if let Some(paragraph) = adder.place(DELETION, &prose) {
        adder.delete(paragraph)?;
    }
    if adder.clutter.has(VARIABLES) {
        adder.store()?;
    }
    if let Some(footer) = layout.headers_and_footers.last().filter(|_| adder.clutter.has(CONTENT_CONTROL)) {
        adder.control(footer)?;
    }
    let mut changes = adder.side.edit.changes;
    changes.insert(layout.document.clone(), spliced(&main, adder.insertions));
    package.apply(changes);
    Ok(())
}

/// Where a paragraph's runs start.
fn content_start(paragraph: Node) -> usize {
    let first = paragraph.first_element_child().map_or(content_end(paragraph), |first| first.range().start);
    child(paragraph, "pPr").map_or(first, |properties| properties.range().end)
}

impl Adder<'_, '_> {
    /// One of the paragraphs, in so many files of a hundred.
    fn place<'n>(&mut self, percent: usize, paragraphs: &[Node<'n, 'n>]) -> Option<Node<'n, 'n>> {
        paragraphs.get(self.clutter.rng.below(paragraphs.len())).copied().filter(|_| self.clutter.has(percent))
    }

    /// Who made a change, and when.
    fn revision(&mut self) -> String {
        let Document { sender, recipient, date, .. } = self.document;
        let rng = &mut self.clutter.rng;
        let author = escape(if rng.coin() { sender } else { recipient });
        format!(r#"w:author="{author}" w:date="{date}T{:02}:{:02}:00Z""#, rng.between(8..=17), rng.below(60))
    }

    fn describe(&mut self, picture: Node) {
        let side = |name| value(child(picture, "extent")?, name)?.parse::<u64>().ok();
        let (Some(traits), Some(width), Some(height)) = (child(picture, "docPr"), side("cx"), side("cy")) else {
            return;
        };
        // The three kinds of picture differ in shape.
        let text = self.clutter.fill(match width / height.max(1) {
            0 | 1 => LOGO,
            2 => CHART,
            _ => VIEW,
        });
        self.insertions.push((traits.range().end - "/>".len(), format!(r#" descr="{}""#, escape(&text))));
    }

    fn comment(&mut self, id: usize, heading: Node) -> Result<()> {
        let (part, text) = (&self.side.layout.comments, self.clutter.draw("review")?);
        let content = paragraph("", &format!("<w:r><w:annotationRef/></w:r>{}", run("", &text)));
        let comment = format!(r#"<w:comment w:id="{id}" {}>{content}</w:comment>"#, self.revision());
        self.side.provide("comments", part, "")?;
        self.side.add_note(part, &comment)?;
        let end = format!(r#"<w:commentRangeEnd w:id="{id}"/><w:r><w:commentReference w:id="{id}"/></w:r>"#);
        self.insertions.push((content_start(heading), format!(r#"<w:commentRangeStart w:id="{id}"/>"#)));
        self.insertions.push((content_end(heading), end));
        Ok(())
    }

    /// A template's advice to whoever fills it in. In a paragraph of its own, it could move LibreOffice's page breaks.
    fn guide(&mut self, heading: Node) -> Result<()> {
        let advice = format!(" {}", self.clutter.draw("answer_key")?);
        self.insertions.push((content_end(heading), run(r#"<w:i/><w:vanish/><w:color w:val="0000FF"/>"#, &advice)));
        Ok(())
    }

    /// A citation manager's record.
    fn field(&mut self, paragraph: Node) -> Result<()> {
        let record = self.clutter.draw("citation")?;
        self.insertions.push((content_start(paragraph), markup::field(&record, Spelling::Standard)));
        Ok(())
    }

    fn delete(&mut self, paragraph: Node) -> Result<()> {
        let (text, revision) = (escape(&self.clutter.draw("superseded")?), self.revision());
        let deletion = format!(
            r#"<w:del w:id="2" {revision}><w:r><w:delText xml:space="preserve">{text} </w:delText></w:r></w:del>"#
        );
        self.insertions.push((content_start(paragraph), deletion));
        Ok(())
    }

    /// What a document system keeps in variables.
    fn store(&mut self) -> Result<()> {
        let mut kinds = STORED;
        self.clutter.rng.shuffle(&mut kinds);
        for (name, template) in &kinds[..=self.clutter.rng.below(3)] {
            self.side.add_variable(name, &self.clutter.fill(template))?;
        }
        Ok(())
    }

    /// Puts the footer's line in a content control, whose prompt Word keeps in the glossary.
    fn control(&mut self, footer: &str) -> Result<()> {
        let (id, name) = (self.clutter.rng.between(1000..=2_000_000_000), format!("{:016X}", self.clutter.rng.bits()));
        let tag = escape(&self.clutter.fill("[Address|FooterText|Contact details|Imprint]"));
        let opening = format!(
            r#"<w:sdt><w:sdtPr><w:alias w:val="{tag}"/><w:tag w:val="{tag}"/><w:id w:val="{id}"/><w:placeholder><w:docPart w:val="{name}"/></w:placeholder></w:sdtPr><w:sdtContent>"#
        );
        self.side.edit.rewrite(footer, &["p"], |line| {
            let (source, start, end) = (line.document().input_text(), content_start(line), content_end(line));
            [&source[..start], &opening, &source[start..end], "</w:sdtContent></w:sdt>", &source[end..]].concat()
        })?;
        let prompt = paragraph("", &run(r#"<w:color w:val="808080"/>"#, &self.clutter.fill(PROMPT)));
        let glossary = format!(
            r#"<w:glossaryDocument xmlns:w="{WORD}"><w:docParts><w:docPart><w:docPartPr><w:name w:val="{name}"/><w:category><w:name w:val="General"/><w:gallery w:val="placeholder"/></w:category><w:types><w:type w:val="bbPlcHdr"/></w:types><w:behaviors><w:behavior w:val="content"/></w:behaviors></w:docPartPr><w:docPartBody>{prompt}</w:docPartBody></w:docPart></w:docParts></w:glossaryDocument>"#
        );
        let (main, kind) = (&self.side.layout.document, "officedocument.wordprocessingml.document.glossary");
        self.side.edit.provide(main, "glossaryDocument", "word/glossary/document.xml", &glossary, kind)
    }
}
