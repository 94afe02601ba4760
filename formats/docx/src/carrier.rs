//! Writes a document with docx-rs, keeping to the features whose output is stable.

use std::io::Cursor;

use docx_rs::{
    AbstractNumbering, Docx, Footer, Header, IndentLevel, Level, LevelJc, LevelText, LineSpacing, NumberFormat,
    Numbering, NumberingId, PageMargin, Paragraph, Run, RunFonts, Shading, SpecialIndentType, Start, Style, StyleType,
    Table, TableBorder, TableBorderPosition, TableCell, TableLayoutType, TableRow, WidthType,
};
use undertext_base::error::{Context, Result};
use undertext_base::hash::Rng;
use undertext_content::{Block, Document};
use undertext_ooxml::Package;
use undertext_typeset::page::column_widths;
use undertext_typeset::{Color, Theme, Typeface};

/// A4, in twentieths of a point.
const PAGE: (u32, u32) = (11_906, 16_838);

pub(super) fn write(document: &Document, rng: &mut Rng) -> Result<Package> {
    let theme = Theme::draw(rng);
    let margin = 40 * rng.between(27..=35) as i32;
    let mut docx = styled(&theme, rng.between(20..=22) as usize)
        .page_size(PAGE.0, PAGE.1)
        .page_margin(PageMargin::new().top(1500).bottom(1200).left(margin).right(margin).header(700).footer(600))
        .header(Header::new().add_paragraph(letterhead(&document.organisation, &theme, rng)))
        .footer(Footer::new().add_paragraph(paragraph(&document.footer).style("Footer")))
        .add_paragraph(paragraph(&document.title).style("Title"))
        .add_paragraph(paragraph(&document.subtitle).style("Subtitle"));
    // docx-rs keeps numbering 1 for itself.
    let mut list_ids = 2..;
    for section in &document.sections {
        if let Some(heading) = &section.heading {
            docx = docx.add_paragraph(paragraph(heading).style("Heading1").keep_next(true));
        }
        for (block, id) in section.blocks.iter().zip(&mut list_ids) {
            docx = match block {
                Block::Text(text) => docx.add_paragraph(paragraph(text)),
                Block::List(items) => add_list(docx, items, id, "bullet", "•"),
                Block::Steps(items) => add_list(docx, items, id, "decimal", "%1."),
                Block::Table(rows) => {
                    let gap = Paragraph::new().size(8).line_spacing(LineSpacing::new().after(0));
                    docx.add_table(table(rows, &theme, PAGE.0 as f32 - 2.0 * margin as f32)).add_paragraph(gap)
                }
            };
        }
    }
    let mut stored = Cursor::new(Vec::new());
    docx.build().pack(&mut stored).context("cannot write the document")?;
    // docx-rs leaves its parts uncompressed, which no word processor does.
    Package::open(stored.get_ref()).map(|stored| Package::of(stored.parts))
}

fn styled(theme: &Theme, half_points: usize) -> Docx {
    let fonts = |typeface: &Typeface| RunFonts::new().ascii(typeface.office_name).hi_ansi(typeface.office_name);
    let style = |id: &str, name: &str| Style::new(id, StyleType::Paragraph).name(name).based_on("Normal");
    let heading = |id, name, size| style(id, name).fonts(fonts(theme.heading)).bold().size(size);
    let (accent, muted) = (theme.accent.hex(), Color::MUTED.hex());
    let above_heading = LineSpacing::new().before(200).after(60);
    Docx::new()
        .default_fonts(fonts(theme.body))
        .default_size(half_points)
        .default_line_spacing(LineSpacing::new().after(100))
        .add_style(heading("Title", "Title", 36))
        .add_style(heading("Header", "header", 26).color(&accent))
        .add_style(
            heading("Heading1", "heading 1", half_points + 4).color(&accent).outline_lvl(0).line_spacing(above_heading),
        )
        .add_style(style("Subtitle", "Subtitle").color(&muted))
        .add_style(style("Footer", "footer").size(16).color(&muted))
}

fn letterhead(organisation: &str, theme: &Theme, rng: &mut Rng) -> Paragraph {
    let logo = Run::new().add_text(*rng.pick(&["■ ", "● ", "▲ ", "♦ "])).size(36).color(theme.accent.hex());
    Paragraph::new().style("Header").add_run(logo).add_run(Run::new().add_text(organisation))
}

fn paragraph(text: &str) -> Paragraph {
    Paragraph::new().add_run(Run::new().add_text(text))
}

fn add_list(docx: Docx, items: &[String], id: usize, format: &str, marker: &str) -> Docx {
    let level = Level::new(0, Start::new(1), NumberFormat::new(format), LevelText::new(marker), LevelJc::new("left"))
        .indent(Some(500), Some(SpecialIndentType::Hanging(320)), None, None);
    let docx =
        docx.add_abstract_numbering(AbstractNumbering::new(id).add_level(level)).add_numbering(Numbering::new(id, id));
    items.iter().fold(docx, |docx, item| {
        let item = paragraph(item).numbering(NumberingId::new(id), IndentLevel::new(0));
        docx.add_paragraph(item.line_spacing(LineSpacing::new().after(50)))
    })
}

fn table(rows: &[Vec<String>], theme: &Theme, measure: f32) -> Table {
    let widths = column_widths(rows, measure, |cell| theme.body.bold.width(cell, 1.0) + 2.0);
    let widths: Vec<_> = widths.into_iter().map(|width| width as usize).collect();
    let cell = |text: &str, width: usize, is_header: bool| {
        let (run, cell) = (Run::new().add_text(text), TableCell::new().width(width, WidthType::Dxa));
        let (run, cell) =
            if is_header { (run.bold(), cell.shading(Shading::new().fill(theme.tint.hex()))) } else { (run, cell) };
        cell.add_paragraph(Paragraph::new().add_run(run).line_spacing(LineSpacing::new().before(30).after(30)))
    };
    let rows = rows.iter().enumerate().map(|(index, row)| {
        TableRow::new(row.iter().zip(&widths).map(|(text, &width)| cell(text, width, index == 0)).collect())
    });
    let rule = |position| TableBorder::new(position).size(6).color(theme.tint.hex());
    Table::without_borders(rows.collect())
        .set_border(rule(TableBorderPosition::InsideH))
        .set_border(rule(TableBorderPosition::Bottom))
        .layout(TableLayoutType::Fixed)
        .width(measure as usize, WidthType::Dxa)
        .set_grid(widths)
}
