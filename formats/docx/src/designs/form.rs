//! A form that has been filled in: a grid of details, boxed answers under shaded bars, ticks and a declaration.

use undertext_base::error::Result;
use undertext_content::{Block, Section};
use undertext_ooxml::Package;
use undertext_typeset::Color;

use super::letterhead;
use crate::compose::{Cell, Formatting, Header, Level, Rules, Writer, plain, style};

const BOX: Color = Color::of(0x8C_8C8C);
const FIELDS: [[&str; 4]; 3] = [
    ["[Completed by|Filled in by]", "{sender}", "[Desk|Extension]", "{int 200 899}"],
    ["[Passed to|Copy to]", "{recipient}", "[File number|Log number]", "{ref}"],
    [
        "[Priority|Handling]",
        "[☒ Routine  ☐ Urgent|☐ Routine  ☒ Urgent]",
        "[Sent by|Copy by]",
        "[☒ Post  ☐ Email|☐ Post  ☒ Email]",
    ],
];

pub(super) fn write(mut w: Writer) -> Result<Package> {
    (w.margin, w.size, w.bullet) = (w.pick(&[900, 1020]), w.pick(&[19, 20]), "☒");
    w.table_look = (Header::Tinted, Rules::Grid);
    let (document, pen) = (w.document, plain().color(w.pick(&[Color::of(0x1B_3A8C), Color::INK])));
    let bar = if w.coin() { plain().white().shaded(w.theme.accent) } else { plain().shaded(w.theme.tint) };
    w.restyle("Heading1", bar.size(w.size + 2).tight(120, 160));
    w.restyle("Title", plain().size(34).tight(120, 80));
    w.restyle("Answer", pen.clone().boxed(BOX));
    w.number_pages();
    let stamp = w.filled(&plain().bold().size(26).aligned("center").tight(0, 40), "Form [A|C|R|GN|HS]{int 1 48}")
        + &w.filled(&plain().size(15).aligned("center").tight(0, 0), "[For office use|Office use only]: ________");
    let head = letterhead(&w, "[Records|Administration|Front office]", (2900, Cell::new(stamp).shaded(w.theme.tint)))?;
    let guide =
        "[Complete every part|Answer all questions] [in black ink|clearly], and [tick|cross] the boxes that apply.";
    let mut body = [head, w.titles(), w.filled(&plain().italic(), guide), w.gap(), fields(&w, &pen), w.gap()].concat();
    let word = w.pick(&["Part", "Section"]);
    let bar = |number: usize, heading: &str| w.styled("Heading1", &format!("{word} {number}   {heading}"));
    for (number, section) in (1..).zip(&document.sections) {
        body += &(bar(number, section.heading.as_deref().unwrap_or("Details")) + &answers(&w, section));
    }
    let declared = w.items(Level::new("bullet", "☒", 400, 400));
    body += &bar(document.sections.len() + 1, "Declaration");
    body += &w.filled(&declared, "[The details on this form are|What is written above is] [correct|complete] [as far as I know|to the best of my knowledge].");
    body += &w.signatures([["[Completed|Prepared] by", "{sender}"], ["[Checked|Countersigned] by", ""]]);
    w.finish(&body)
}

/// Each value is in a content control, as in a form that is filled in on screen.
fn fields(w: &Writer, pen: &Formatting) -> String {
    let rows = (1..).zip(FIELDS).map(|(row, templates)| {
        let cells = (0..).zip(templates).map(|(column, template)| {
            if column % 2 == 0 {
                return w.cell(plain().bold(), &w.fill(template)).shaded(w.theme.tint);
            }
            let (id, value) = (10 * row + column, w.run(pen, &w.fill(template)));
            let control = format!(
                r#"<w:sdt><w:sdtPr><w:id w:val="{id}"/><w:text/></w:sdtPr><w:sdtContent>{value}</w:sdtContent></w:sdt>"#
            );
            Cell::new(w.paragraph(&style("TableText"), &control))
        });
        cells.collect()
    });
    w.table(&[20, 32, 19, 29].map(|share| w.measure() * share / 100), Rules::Grid, [80, 100], rows.collect())
}

fn answers(w: &Writer, section: &Section) -> String {
    let blocks = section.blocks.iter().map(|block| match block {
        Block::Text(text) => w.styled("Answer", text),
        other => w.block(other, w.measure()),
    });
    blocks.collect::<String>() + &w.gap()
}
