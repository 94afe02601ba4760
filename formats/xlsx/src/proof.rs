//! Shows that a workbook is its clean one with the claimed plants, and that each is as its label says.

use std::collections::BTreeSet;

use undertext_base::error::{Error, Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::{Claim, Location};
use undertext_ooxml::{Edit, parse};

use super::area::{Area, Cell};
use super::faults;
use super::grid::{USUAL_ROW_HEIGHT, cells, rows};
use super::layout::{DEFINED_NAMES, Layout, SHEETS, items, measure, names_in, number};
use super::markup::{self, HIDDEN_SHEET_NAMES, NAMES, NEW_WIDTH, Place, SHOWN_SHEET_NAMES};
use super::place::{LINE_HEIGHT, MAX_ROW_HEIGHT, lines_of};
use super::read::Reading;
use super::spelling::PlantStyle;
use super::survey::Survey;
use super::techniques::{Method, VERY_HIDDEN};

/// In points. No program sets a plant's lines closer.
const LEAST_LINE_HEIGHT: f32 = 11.0;

pub(super) fn prove(clean: &Reading, file: &Reading, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut edit = Edit::new(clean.layout.edition, &clean.package.parts);
    let mut taken_rows = BTreeSet::new();
    for claim in claims {
        let claim = &Claim { method: claim.method.spelt(&claim.params), ..claim.clone() };
        PlantStyle::of(claim.method, &claim.params).check_ink(&clean.package.parts, &clean.layout)?;
        let place = place_of(clean.survey()?, file, claim)
            .and_then(|place| check_free(&place, &edit, &clean.layout, &mut taken_rows).map(|()| place))
            .map_err(|error| error.within(format_args!("the plant at {} is not as labelled", claim.location)))?;
        markup::write(&mut edit, &clean.layout, place, (claim.method, &claim.params, claim.text))?;
    }
    edit.prove(&file.package)
}

/// A program keeps only one of two rows, sheets or names that are called the same, or refuses the file.
fn check_free(place: &Place, edit: &Edit, layout: &Layout, taken_rows: &mut BTreeSet<(String, usize)>) -> Result<()> {
    let (name, list) = match place {
        Place::Row { part, cell, .. } | Place::Prompt { part, cell } => {
            if !taken_rows.insert((part.clone(), cell.row)) {
                bail!("another plant is in its row");
            }
            return Ok(());
        }
        Place::Sheet { name, .. } => (name, SHEETS),
        Place::Name(name) => (name, DEFINED_NAMES),
        Place::String => return Ok(()),
    };
    if names_in(edit.current(&layout.workbook)?.root_element(), list).contains(&name.to_lowercase()) {
        bail!("the name `{name}` is taken");
    }
    Ok(())
}

/// Reads back what was chosen for a plant, and judges it against the clean workbook.
fn place_of(survey: &Survey, file: &Reading, claim: &Claim<Method>) -> Result<Place> {
    let (method, missing) = (claim.method, || Error::new("the workbook has no such cell"));
    let (part, cell) = match &claim.location {
        Location::Cell { part, cell } => (part.clone(), Cell::parse(cell).ok_or_else(missing)?),
        Location::Property { name, .. } if method == Method::DefinedName => {
            return new_name(name, &NAMES, survey.awaits_name(name)).map(Place::Name);
        }
        _ => return Ok(Place::String),
    };
    let sheet = file.layout.sheet(&part).ok_or_else(missing)?;
    if method == Method::HiddenSheet && sheet.state != markup::state_of(method, &claim.params) {
        bail!("its sheet is not hidden as `{}` says", VERY_HIDDEN.name);
    }
    let host = survey.sheets.iter().find(|host| host.part == part);
    let fault = host.map_or(faults::of_new_sheet(survey, method), |host| faults::of(survey, host, cell, method));
    if let Some(fault) = fault {
        bail!("{fault}");
    } else if method == Method::Prompt && host.is_some() {
        return Ok(Place::Prompt { part, cell });
    }

    let document = parse(&file.package.parts, &part)?;
    let row = rows(document.root_element()).find(|(number, _)| *number == cell.row).ok_or_else(missing)?;
    let style = cells(row).next().and_then(|(_, cell)| number(cell, "s")).ok_or_else(missing)?;
    let (look, is_styled) = (survey.styles.get(style), method.is_shown() || method.keeps_row());
    // Release 0.1.0 left plain text unwrapped in a narrow column.
    if look.of_plant != Some(PlantStyle::of(method, &claim.params)) || !(look.wraps || method == Method::PlainText) {
        bail!("its cell has another style than its technique gives it");
    }
    // Text that does not wrap runs across the empty row.
    let holds_text = |digits: f32, height: f32| {
        let lines = || lines_of(claim.text, 1.15 * survey.digit_width * digits, &claim.assets.fonts);
        height >= LEAST_LINE_HEIGHT * if look.wraps { lines() as f32 } else { 1.0 }
    };
    let Some(host) = host else {
        let merged =
            items(document.root_element(), "mergeCells", "mergeCell").filter_map(|range| range.attribute("ref"));
        let last_row = merged.flat_map(Area::list).next().map_or(0, |area| area.bottom);
        let names = match method {
            Method::HiddenSheet => &HIDDEN_SHEET_NAMES,
            _ if !method.is_shown() || cell != Cell::FIRST => bail!("the clean file lacks its sheet"),
            _ if !holds_text(NEW_WIDTH, LINE_HEIGHT * last_row as f32) => bail!("its cell is too small to show it"),
            _ => &SHOWN_SHEET_NAMES,
        };
        let name = new_name(&sheet.name, names, survey.awaits_sheet(&sheet.name))?;
        return Ok(Place::Sheet { name, cell, style, last_row });
    };
    let height = measure(row.1, "ht").unwrap_or(0.0);
    if method.is_shown() && !(height <= MAX_ROW_HEIGHT && holds_text(host.grid.column(cell.column).width, height)) {
        bail!("its cell is too small to show it");
    }
    let is_as_empty_row = (height - host.grid.height(cell.row).min(MAX_ROW_HEIGHT)).abs() < 1.0;
    if method == Method::HiddenColumn && host.grid.column(cell.column).width > 0.0 {
        bail!("its column is not hidden");
    }
    if method.keeps_row() && !(is_as_empty_row || (height == USUAL_ROW_HEIGHT && cell.row > host.extent)) {
        bail!("its row is not as tall as an empty one");
    }
    Ok(Place::Row { part, cell, style, height: is_styled.then_some(height) })
}

/// A name that is one of `stems`, perhaps with a number, and so holds no text of its own.
fn new_name(name: &str, stems: &[&str], is_awaited: bool) -> Result<String> {
    let (stem, number) = name.split_once('_').unwrap_or((name, "1"));
    if !stems.contains(&stem) || number.parse::<u32>().is_err() {
        bail!("`{name}` is not a name that plants are given");
    } else if is_awaited {
        bail!("a formula may use the name `{name}`");
    }
    Ok(name.into())
}
