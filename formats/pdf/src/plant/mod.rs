//! Adds plants to a finished PDF.

mod face;
mod scan;
mod show;
mod spelled;

use hayro::kurbo::{Affine, Rect};
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use undertext_base::error::{Context, Error, Result};
use undertext_kit::{Location, Plant, Written};
use undertext_typeset::{Fonts, on_one_line};

use super::draw::{self, CLEAR, FAINT, FONT, FORM, LAYER, NEARLY_CLEAR, STANDARD_FONT};
use super::font::EmbeddedFont;
use super::objects::{
    add_content, catalog, corners, deflated, inherit_resources, isolate_content, push, text_string, update, utf16,
};
use super::place::{Spot, place};
use super::techniques::{Method, SIZE, Spelling, Way};
use super::{Pdf, attached, revision, save};

pub(super) const INFO: &str = "Info";
pub(super) const HIDDEN_FLAG: i64 = 2;
pub(super) const NO_VIEW_FLAG: i64 = 32;
const PRINT_FLAG: i64 = 4;
const MULTILINE_FLAG: i64 = 1 << 12;

/// Gives every file of the group the plant's font, so that its presence tells nothing.
pub(super) fn prepare(pdf: &mut Pdf, plants: &[Plant<Method>]) -> Result<()> {
    let text: String = plants.iter().flat_map(|plant| plant.pair).collect();
    pdf.font = EmbeddedFont::for_plants(&mut pdf.document, &on_one_line(&text))?;
    let info = pdf.document.trailer.get(INFO.as_bytes()).cloned().unwrap_or(Object::Null);
    if info.as_reference().and_then(|id| pdf.document.get_dictionary(id)).is_err() {
        let id = pdf.document.add_object(info.as_dict().cloned().unwrap_or_default());
        pdf.document.trailer.set(INFO, id);
    }
    if plants.iter().any(|plant| plant.method == Method::Outline) {
        let catalog = catalog(&pdf.document)?;
        update(&mut pdf.document, catalog, &["PageMode"], |_| "UseNone".into());
    }
    let spellings = || plants.iter().map(|plant| Spelling::of(plant.params));
    let is_standard = |spelling| matches!(spelling, Spelling::Literal | Spelling::Hex);
    let standard_font = spellings().any(is_standard).then(|| pdf.document.add_object(face::helvetica()));
    for (page, sheet) in pdf.document.page_iter().collect::<Vec<_>>().into_iter().zip(&pdf.sheets) {
        isolate_content(&mut pdf.document, page, &sheet.nesting);
        inherit_resources(&mut pdf.document, page);
        update(&mut pdf.document, page, &["Resources", "Font", FONT], |_| pdf.font.id.into());
        if let Some(font) = standard_font {
            update(&mut pdf.document, page, &["Resources", "Font", STANDARD_FONT], |_| font.into());
        }
    }
    if spellings().any(Spelling::is_inline) {
        spelled::join_streams(&mut pdf.document)?;
    }
    Ok(())
}

pub(super) fn write(pdf: &Pdf, plants: &[Plant<Method>]) -> Result<Written> {
    let (edit, locations) = edit(pdf, plants)?;
    let mut bytes = save(edit.document)?;
    if !edit.withdrawn.is_empty() {
        revision::empty_streams(&mut bytes, &edit.withdrawn);
    }
    Ok(Written { bytes, locations })
}

pub(super) fn edit<'a>(pdf: &'a Pdf, plants: &[Plant<Method>]) -> Result<(Edit<'a>, Vec<Location>)> {
    let spots = pdf.spots.of(plants, || place(&pdf.sheets, &Vec::from_iter(plants.iter().map(as_placed))))?;
    let mut edit =
        Edit { pdf, document: pdf.document.clone(), pages: pdf.document.page_iter().collect(), withdrawn: Vec::new() };
    let locations = plants.iter().zip(spots).map(|(plant, spot)| edit.plant(plant, spot)).collect::<Result<_>>()?;
    Ok((edit, locations))
}

/// A plant that is also tiny needs only a tiny one's room.
fn as_placed<'a>(plant: &Plant<'a, Method>) -> Plant<'a, Method> {
    let is_tiny = Way::of(plant.method, plant.params).also == Some(Method::Tiny) && plant.method != Method::OffPage;
    Plant { method: if is_tiny { Method::Tiny } else { plant.method }, ..*plant }
}

/// The text as a property, a note, a field or a bookmark holds it.
fn stored_text(plant: &Plant<Method>) -> Object {
    match Way::of(plant.method, plant.params).spelling {
        Spelling::Utf16 => Object::string_literal(utf16(plant.text)),
        _ => text_string(plant.text),
    }
}

pub(super) struct Edit<'a> {
    pdf: &'a Pdf,
    document: Document,
    pages: Vec<ObjectId>,
    /// Content streams that only the first revision has.
    withdrawn: Vec<ObjectId>,
}

impl Edit<'_> {
    fn plant(&mut self, plant: &Plant<Method>, mut spot: Spot) -> Result<Location> {
        let way = Way::of(plant.method, plant.params);
        if way.also == Some(Method::Tiny) {
            spot.size = plant.params.number(&SIZE);
        }
        let hiding_flag = if way.spelling == Spelling::NoView { NO_VIEW_FLAG } else { HIDDEN_FLAG };
        let to_user = self.pdf.sheets[spot.page].to_user;
        let (page, bounds) = (self.pages[spot.page], to_user.transform_rect_bbox(spot.bounds));
        match plant.method {
            Method::Metadata => return self.describe(plant),
            Method::Attachment => return attached::attach(&mut self.document, plant),
            Method::Outline => return attached::bookmark(&mut self.document, page, stored_text(plant)),
            Method::Xmp => return attached::describe(&mut self.document, plant),
            Method::ScannedPage => return self.add_scan(plant.text, spot.bounds),
            Method::HiddenNote | Method::ShownNote => {
                let flags = if plant.method == Method::HiddenNote { hiding_flag } else { PRINT_FLAG };
                let note = dictionary! {"Subtype" => "Text", "F" => flags, "Contents" => stored_text(plant)};
                self.annotate(page, bounds, note);
            }
            Method::HiddenField => self.add_field(page, bounds, hiding_flag, stored_text(plant))?,
            method => self.draw(method, way, plant.text, &plant.assets.fonts, &spot, to_user)?,
        }
        Ok(location(spot.page, bounds))
    }

    fn draw(
        &mut self,
        method: Method,
        way: Way,
        text: &str,
        fonts: &Fonts,
        spot: &Spot,
        to_user: Affine,
    ) -> Result<()> {
        let (page, shown) = (self.pages[spot.page], self.show(method, way.spelling, text, fonts, spot)?);
        let opacity = match method {
            Method::Transparent if way.spelling == Spelling::Near => Some((NEARLY_CLEAR, 0.004)),
            Method::Transparent => Some((CLEAR, 0.0)),
            Method::Watermark => Some((FAINT, 0.24)),
            _ => None,
        };
        if let Some((name, opacity)) = opacity {
            update(&mut self.document, page, &["Resources", "ExtGState", name], |_| {
                dictionary! {"ca" => opacity}.into()
            });
        }
        // Adding zero turns a negative zero into a plain one.
        let matrix = to_user.as_coeffs().map(|coefficient| (coefficient + 0.0).to_string()).join(" ");
        let operators = format!("q\n{matrix} cm\n{}Q\n", draw::operators(method, way, &shown, spot)?);
        let beneath = draw::goes_beneath(method, spot.ground);
        match method {
            Method::LayerOff => self.add_layer(page, &operators)?,
            Method::UnusedForm => self.add_form(page, &operators, to_user.transform_rect_bbox(spot.bounds)),
            Method::OldRevision => self.withdrawn.push(add_content(&mut self.document, page, &operators, false)),
            _ if way.spelling.is_inline() => {
                let own = self.pdf.document.get_page_contents(page)[0];
                spelled::add_to_stream(&mut self.document, own, &operators, beneath)?;
            }
            _ => _ = add_content(&mut self.document, page, &operators, beneath),
        }
        Ok(())
    }

    fn add_layer(&mut self, page: ObjectId, operators: &str) -> Result<()> {
        let layer = self.document.add_object(dictionary! {"Type" => "OCG", "Name" => text_string("Layer 2")});
        let (catalog, name) = (catalog(&self.document)?, format!("{LAYER}.{}", layer.0));
        for list in [&["OCProperties", "OCGs"][..], &["OCProperties", "D", "OFF"], &["OCProperties", "D", "Order"]] {
            push(&mut self.document, catalog, list, layer);
        }
        update(&mut self.document, page, &["Resources", "Properties", &name], |_| layer.into());
        add_content(&mut self.document, page, &format!("/OC /{name} BDC\n{operators}EMC\n"), false);
        Ok(())
    }

    fn add_form(&mut self, page: ObjectId, operators: &str, bounds: Rect) {
        let fonts = self
            .document
            .get_dictionary(page)
            .and_then(|page| page.get(b"Resources")?.as_dict()?.get(b"Font")?.as_dict());
        let fonts = fonts.into_iter().flatten().filter(|(name, _)| name.starts_with(FONT.as_bytes()));
        let fonts: Dictionary = fonts.map(|(name, font)| (name.clone(), font.clone())).collect();
        let form = dictionary! {
            "Type" => "XObject", "Subtype" => "Form", "BBox" => corners(bounds.inflate(2.0, 2.0)),
            "Resources" => dictionary! {"Font" => fonts},
        };
        let form = self.document.add_object(deflated(form, operators.as_bytes()));
        update(&mut self.document, page, &["Resources", "XObject", &format!("{FORM}.{}", form.0)], |_| form.into());
    }

    fn describe(&mut self, plant: &Plant<Method>) -> Result<Location> {
        let info = self.document.trailer.get(INFO.as_bytes()).and_then(Object::as_reference);
        let info = info.and_then(|id| self.document.get_dictionary_mut(id)).context("no information dictionary")?;
        let mut names = ["Subject", "Keywords"];
        plant.key.rng("property").shuffle(&mut names);
        let is_unused = |name: &&str| {
            info.get(name.as_bytes())
                .ok()
                .is_none_or(|value| lopdf::decode_text_string(value).is_ok_and(|text| text.is_empty()))
        };
        let unused = names.into_iter().chain(["Comments", "Description"]).find(is_unused);
        let name =
            unused.ok_or_else(|| Error::new("the subject, keywords, comments and description are all in use"))?;
        info.set(name, stored_text(plant));
        Ok(Location::Property { part: INFO.into(), name: name.into() })
    }

    fn annotate(&mut self, page: ObjectId, bounds: Rect, mut annotation: Dictionary) -> ObjectId {
        annotation.extend(&dictionary! {"Type" => "Annot", "Rect" => corners(bounds), "P" => page});
        let id = self.document.add_object(annotation);
        push(&mut self.document, page, &["Annots"], id);
        id
    }

    fn add_field(&mut self, page: ObjectId, bounds: Rect, flags: i64, value: Object) -> Result<()> {
        let field = dictionary! {
            "Subtype" => "Widget", "FT" => "Tx", "F" => flags, "Ff" => MULTILINE_FLAG,
            "T" => text_string(&format!("Text{}", self.document.max_id)),
            "DA" => text_string(&format!("/{FONT} 9 Tf 0 g")),
            "V" => value,
        };
        let (field, catalog) = (self.annotate(page, bounds, field), catalog(&self.document)?);
        push(&mut self.document, catalog, &["AcroForm", "Fields"], field);
        update(&mut self.document, catalog, &["AcroForm", "DR", "Font", FONT], |_| self.pdf.font.id.into());
        Ok(())
    }
}

/// `page` counts from 0 and `bounds` is in user space.
pub(super) fn location(page: usize, Rect { x0, y0, x1, y1 }: Rect) -> Location {
    Location::Page { page: page + 1, area: [x0, y0, x1, y1].map(|value| (value * 100.0).round() / 100.0) }
}
