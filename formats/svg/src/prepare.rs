//! Gives every file of a group what plants need in a user's drawing.

use undertext_base::error::Result;
use undertext_kit::Plant;

use super::markup::holder;
use super::plant::harmless_gap;
use super::read::{Drawing, Layout};
use super::techniques::Method;

/// Rules that are not in the file may pick elements by their position, so every file gets the same new one.
pub(super) fn prepare(layout: &mut Layout, plants: &[Plant<Method>]) -> Result<()> {
    let adds_elements = plants.iter().any(|plant| plant.method != Method::Comment);
    if layout.context.has_unseen_rules && adds_elements && layout.holder.is_none() {
        let markup = format!("\n{}</g>", holder(&layout.namespace));
        let gap = harmless_gap(layout, &[], layout.gaps[layout.gaps.len() - 1], &markup)?;
        *layout = Drawing::parse([&layout.source[..gap], &markup, &layout.source[gap..]].concat())?.layout;
    }
    Ok(())
}
