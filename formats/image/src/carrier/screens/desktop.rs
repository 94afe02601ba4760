//! A desktop on which the document is open, two pages side by side.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Flow, Frame, Page};

use super::{HAIRLINE, Screen, wallpaper};
use crate::canvas::Canvas;
use crate::carrier::{Medium, WIDTH};

const CHROME: Color = Color::of(0xEC_EDEF);
const TITLE_BAR: f32 = 28.0;
/// With the menu and the tools.
const WINDOW_HEAD: f32 = 62.0;
/// The last page is not full.
const LEAST_BLANK: f32 = 170.0;
const FILES: [&str; 6] = [
    "[Documents|Home]",
    "[Photos|Holiday|Music]",
    "[Work|Projects|Archive]",
    "[notes|to do|ideas].txt",
    "[scan|draft|list]{int 1 40}.pdf",
    "{surname}.doc",
];

pub(crate) fn draw(document: &Document, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    let mut screen = Screen::new(document, rng);
    // A desktop with a dock has its menu bar at the top, and its icons on the right.
    let has_dock = screen.rng.coin();
    let (width, top) = (screen.rng.between(872..=888) as f32, screen.rng.between(84..=104) as f32);
    let window = Frame::new(if has_dock { 14.0 } else { WIDTH - 14.0 - width }, top, width, 0.0);
    let (pages, foot) = spread(&screen, window.below(top + WINDOW_HEAD + 10.0).inset(12.0, 0.0));
    let window = window.high(foot + 10.0 - top);
    let whole = Frame::new(0.0, 0.0, WIDTH, window.bottom() + 72.0);

    icons(&mut screen, Frame::new(if has_dock { WIDTH - 92.0 } else { 6.0 }, 40.0, 86.0, 84.0));
    let behind = Frame::new(window.x + screen.rng.real(90.0, 380.0), top - 56.0, screen.rng.real(380.0, 470.0), 300.0);
    let name = screen.filler.fill("[Downloads|Documents|Mail|Calendar|Shared with {first_name}]");
    frame(&mut screen, behind, &name, has_dock, Color::of(0xD9_DBDF));
    screen.search(behind.inset(12.0, TITLE_BAR + 3.0).high(22.0), "Search");
    editor(&mut screen, window, has_dock);
    screen.page.marks.extend(pages.marks);
    if has_dock {
        dock(&mut screen, whole)
    } else {
        task_bar(&mut screen, whole.below(whole.bottom() - 44.0))
    }

    screen.page.height = whole.height;
    Ok(medium.paint_over(screen.page, Color::WHITE, |canvas| wallpaper::paint(canvas, screen.rng)))
}

/// The document on the lowest pair of pages that holds it, and their foot.
fn spread(screen: &Screen, across: Frame) -> (Page, f32) {
    let (document, mut style) = (screen.document, screen.style(13.0));
    (style.leading, style.spacing) = (1.24, 0.4);
    let mut height = 480.0;
    loop {
        let (sheets, mut master) = (across.high(height).columns(2, 10.0), Page::new(WIDTH, height));
        sheets.iter().for_each(|&sheet| master.fill(sheet, Color::WHITE));
        let mut flow = Flow::new(style.clone(), master, sheets.iter().map(|sheet| sheet.inset(18.0, 20.0)).collect());
        flow.write(&document.organisation, style.bold.colored(style.accent), Align::Left);
        flow.write(&document.title, style.heading.sized(19.0).colored(Color::INK), Align::Left);
        flow.write(&document.subtitle, style.body.colored(Color::MUTED), Align::Left);
        document.sections.iter().for_each(|section| flow.section(section));
        flow.write(&document.footer, style.body.scaled(0.92).colored(Color::MUTED), Align::Left);
        flow.need(LEAST_BLANK - 20.0);
        if flow.pages.len() == 1 {
            return (flow.pages.remove(0), across.y + height);
        }
        height += 24.0;
    }
}

/// An empty window with its title.
fn frame(screen: &mut Screen, window: Frame, title: &str, has_discs: bool, bar_color: Color) {
    screen.outlined(window, if has_discs { 8.0 } else { 3.0 }, bar_color, Color::of(0x55_585E));
    let bar = window.high(TITLE_BAR);
    screen.window_buttons(bar, has_discs, Color::INK);
    let (line, align) =
        if has_discs { (bar.inset(70.0, 0.0), Align::Center) } else { (bar.indented(12.0), Align::Left) };
    screen.caption(title, screen.pen(12.5, Color::INK), line, align);
}

fn editor(screen: &mut Screen, window: Frame, has_discs: bool) {
    let title = screen
        .filler
        .fill("[{ref}|Copy for {first_name}|{month} {year}|final v{int 2 6}][.pdf – Viewer|.odt – Editor|.docx|.pdf]");
    frame(screen, window, &title, has_discs, CHROME);
    let (tools, pen) = (window.inset(12.0, TITLE_BAR + 4.0).high(24.0), screen.pen(12.5, Color::INK));
    screen.menu(&["File", "Edit", "View", "[Insert|Go]", "[Format|Tools]", "Help"], pen, tools);
    for (index, sign) in (0_u8..).zip(["B", "I", "U", "–", "+"]) {
        let button = tools.indented(370.0 + 30.0 * f32::from(index)).wide(26.0);
        screen.outlined(button, 3.0, Color::WHITE, HAIRLINE);
        screen.caption(sign, screen.bold(13.0, Color::INK), button, Align::Center);
    }
    screen.say("{int 60 85 5}%", pen, tools.indented(528.0), Align::Left);
    screen.search(tools.indented(tools.width - 190.0), "[Find|Find in document]");
    let workspace = window.inset(1.0, 3.0).below(window.y + WINDOW_HEAD);
    screen.page.fill(workspace, Color::of(*screen.rng.pick(&[0xB9BCC2, 0xCFD1D5, 0xA9AEB6])));
}

/// Folders and then files, from the cell `first` down.
fn icons(screen: &mut Screen, first: Frame) {
    let folder = Color::of(*screen.rng.pick(&[0xF2C14E, 0x7CC0F0]));
    for (index, name) in (0_u8..).zip(&FILES[..screen.rng.between(4..=6) as usize]) {
        let cell = Frame { y: first.y + f32::from(index) * first.height, ..first };
        let icon = cell.inset(20.0, 0.0).high(42.0);
        if index < 3 {
            screen.page.shape(
                icon,
                &[(0.0, 0.1), (0.38, 0.1), (0.48, 0.22), (1.0, 0.22), (1.0, 0.9), (0.0, 0.9)],
                folder.mixed(Color::INK, 0.2),
            );
            screen.card(icon.below(icon.y + 13.0), 2.0, folder);
        } else {
            screen.page.shape(icon, &[(0.14, 0.0), (0.64, 0.0), (0.86, 0.24), (0.86, 1.0), (0.14, 1.0)], Color::WHITE);
            [16.0, 23.0, 30.0]
                .into_iter()
                .for_each(|down| screen.page.rule(icon.inset(12.0, 0.0), icon.y + down, 2.0, Color::RULE));
        }
        screen.say(name, screen.pen(12.0, Color::WHITE), cell.below(icon.bottom() + 4.0).high(18.0), Align::Center);
    }
}

/// Programs' icons, which fill the frame from its left.
fn programs(screen: &mut Screen, frame: Frame) {
    let side = frame.height;
    for index in 0..((frame.width + 0.3 * side) / (1.25 * side)) as u8 {
        let (icon, color) = (frame.indented(1.25 * side * f32::from(index)).wide(side), screen.bright());
        screen.card(icon, 0.22 * side, color);
        let sign = icon.inset(0.24 * side, 0.24 * side);
        match index % 4 {
            0 => screen.ring(sign.center(), 0.28 * side, 0.08 * side, Color::WHITE),
            1 => {
                screen.page.shape(sign, &[(0.0, 0.15), (0.5, 0.55), (1.0, 0.15), (1.0, 0.9), (0.0, 0.9)], Color::WHITE)
            }
            2 => screen.page.shape(sign, &[(0.15, 0.0), (1.0, 0.5), (0.15, 1.0)], Color::WHITE),
            _ => screen.page.border(sign, 0.08 * side, Color::WHITE),
        }
    }
}

fn task_bar(screen: &mut Screen, bar: Frame) {
    let (ground, ink) = *screen.rng.pick(&[(Color::of(0x1B_1D21), Color::WHITE), (CHROME, Color::INK)]);
    screen.page.fill(bar, ground);
    let row = bar.inset(14.0, 8.0);
    screen.page.shape(row.wide(28.0), &screen.theme.logo, ink);
    screen.search(row.indented(42.0).wide(190.0), "[Search|Type to search]");
    let count = screen.rng.between(4..=8) as f32;
    programs(screen, row.indented(250.0).wide(35.0 * count));
    screen.indicators(row.inset(56.0, 8.0), ink);
    let minutes = screen.any_time();
    screen.clock(minutes, 13.0, ink, row, Align::Right);
}

fn dock(screen: &mut Screen, whole: Frame) {
    let bar = whole.high(24.0);
    screen.page.fill(bar, CHROME);
    screen.page.shape(Frame::new(12.0, 5.0, 14.0, 14.0), &screen.theme.logo, Color::INK);
    screen.menu(&["[Files|Desktop]", "Go", "Window", "Help"], screen.pen(12.5, Color::INK), bar.indented(40.0));
    screen.indicators(bar.inset(58.0, 6.5), Color::INK);
    let minutes = screen.any_time();
    screen.clock(minutes, 12.5, Color::INK, bar.inset(12.0, 0.0), Align::Right);
    let width = 47.5 * screen.rng.between(6..=11) as f32 + 10.5;
    let shelf = Frame::new((WIDTH - width) / 2.0, whole.bottom() - 58.0, width, 52.0);
    screen.card(shelf, 14.0, Color::of(0xD5_D9E0));
    programs(screen, shelf.inset(10.0, 7.0));
}
