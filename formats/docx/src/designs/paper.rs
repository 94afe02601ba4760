//! A research paper: a title and an abstract across the page, and then two columns with a figure and references.

use undertext_base::error::Result;
use undertext_ooxml::Package;
use undertext_typeset::Color;

use super::{has_table, parted};
use crate::compose::{Formatting, Header, Level, Rules, Writer, plain, style};

const CAPTION: &str = "[Fig.|Figure] 1. [Records|Observations|Sources] [collected|examined|logged] [in each month|by month] of the [study|work].";
const REFERENCE: &str = "{surname}, [A|C|E|H|J|M|R|T]. and {surname}, [B|D|K|L|P|S]. ({int 1998 2021}). \
    [Notes on|A survey of|Rethinking|Evidence on|Limits of|Advances in] [measurement|sampling|replication|long-run change|model choice|field methods]. \
    [{town} Review|Annals of {town}|Proc. {town} Workshop|{company} Letters], {int 2 60}, {int 1 190}–{int 200 420}.";

pub(super) fn write(mut w: Writer) -> Result<Package> {
    (w.margin, w.size, w.table_look) = (w.pick(&[960, 1080]), w.pick(&[19, 20, 21]), (Header::Ruled, Rules::Ends));
    let (document, column, ink) = (w.document, w.column(2), w.pick(&[Color::INK, Color::INK, w.theme.accent]));
    let (format, marker) = w.pick(&[("decimal", "%1"), ("decimal", "%1."), ("upperRoman", "%1.")]);
    let heading = plain().color(ink).size(w.size + 1).tight(200, 80).when(w.coin(), Formatting::capitals);
    w.number_headings(format, marker, if format == "decimal" { 420 } else { 680 });
    w.restyle("Title", plain().size(w.pick(&[32, 36, 40])).aligned("center").tight(240, 200));
    w.restyle("Subtitle", plain().color(Color::INK).size(22).aligned("center").tight(0, 60));
    w.restyle("Heading1", heading.clone());
    w.restyle("Heading2", heading);
    w.restyle("BodyText", plain().aligned("both").tight(0, 100));
    w.restyle("Bibliography", plain().size(w.size - 3).tight(0, 50));
    let journal =
        "[{town} Papers|Journal of the {town} Society|Proceedings of the {town} Meeting], [vol.|no.] {int 3 58}";
    w.header = w.filled(&style("Header").italic().aligned(w.pick(&["left", "center"])), journal);
    w.number_pages();
    let mut body =
        w.titles() + &w.text(&plain().keep().italic().aligned("center").tight(0, 200), &document.organisation);
    let has_abstract = document.sections.first().is_some_and(|first| !has_table(first));
    let (summary, rest) = parted(&document.sections, has_abstract.into());
    for section in summary {
        body += &w.text(&style("Heading2").aligned("center"), section.heading.as_deref().unwrap_or("Abstract"));
        let lines: Vec<_> = section.blocks.iter().flat_map(|block| block.lines()).collect();
        body += &w.each(&style("BodyText").inset(800), &lines);
    }
    let (before, after) = parted(rest, w.pick(&[2, 3, 4]));
    body += &(w.section_break(1) + &w.sections(before, column));
    body += &(w.figure(&w.chart(column - 100)?, &w.fill(CAPTION)) + &w.sections(after, column));
    let is_cited = |heading: &String| heading.contains("References") || heading.contains("Bibliography");
    if !rest.iter().any(|section| section.heading.iter().any(is_cited)) {
        let entry =
            style("Bibliography").numbered(w.list([Level::new("decimal", w.pick(&["[%1]", "%1."]), 400, 400)]), 0);
        body += &w.styled("Heading2", "References");
        body.extend((0..w.pick(&[5, 6, 8])).map(|_| w.filled(&entry, REFERENCE)));
    }
    body += &(w.section_break(2) + &w.gap());
    w.finish(&body)
}
