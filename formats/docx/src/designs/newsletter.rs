//! A newsletter: a masthead, a headline over a picture, and columns with a shaded box.

use undertext_base::error::Result;
use undertext_ooxml::Package;

use super::{has_table, parted};
use crate::compose::{Cell, Rules, Writer, plain, style};

const DIARY: [&str; 3] = [
    "{date 12}: [open morning|coffee and questions|readers' evening] in {town}",
    "{date 26}: [last day for letters|volunteers meet|photo contest closes]",
    "{date 40}: [next issue|our next edition] [is out|goes to print]",
];

pub(super) fn write(mut w: Writer) -> Result<Package> {
    (w.margin, w.size) = (w.pick(&[800, 900]), w.pick(&[19, 20, 21]));
    let (document, measure) = (w.document, w.measure());
    let count = if document.sections.iter().any(has_table) { 2 } else { w.pick(&[2, 3]) };
    let column = w.column(count);
    w.restyle("Title", plain().size(w.pick(&[36, 40])).tight(200, 80));
    w.restyle("Subtitle", plain().italic().tight(0, 140));
    w.restyle("Heading1", plain().size(w.size + 4).tight(160, 60));
    w.restyle("BodyText", plain().tight(0, 120));
    w.number_pages();
    let (above, below) = parted(&document.sections, document.sections.len().div_ceil(2));
    let mut diary = w.filled(&style("Heading2").tight(0, 80), "[Diary dates|Coming up|For your diary]");
    diary.extend(DIARY.map(|entry| w.filled(&plain().keep().tight(0, 80), entry)));
    let body = [
        masthead(&w),
        w.titles(),
        w.paragraph(&plain().keep().tight(0, 0), &w.view(measure)?),
        w.filled(
            &style("Caption").keep().aligned("right").tight(40, 40),
            "[The hills above|Looking towards|Morning near] {town}. Picture: {person}",
        ),
        w.section_break(1),
        w.sections(above, column),
        w.gap(),
        w.table(&[column], Rules::None, [120, 160], vec![vec![Cell::new(diary).shaded(w.theme.tint)]]),
        w.sections(below, column),
        w.section_break(count),
        w.gap(),
    ];
    w.finish(&body.concat())
}

fn masthead(w: &Writer) -> String {
    let (alignment, is_dark) = (w.pick(&["left", "center"]), w.pick(&[true, true, false]));
    let ink = if is_dark { plain().white() } else { w.accented() }.aligned(alignment).tight(0, 0);
    let name = w.filled(
        &w.display().and(ink.clone()).bold().size(w.pick(&[64, 72])),
        "[Newsletter|The Bulletin|News and Views|The Round-up|Noticeboard]",
    );
    let name = Cell::new(name + &w.text(&ink.size(26), &w.document.organisation));
    let issue = w.fill("[Monthly|Members'|Readers'] edition\t{month} {year}");
    let issue = w.cell(plain().bold().size(17).capitals().tab("right", w.measure() - 500), &issue);
    let [top, strip] = if is_dark { [w.theme.accent, w.theme.tint] } else { [w.theme.tint; 2] };
    w.table(&[w.measure()], Rules::None, [110, 240], vec![vec![name.shaded(top)], vec![issue.shaded(strip)]])
}
