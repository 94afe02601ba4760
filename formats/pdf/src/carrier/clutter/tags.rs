//! Alternative text for figures, in a structure tree.

use lopdf::{Document, Object, ObjectId, dictionary};
use undertext_base::error::Result;
use undertext_content::Clutter;
use undertext_typeset::setting::PartKind;

use crate::carrier::drawing::{Drawing, Step};
use crate::objects::{catalog, text_string, update};

pub(in crate::carrier) struct Figure {
    page: usize,
    /// The number of its marked content, which counts from 0 on each page.
    number: usize,
    description: String,
}

/// Brackets each figure's steps. The regions' ranges do not hold afterwards.
pub(super) fn mark(drawings: &mut [Drawing], clutter: &mut Clutter) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (page, Drawing { steps, regions, .. }) in drawings.iter_mut().enumerate() {
        let described = regions.iter().filter_map(|region| match &region.kind {
            PartKind::Picture(description) => Some((region, *description)),
            PartKind::Chart(description) => Some((region, description.as_str())),
            PartKind::Stamp => Some((region, "Office stamp")),
            PartKind::Heading(_) | PartKind::Field(_) => None,
        });
        for (number, (region, description)) in described.enumerate() {
            steps.insert(region.steps.end + 2 * number, Step::EndFigure);
            steps.insert(region.steps.start + 2 * number, Step::StartFigure(number));
            figures.push(Figure { page, number, description: clutter.keep(description) });
        }
    }
    figures
}

pub(super) fn add_tree(pdf: &mut Document, pages: &[ObjectId], figures: &[Figure]) -> Result<()> {
    if figures.is_empty() {
        return Ok(());
    }
    let (root, mut all, mut parents) = (pdf.new_object_id(), Vec::new(), Vec::new());
    for (key, figures) in (0_i64..).zip(figures.chunk_by(|a, b| a.page == b.page)) {
        let page = pages[figures[0].page];
        let elements = figures.iter().map(|figure| {
            Object::from(pdf.add_object(dictionary! {
                "Type" => "StructElem", "S" => "Figure", "P" => root, "Pg" => page, "K" => figure.number as i64,
                "Alt" => text_string(&figure.description),
            }))
        });
        let elements = Vec::from_iter(elements);
        all.extend(elements.clone());
        parents.extend([Object::from(key), elements.into()]);
        update(pdf, page, &["StructParents"], |_| key.into());
    }
    pdf.set_object(
        root,
        dictionary! {"Type" => "StructTreeRoot", "K" => all, "ParentTree" => dictionary! {"Nums" => parents}},
    );
    update(pdf, catalog(pdf)?, &["StructTreeRoot"], |_| root.into());
    Ok(())
}
