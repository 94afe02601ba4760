//! A CV: a name and a profile above a table, one of whose two cells is a shaded sidebar.

use undertext_base::error::Result;
use undertext_content::{Block, Section};
use undertext_ooxml::Package;

use super::{has_table, parted};
use crate::compose::{Cell, Formatting, Header, Rules, Writer, plain, style};

const PADDING: u32 = 200;
/// The most bytes of a word in the sidebar.
const SHORT_WORD: usize = 18;
/// The sidebar's own lines are as tall as this many bytes of a section beside them.
const FURNITURE: usize = 750;
/// The bytes of text that fill the table to about the foot of the first page.
const TABLE_LENGTH: usize = 1650;

pub(super) fn write(mut w: Writer) -> Result<Package> {
    (w.margin, w.size, w.table_look) = (w.pick(&[800, 900]), w.pick(&[19, 20]), (Header::Ruled, Rules::None));
    let (document, measure, is_dark) = (w.document, w.measure(), w.coin());
    let (alignment, heading) = (w.pick(&["left", "left", "center"]), plain().size(22).capitals().tight(180, 80));
    let ink = if is_dark { plain().white() } else { plain() };
    w.restyle(
        "Title",
        w.accented().size(w.pick(&[52, 60])).aligned(alignment).tight(0, 40).when(w.coin(), Formatting::capitals),
    );
    w.restyle("Subtitle", plain().size(26).aligned(alignment).underscored(12, w.theme.accent).tight(0, 120));
    w.restyle("Heading1", heading.clone());
    w.restyle("Heading2", heading.and(ink.clone()).underscored(4, if is_dark { w.theme.tint } else { w.theme.accent }));
    w.restyle("Sidebar", ink.tight(0, 90));
    w.number_pages();
    // The first section, and those for which the first page has no room, run across the page. Plants go in them.
    let (first, rest) = parted(&document.sections, 1);
    let lengths = rest.iter().scan(0, |sum, section| {
        *sum += text_of(section).len();
        Some(*sum)
    });
    let fitting = lengths.take_while(|&sum| sum <= TABLE_LENGTH).count();
    let (middle, last) = parted(rest, fitting.min(rest.len().saturating_sub(1)).max(1));
    let (mut aside, mut main) = (Vec::new(), Vec::new());
    // A section is over twice as tall in the sidebar, which must not outgrow the other cell.
    let mut room = middle.iter().map(|section| text_of(section).len()).sum::<usize>().saturating_sub(FURNITURE);
    for section in middle.iter().rev() {
        let text = text_of(section);
        let is_narrow = !has_table(section) && text.split(' ').all(|word| word.len() <= SHORT_WORD);
        match room.checked_sub(3 * text.len()).filter(|_| is_narrow) {
            Some(left) => {
                room = left;
                aside.insert(0, section);
            }
            None => main.insert(0, section),
        }
    }
    let percent = w.pick(&[31, 34]);
    // LibreOffice moves a whole row to the next page if it starts with a heading.
    let sidebar = Cell::new(w.gap() + &sidebar(&w, &aside)).shaded(if is_dark { w.theme.accent } else { w.theme.tint });
    let main = Cell::new(w.gap() + &w.sections(main, measure * (100 - percent) / 100 - 2 * PADDING) + &w.gap());
    let table = match w.pick(&[true, true, false]) {
        true => w.side_by_side(percent, [0, PADDING], [sidebar, main]),
        false => w.side_by_side(100 - percent, [0, PADDING], [main, sidebar]),
    };
    let name = w.styled("Title", &document.organisation) + &w.subtitle(&document.title);
    let body = [name, w.sections(first, measure), w.gap(), table, w.sections(last, measure), w.gap()];
    w.finish(&body.concat())
}

fn text_of(section: &Section) -> String {
    section.blocks.iter().flat_map(Block::lines).collect::<Vec<_>>().join(" ")
}

fn sidebar(w: &Writer, sections: &[&Section]) -> String {
    let (heading, line) = (style("Heading2"), style("Sidebar"));
    let mut xml = w.filled(&heading, "[Contact|Details|Get in touch]") + &w.text(&line, &w.document.subtitle);
    for section in sections {
        xml.extend(section.heading.iter().map(|text| w.text(&heading, text)));
        xml.extend(section.blocks.iter().map(|block| w.each(&line, &block.lines())));
    }
    let extras = [
        w.filled(&heading, "Languages"),
        w.filled(&line, "English ([native|fluent])"),
        w.filled(&line, "[French|Spanish|Polish|German|Welsh|Urdu] ([basic|good|fluent])"),
        w.filled(&heading, "[Strengths|Qualities]"),
        w.filled(&line, "[Planning|Clear writing|Teamwork]  ●●●●[●|○]"),
        w.filled(&line, "[Coaching|Budgeting|Listening]  ●●●[●|○]○"),
    ];
    xml + &extras.concat()
}
