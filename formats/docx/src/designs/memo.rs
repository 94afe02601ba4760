//! A memorandum, under lines that say who it is for and what it is about.

use undertext_base::error::Result;
use undertext_ooxml::Package;

use super::letterhead;
use crate::compose::{Formatting, Writer, plain, style};

const LABEL: u32 = 1400;

pub(super) fn write(mut w: Writer) -> Result<Package> {
    let document = w.document;
    w.restyle("Title", plain().size(w.pick(&[48, 56, 64])).tight(120, 240).when(w.coin(), Formatting::capitals));
    w.restyle("Heading1", plain().size(w.size + 2).tight(200, 60));
    w.restyle("MemoLine", plain().tab("left", LABEL).indented(LABEL, LABEL).tight(0, 90));
    w.number_pages();
    let head = match w.coin() {
        true => letterhead(&w, "www.{domain}", (2000, w.cell(plain().muted().aligned("right"), "Internal")))?,
        false => w.text(&w.accented().keep().bold().size(26).aligned("right"), &document.organisation),
    };
    let line = |(label, value): (&str, String)| {
        w.paragraph(
            &style("MemoLine").keep(),
            &(w.run(&plain().bold(), &format!("{label}:\t")) + &w.run(&plain(), &value)),
        )
    };
    let lines = [
        ("To", w.fill("[{recipient}|{recipient}|All staff|Team leaders]")),
        ("From", document.sender.clone()),
        ("Cc", w.fill("[{person}|{person}; {person}|File]")),
        ("Date", w.fill("{date}")),
        (w.pick(&["Subject", "Re"]), document.title.clone()),
    ];
    let rule = plain().keep().underscored(12, w.theme.accent).tight(0, 200).size(12);
    let body = [
        head,
        w.filled(&style("Title"), "[Memo|Memorandum|Memorandum]"),
        lines.map(line).concat(),
        w.paragraph(&rule, ""),
        w.subtitle(&document.subtitle),
        w.sections(&document.sections, w.measure()),
        w.gap(),
    ];
    w.finish(&body.concat())
}
