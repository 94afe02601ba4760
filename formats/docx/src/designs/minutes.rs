//! The minutes of a meeting: numbered items, a table of actions, and a place for the chair to sign.

use undertext_base::error::Result;
use undertext_ooxml::Package;
use undertext_typeset::Color;

use crate::compose::{Formatting, Header, Rules, Writer, plain, style};

const RECORD: [[&str; 2]; 3] = [
    ["[Typed by|Notes by]", "{sender}"],
    ["[Circulation|Copies to]", "[All members|Those present and the file|Members and the website]"],
    ["Status", "[Draft until approved|Unconfirmed|For approval at the next meeting]"],
];
const ACTIONS: [&str; 3] = [
    "[Circulate|Send out|File] [these minutes|the papers]",
    "[Book|Confirm] [the room|a venue] for next time",
    "[Draft|Collect items for] the next agenda",
];

pub(super) fn write(mut w: Writer) -> Result<Package> {
    w.table_look = (Header::Tinted, Rules::Grid);
    let (document, measure, ink) = (w.document, w.measure(), w.pick(&[Color::INK, w.theme.accent]));
    let (marker, indent) = if w.coin() { (w.fill("{int 20 99}/%1"), 960) } else { ("%1.".into(), 600) };
    let alignment = w.pick(&["center", "center", "left"]);
    w.number_headings("decimal", marker, indent);
    w.restyle("Title", plain().size(30).aligned(alignment));
    w.restyle("Subtitle", plain().size(w.size).aligned(alignment));
    w.restyle("Heading1", plain().color(ink).size(w.size + 1).tight(200, 60).when(w.coin(), Formatting::capitals));
    w.restyle("Heading2", plain().color(ink).size(w.size + 1));
    w.restyle("BodyText", plain().indented(indent, 0));
    w.list_indent = indent + 360;
    w.header = w.filled(&style("Header").aligned("right"), "[Chair's initials: ______|Minutes, {month} {year}]");
    w.number_pages();
    let name = w.display().keep().bold().color(ink).size(32).capitals().aligned(alignment).underscored(8, ink);
    let mut actions = vec![["Action", "Who", "By"].map(String::from).into()];
    actions.extend(
        ACTIONS
            .map(|action| [action, "{person}", "[Next week|Month end|Next meeting]"].map(|cell| w.fill(cell)).into()),
    );
    let body = [
        w.text(&name, &document.organisation),
        w.titles(),
        w.details(measure, Rules::Grid, &RECORD),
        w.sections(&document.sections, measure),
        w.filled(&style("Heading2"), "[Action log|Actions arising|Office actions]"),
        w.data_table(&actions, measure),
        w.signatures([["[Chair|Signed as a true record]", ""], ["[Secretary|Witnessed by]", ""]]),
    ];
    w.finish(&body.concat())
}
