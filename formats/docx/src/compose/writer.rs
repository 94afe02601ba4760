//! One document on its way to a file: its page, its look, and the paragraphs and sections that a design asks for.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;

use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Filler};
use undertext_kit::xml::escape;
use undertext_ooxml::Manifest;
use undertext_typeset::Theme;

use super::MAIN;
use super::formatting::{Formatting, plain, style};
use super::numbering::Level;
use super::parts::{FOOTER, HEADER};
use super::tables::{Header, Rules};
use crate::markup::field_mark;
use crate::runs;

/// In twentieths of a point, as all lengths here are.
const A4: [u32; 2] = [11_906, 16_838];
const US_LETTER: [u32; 2] = [12_240, 15_840];
const GUTTER: u32 = 400;

/// A design sets the public fields first, and then writes. What writing changes is in a cell, so that calls can nest.
pub(crate) struct Writer<'a> {
    pub document: &'a Document,
    pub theme: Theme,
    /// That of the running text, in half points.
    pub size: u32,
    pub margin: u32,
    pub table_look: (Header, Rules),
    pub bullet: &'static str,
    /// That of lists which run across the page.
    pub list_indent: u32,
    pub header: String,
    pub footer: String,
    /// Whether the first page goes without the header and the footer.
    pub has_cover: bool,
    pub(super) paper: [u32; 2],
    /// Whether styles name the theme's fonts, and not fonts of their own.
    pub(super) follows_theme: bool,
    /// Those in which it was edited. A file that a program made has none.
    pub(super) sessions: Vec<String>,
    pub(super) styles: BTreeMap<&'static str, Formatting>,
    pub(super) state: RefCell<State>,
}

pub(super) struct State {
    pub rng: Rng,
    pub manifest: Manifest,
    pub lists: Vec<Vec<Level>>,
    /// Each is a part's name and a PNG.
    pub pictures: Vec<(String, Vec<u8>)>,
    filler: Filler,
    /// Only the first section names the header and the footer, and the rest inherit them.
    references: Option<String>,
}

impl<'a> Writer<'a> {
    pub fn new(document: &'a Document, rng: &mut Rng) -> Self {
        let (theme, mut manifest) = (Theme::draw(rng), Manifest::default());
        let references = [("header", HEADER), ("footer", FOOTER)].map(|(kind, part)| {
            format!(r#"<w:{kind}Reference w:type="default" r:id="{}"/>"#, manifest.link(MAIN, kind, part))
        });
        let sessions = (0..*rng.pick(&[0, 1, 4, 7, 12])).map(|_| runs::session(rng)).collect();
        let filler = Filler::new(document, Key::new("filler").nth(rng.bits()).rng(""));
        let mut writer = Self {
            size: rng.between(20..=22) as u32,
            margin: *rng.pick(&[1134, 1247, 1440]),
            table_look: (*rng.pick(&[Header::Dark, Header::Tinted]), *rng.pick(&[Rules::Grid, Rules::Rows])),
            bullet: ["•", "•", "–", "▪"][rng.below(4)],
            list_indent: 640,
            header: String::new(),
            footer: String::new(),
            has_cover: false,
            paper: *rng.pick(&[A4, A4, A4, US_LETTER]),
            follows_theme: rng.coin(),
            styles: BTreeMap::new(),
            state: RefCell::new(State {
                rng: rng.clone(),
                lists: Vec::new(),
                pictures: Vec::new(),
                references: Some(references.concat()),
                manifest,
                filler,
            }),
            document,
            theme,
            sessions,
        };
        writer.define_usual_styles();
        writer
    }

    pub(super) fn rng(&self) -> RefMut<'_, Rng> {
        RefMut::map(self.state.borrow_mut(), |state| &mut state.rng)
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        *self.rng().pick(choices)
    }

    pub fn coin(&self) -> bool {
        self.rng().coin()
    }

    pub fn fill(&self, template: &'static str) -> String {
        self.state.borrow_mut().filler.fill(template)
    }

    /// The width between the margins.
    pub fn measure(&self) -> u32 {
        self.paper[0] - 2 * self.margin
    }

    pub fn column(&self, count: u32) -> u32 {
        (self.measure() - (count - 1) * GUTTER) / count
    }

    pub fn accented(&self) -> Formatting {
        plain().themed(self.theme.accent, "accent1")
    }

    /// A tab in the text becomes Word's own mark.
    pub fn run(&self, formatting: &Formatting, text: &str) -> String {
        let properties = formatting.of_run();
        let content = |text: &str| {
            let words = text.split('\t').map(|text| match text {
                "" => String::new(),
                _ if text.trim() == text => format!("<w:t>{}</w:t>", escape(text)),
                _ => format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(text)),
            });
            properties.clone() + &words.collect::<Vec<_>>().join("<w:tab/>")
        };
        // Headings and labels are typed in one go.
        if self.sessions.len() < 2 || text.len() < 100 {
            return format!("<w:r>{}</w:r>", content(text));
        }
        let mut rng = self.rng();
        runs::join(&runs::between_words(text, 60 / self.sessions.len(), &mut rng), &self.sessions, &mut rng, content)
    }

    pub fn paragraph(&self, formatting: &Formatting, runs: &str) -> String {
        let properties = formatting.of_paragraph(&formatting.of_run());
        if self.sessions.is_empty() {
            return format!("<w:p>{properties}{runs}</w:p>");
        }
        let mut rng = self.rng();
        let (id, [added, usual]) = (rng.between(1..=0x7FFF_FFFE), [(); 2].map(|()| rng.pick(&self.sessions)));
        format!(
            r#"<w:p w14:paraId="{id:08X}" w14:textId="77777777" w:rsidR="{added}" w:rsidRDefault="{usual}">{properties}{runs}</w:p>"#
        )
    }

    pub fn text(&self, formatting: &Formatting, text: &str) -> String {
        self.paragraph(formatting, &self.run(formatting, text))
    }

    pub fn styled(&self, id: &str, text: &str) -> String {
        self.text(&style(id), text)
    }

    /// A paragraph from one of the design's own templates.
    pub fn filled(&self, formatting: &Formatting, template: &'static str) -> String {
        self.text(formatting, &self.fill(template))
    }

    /// An empty line, with which people part tables and ruled paragraphs from their neighbours.
    pub fn gap(&self) -> String {
        self.paragraph(&plain().tight(0, 0).size(12), "")
    }

    /// A field with the result that Word last worked out.
    fn field(&self, code: &str, result: &str) -> String {
        let result = format!("<w:r><w:rPr><w:noProof/></w:rPr><w:t>{result}</w:t></w:r>");
        if self.sessions.is_empty() {
            return format!(r#"<w:fldSimple w:instr=" {code} ">{result}</w:fldSimple>"#);
        }
        let [begin, separate, end] = ["begin", "separate", "end"].map(field_mark);
        let code = format!(r#"<w:r><w:instrText xml:space="preserve"> {code}   \* MERGEFORMAT </w:instrText></w:r>"#);
        [begin, code, separate, result, end].concat()
    }

    /// Gives every page the document's last line and its number.
    pub fn number_pages(&mut self) {
        let [page, words] = [self.field("PAGE", "1"), self.run(&plain(), "Page ")];
        let number = match self.pick(&[0, 1, 2]) {
            0 => page,
            1 => words + &page,
            _ => [words, page, self.run(&plain(), " of "), self.field("NUMPAGES", "2")].concat(),
        };
        let (line, side) = self.pick(&[("center", "center"), ("left", "right")]);
        let line = style("Footer")
            .aligned(line)
            .when(self.coin(), |line| line.ruled(&["top"], "single", 4, self.theme.accent));
        self.footer =
            self.text(&line, &self.document.footer) + &self.paragraph(&style("Footer").aligned(side), &number);
    }

    /// The properties that end a section. Each later one goes on from the same page.
    pub(super) fn section(&self, columns: u32) -> String {
        let ([width, height], margin) = (self.paper, self.margin);
        let references = self.state.borrow_mut().references.take();
        let cover = if self.has_cover && references.is_some() { "<w:titlePg/>" } else { "" };
        let start = references.unwrap_or(r#"<w:type w:val="continuous"/>"#.into());
        let columns =
            if columns > 1 { format!(r#"w:num="{columns}" w:space="{GUTTER}""#) } else { r#"w:space="708""#.into() };
        format!(
            r#"<w:sectPr>{start}<w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="1300" w:left="{margin}" w:header="560" w:footer="560" w:gutter="0"/><w:cols {columns}/>{cover}<w:docGrid w:linePitch="360"/></w:sectPr>"#
        )
    }

    /// Ends a section that has so many columns, which then come out level.
    pub fn section_break(&self, columns: u32) -> String {
        self.paragraph(&plain().tight(0, 60).size(12).ending(self.section(columns)), "")
    }
}
