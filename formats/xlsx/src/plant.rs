//! Adds plants to a finished workbook. Those in cells go below a sheet's values, so that no reference moves.

use std::collections::BTreeSet;

use roxmltree::Node;
use undertext_base::error::{Error, Result, bail};
use undertext_kit::{Location, Plant, Written};
use undertext_ooxml::{Edit, Parts};

use super::area::Cell;
use super::layout::{DEFINED_NAMES, Layout, SHEETS, SHOWN, children, names_in};
use super::markup::{self, HIDDEN_SHEET_NAMES, MAX_SHORT_TEXT, NAMES, NEW_WIDTH, Place, SHOWN_SHEET_NAMES};
use super::place::{Chooser, LINE_HEIGHT, MAX_ROW_HEIGHT, Spot, height_for};
use super::spelling::PlantStyle;
use super::survey::{PRINT_AREA, Survey};
use super::techniques::Method;
use super::{Xlsx, column, faults, strings, styles};

/// Where a group's plants go.
#[derive(Default)]
pub(super) struct Stage {
    /// For each plant, where its technique hides it, if that is a cell of a sheet that the clean file has.
    hidden: Vec<Option<Spot>>,
    /// For each plant, where it is shown, unless it brings a sheet of its own.
    shown: Vec<Option<Spot>>,
    /// The styles that were added, and the number of the first.
    styles: Vec<PlantStyle>,
    first_style: usize,
    survey: Option<Survey>,
}

fn needs_spot(method: Method) -> bool {
    method.keeps_row() || method.closes_row() || method == Method::Prompt
}

fn as_spelt<'a>(plants: &[Plant<'a, Method>]) -> Vec<Plant<'a, Method>> {
    plants.iter().map(|plant| Plant { method: plant.method.spelt(plant.params), ..*plant }).collect()
}

/// The standard ones, and those that spellings and second hidings need in any role.
fn styles_for(xlsx: &Xlsx, plants: &[Plant<Method>]) -> Result<Vec<PlantStyle>> {
    let mut styles = Vec::from(PlantStyle::STANDARD);
    for plant in plants {
        for style in [plant.method, Method::Banner].map(|method| PlantStyle::of(method, plant.params)) {
            if !styles.contains(&style) {
                style.check_ink(&xlsx.package.parts, &xlsx.layout)?;
                styles.push(style);
            }
        }
    }
    Ok(styles)
}

pub(super) fn prepare(xlsx: &mut Xlsx, plants: &[Plant<Method>]) -> Result<()> {
    let (plants, styles) = (&as_spelt(plants), styles_for(xlsx, plants)?);
    let (layout, Some(first)) = (&xlsx.layout, plants.first()) else { return Ok(()) };
    let (survey, mut edit) = (Survey::of(&xlsx.package.parts, layout)?, Edit::new(layout.edition, &xlsx.package.parts));
    let styles_used = survey.sheets.iter().map(|sheet| sheet.content.last_style);
    let first_style = styles::add(&mut edit, layout, styles_used.max().unwrap_or(0), &styles)?;
    let mut chooser = Chooser::new(&survey, plants);
    let hide = |plant: &Plant<Method>| needs_spot(plant.method).then(|| chooser.choose(plant, plant.method))?;
    let mut hidden: Vec<_> = plants.iter().map(hide).collect();
    let mut shown: Vec<_> = plants.iter().map(|plant| chooser.choose(plant, Method::PlainText)).collect();

    let lacks_spot = |(plant, spot): &(&Plant<Method>, &Option<Spot>)| needs_spot(plant.method) && spot.is_none();
    if let Some((plant, _)) = plants.iter().zip(&hidden).find(lacks_spot) {
        check_new_sheet(&survey, plant.method)?;
        let part = add_spare_sheet(&mut edit, layout, &survey, first, first_style, plants.len())?;
        let width = survey.digit_width * NEW_WIDTH;
        let spot = |row, column, height| Spot { part: part.clone(), cell: Cell { row, column }, width, height };
        for (index, plant) in plants.iter().enumerate() {
            if !survey.hides_tabs {
                shown[index].get_or_insert_with(|| spot(index + 1, 1, MAX_ROW_HEIGHT));
            }
            if needs_spot(plant.method) {
                let row = plants.len() + 2 + 4 * index + plant.key.rng("place").below(4);
                let column = if plant.method == Method::HiddenColumn { 2 } else { 1 };
                hidden[index].get_or_insert_with(|| spot(row, column, LINE_HEIGHT));
            }
        }
    }

    for part in hidden.iter().chain(&shown).flatten().map(|spot| &spot.part).collect::<BTreeSet<_>>() {
        edit.rewrite(part, &[], without_extent)?;
    }
    for (_, spot) in plants.iter().zip(&hidden).filter(|(plant, _)| plant.method == Method::Prompt) {
        let without_count =
            |root: Node| styles::without_counts(root, |list| list.tag_name().name() == "dataValidations");
        spot.iter().try_for_each(|spot| edit.rewrite(&spot.part, &[], without_count))?;
    }
    for (_, spot) in plants.iter().zip(&hidden).filter(|(plant, _)| plant.method == Method::HiddenColumn) {
        spot.iter().try_for_each(|spot| column::hide(&mut edit, &spot.part, spot.cell.column))?;
    }
    if plants.iter().any(|plant| strings::is_shared(plant.method, plant.params)) {
        strings::provide(&mut edit, layout)?;
    }
    let changes = edit.changes;
    xlsx.package.apply(changes);
    xlsx.stage = Stage { hidden, shown, styles, first_style, survey: Some(survey) };
    Ok(())
}

/// Some readers stop at a sheet's stated extent, which is optional.
fn without_extent(sheet: Node) -> String {
    let mut source = sheet.document().input_text().to_string();
    children(sheet, "dimension").next().inspect(|extent| source.replace_range(extent.range(), ""));
    source
}

/// An empty sheet for the plants that no other can take. Only its first rows, which are for shown plants, are printed.
fn add_spare_sheet(
    edit: &mut Edit,
    layout: &Layout,
    survey: &Survey,
    first: &Plant<Method>,
    style: usize,
    plants: usize,
) -> Result<String> {
    let name = unused_name(edit, layout, survey, first.pick("spare", &SHOWN_SHEET_NAMES))?;
    let attributes = format!(r#"name="{PRINT_AREA}" localSheetId="{}""#, layout.sheets.len());
    markup::add_name(edit, layout, &attributes, &format!("{name}!$A$1:$A${plants}"))?;
    markup::add_sheet(edit, layout, &name, SHOWN, &markup::shown_sheet(&format!(r#" style="{style}""#), "", ""))
}

/// `wanted`, with a number after it if a sheet or a name is called so, or a formula might mean it.
fn unused_name(edit: &Edit, layout: &Layout, survey: &Survey, wanted: &str) -> Result<String> {
    let workbook = edit.current(&layout.workbook)?;
    let used: BTreeSet<_> =
        [SHEETS, DEFINED_NAMES].into_iter().flat_map(|list| names_in(workbook.root_element(), list)).collect();
    let mut names = [wanted.into()].into_iter().chain((2..).map(|number| format!("{wanted}_{number}")));
    let is_taken =
        |name: &str| used.contains(&name.to_lowercase()) || survey.awaits_name(name) || survey.awaits_sheet(name);
    Ok(names.find(|name: &String| !is_taken(name)).unwrap_or_default())
}

fn check_new_sheet(survey: &Survey, method: Method) -> Result<()> {
    let Some(fault) = faults::of_new_sheet(survey, method) else { return Ok(()) };
    match method {
        Method::HiddenSheet => bail!("{fault}, so a new one would change it"; "use another technique"),
        _ if method.is_shown() => bail!("no sheet has a safe cell in plain view, and {fault}"; "use another workbook"),
        _ => bail!("no sheet has a safe cell to hide text in, and {fault}"; "use a technique that needs no cell"),
    }
}

pub(super) fn write(xlsx: &Xlsx, plants: &[Plant<Method>]) -> Result<Written> {
    let (changes, locations) = edit(xlsx, plants)?;
    Ok(Written { bytes: xlsx.package.save(&changes)?, locations })
}

pub(super) fn edit(xlsx: &Xlsx, plants: &[Plant<Method>]) -> Result<(Parts, Vec<Location>)> {
    let mut edit = Edit::new(xlsx.layout.edition, &xlsx.package.parts);
    let plants = as_spelt(plants);
    let locations = plants.iter().enumerate().map(|(index, plant)| {
        let place = place_of(xlsx, &edit, plant, index)?;
        markup::write(&mut edit, &xlsx.layout, place, (plant.method, plant.params, plant.text))
    });
    let locations = locations.collect::<Result<_>>()?;
    Ok((edit.changes, locations))
}

const MAX_CELL_CHARACTERS: usize = 32_767;

fn place_of(Xlsx { layout, stage, .. }: &Xlsx, edit: &Edit, plant: &Plant<Method>, index: usize) -> Result<Place> {
    let survey = stage.survey.as_ref().ok_or_else(|| Error::new("the workbook was not prepared for plants"))?;
    let (method, wanted) = (plant.method, PlantStyle::of(plant.method, plant.params));
    let style = stage.first_style + stage.styles.iter().take_while(|&&style| style != wanted).count();
    let name = |names| unused_name(edit, layout, survey, plant.pick("name", names));
    let length = plant.pair.map(|text| text.encode_utf16().count()).into_iter().max().unwrap_or(0);
    // Only a text that is spelt in a code can be so long.
    if plant.text.encode_utf16().count() >= MAX_CELL_CHARACTERS {
        bail!("{MAX_CELL_CHARACTERS} characters fit in a cell, and its code has more"; "shorten the text, or use another `code`");
    }
    Ok(match (method, stage.hidden[index].clone()) {
        // Not every program grows a row to hold its text when it opens a file.
        (Method::PlainText | Method::Banner, _) => {
            let height = |width| height_for(plant.text, width, &plant.assets.fonts);
            let spot = stage.shown[index].clone().map(|spot| (height(spot.width), spot));
            match spot.filter(|(height, spot)| *height <= spot.height) {
                Some((height, Spot { part, cell, .. })) => Place::Row { part, cell, style, height: Some(height) },
                None => {
                    check_new_sheet(survey, method)?;
                    let last_row = (height(survey.digit_width * NEW_WIDTH) / LINE_HEIGHT) as usize;
                    Place::Sheet { name: name(&SHOWN_SHEET_NAMES)?, cell: Cell::FIRST, style, last_row }
                }
            }
        }
        (Method::DefinedName, _) => Place::Name(name(&NAMES)?),
        (Method::UnusedString, _) => Place::String,
        (Method::Prompt, _) if length > MAX_SHORT_TEXT => {
            bail!("the text has {length} characters, and an input message fits {MAX_SHORT_TEXT}"; "shorten the text")
        }
        (Method::Prompt, Some(Spot { part, cell, .. })) => Place::Prompt { part, cell },
        // The row of a disguised cell would otherwise grow to hold the text.
        (_, Some(Spot { part, cell, height, .. })) => {
            Place::Row { part, cell, style, height: method.keeps_row().then_some(height) }
        }
        (_, None) => {
            check_new_sheet(survey, method)?;
            let cell = Cell { row: 1 + plant.key.rng("place").below(8), column: 1 };
            Place::Sheet { name: name(&HIDDEN_SHEET_NAMES)?, cell, style, last_row: 0 }
        }
    })
}
