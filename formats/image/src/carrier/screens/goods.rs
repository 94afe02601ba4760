//! Pictures of things that a shop sells.

use undertext_typeset::Color;
use undertext_typeset::setting::{Frame, arc};

use super::Screen;

const DARK: Color = Color::of(0x2E_3338);

type Draw = fn(&mut Screen, Frame, Color);

/// Each with a word of the titles that it illustrates.
const GOODS: [(&str, Draw); 5] =
    [("kettle", kettle), ("tent", tent), ("bicycle", bicycle), ("headphones", headphones), ("sensor", chip)];

/// What the title names or, failing that, a boxed product. The frame is square.
pub(super) fn draw(screen: &mut Screen, frame: Frame, color: Color) {
    let title = screen.document.title.to_lowercase();
    GOODS.iter().find(|(word, _)| title.contains(word)).map_or(carton as Draw, |found| found.1)(screen, frame, color);
}

/// A part of the frame, whose corner and sides are given as shares of it.
fn part(frame: Frame, [across, down, wide, tall]: [f32; 4]) -> Frame {
    let (x, y) = frame.at(across, down);
    Frame::new(x, y, wide * frame.width, tall * frame.height)
}

fn kettle(screen: &mut Screen, frame: Frame, color: Color) {
    let side = frame.width;
    screen.page.line(&Vec::from_iter(arc(frame.at(0.64, 0.5), 0.2 * side, 0.0, 0.47)), 0.055 * side, DARK);
    screen.page.rounded(part(frame, [0.34, 0.19, 0.26, 0.1]), 0.05 * side, DARK);
    screen.page.circle(frame.at(0.47, 0.18), 0.03 * side, DARK);
    let body = [(0.16, 0.24), (0.65, 0.24), (0.73, 0.8), (0.21, 0.8), (0.27, 0.39)];
    screen.page.shape(frame, &body, color);
    screen.page.shape(frame, &[(0.34, 0.28), (0.38, 0.28), (0.33, 0.76), (0.28, 0.76)], color.mixed(Color::WHITE, 0.4));
    screen.page.rounded(part(frame, [0.52, 0.38, 0.06, 0.32]), side, Color::of(0xDC_EBF5));
    screen.page.rounded(part(frame, [0.17, 0.8, 0.6, 0.06]), side, DARK);
}

fn tent(screen: &mut Screen, frame: Frame, color: Color) {
    screen.strokes(frame, &[(0.03, 0.8), (0.34, 0.28), (0.72, 0.3), (0.98, 0.72)], 0.006 * frame.width, DARK);
    screen.page.shape(frame, &[(0.34, 0.28), (0.72, 0.3), (0.92, 0.7), (0.58, 0.78)], color.mixed(DARK, 0.25));
    screen.page.shape(frame, &[(0.34, 0.28), (0.58, 0.78), (0.11, 0.76)], color);
    screen.page.shape(frame, &[(0.34, 0.4), (0.45, 0.775), (0.24, 0.765)], DARK);
    screen.page.shape(frame, &[(0.34, 0.4), (0.24, 0.765), (0.19, 0.68)], color.mixed(Color::WHITE, 0.5));
}

fn bicycle(screen: &mut Screen, frame: Frame, color: Color) {
    let tube = 0.02 * frame.width;
    for across in [0.23, 0.77] {
        screen.ring(frame.at(across, 0.62), 0.19 * frame.width, tube, DARK);
        screen.page.circle(frame.at(across, 0.62), tube, DARK);
    }
    let (hub, crank, seat, head) = ((0.23, 0.62), (0.47, 0.64), (0.39, 0.37), (0.69, 0.36));
    screen.strokes(frame, &[seat, hub, crank, seat, head, (0.77, 0.62)], tube, color);
    screen.strokes(frame, &[crank, (0.7, 0.41)], tube, color);
    screen.strokes(frame, &[head, (0.67, 0.27), (0.76, 0.26)], tube, DARK);
    screen.strokes(frame, &[seat, (0.37, 0.3)], 0.7 * tube, DARK);
    screen.page.rounded(part(frame, [0.31, 0.28, 0.14, 0.03]), tube, DARK);
    screen.ring(frame.at(crank.0, crank.1), 2.4 * tube, 0.6 * tube, DARK);
}

fn headphones(screen: &mut Screen, frame: Frame, color: Color) {
    let side = frame.width;
    screen.page.line(&Vec::from_iter(arc(frame.at(0.5, 0.47), 0.29 * side, -0.29, 0.29)), 0.06 * side, DARK);
    for (cushion, cup) in [(0.24, 0.14), (0.64, 0.72)] {
        screen.page.rounded(part(frame, [cushion, 0.5, 0.12, 0.34]), side, DARK);
        screen.page.rounded(part(frame, [cup, 0.52, 0.14, 0.3]), 0.06 * side, color);
    }
}

fn chip(screen: &mut Screen, frame: Frame, color: Color) {
    let metal = Color::of(0xD9_C27A);
    screen.card(part(frame, [0.18, 0.18, 0.64, 0.64]), 0.04 * frame.width, color.mixed(DARK, 0.3));
    for along in [0.37, 0.445, 0.52, 0.595] {
        screen.page.fill(part(frame, [along, 0.27, 0.035, 0.46]), metal);
        screen.page.fill(part(frame, [0.27, along, 0.46, 0.035]), metal);
    }
    screen.card(part(frame, [0.33, 0.33, 0.34, 0.34]), 0.02 * frame.width, DARK);
    screen.page.circle(frame.at(0.39, 0.39), 0.018 * frame.width, metal);
}

fn carton(screen: &mut Screen, frame: Frame, color: Color) {
    screen.page.shape(frame, &[(0.64, 0.2), (0.78, 0.13), (0.78, 0.78), (0.64, 0.87)], color.mixed(DARK, 0.45));
    screen.page.shape(frame, &[(0.22, 0.2), (0.38, 0.13), (0.78, 0.13), (0.64, 0.2)], color.mixed(Color::WHITE, 0.4));
    screen.page.fill(part(frame, [0.22, 0.2, 0.42, 0.67]), color);
    screen.page.shape(part(frame, [0.33, 0.32, 0.2, 0.2]), &screen.theme.logo, Color::WHITE);
    for bar in [[0.29, 0.62, 0.28, 0.035], [0.33, 0.69, 0.2, 0.02]] {
        screen.page.fill(part(frame, bar), Color::WHITE);
    }
}
