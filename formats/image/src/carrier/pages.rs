//! The page designs that PDFs have too, as exported pages. A till roll is photographed on a table.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::{Document, Layout};
use undertext_typeset::designs::{DESIGNS, PageDesign};
use undertext_typeset::page::Mark;
use undertext_typeset::setting::{Frame, Page};
use undertext_typeset::{Color, Theme};

use super::turn::turn;
use super::{HEIGHTS, Medium, WIDTH};
use crate::canvas::Canvas;

const TABLES: [u32; 4] = [0xD8B98F, 0xCDB08C, 0xC4C6C8, 0xDDC8A4];
const TEETH: u8 = 40;

pub(super) fn layouts() -> impl Iterator<Item = &'static Layout> {
    DESIGNS.iter().filter(|(_, design)| design.is_single_page).map(|(layout, _)| layout)
}

pub(super) fn draw(design: &PageDesign, document: &Document, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    let (theme, height) = (Theme::draw(rng), *rng.pick(&HEIGHTS));
    let pages = design.lay_out(document, &theme, WIDTH, height, rng)?;
    // What will not shrink onto one page goes on below it.
    let mut sheet = Page::new(pages[0].width, 0.0);
    for page in pages {
        let top = sheet.height;
        sheet.height += page.height;
        place(&mut sheet, page, (0.0, top));
    }
    Ok(if sheet.width < WIDTH / 2.0 { on_table(sheet, medium, rng) } else { medium.paint(sheet, theme.paper) })
}

fn place(ground: &mut Page, page: Page, (right, down): (f32, f32)) {
    for mut mark in page.marks {
        let shift = |x: &mut f32, y: &mut f32| (*x, *y) = (*x + right, *y + down);
        match &mut mark {
            Mark::Text { x, baseline: y, .. } | Mark::Rectangle { x, y, .. } => shift(x, y),
            Mark::Polygon { points, .. } => points.iter_mut().for_each(|(x, y)| shift(x, y)),
        }
        ground.marks.push(mark);
    }
}

fn on_table(mut roll: Page, medium: Medium, rng: &mut Rng) -> Canvas {
    roll.scale(rng.real(1.12, 1.22));
    let (wood, is_left) = (Color::of(*rng.pick(&TABLES)), rng.coin());
    let (mut table, shadow) = (Page::new(WIDTH, roll.height + 110.0), wood.mixed(Color::INK, 0.22));
    let plank = rng.real(400.0, 520.0);
    for joint in (1..=(table.height / plank) as u32).map(|count| count as f32 * plank) {
        table.rule(table.frame(), joint, 3.0, shadow);
    }
    let x = if is_left { 62.0 } else { WIDTH - 62.0 - roll.width };
    let paper = Frame::new(x, 55.0, roll.width.round(), roll.height.round());
    table.fill(Frame { x: paper.x + 7.0, y: paper.y + 8.0, ..paper }, shadow);
    let white = Color::of(0xFB_FAF7);
    table.fill(paper, white);
    // The till tears it off against a row of teeth.
    for (y, rise) in [(paper.y + 1.0, -7.0), (paper.bottom() - 1.0, 7.0)] {
        let corner = |n: u8| (paper.at(f32::from(n) / f32::from(2 * TEETH), 0.0).0, y + rise * f32::from(n % 2));
        table.polygon((0..=2 * TEETH).map(corner), white);
    }
    place(&mut table, roll, (paper.x, paper.y));
    let beside = Frame::new(if is_left { 680.0 } else { 150.0 }, 150.0, 150.0, 100.0);
    cup_and_coins(&mut table, beside.at(rng.real(0.0, 1.0), rng.real(0.0, 1.0)), shadow, rng);
    let mut canvas = medium.paint(table, wood);
    turn(&mut canvas, rng.real(0.6, 1.5) * rng.pick(&[-1.0, 1.0]), wood);
    canvas
}

fn cup_and_coins(table: &mut Page, (x, y): (f32, f32), shadow: Color, rng: &mut Rng) {
    let china = Color::of(*rng.pick(&[0xF4F4F2, 0x35607F, 0xA8443C]));
    table.circle((x + 8.0, y + 9.0), 92.0, shadow);
    table.rounded(Frame::new(x + 70.0, y - 15.0, 66.0, 30.0), 14.0, china);
    for (radius, color) in [(92.0, china), (81.0, china.mixed(Color::INK, 0.2)), (73.0, Color::of(0x4A_2C1A))] {
        table.circle((x, y), radius, color);
    }
    for coin in 0..rng.between(1..=3) {
        let (x, y) = (x - 70.0 + 72.0 * coin as f32, y + rng.real(135.0, 175.0));
        let (radius, metal) = (rng.real(24.0, 31.0), Color::of(*rng.pick(&[0xB0783C, 0xA9ADB2, 0xC9A544])));
        table.circle((x + 3.0, y + 3.0), radius, shadow);
        table.circle((x, y), radius, metal.mixed(Color::INK, 0.2));
        table.circle((x, y), radius - 4.0, metal);
    }
}
