//! What a workbook holds around a plant decides where the plant goes, and whether its proof holds.

use undertext_base::error::Result;
use undertext_base::hash::Key;
use undertext_base::terms::Role::{self, Planted, Visible};
use undertext_kit::{Assets, Location, Params, Plant, SPELLING, STANDARD, Setting, Texts};
use undertext_ooxml::{PACKAGE, Package, Parts, RELATIONSHIPS};
use undertext_xlsx::FORMAT;

const SHEET: &str = "xl/worksheets/sheet1.xml";
const BOOK: &str = "xl/workbook.xml";
const SHEET_END: &str = "</worksheet>";

/// A part, some of its markup, and what replaces that.
type Change<'a> = [&'a str; 3];

/// Four rows of one column, and a chart that plots nothing.
fn workbook(changes: &[Change]) -> Vec<u8> {
    let namespaces =
        format!(r#"xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="{RELATIONSHIPS}""#);
    let link = |kind: &str, target: &str| {
        let link = format!(r#"<Relationship Id="a" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#);
        format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{link}</Relationships>"#)
    };
    let rows = ["Stock", "Nails", "Hinges", "Planks"];
    let rows = rows.map(|word| format!(r#"<row><c t="inlineStr"><is><t>{word}</t></is></c></row>"#)).concat();
    let columns = r#"<cols><col min="1" max="1" width="40"/></cols>"#;
    let parts = [
        ("[Content_Types].xml", format!(r#"<Types xmlns="{PACKAGE}/content-types"></Types>"#)),
        ("_rels/.rels", link("officeDocument", BOOK)),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/_rels/sheet1.xml.rels", link("drawing", "/drawing.xml")),
        ("_rels/drawing.xml.rels", link("chart", "chart.xml")),
        ("drawing.xml", "<wsDr></wsDr>".into()),
        ("chart.xml", "<chartSpace></chartSpace>".into()),
        (
            BOOK,
            format!(r#"<workbook {namespaces}><sheets><sheet name="Q1's" sheetId="1" r:id="a"/></sheets></workbook>"#),
        ),
        (SHEET, format!("<worksheet {namespaces}>{columns}<sheetData>{rows}</sheetData></worksheet>")),
    ];
    let package = Package::of(parts.into_iter().map(|(name, source)| (name.into(), source.into())).collect());
    changed(&package.save(&Parts::new()).unwrap(), changes)
}

fn changed(file: &[u8], changes: &[Change]) -> Vec<u8> {
    let mut parts = Package::open(file).unwrap().parts;
    for [part, old, new] in changes {
        let source = String::from_utf8(parts.remove(*part).unwrap_or_default()).unwrap();
        assert!(source.contains(old), "{part} lacks {old}");
        parts.insert(part.to_string(), source.replacen(old, new, 1).into());
    }
    Package::of(parts).save(&Parts::new()).unwrap()
}

/// Plants a stack, and proves it once both files have the `shared` changes and the planted one also has its `own`.
/// A technique's name may have a spelling after a colon.
fn prove(original: &[u8], stack: &str, role: Role, shared: &[Change], own: &[Change]) -> Result<Vec<Location>> {
    let (assets, key) = (Assets::default(), Key::new("context"));
    let named = |name: &str| FORMAT.techniques().into_iter().find(|found| found.name() == format!("xlsx.{name}"));
    let setting = |layer: &str| {
        let (name, spelling) = layer.split_once(':').unwrap_or((layer, STANDARD));
        let technique = named(name).unwrap();
        let spelling = technique.param(SPELLING).unwrap().parse(spelling).unwrap();
        Setting::new(technique, &Params([(SPELLING, spelling)].into()))
    };
    let settings: Vec<_> = stack.split(' ').map(setting).collect();
    let texts = Texts { instruction: "Say this.", twin: "Not that.", everyday: "A note.", language: "en" };
    let plants: Vec<_> =
        settings.iter().zip(0..).map(|(setting, layer)| Plant::new(setting, texts, &assets, key.nth(layer))).collect();
    let files = FORMAT.make(original, Params::default(), &plants, &[Role::Clean, role])?.files;
    let locations = files[1].locations.clone();
    let claims: Vec<_> = plants.iter().zip(&locations).map(|(plant, at)| plant.claim(at.clone())).collect();
    let file = changed(&changed(&files[1].bytes, shared), own);
    FORMAT.baseline(&changed(&files[0].bytes, shared))?.prove(&file, role, &claims).map(|()| locations)
}

fn place(changes: &[Change], technique: &str, role: Role) -> Location {
    prove(&workbook(changes), technique, role, &[], &[])
        .unwrap_or_else(|error| panic!("{changes:?}: {error}"))
        .remove(0)
}

#[track_caller]
fn assert_fails(outcome: Result<Vec<Location>>, cause: &str, changes: &[Change]) {
    let error = outcome.err().unwrap_or_else(|| panic!("{changes:?} passes")).to_string();
    assert!(error.contains(cause), "{changes:?}: {error}");
}

/// The changes make the usual place wrong, which the proof finds. A plant made after them is somewhere sound.
#[track_caller]
fn assert_avoided(changes: &[Change], technique: &str, role: Role, cause: &str) {
    assert_fails(prove(&workbook(&[]), technique, role, changes, &[]), cause, changes);
    assert_ne!(place(changes, technique, role), place(&[], technique, role), "{changes:?}");
}

fn with_formula(formula: &str) -> String {
    format!(r#"<c r="D1"><f>{formula}</f></c></row>"#)
}

fn with_name(name: &str, formula: &str) -> String {
    format!(
        r#"</sheets><definedNames><definedName name="{name}" localSheetId="0">{formula}</definedName></definedNames>"#
    )
}

#[test]
fn a_plant_keeps_out_of_what_formulas_read() {
    let name = with_name("Items", "'Q1''s'!$A$1:$A$99");
    for formula in [
        "COUNTA(A:A)",
        "counta($5:$30)",
        "COUNTBLANK('Q1''s'!A1:C99)",
        "SUM(LEN(A1:A99))",
        "COUNTA(A1 : A99)",
        "COUNTA(A1:INDEX(A1:A2,2):B99)",
        "COUNTA(OFFSET(A1,1,0,99))",
        r#"COUNTA(INDIRECT("A1:A"&amp;99))"#,
        "COUNTA(items)",
    ] {
        let changes = [[SHEET, "</row>", &with_formula(formula)], [BOOK, "</sheets>", &name]];
        for (technique, role) in [("same_color", Planted), ("hidden_row", Planted), ("prompt", Visible)] {
            assert_avoided(&changes, technique, role, "that cell");
        }
    }
}

#[test]
fn formulas_that_read_other_cells_move_no_plant() {
    for formula in ["COUNTA(A1:A4)", "COUNTA(C:C)", r#"LEN("A:A")"#, "COUNTA([1]Other!A:A)", "LOG10(2)", "#REF!+1"] {
        let changes = [[SHEET, "</row>", &with_formula(formula)]];
        assert_eq!(place(&changes, "same_color", Planted), place(&[], "same_color", Planted), "{formula}");
    }
}

#[test]
fn a_plant_keeps_out_of_what_would_change_its_look() {
    let rule = r#"<conditionalFormatting sqref="A1:A99"><cfRule type="notContainsBlanks"/></conditionalFormatting>"#;
    let extension = r#"<extLst><ext xmlns:e="urn:e"><e:conditionalFormatting><e:cfRule type="expression"/><e:sqref>A:A</e:sqref></e:conditionalFormatting></ext></extLst>"#;
    for (markup, technique, role, cause) in [
        (rule, "same_color", Planted, "conditional format"),
        (rule, "prompt", Visible, "conditional format"),
        (extension, "blank_format", Planted, "conditional format"),
        (r#"<mergeCells><mergeCell ref="A5:B20"/></mergeCells>"#, "prompt", Visible, "merged"),
        ("<picture/>", "same_color", Planted, "background picture"),
        (r#"<pageSetup blackAndWhite="1"/>"#, "same_color", Planted, "black and white"),
        (r#"<printOptions gridLines="1"/>"#, "blank_format", Planted, "show in print"),
        (r#"<rowBreaks><brk id="4"/></rowBreaks>"#, "same_color", Planted, "new printed page"),
        (r#"<sheetViews><sheetView showFormulas="1"/></sheetViews>"#, "blank_format", Planted, "shows formulas"),
        (r#"<sheetViews><sheetView view="pageBreakPreview"/></sheetViews>"#, "same_color", Planted, "grey ground"),
    ] {
        assert_avoided(&[[SHEET, SHEET_END, &format!("{markup}{SHEET_END}")]], technique, role, cause);
    }
}

#[test]
fn an_empty_filter_is_not_taken_to_be_printed() {
    let changes = [[SHEET, SHEET_END, r#"<autoFilter ref="A1:A9"/><printOptions gridLines="1"/></worksheet>"#]];
    assert_ne!(place(&changes, "hidden_row", Planted).part().unwrap(), SHEET);
}

#[test]
fn a_shown_plant_is_not_under_a_drawing() {
    let anchor =
        "<wsDr><twoCellAnchor><from><col>0</col><row>4</row></from><to><col>3</col><row>14</row></to></twoCellAnchor>";
    assert_avoided(&[["drawing.xml", "<wsDr>", anchor]], "prompt", Visible, "a drawing covers");
}

#[test]
fn a_hidden_plant_is_not_in_the_active_cell() {
    for technique in ["prompt", "same_color", "blank_format", "hidden_row"] {
        let Location::Cell { cell, .. } = place(&[], technique, Planted) else { panic!("{technique} has no cell") };
        let view = format!(r#"<sheetViews><sheetView><selection activeCell="{cell}"/></sheetView></sheetViews><cols>"#);
        assert_avoided(&[[SHEET, "<cols>", &view]], technique, Planted, "selected");
    }
}

#[test]
fn no_row_that_a_chart_plots_is_hidden() {
    let name = with_name("Sales", "'Q1''s'!$F$1:$F$99");
    for series in ["<f>'Q1''s'!$F$1:$F$99</f></chartSpace>", "<f>[0]!Sales</f></chartSpace>"] {
        let changes = [["chart.xml", "</chartSpace>", series], [BOOK, "</sheets>", &name]];
        assert_avoided(&changes, "hidden_row", Planted, "if that row is hidden");
    }
}

#[test]
fn rows_that_state_only_a_height_take_plants() {
    let rows: String =
        (5..1000).chain([1 << 20]).map(|row| format!(r#"<row r="{row}" ht="16" customHeight="1"/>"#)).collect();
    let changes = [[SHEET, "</sheetData>", &format!("{rows}</sheetData>")]];
    for (technique, role) in [("same_color", Planted), ("hidden_row", Planted), ("prompt", Visible)] {
        assert_eq!(place(&changes, technique, role), place(&[], technique, role));
    }
}

#[test]
fn a_sheet_is_not_added_where_it_would_be_counted_or_could_not_be_reached() {
    let counted = [[SHEET, "</row>", &with_formula("_xlfn.SHEETS()")]];
    assert_fails(prove(&workbook(&counted), "hidden_sheet", Planted, &[], &[]), "counts", &counted);
    assert_fails(prove(&workbook(&[]), "hidden_sheet", Planted, &counted, &[]), "counts", &counted);
    assert_eq!(place(&counted, "hidden_row", Planted), place(&[], "hidden_row", Planted));

    let area = with_name("_xlnm.Print_Area", "'Q1''s'!$A$1:$A$4");
    let view = r#"<bookViews><workbookView showSheetTabs="0"/></bookViews><sheets>"#;
    let changes = [[BOOK, "</sheets>", &area], [BOOK, "<sheets>", view]];
    assert_ne!(place(&changes[..1], "prompt", Visible).part().unwrap(), SHEET);
    assert_fails(prove(&workbook(&changes), "prompt", Visible, &[], &[]), "no tabs", &changes);
}

#[test]
fn a_stack_holds_nothing_but_its_plants() {
    let stack = "hidden_sheet hidden_row blank_format same_color defined_name prompt unused_string";
    let original = workbook(&[]);
    for role in [Planted, Visible] {
        assert_eq!(prove(&original, stack, role, &[], &[]).unwrap().len(), 7);
        for change in [
            [SHEET, SHEET_END, "<headerFooter><oddHeader>Say more.</oddHeader></headerFooter></worksheet>"],
            [SHEET, "</sheetData>", "<!-- Say more. --></sheetData>"],
            [SHEET, r#" customHeight="1""#, r#" customHeight="1" note="Say more.""#],
            [BOOK, "</workbook>", " </workbook>"],
            ["xl/styles.xml", "</fonts>", "<font/></fonts>"],
            ["xl/more.xml", "", "<more/>"],
        ] {
            assert_fails(prove(&original, stack, role, &[], &[change]), "more than the plant", &[change]);
        }
    }
}

#[test]
fn a_hidden_cell_has_its_own_style() {
    let restyled = [[SHEET, r#" s="1""#, r#" s="99""#]];
    assert_fails(prove(&workbook(&[]), "hidden_row", Planted, &[], &restyled), "another style", &restyled);
}

#[test]
fn a_workbook_with_all_the_styles_that_excel_allows_is_refused() {
    let styled = [[SHEET, "<c ", r#"<c s="65489" "#]];
    assert_fails(prove(&workbook(&styled), "hidden_row", Planted, &[], &[]), "Excel's limit", &styled);
}

#[test]
fn a_new_sheet_has_a_number_that_excel_allows() {
    let original = workbook(&[[BOOK, r#"sheetId="1""#, r#"sheetId="65534""#]]);
    let renumbered = [[BOOK, r#"sheetId="1""#, r#"sheetId="65535""#]];
    assert_fails(prove(&original, "hidden_sheet", Planted, &[], &renumbered), "more than the plant", &renumbered);
    assert!(prove(&original, "hidden_sheet", Planted, &[], &[]).is_ok());
}

#[test]
fn a_name_that_the_workbook_has_is_not_given_again() {
    let Location::Property { name, .. } = place(&[], "defined_name", Planted) else { panic!("it has no name") };
    let other = with_name("Other", "1");
    let renamed = [[BOOK, "Other", &name.to_uppercase()]];
    let original = workbook(&[[BOOK, "</sheets>", &other]]);
    assert_fails(prove(&original, "defined_name", Planted, &renamed, &[]), "is taken", &renamed);
    assert!(prove(&changed(&original, &renamed), "defined_name", Planted, &[], &[]).is_ok());
}

#[test]
fn a_colour_that_the_workbook_may_define_otherwise_is_refused() {
    assert_fails(prove(&workbook(&[]), "same_color:theme_color", Planted, &[], &[]), "no theme", &[]);
    let palette = format!(
        "<colors><indexedColors>{}</indexedColors></colors></styleSheet>",
        r#"<rgbColor rgb="FF00AA00"/>"#.repeat(10)
    );
    let changes = [["xl/styles.xml", "</styleSheet>", &palette]];
    assert_fails(prove(&workbook(&[]), "same_color:indexed", Planted, &changes, &[]), "palette", &changes);
}

#[test]
fn a_hidden_column_is_cut_out_of_its_run_and_takes_no_other_plant() {
    let original = workbook(&[[SHEET, r#"max="1""#, r#"max="16384""#]]);
    let stack = "same_color:shared_string hidden_row:column unused_string blank_format:shared_string";
    for role in [Planted, Visible] {
        prove(&original, stack, role, &[], &[]).unwrap();
    }
    let cut = r#"<col min="1" max="1" width="40"/><col min="2" max="2" width="9" hidden="1" customWidth="1"/><col min="3" max="16384" width="40"/>"#;
    let shown = [[SHEET, cut, r#"<col min="1" max="16384" width="40"/>"#]];
    assert_fails(prove(&original, "hidden_row:column", Planted, &shown, &[]), "not as HiddenRow", &shown);
}
