//! The scanned page that is the lookalike of invisible text.

use hayro::kurbo::{Affine, Rect};
use lopdf::dictionary;
use undertext_base::error::{Context, Result};
use undertext_kit::Location;
use undertext_typeset::{Fonts, Paragraph, raster};

use super::{Edit, location};
use crate::draw::FONT;
use crate::ground::Ground;
use crate::objects::{add_content, corners, deflated, push, update};
use crate::place::Spot;
use crate::techniques::{Method, Way};

const SCAN_PIXELS_PER_POINT: f32 = 2.0;

impl Edit<'_> {
    /// Appends a page that is a picture of `text`, with unpainted text over the same words.
    pub(super) fn add_scan(&mut self, text: &str, paper: Rect) -> Result<Location> {
        // On a smaller page than this, the text would not fit.
        let (paper, fonts) = (paper.union(Rect::new(0.0, 0.0, 420.0, 595.0)), Fonts::default());
        let bounds = paper.inflate(-72.0, -96.0).round();
        let spot = Spot { page: self.pages.len(), bounds, size: 12.0, ground: Ground::Picture };
        let pixels = |points: f64| (points as f32 * SCAN_PIXELS_PER_POINT) as u32;
        let size = spot.size * SCAN_PIXELS_PER_POINT;
        let ink = raster::paragraph(
            &Paragraph::new(text, &fonts),
            size,
            pixels(spot.bounds.width()),
            pixels(spot.bounds.height()),
        );
        let mut sheet = image::GrayImage::new(pixels(paper.width()), pixels(paper.height()));
        image::imageops::replace(
            &mut sheet,
            &ink,
            pixels(spot.bounds.x0).into(),
            pixels(paper.y1 - spot.bounds.y1).into(),
        );
        let picture = dictionary! {
            "Type" => "XObject", "Subtype" => "Image", "ColorSpace" => "DeviceGray", "BitsPerComponent" => 8,
            "Width" => sheet.width(), "Height" => sheet.height(),
        };
        let greys: Vec<u8> = sheet.iter().map(|coverage| 244 - coverage / 5 * 4).collect();
        let picture = self.document.add_object(deflated(picture, &greys));
        let tree =
            self.document.catalog().and_then(|catalog| catalog.get(b"Pages")?.as_reference()).context("no pages")?;
        let page = self.document.add_object(dictionary! {
            "Type" => "Page", "Parent" => tree, "MediaBox" => corners(paper), "CropBox" => corners(paper), "Rotate" => 0,
            "Resources" => dictionary! {
                "Font" => dictionary! {FONT => self.pdf.font.id},
                "XObject" => dictionary! {"Im1" => picture},
            },
        });
        self.pages.push(page);
        push(&mut self.document, tree, &["Kids"], page);
        update(&mut self.document, tree, &["Count"], |_| (self.pages.len() as i64).into());
        let operators = format!("q {} 0 0 {} 0 0 cm /Im1 Do Q\n", paper.width(), paper.height());
        add_content(&mut self.document, page, &operators, false);
        self.draw(Method::ScannedPage, Way::STANDARD, text, &fonts, &spot, Affine::IDENTITY)?;
        Ok(location(spot.page, spot.bounds))
    }
}
