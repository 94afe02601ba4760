//! Writes each slide of an outline into the placeholders of its layout.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_ooxml::{DRAWING, Edition, Figure, Manifest, Package, accents, line_count, theme_with};
use undertext_typeset::page::column_widths;

use super::designs::{Cover, Template, TextArea};
use super::master::{self, Kind};
use super::outline::{Body, Content, INSETS, LINE_SPACING, Point, Slide, outline};
use super::package::{PRESENTATION, add_part, finish};
use super::picture;
use super::shapes::{self, Role, paint};
use crate::markup::{UNITS_PER_POINT, paragraph, root, tree};

const RUN: &str = r#"<a:rPr lang="en-GB" dirty="0"/>"#;

struct Deck<'a> {
    template: &'a Template,
    manifest: Manifest,
    /// That of the slide being written.
    number: usize,
}

pub(super) fn write(document: &Document, template: &Template, rng: &mut Rng) -> Result<Package> {
    let mut deck = Deck { template, manifest: Manifest::default(), number: 0 };
    let (master, mut links) = (master::add(&mut deck.manifest, template), Vec::new());
    for slide in outline(document, template, rng) {
        deck.number += 1;
        let ((kind, mut shapes), part) = (deck.slide(slide, rng)?, deck.part());
        if !matches!(kind, Kind::Title | Kind::Section) {
            // LibreOffice drops the style of a footer that has no frame of its own.
            shapes += &Role::FOOTER.placed(5, template.footers()[0], &paragraph("", RUN, &document.organisation));
            shapes += &Role::NUMBER.filled(6, &shapes::number(&deck.number.to_string()));
        }
        deck.manifest.link(&part, "slideLayout", &kind.part());
        let slide = root(Edition::Transitional, "sld", "", &tree(&shapes));
        links.push(add_part(&mut deck.manifest, PRESENTATION, "slide", &part, &slide));
    }
    let theme = theme_with(Edition::Transitional, &template.theme, accents(&template.theme));
    Ok(finish(deck.manifest, &master, &links, template.size, &theme))
}

impl Deck<'_> {
    fn part(&self) -> String {
        format!("ppt/slides/slide{}.xml", self.number)
    }

    fn slide(&mut self, Slide { title, body }: Slide, rng: &mut Rng) -> Result<(Kind, String)> {
        let template = self.template;
        let cover = |cover: &Cover, [heading, text]: [Role; 2], lines: Vec<String>| {
            let lines: String = lines.iter().map(|line| paragraph("", RUN, line)).collect();
            self.title(heading, cover.title, &title) + &text.filled(3, &lines)
        };
        let (kind, shapes) = match body {
            Body::Cover(lines) => {
                return Ok((Kind::Title, cover(&template.cover, [Role::COVER_TITLE, Role::SUBTITLE], lines)));
            }
            Body::Section(lines) => {
                return Ok((Kind::Section, cover(&template.section, [Role::TITLE, Role::TEXT], lines)));
            }
            Body::One(content) => (Kind::Content, self.content(3, Role::CONTENT, template.body, content)),
            Body::Two([left, right]) => {
                let [first, second] = template.halves();
                (
                    Kind::TwoContent,
                    self.content(3, Role::LEFT, first, left) + &self.content(4, Role::RIGHT, second, right),
                )
            }
            Body::Picture(caption) => (Kind::Picture, self.picture(rng)? + &Role::CAPTION.filled(4, &points(&caption))),
        };
        Ok((kind, self.title(Role::TITLE, template.title, &title) + &shapes))
    }

    /// One that is too long for its frame is set smaller.
    fn title(&self, role: Role, TextArea { frame: [.., width, height], size, .. }: TextArea, text: &str) -> String {
        let lines = |size| line_count(text, &self.template.theme.heading.bold, size, (width - INSETS) as f32) as f32;
        let fitting =
            (12..=size).rev().find(|&size| lines(size as f32) * LINE_SPACING * size as f32 <= (height - 8) as f32);
        let smaller =
            fitting.filter(|&fitting| fitting < size).map(|size| format!(r#"<a:rPr lang="en-GB" sz="{size}00"/>"#));
        role.filled(2, &paragraph("", smaller.as_deref().unwrap_or(RUN), text))
    }

    fn content(&mut self, id: usize, role: Role, area: TextArea, content: Content) -> String {
        match content {
            Content::Points(list) => role.filled(id, &points(&list)),
            Content::Table(rows) => self.table(id, role, area, rows),
            Content::Chart(chart) => {
                const PART: &str = "ppt/charts/chart1.xml";
                self.manifest.add(PART, &chart.xml(), "officedocument.drawingml.chart");
                let link = self.manifest.link(&self.part(), "chart", PART);
                role.graphic(id, area.frame, "chart", &format!(r#"<c:chart xmlns:c="{DRAWING}/chart" r:id="{link}"/>"#))
            }
        }
    }

    fn picture(&mut self, rng: &mut Rng) -> Result<String> {
        let (part, [.., width, height]) = (format!("ppt/media/image{}.png", self.number), self.template.picture().0);
        self.manifest.add_png(
            &part,
            picture::landscape([width, height].map(|side| side as u32), self.template.theme.accent, rng)?,
        );
        let identity =
            Role::PICTURE.identity(3, r#"<p:cNvPicPr><a:picLocks noGrp="1" noChangeAspect="1"/></p:cNvPicPr>"#);
        Ok(format!(
            r#"<p:pic><p:nvPicPr>{identity}</p:nvPicPr><p:blipFill><a:blip r:embed="{}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr/></p:pic>"#,
            self.manifest.link(&self.part(), "image", &part)
        ))
    }

    fn table(&self, id: usize, role: Role, area: TextArea, rows: &[Vec<String>]) -> String {
        const PADDING: f32 = 16.0;
        let ([left, top, width, room], font) = (area.frame, &self.template.theme.body.bold);
        // A long cell can wrap, so it must not squeeze the other columns.
        let widths = column_widths(rows, width as f32, |cell| font.width(cell, 1.0).min(10.0) + 3.0);
        // A program that lacks the font may use a wider one.
        let breaks_word = |size: i64| {
            let mut cells = rows.iter().flat_map(|cells| cells.iter().zip(&widths));
            cells.any(|(text, width)| text.split(' ').any(|word| 1.2 * font.width(word, size as f32) > width - PADDING))
        };
        let height = |cells: &Vec<String>, size: i64| {
            let lines = cells
                .iter()
                .zip(&widths)
                .map(|(text, width)| line_count(text, font, size as f32, width - INSETS as f32));
            (lines.max().unwrap_or(1) as f32 * LINE_SPACING * size as f32 + PADDING) as i64
        };
        let total = |size| rows.iter().map(|cells| height(cells, size)).sum::<i64>();
        let size = (10..area.size - 2).rev().find(|&size| total(size) < room - 10 && !breaks_word(size)).unwrap_or(10);
        let figures =
            Vec::from_iter((0..widths.len()).map(|column| column > 0 && Figure::column(rows, column).is_some()));
        let rules = ["L", "R", "T"].map(|side| format!("<a:ln{side}><a:noFill/></a:ln{side}>")).concat()
            + &format!(r#"<a:lnB w="9525">{}</a:lnB>"#, paint("accent4"));
        let row = |(index, cells): (usize, &Vec<String>)| {
            let (bold, ink, fill) =
                if index == 0 { (1, "bg1", "accent1") } else { (0, "tx1", ["bg2", "bg1"][index % 2]) };
            let style = format!(
                r#"<a:rPr lang="en-GB" sz="{size}00" b="{bold}">{}<a:latin typeface="+mn-lt"/></a:rPr>"#,
                paint(ink)
            );
            let written = cells.iter().zip(&figures).map(|(text, &is_figure)| {
                let text = paragraph(if is_figure { r#"<a:pPr algn="r"/>"# } else { "" }, &style, text);
                format!(r#"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{text}</a:txBody><a:tcPr anchor="ctr">{rules}{}</a:tcPr></a:tc>"#, paint(fill))
            });
            format!(r#"<a:tr h="{}">{}</a:tr>"#, height(cells, size) * UNITS_PER_POINT, written.collect::<String>())
        };
        let grid = widths.iter().map(|&width| format!(r#"<a:gridCol w="{}"/>"#, width as i64 * UNITS_PER_POINT));
        let table = format!(
            r#"<a:tbl><a:tblPr firstRow="1" bandRow="1"/><a:tblGrid>{}</a:tblGrid>{}</a:tbl>"#,
            grid.collect::<String>(),
            rows.iter().enumerate().map(row).collect::<String>()
        );
        role.graphic(id, [left, top + 8, width, total(size)], "table", &table)
    }
}

/// Steps that go on from an earlier slide keep their numbers.
fn points(points: &[Point]) -> String {
    let mut start = None;
    let written = points.iter().map(|Point { text, step }| {
        start = step.map(|step| start.filter(|_| step > 1).unwrap_or(step));
        let numbered = start.map(|start| {
            format!(r#"<a:pPr marL="457200" indent="-457200"><a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod" startAt="{start}"/></a:pPr>"#)
        });
        paragraph(&numbered.unwrap_or_default(), RUN, text)
    });
    written.collect()
}
