//! What part of a drawing a viewer shows, and how large.

use roxmltree::Node;
use undertext_base::error::{Result, bail};
use undertext_kit::space::Area;
use undertext_markup::{Style, css};

/// A drawing without a fixed size fills the window, which is taken to be any of these.
const WINDOWS: [[f32; 2]; 3] = [[1000.0, 750.0], [1000.0, 1300.0], [1300.0, 750.0]];

#[derive(Clone, Copy)]
pub(super) struct Canvas {
    /// The `viewBox`, in the drawing's own units.
    pub view: Area,
    /// The part of it that every window shows.
    pub shown: Area,
    /// The least pixels to a unit, across and down.
    pub scale: [f32; 2],
    /// How far above the `viewBox` a window may show.
    pub headroom: f32,
}

impl Canvas {
    /// One that is shown whole, at a pixel to a unit.
    pub fn fixed(width: f32, height: f32) -> Self {
        let view = Area { x: 0.0, y: 0.0, width, height };
        Self { view, shown: view, scale: [1.0; 2], headroom: 0.0 }
    }

    /// `styles` are those that the root may have.
    pub fn of(root: Node, styles: &[Style]) -> Result<Self> {
        let viewports: Vec<_> =
            styles.iter().flat_map(|style| WINDOWS.map(|window| viewport(root, style, window))).collect();
        let each = viewports.iter().map(|&viewport| Self::within(root, viewport));
        let common = each.reduce(|a, b| {
            let (x, y) = (a.shown.x.max(b.shown.x), a.shown.y.max(b.shown.y));
            let (width, height) = (a.shown.width.min(b.shown.width), a.shown.height.min(b.shown.height));
            Self {
                view: a.view,
                shown: Area { x, y, width, height },
                scale: [0, 1].map(|axis| a.scale[axis].min(b.scale[axis])),
                headroom: a.headroom.max(b.headroom),
            }
        });
        let is_sound = |Self { shown, scale, .. }: &Self| {
            [shown.width, shown.height, scale[0], scale[1]].iter().all(|side| side.is_normal() && *side > 0.0)
        };
        let Some(canvas) = common.filter(is_sound) else { bail!("its width or its height is zero, or no number") };
        Ok(canvas)
    }

    fn within(root: Node, [width, height]: [f32; 2]) -> Self {
        let Some(view) = view_box(root) else { return Self::fixed(width, height) };
        let (fit, stretched) =
            (root.attribute("preserveAspectRatio").unwrap_or_default(), [width / view.width, height / view.height]);
        let scale = match (fit.contains("none"), fit.contains("slice")) {
            (true, _) => stretched,
            (_, true) => [stretched[0].max(stretched[1]); 2],
            _ => [stretched[0].min(stretched[1]); 2],
        };
        let share = |[start, end]: [&str; 2]| {
            if fit.contains(start) {
                0.0
            } else if fit.contains(end) {
                1.0
            } else {
                0.5
            }
        };
        let (wide, tall) = (view.width.min(width / scale[0]), view.height.min(height / scale[1]));
        let x = view.x + (view.width - wide) * share(["xMin", "xMax"]);
        let y = view.y + (view.height - tall) * share(["YMin", "YMax"]);
        let shown = Area { x, y, width: wide, height: tall };
        Self { view, shown, scale, headroom: height / scale[1] - tall }
    }
}

pub(super) fn view_box(root: Node) -> Option<Area> {
    let numbers = root.attribute("viewBox")?.split([' ', ',', '\t', '\n', '\r']).filter(|part| !part.is_empty());
    let numbers = numbers.map(|part| part.parse().ok().filter(|number: &f32| number.is_finite()));
    let [x, y, width, height] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (width >= 0.0 && height >= 0.0).then_some(Area { x, y, width, height })
}

/// A length with or without a unit, in pixels.
pub(super) fn pixels(length: &str) -> Option<f32> {
    length.trim().parse().ok().or_else(|| css::pixels(length.trim()))
}

fn viewport(root: Node, style: &Style, window: [f32; 2]) -> [f32; 2] {
    [(0, "width"), (1, "height")].map(|(axis, side)| {
        let length = |value: &str| match value.trim().strip_suffix('%') {
            Some(percent) => Some(percent.parse::<f32>().ok()? / 100.0 * window[axis]),
            None => pixels(value),
        };
        let stated = style.get(side).and_then(length).or_else(|| length(root.attribute(side)?));
        let most = style.get(&format!("max-{side}")).and_then(length);
        stated.unwrap_or(window[axis]).min(most.unwrap_or(f32::MAX))
    })
}
