//! Links, notes and form fields. None of them draws anything.

use hayro::kurbo::Rect;
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use undertext_base::error::Result;
use undertext_content::Clutter;
use undertext_typeset::setting::PartKind;

use crate::carrier::drawing::{Drawing, Step};
use crate::objects::{catalog, corners, push, text_string, update};
use crate::plant::HIDDEN_FLAG;

const PRINT_FLAG: i64 = 4;
/// At the very edge of the page, where no plant goes.
const CORNER: Rect = Rect::new(2.0, 2.0, 14.0, 14.0);

pub(super) fn add(
    pdf: &mut Document,
    pages: &[ObjectId],
    drawings: &mut [Drawing],
    clutter: &mut Clutter,
) -> Result<()> {
    let (mut fields, has_links) = (Vec::new(), clutter.has(30));
    for (&page, drawing) in pages.iter().zip(&mut *drawings) {
        for (bounds, link) in if has_links { links(drawing, clutter) } else { Vec::new() } {
            annotate(pdf, (page, drawing), bounds, link);
        }
        for (bounds, tooltip) in blanks(drawing, clutter) {
            let field = dictionary! {"F" => PRINT_FLAG, "TU" => text_string(&tooltip)};
            fields.push(annotate(pdf, (page, drawing), bounds, widget(field, fields.len())));
        }
    }
    if clutter.has(if fields.is_empty() { 2 } else { 25 }) {
        let field = dictionary! {"F" => HIDDEN_FLAG, "V" => text_string(&clutter.draw("field")?)};
        fields.push(annotate(pdf, (pages[0], &mut drawings[0]), CORNER, widget(field, fields.len())));
    }
    if clutter.has(3) {
        let note =
            dictionary! {"Subtype" => "Text", "F" => HIDDEN_FLAG, "Contents" => text_string(&clutter.draw("review")?)};
        annotate(pdf, (pages[0], &mut drawings[0]), CORNER, note);
    }
    if !fields.is_empty() {
        let font = dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding"};
        let form = dictionary! {
            "Fields" => Vec::from_iter(fields.into_iter().map(Object::from)),
            "DR" => dictionary! {"Font" => dictionary! {"Helv" => pdf.add_object(font)}},
        };
        update(pdf, catalog(pdf)?, &["AcroForm"], |_| form.into());
    }
    Ok(())
}

/// A link over each line that ends in an address.
fn links(drawing: &Drawing, clutter: &mut Clutter) -> Vec<(Rect, Dictionary)> {
    let links = drawing.steps.iter().filter_map(|step| {
        let Step::Text(line) = step else { return None };
        let address = line.text.rsplit(' ').next()?.trim_end_matches('.');
        let host =
            address.rsplit('@').next().filter(|host| host.ends_with(".example") || host.starts_with("example."))?;
        let link = dictionary! {
            "Subtype" => "Link", "Border" => vec![Object::from(0); 3],
            "A" => dictionary! {"S" => "URI", "URI" => Object::string_literal(format!("https://{host}/"))},
            "Contents" => text_string(&clutter.fill("[Open|Visit|Go to] [our|the] [website|contact page|home page]")),
        };
        Some((line.bounds(), link))
    });
    links.collect()
}

/// Each box that is left to fill in, and a tooltip for it.
fn blanks(drawing: &Drawing, clutter: &mut Clutter) -> Vec<(Rect, String)> {
    let blanks = drawing.regions.iter().filter_map(|region| {
        let PartKind::Field(label) = &region.kind else { return None };
        let advice = clutter.rng.pick(&["you may leave this blank", "optional", "use block capitals", "type here"]);
        Some((region.bounds, clutter.keep(format!("{label}: {advice}"))))
    });
    blanks.collect()
}

fn widget(mut field: Dictionary, number: usize) -> Dictionary {
    field.extend(&dictionary! {
        "Subtype" => "Widget", "FT" => "Tx", "T" => text_string(&format!("Field{}", number + 1)),
        "DA" => text_string("/Helv 9 Tf 0 g"),
    });
    field
}

fn annotate(
    pdf: &mut Document,
    (page, drawing): (ObjectId, &mut Drawing),
    bounds: Rect,
    mut annotation: Dictionary,
) -> ObjectId {
    annotation.extend(&dictionary! {"Type" => "Annot", "Rect" => corners(bounds), "P" => page});
    let id = pdf.add_object(annotation);
    push(pdf, page, &["Annots"], id);
    drawing.annotations.push(bounds);
    id
}
