//! A budget: groups of costs by month, with subtotals and variances, and the document as its notes.

use super::Written;
use super::book::Book;
use super::page::Page;
use super::style::{Cell, Style};

const GROUPS: [(&str, &str); 4] = [
    ("[Staff|People]", "Wages|Overtime|Training|Agency cover|Recruitment|Mileage|Uniforms"),
    ("[Premises|Buildings]", "Heating|Water|Repairs|Security|Waste|Grounds|Lighting"),
    ("[Office|Administration]", "Postage|Printing|Telephones|Stationery|Software|Bank charges|Subscriptions"),
    ("[Outreach|Publicity]", "Leaflets|Events|Website|Advertising|Photography|Signs"),
];
const VARIANCE: &str = "#,##0;[Red]\\-#,##0";

pub(super) fn compose(book: &mut Book) -> Written<Vec<Page>> {
    let months = *book.rng.pick(&[3, 4, 6]);
    let widths = [vec![book.rng.between(220..=260) as u32], vec![78; usize::from(months)], vec![88; 3]].concat();
    let mut page = book.page(&["Budget", "Costs", "Forecast", "Spend"], widths)?;
    book.masthead(&mut page)?;
    let labels = [book.filler.fill("[Running costs|Overheads|Day-to-day spending]")].into_iter();
    let last = ["[To date|Actual|Spent]", "[Planned|Plan|Allowed]", "[Variance|Difference]"];
    let last = last.map(|label| book.filler.fill(label));
    page.add(book.header_row(labels.chain(book.months(months)).chain(last), 1))?;
    page.sheet.set_freeze_panes(page.row, 0)?;

    let (mut groups, mut subtotals) = (GROUPS, Vec::new());
    book.rng.shuffle(&mut groups);
    for (group, costs) in &groups[..2 + book.rng.below(2)] {
        let sums = add_group(book, &mut page, group, costs, months.into())?;
        subtotals.push((page.row, sums));
    }
    let total = |column: usize| {
        let letter = page.here(column + 1).replace(char::is_numeric, "");
        let cells = Vec::from_iter(subtotals.iter().map(|(row, _)| format!("{letter}{row}")));
        (cells.join("+"), subtotals.iter().map(|(_, sums)| sums[column]).sum())
    };
    let totals = Vec::from_iter((0..page.columns() - 1).map(total));
    page.add(formulas(book.total, "All costs", totals, book.money))?;

    let mut notes = book.text_page(&["Notes", "Background", "Commentary", "Narrative"])?;
    book.sections(&mut notes, &book.document.sections)?;
    book.footer(&mut notes)?;
    Ok(vec![page, notes])
}

/// Returns the values of its last row, which adds up the others.
fn add_group(
    book: &mut Book,
    page: &mut Page,
    name: &'static str,
    costs: &'static str,
    months: usize,
) -> Written<Vec<f64>> {
    page.line(book.heading.sized(book.body.size).text(book.filler.fill(name)))?;
    let (first, entry, mut sums) = (page.row, book.entry, vec![0.0; months + 3]);
    for cost in book.some_of(costs, 3..=5) {
        let usual = 10 * book.rng.between(8..=240);
        let mut values = Vec::from_iter((0..months).map(|_| (usual * book.rng.between(78..=120) / 100) as f64));
        let (spent, planned) = (values.iter().sum::<f64>(), (usual * months as i64) as f64);
        let mut cells = vec![entry.text(cost)];
        cells.extend(values.iter().map(|&value| entry.number(value, "#,##0")));
        cells.extend([
            entry.bold().formula(format!("SUM({}:{})", page.here(1), page.here(months)), spent, "#,##0"),
            entry.number(planned, "#,##0"),
            entry.formula(format!("{}-{}", page.here(months + 2), page.here(months + 1)), planned - spent, VARIANCE),
        ]);
        page.add(cells)?;
        values.extend([spent, planned, planned - spent]);
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
    }
    let subtotals =
        (1..).zip(&sums).map(|(column, &sum)| (format!("SUM({})", page.above(first, column)), sum)).collect();
    page.add(formulas(entry.bold().on(book.theme.tint), "Subtotal", subtotals, VARIANCE)).map(|()| sums)
}

fn formulas(style: Style, label: &str, results: Vec<(String, f64)>, code: &str) -> Vec<Cell> {
    let cells = results.into_iter().map(|(formula, result)| style.formula(formula, result, code));
    [style.text(label)].into_iter().chain(cells).collect()
}
