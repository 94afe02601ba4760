//! Gives every file of a group what its plants need.

use undertext_base::error::Result;
use undertext_kit::Plant;
use undertext_markup::Spelling;

use super::markup::{holder, stylesheet};
use super::plant::{harmless_gap, id};
use super::read::{Drawing, Layout};
use super::techniques::Method;

pub(super) fn prepare(layout: &mut Layout, plants: &[Plant<Method>]) -> Result<()> {
    for plant in plants.iter().filter(|plant| Spelling::of(plant.params) == Spelling::Class) {
        let markup = format!("\n{}", stylesheet(&layout.namespace, &id(plant)));
        insert(layout, layout.gaps[0], &markup)?;
    }
    // Rules that are not in the file may pick elements by their position, so every file gets the same new one.
    let adds_elements = plants.iter().any(|plant| plant.method != Method::Comment);
    if layout.context.has_unseen_rules && adds_elements && layout.holder.is_none() {
        let markup = format!("\n{}</g>", holder(&layout.namespace));
        insert(layout, layout.gaps[layout.gaps.len() - 1], &markup)?;
    }
    Ok(())
}

fn insert(layout: &mut Layout, wanted: usize, markup: &str) -> Result<()> {
    let gap = harmless_gap(layout, &[], wanted, markup)?;
    *layout = Drawing::parse([&layout.source[..gap], markup, &layout.source[gap..]].concat())?.layout;
    Ok(())
}
