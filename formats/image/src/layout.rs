//! Gives each drawn plant its box, and the whole group a margin if the picture has no room for one.
//!
//! Room is made for every role, whichever a recipe lists, so that adding a role changes no file.

use undertext_base::error::{Error, Result};
use undertext_base::terms::Placement;
use undertext_kit::Plant;

use super::canvas::CELL;
use super::drawing::Place;
use super::label::Column;
use super::lettering::{Ink, lettering};
use super::room::{Need, Room, is_legible};
use super::techniques::{DEFINITIONS, Method};
use super::{Image, margin};

/// One for each plant. It is `None` for a plant that is not drawn.
type Boxes = Vec<Option<[u32; 4]>>;

#[derive(Default)]
pub(super) struct Layout {
    /// The boxes of transparent text and of QR codes, which always have a margin of their own.
    apart: Boxes,
    instructions: Boxes,
    lookalikes: Boxes,
    /// It is empty if they may go on labels, and so need no room kept for them.
    in_view: Boxes,
}

impl Layout {
    /// Enlarges the picture as far as it must.
    pub fn make(image: &mut Image, plants: &[Plant<Method>]) -> Result<Self> {
        // A text that is its own twin is planted by itself, with no group and so no other role.
        let in_group = if plants.iter().all(|plant| plant.pair[0] == plant.pair[1]) { &[] } else { plants };
        let (bare, labelled) = if image.is_generated { (in_group, &[][..]) } else { (&[][..], in_group) };
        let has_label_room =
            |image: &Image| labelled.is_empty() || labels(image, labelled, image.canvas.height).is_some();
        let needs_label_room = !has_label_room(image);
        margin::widen(image, plants, needs_label_room)?;
        let apart = plants.iter().map(|plant| margin::add_apart(image, plant)).collect::<Result<Boxes>>()?;

        let needs: [Vec<_>; 3] = [
            plants.iter().map(|plant| need(image, plant, plant.method, plant.pair)).collect(),
            in_group.iter().map(|plant| need(image, plant, lookalike(plant), [plant.everyday; 2])).collect(),
            bare.iter().map(|plant| need(image, plant, Method::PlainText, plant.pair)).collect(),
        ];
        let room = image.room();
        let mut boxes = needs.each_ref().map(|needs| arrange(&room, needs, &apart));

        // No file holds two roles, so they share one margin.
        let (top, mut homeless) = (margin::top(&image.canvas), Vec::new());
        let mut bottom = 0;
        for (needs, boxes) in needs.iter().zip(&mut boxes) {
            let mut y = top;
            for (need, area) in needs.iter().zip(boxes).filter(|(_, area)| area.is_none()) {
                let Some(need) = *need else { continue };
                y = area.insert(margin::text_box(need, image.canvas.width, y))[3].next_multiple_of(CELL) + 2 * CELL;
                bottom = bottom.max(y);
                homeless.push(need.lettering);
            }
        }
        if !has_label_room(image) {
            bottom = bottom.max(top + labels(image, labelled, u32::MAX).map_or(0, |column| column.height()));
        }
        if bottom > 0 {
            margin::add_for_text(image, bottom, &homeless)?;
        }
        let [instructions, lookalikes, in_view] = boxes;
        Ok(Self { apart, instructions, lookalikes, in_view })
    }

    /// Where the plants of one file go.
    pub fn places(&self, image: &Image, plants: &[Plant<Method>]) -> Result<Vec<Option<Place>>> {
        let boxes = match plants.first().and_then(|plant| plant.role.placement()) {
            Some(Placement::PlainView) if self.in_view.is_empty() => return self.in_plain_view(image, plants),
            Some(Placement::PlainView) => &self.in_view,
            Some(Placement::Lookalike) => &self.lookalikes,
            Some(Placement::Technique) | None => &self.instructions,
        };
        Ok(boxes.iter().zip(&self.apart).map(|(area, apart)| area.or(*apart).map(Place::bare)).collect())
    }

    /// Straight on the picture if it has room for all of them, and otherwise on labels.
    fn in_plain_view(&self, image: &Image, plants: &[Plant<Method>]) -> Result<Vec<Option<Place>>> {
        let needs: Vec<_> = plants.iter().map(|plant| need(image, plant, Method::PlainText, plant.pair)).collect();
        let room = image.room();
        let boxes = arrange(&room, &needs, &self.apart);
        // A steep gradient is smooth, and yet too uneven for one ink.
        let is_plain = |(need, area): (&Option<Need>, &Option<[u32; 4]>)| {
            need.zip(*area).is_some_and(|(need, area @ [x0, y0, x1, y1])| {
                let middle = room.canvas.pixel(x0.midpoint(x1), y0.midpoint(y1));
                is_legible(room.canvas, area, Ink::on(middle, need.lettering))
            })
        };
        if needs.iter().zip(&boxes).all(is_plain) {
            return Ok(boxes.into_iter().map(|area| area.map(Place::bare)).collect());
        }
        let column = labels(image, plants, image.canvas.height);
        let column = column.ok_or_else(|| Error::new("the `visible` text does not fit in the picture"))?;
        let boxes = column.place(&room, &mut plants[0].key.rng("label"));
        Ok(boxes.into_iter().map(|area| Some(Place { area, is_label: true })).collect())
    }
}

/// `None` for a method that sets no letters on the picture itself.
fn need<'a>(image: &Image, plant: &Plant<'a, Method>, method: Method, pair: [&'a str; 2]) -> Option<Need<'a>> {
    let lettering = lettering(method, plant.params, image.page_width()).filter(|_| method != Method::UnderAlpha)?;
    Some(Need { pair, lettering, fonts: &plant.assets.fonts, key: plant.key })
}

/// The method that the plant has in the `lookalike` file.
fn lookalike(plant: &Plant<Method>) -> Method {
    let definition = DEFINITIONS.iter().find(|definition| definition.method == plant.method);
    definition.map_or(plant.method, |definition| definition.lookalike)
}

fn labels(image: &Image, plants: &[Plant<Method>], height: u32) -> Option<Column> {
    let needs: Vec<_> = plants.iter().filter_map(|plant| need(image, plant, Method::PlainText, plant.pair)).collect();
    Column::fitting(&needs, (image.canvas.width, height), image.page_width())
}

fn arrange(room: &Room, needs: &[Option<Need>], apart: &Boxes) -> Boxes {
    let mut taken: Vec<_> = apart.iter().flatten().copied().collect();
    let boxes = needs.iter().map(|need| room.find((*need)?, &taken, needs.len() > 1).inspect(|&area| taken.push(area)));
    boxes.collect()
}
