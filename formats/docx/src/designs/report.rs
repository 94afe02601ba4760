//! A report of several pages, with a cover or a title block, and a chart.

use undertext_base::error::Result;
use undertext_ooxml::Package;

use super::{letterhead, parted};
use crate::compose::{Cell, Rules, Writer, plain, style};

const CONTROL: [[&str; 2]; 4] = [
    ["[Document number|File reference]", "{ref}"],
    ["[Status|Stage]", "[Final|Issued|Approved for circulation|For comment]"],
    ["[Checked by|Reviewed by]", "{sender}"],
    ["[Contact|Enquiries]", "[office|reports|info]@{domain}"],
];
const CAPTION: &str = "Figure 1[.|:] [Enquiries received|Requests logged|Hours recorded|Items reviewed] [by month|each month|in recent months]";

pub(super) fn write(mut w: Writer) -> Result<Package> {
    let (document, measure) = (w.document, w.measure());
    w.has_cover = w.pick(&[true, true, false]);
    if w.coin() {
        w.number_headings("decimal", w.pick(&["%1", "%1."]), 520);
    }
    let running = format!("{}\t{}", document.organisation, w.fill("[{month} {year}|For circulation|Final]"));
    w.header = w.text(&style("Header").tab("right", measure).underscored(4, w.theme.accent), &running);
    w.number_pages();
    let opening = if w.has_cover { cover(&mut w)? } else { title_block(&mut w) };
    let (before, after) = parted(&document.sections, w.pick(&[2, 3, 4]));
    let figure = w.figure(&w.chart(measure * w.pick(&[7, 8]) / 10)?, &w.fill(CAPTION));
    let body = [opening, w.sections(before, measure), figure, w.sections(after, measure)];
    w.finish(&body.concat())
}

fn cover(w: &mut Writer) -> Result<String> {
    let above = w.pick(&[1700, 2200]);
    w.restyle("Title", w.accented().size(w.pick(&[48, 52, 56])).tight(above, 240).underscored(18, w.theme.accent));
    w.restyle("Subtitle", plain().size(26).tight(0, 600));
    let date = w.cell(plain().muted().aligned("right"), &w.fill("{month} {year}"));
    let parts = [
        letterhead(w, "www.{domain}", (2200, date))?,
        w.titles(),
        w.paragraph(&plain().keep().tight(0, 900), &w.view(w.measure())?),
        w.details(w.measure(), w.pick(&[Rules::Rows, Rules::Grid]), &CONTROL),
        w.paragraph(&plain().keep().on_new_page().tight(0, 0).size(12), ""),
    ];
    Ok(parts.concat())
}

fn title_block(w: &mut Writer) -> String {
    w.restyle("Title", plain().white());
    w.restyle("Subtitle", plain().white().tight(0, 0));
    let band =
        w.table(&[w.measure()], Rules::None, [360, 300], vec![vec![Cell::new(w.titles()).shaded(w.theme.accent)]]);
    [band, w.gap(), w.details(w.measure(), Rules::Rows, &CONTROL[..3]), w.gap()].concat()
}
