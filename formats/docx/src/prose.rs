//! Where characters without a shape can join a document's text.

use undertext_base::error::Result;
use undertext_kit::xml::{all, is};
use undertext_kit::{Location, Prose};
use undertext_ooxml::{Package, PackageProse, end_of_paragraph};

use super::layout::Layout;

pub(super) fn read(file: &[u8]) -> Result<Box<dyn Prose>> {
    let (package, mut ends) = (Package::open(file)?, Vec::new());
    let (Layout { document: part, .. }, main) = Layout::of(&package.parts)?;
    let blocks =
        |name| all(main.root(), "body").take(1).flat_map(|body| body.children()).filter(move |block| is(*block, name));
    for (paragraph, node) in blocks("p").enumerate() {
        ends.extend(end_of_paragraph(node).map(|end| (end, Location::Paragraph { part: part.clone(), paragraph })));
    }
    for (table, node) in (1..).zip(blocks("tbl")) {
        for (row, node) in (1..).zip(node.children().filter(|node| is(*node, "tr"))) {
            for (column, cell) in (1..).zip(node.children().filter(|node| is(*node, "tc"))) {
                let location = Location::TableCell { part: part.clone(), table, row, column };
                ends.extend(all(cell, "p").filter_map(end_of_paragraph).map(|end| (end, location.clone())));
            }
        }
    }
    let ends = ends.into_iter().map(|(end, location)| (part.clone(), end, location)).collect();
    Ok(Box::new(PackageProse { package, ends }))
}
