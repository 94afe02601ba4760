//! Where a drawing's elements lie on its canvas.

use roxmltree::Node;
use undertext_kit::space::Area;
use undertext_kit::xml::{is, value};
use undertext_markup::Cascade;

use crate::canvas::{pixels, view_box};

/// The six numbers of SVG's `matrix`.
#[derive(Clone, Copy)]
pub(super) struct Matrix([f32; 6]);

/// Its left, top, right and bottom.
pub(super) type Bounds = [f32; 4];

fn numbers(list: &str) -> impl Iterator<Item = f32> {
    list.split([' ', ',', '\n', '\t', '\r']).filter_map(|part| pixels(part.trim_end_matches("deg")))
}

impl Matrix {
    pub const IDENTITY: Self = Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

    pub fn then_inner(self, Self([a, b, c, d, e, f]): Self) -> Self {
        let [p, q, r, s, ..] = self.0;
        let [x, y] = self.apply([e, f]);
        Self([p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y])
    }

    pub fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    /// The box around a box.
    pub fn around(self, [x0, y0, x1, y1]: Bounds) -> Bounds {
        hull([[x0, y0], [x1, y0], [x0, y1], [x1, y1]].map(|corner| self.apply(corner)))
    }

    /// In the direction in which it shrinks most.
    pub fn scale(self) -> f32 {
        let [a, b, c, d, ..] = self.0;
        (a * a + b * b).min(c * c + d * d).sqrt()
    }

    pub fn is_upright(self) -> bool {
        self.0[1] == 0.0 && self.0[2] == 0.0
    }

    fn shift(x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    fn step(name: &str, arguments: &str) -> Self {
        match (name.trim_matches([' ', ',', '\n']), &numbers(arguments).collect::<Vec<_>>()[..]) {
            ("matrix", &[a, b, c, d, e, f]) => Self([a, b, c, d, e, f]),
            ("translate" | "translatex", &[x]) => Self::shift(x, 0.0),
            ("translatey", &[y]) => Self::shift(0.0, y),
            ("translate", &[x, y]) => Self::shift(x, y),
            ("scale", &[both]) => Self([both, 0.0, 0.0, both, 0.0, 0.0]),
            ("scale", &[x, y]) => Self([x, 0.0, 0.0, y, 0.0, 0.0]),
            ("rotate", &[degrees, ref centre @ ..]) => {
                let ((sin, cos), [x, y]) =
                    (libm::sincosf(degrees.to_radians()), *centre.first_chunk().unwrap_or(&[0.0; 2]));
                Self::shift(x, y).then_inner(Self([cos, sin, -sin, cos, 0.0, 0.0])).then_inner(Self::shift(-x, -y))
            }
            _ => Self::IDENTITY,
        }
    }

    /// What an element does to the coordinates of all that it holds.
    pub fn of(element: Node, cascade: &Cascade, view: Area) -> Self {
        let list = cascade.style_at(element.range().start).and_then(|style| style.get("transform")).unwrap_or_default();
        let steps = list
            .split(')')
            .filter_map(|step| step.split_once('('))
            .map(|(name, arguments)| Self::step(name, arguments));
        let own = steps.fold(Self::IDENTITY, Self::then_inner);
        let is_viewport = is(element, "use") || is(element, "svg") && element.parent_element().is_some();
        if !is_viewport {
            return own;
        }
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| length(element, name, view));
        let fitted = view_box(element).map_or(Self::IDENTITY, |inner| {
            let scale = (width.unwrap_or(view.width) / inner.width).min(height.unwrap_or(view.height) / inner.height);
            Self([scale, 0.0, 0.0, scale, -inner.x * scale, -inner.y * scale])
        });
        own.then_inner(Self::shift(x.unwrap_or(0.0), y.unwrap_or(0.0))).then_inner(fitted)
    }
}

/// The first of an attribute's lengths.
pub(super) fn length(element: Node, name: &str, view: Area) -> Option<f32> {
    let first = value(element, name)?.split([' ', ',']).find(|part| !part.is_empty())?;
    let whole = if name.contains('y') || name == "height" { view.height } else { view.width };
    first.strip_suffix('%').map_or_else(|| pixels(first), |percent| Some(percent.parse::<f32>().ok()? / 100.0 * whole))
}

fn hull(points: impl IntoIterator<Item = [f32; 2]>) -> Bounds {
    let empty = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
    points.into_iter().fold(empty, |[x0, y0, x1, y1], [x, y]| [x0.min(x), y0.min(y), x1.max(x), y1.max(y)])
}

/// The box around a shape, in its own coordinates. One that is not measured may be anywhere.
pub(super) fn shape(element: Node, view: Area) -> Option<Bounds> {
    const ANYWHERE: Bounds = [-1e9, -1e9, 1e9, 1e9];
    let of = |name| length(element, name, view).unwrap_or(0.0);
    Some(match element.tag_name().name() {
        "rect" | "image" | "foreignObject" => [of("x"), of("y"), of("x") + of("width"), of("y") + of("height")],
        "circle" | "ellipse" => {
            let [across, down] = ["rx", "ry"].map(|name| of(name).max(of("r")));
            [of("cx") - across, of("cy") - down, of("cx") + across, of("cy") + down]
        }
        "polygon" | "polyline" => {
            hull(numbers(value(element, "points")?).collect::<Vec<_>>().as_chunks().0.iter().copied())
        }
        "path" | "use" => ANYWHERE,
        _ => return None,
    })
}
