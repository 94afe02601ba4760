//! A conversation, on a phone or in a messenger's window.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Frame};

use super::messages::{Look, conversation};
use super::{ENDLESS, HAIRLINE, Screen};
use crate::canvas::Canvas;
use crate::carrier::{Medium, WIDTH};

/// The background, the bubbles of others and the owner's.
const SCHEMES: [[u32; 3]; 5] = [
    [0xEFEAE2, 0xFFFFFF, 0xCFF0C0],
    [0xFFFFFF, 0xECECEF, 0xC9E0FD],
    [0xE6EEF5, 0xFFFFFF, 0xBFDFF5],
    [0xF5F4F8, 0xE6E4EC, 0xD9CFF7],
    [0xFFFFFF, 0xF0EEEA, 0xFBDDBE],
];
const PREVIEWS: &str = "[See you on {weekday 2}|Thanks, that works for me|Sent a photo|Can you ring me back?|On my way|\
    Running {int 5 20 5} minutes late|Is {time} any good?|Missed call|Got it, thank you|Are you still in {town}?|Voice message]";

pub(crate) fn draw(document: &Document, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    let mut screen = Screen::new(document, rng);
    let ([ground, other, own], is_phone) = (screen.rng.pick(&SCHEMES).map(Color::of), screen.rng.below(3) == 0);
    let size = if is_phone { screen.rng.between(20..=22) } else { screen.rng.between(15..=16) } as f32;
    let look = Look { size, radius: size * screen.rng.real(0.5, 1.0), ground, bubbles: [other, own] };
    let (left, top) = if is_phone { (0.0, 64.0) } else { (screen.rng.between(225..=270) as f32, 32.0) };
    let pane = Frame::new(left, top, WIDTH - left, ENDLESS);
    let head = pane.high(if is_phone { 5.0 } else { 4.0 } * size);
    header(&mut screen, head, size, is_phone);
    let (foot, minutes) = conversation(&mut screen, pane.below(head.bottom()).inset(size, 0.6 * size), look);
    // The conversation does not reach down to the box that it is typed in.
    let input = Frame { y: (foot + screen.rng.real(150.0, 200.0)).round(), height: 4.2 * size, ..pane };
    composer(&mut screen, input, size);
    let height = input.bottom() + if is_phone { 40.0 } else { 0.0 };
    let bar = Frame::new(0.0, 0.0, WIDTH, top);
    if is_phone {
        screen.page.fill(bar, Color::WHITE);
        screen.clock(minutes + 2, 27.0, Color::INK, bar.inset(60.0, 0.0), Align::Left);
        screen.card(bar.inset(385.0, 12.0), 20.0, Color::of(0x11_1111));
        screen.indicators(bar.inset(50.0, 21.0), Color::INK);
        screen.page.fill(Frame { y: input.bottom(), ..bar }, Color::WHITE);
        screen.card(Frame::new(350.0, height - 24.0, 300.0, 10.0), 5.0, Color::INK);
    } else {
        screen.page.fill(bar, Color::of(0xDF_E1E5));
        screen.say("[Messages|Chats|{company} Chat]", screen.pen(13.0, Color::INK), bar, Align::Center);
        let are_discs = screen.rng.coin();
        screen.window_buttons(bar, are_discs, Color::INK);
        contacts(&mut screen, Frame::new(0.0, top, left, height - top), minutes);
    }
    Ok(screen.finish(medium, height, ground))
}

fn header(screen: &mut Screen, frame: Frame, size: f32, has_back: bool) {
    let (document, accent) = (screen.document, screen.theme.accent);
    screen.page.fill(frame, Color::WHITE);
    screen.page.rule(frame, frame.bottom(), 1.0, HAIRLINE);
    let (mut rest, y) = (frame.inset(size, 0.0), frame.center().1);
    if has_back {
        screen.chevron(Frame::new(rest.x + 0.3 * size, y - 0.8 * size, 0.8 * size, 1.6 * size), accent);
        rest = rest.indented(2.2 * size);
    }
    let radius = 0.34 * frame.height;
    screen.avatar(&document.organisation, (rest.x + radius, y), radius);
    for dot in [-0.45, 0.0, 0.45] {
        screen.page.circle((rest.right() - 0.5 * size, y + dot * size), 0.13 * size, Color::MUTED);
    }
    let line =
        rest.wide(rest.width - 2.0 * size).indented(2.0 * radius + 0.7 * size).below(y - 1.4 * size).high(1.5 * size);
    screen.caption(&document.title, screen.bold(1.1 * size, Color::INK), line, Align::Left);
    screen.caption(&document.organisation, screen.pen(0.9 * size, Color::MUTED), Frame { y, ..line }, Align::Left);
}

fn composer(screen: &mut Screen, frame: Frame, size: f32) {
    screen.page.fill(frame, Color::WHITE);
    screen.page.rule(frame, frame.y, 1.0, HAIRLINE);
    let field = frame.inset(4.0 * size, 0.8 * size);
    screen.outlined(field, field.height, Color::of(0xF6_F7F8), HAIRLINE);
    let hint = screen.pen(size, Color::of(0x80_868B));
    screen.say("[Type a message|Message|Write a reply|Say something]", hint, field.indented(1.2 * size), Align::Left);
    screen.caption("+", hint.scaled(2.0), frame.wide(4.0 * size), Align::Center);
    let send = field.indented(field.width + 0.7 * size).wide(field.height);
    screen.page.circle(send.center(), send.width / 2.0, screen.theme.accent);
    screen.page.shape(send, &[(0.3, 0.28), (0.8, 0.5), (0.3, 0.72), (0.38, 0.5)], Color::WHITE);
}

fn contacts(screen: &mut Screen, frame: Frame, mut minutes: i64) {
    screen.page.fill(frame, Color::of(0xF8_F9FA));
    screen.page.fill(frame.indented(frame.width - 1.0), HAIRLINE);
    screen.search(frame.inset(12.0, 14.0).high(32.0), "[Search|Search chats|Find a contact]");
    for index in 0..screen.rng.between(6..=10) {
        let row = Frame::new(0.0, frame.y + 60.0 + 62.0 * index as f32, frame.width - 1.0, 62.0);
        let name = screen.filler.fill(if index == 0 { "{sender}" } else { "[{person}|{person}|{first_name}]" });
        if index == 0 {
            screen.page.fill(row, screen.theme.tint);
        }
        screen.avatar(&name, (32.0, row.center().1), 20.0);
        let line = row.inset(10.0, 10.0).indented(52.0).high(21.0);
        screen.caption(&name, screen.bold(13.5, Color::INK), line.wide(line.width - 36.0), Align::Left);
        screen.clock(minutes, 11.0, Color::MUTED, line, Align::Right);
        screen.say(PREVIEWS, screen.pen(12.5, Color::MUTED), Frame { y: line.bottom(), ..line }, Align::Left);
        minutes -= screen.rng.between(3..=40);
    }
}
