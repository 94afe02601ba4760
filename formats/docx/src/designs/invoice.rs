//! An invoice or a statement: who it is from and for, the charges, the small print and a slip to send back.

use undertext_base::error::Result;
use undertext_ooxml::Package;
use undertext_typeset::Color;

use super::{has_table, letterhead, parted};
use crate::compose::{Cell, Header, Rules, Writer, plain, style};

const OFFICE: [[&str; 2]; 3] = [
    ["[Our ref|File]", "{ref}"],
    ["[Handled by|Contact]", "{sender}"],
    ["[Dept|Office]", "[Accounts|Billing|Customer care]"],
];
const SLIP: [[&str; 2]; 3] =
    [["[Pay to|Payee]", "{organisation}"], ["[Amount enclosed|Amount paid]", ""], ["[Paid in by|Signed]", ""]];

pub(super) fn write(mut w: Writer) -> Result<Package> {
    (w.margin, w.size) = (w.pick(&[900, 1020, 1134]), w.pick(&[18, 19, 20]));
    w.table_look = (Header::Dark, w.pick(&[Rules::Rows, Rules::Grid]));
    let (document, measure) = (w.document, w.measure());
    w.restyle("Title", plain().size(28).tight(160, 160).ruled(&["top"], "single", 18, w.theme.accent));
    w.restyle("Heading1", plain().size(w.size + 2).tight(180, 60));
    w.number_pages();
    let kind = match document.kind {
        "invoice" => "Invoice",
        "travel" => "Booking",
        _ => "Statement",
    };
    let kind = w.cell(w.display().and(w.accented()).size(w.pick(&[44, 50])).capitals().aligned("right"), kind);
    let head = letterhead(&w, "[accounts|billing|office]@{domain}", (3900, kind))?;
    let label = w.filled(&plain().bold().muted().size(16).capitals().tight(40, 60), "[Account|Customer|Details]");
    let customer = Cell::new(label + &w.styled("TableText", &document.subtitle)).shaded(w.theme.tint);
    let office = Cell::new(w.details(measure / 2 - 320, Rules::Rows, &OFFICE) + &w.gap());
    // The charges come first, as they do on a real one.
    let charges = document.sections.iter().position(has_table).map_or(0, |at| at + 1);
    let (top, small_print) = parted(&document.sections, charges);
    let (summary, charges) = parted(top, charges.saturating_sub(1));
    let mut body = [
        head,
        w.styled("Title", &document.title),
        w.side_by_side(50, [80, 160], [customer, office]),
        w.sections(charges.iter().chain(summary).chain(small_print), measure),
    ]
    .concat();
    if document.kind == "invoice" {
        let cut = plain().keep().ruled(&["top"], "dashed", 6, Color::MUTED).spaced(300, 120).bold().capitals();
        body += &(w.gap() + &w.filled(&cut, "[Remittance advice|Payment slip]"));
        body += &(w.details(measure, Rules::Grid, &SLIP) + &w.gap());
    }
    body += &w.filled(
        &style("Caption").aligned("center"),
        "[Thank you for your custom.|Thank you for choosing us.|Please keep this for your records.]",
    );
    w.finish(&body)
}
