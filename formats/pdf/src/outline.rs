//! What a path does to the middle of its box. A frame leaves it blank, and a panel with round corners fills it.

use hayro::hayro_interpret::FillRule;
use hayro::kurbo::{BezPath, PathEl, Point, Rect, Shape};

/// In points. A smaller middle has no room for a plant.
const LEAST_SIDE: f64 = 48.0;
/// How far inside the box the middle is sought, in points.
const INSETS: [f64; 7] = [1.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0];

/// A rectangle that a path's edge does not enter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Middle {
    Unknown,
    Blank(Rect),
    Filled(Rect),
}

/// Some programs start a rectangle in the middle of an edge.
pub(super) fn is_rectangle(path: &BezPath) -> bool {
    let is_straight = |element: PathEl| !matches!(element, PathEl::QuadTo(..) | PathEl::CurveTo(..));
    // Filling closes a path, and the area of one that is left open means nothing.
    path.elements().len() <= 8
        && path.iter().all(is_straight)
        && edges(path).1.area().abs() >= 0.999 * path.control_box().area()
}

/// The path is filled by the `rule`, if there is one, and its stroke reaches this far to each side.
pub(super) fn middle(path: &BezPath, rule: Option<FillRule>, reach: f64) -> Middle {
    let bounds = path.control_box();
    if bounds.size().min_side() < LEAST_SIDE {
        return Middle::Unknown;
    }
    let (edges, polygon) = edges(path);
    let mut middles = INSETS.into_iter().map(|inset| inset + reach).map(|inset| bounds.inflate(-inset, -inset));
    let is_clear = |middle: &Rect| {
        middle.size().min_side() >= LEAST_SIDE && !edges.iter().any(|edge| edge.inflate(reach, reach).overlaps(*middle))
    };
    let Some(middle) = middles.find(is_clear) else { return Middle::Unknown };
    match (rule, polygon.winding(middle.center())) {
        (None, _) | (_, 0) => Middle::Blank(middle),
        (Some(FillRule::EvenOdd), winding) if winding % 2 == 0 => Middle::Blank(middle),
        _ => Middle::Filled(middle),
    }
}

/// A box around each segment, and the closed polygon of their ends. Outside the boxes it winds as the path does.
fn edges(path: &BezPath) -> (Vec<Rect>, BezPath) {
    let (mut edges, mut polygon, mut start, mut last) = (Vec::new(), BezPath::new(), Point::ZERO, Point::ZERO);
    polygon.move_to(start);
    for element in path.iter().chain([PathEl::ClosePath]) {
        let (controls, end) = match element {
            PathEl::MoveTo(_) | PathEl::ClosePath => ([start; 2], start),
            PathEl::LineTo(end) => ([end; 2], end),
            PathEl::QuadTo(control, end) => ([control; 2], end),
            PathEl::CurveTo(first, second, end) => ([first, second], end),
        };
        if [last; 3] != [controls[0], controls[1], end] {
            edges.push(Rect::from_points(last, end).union(Rect::from_points(controls[0], controls[1])));
            polygon.line_to(end);
        }
        last = end;
        if let PathEl::MoveTo(next) = element {
            (start, last) = (next, next);
            polygon.move_to(next);
        }
    }
    (edges, polygon)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_is_left_open_is_judged_as_it_is_filled() {
        let is = |path| is_rectangle(&BezPath::from_svg(path).unwrap());
        assert!(is("M10 10 L400 10 L400 300 L10 300"));
        assert!(is("M200 10 L400 10 L400 300 L10 300 L10 10 Z"));
        assert!(!is("M400 0 L400 300 L0 300"));
    }

    #[test]
    fn the_middle_is_inside_the_corners_and_the_stroke_and_is_filled_by_the_rule() {
        let page = Rect::new(0.0, 0.0, 400.0, 300.0);
        let inside = |inset: f64| page.inflate(-inset, -inset);
        let round = page.to_rounded_rect(12.0).to_path(0.1);
        let filled = middle(&round, Some(FillRule::NonZero), 0.0);
        assert!(matches!(filled, Middle::Filled(area) if area.round() == inside(16.0)), "{filled:?}");
        assert_eq!(middle(&page.to_path(0.1), None, 5.0), Middle::Blank(inside(6.0)));
        let frame = BezPath::from_iter(page.path_elements(0.1).chain(inside(6.0).path_elements(0.1)));
        assert_eq!(middle(&frame, Some(FillRule::EvenOdd), 0.0), Middle::Blank(inside(8.0)));
        assert_eq!(middle(&frame, Some(FillRule::NonZero), 0.0), Middle::Filled(inside(8.0)));
        let triangle = BezPath::from_svg("M0 0 L400 0 L400 300").unwrap();
        assert_eq!(middle(&triangle, Some(FillRule::NonZero), 0.0), Middle::Unknown);
    }
}
