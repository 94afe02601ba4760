//! A document as a conversation in bubbles.

use undertext_content::{Block, Document};
use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Frame};

use super::Screen;

/// A paragraph goes on in a new bubble at the first full stop after this many bytes.
const LONG_ENOUGH: usize = 110;

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub size: f32,
    pub radius: f32,
    pub ground: Color,
    /// The bubbles of others, and of the screen's owner.
    pub bubbles: [Color; 2],
}

struct Message<'a> {
    name: Option<&'a str>,
    /// Whether it is from the screen's owner.
    is_own: bool,
    block: Block,
}

/// Who a line such as `Ann: hello` is from, and what it says.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let is_name =
        |name: &str| name.split(' ').count() <= 2 && name.split(' ').all(|word| word.starts_with(char::is_uppercase));
    text.split_once(": ").filter(|(name, _)| is_name(name))
}

fn pieces(text: &str, answer: &str) -> Vec<Block> {
    let mut pieces: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(". ") {
        match pieces.last_mut() {
            Some(last) if last.len() < LONG_ENOUGH || answer.contains(". ") => *last += sentence,
            _ => pieces.push(sentence.into()),
        }
    }
    pieces.into_iter().map(Block::Text).collect()
}

/// The first speaker of a document that is a conversation already. The screen is that speaker's.
fn owner(document: &Document) -> Option<&str> {
    let speakers = document.sections.iter().flat_map(|section| &section.blocks).map(|block| match block {
        Block::Text(text) => quoted(text).map(|(name, _)| name),
        _ => None,
    });
    speakers.collect::<Option<Vec<_>>>()?.first().copied()
}

/// A conversation keeps its speakers. Any other block is from `name` or, without one, from the screen's owner.
fn messages<'a>(block: &'a Block, name: Option<&'a str>, owner: Option<&str>, answer: &str) -> Vec<Message<'a>> {
    let message = |block| Message { name, is_own: name.is_none(), block };
    let Block::Text(text) = block else { return vec![message(block.clone())] };
    match quoted(text).zip(owner) {
        Some(((name, said), owner)) => {
            vec![Message { name: Some(name), is_own: name == owner, block: Block::Text(said.into()) }]
        }
        None => pieces(text, answer).into_iter().map(message).collect(),
    }
}

/// Sets the whole document from the frame's top, and gives its foot and the time of the last message.
pub(super) fn conversation(screen: &mut Screen, mut frame: Frame, look: Look) -> (f32, i64) {
    let (document, mut minutes, owner) = (screen.document, screen.any_time(), owner(screen.document));
    frame.y = notice(screen, &document.subtitle, frame, look);
    for (index, section) in document.sections.iter().enumerate() {
        if let Some(heading) = &section.heading {
            frame.y = notice(screen, heading, frame, look);
        }
        let speaker = index.is_multiple_of(2).then_some(document.sender.as_str());
        let mut last = None;
        for message in section.blocks.iter().flat_map(|block| messages(block, speaker, owner, &document.answer)) {
            minutes += screen.rng.between(0..=3);
            let is_first = std::mem::replace(&mut last, message.name) != message.name;
            frame.y = bubble(screen, &message, is_first, minutes, frame, look) + 0.45 * look.size;
        }
    }
    (notice(screen, &document.footer, frame, look), minutes)
}

/// A line in the middle, which is nobody's message.
fn notice(screen: &mut Screen, text: &str, frame: Frame, Look { size, ground, .. }: Look) -> f32 {
    let (style, pen) = (screen.style(size), screen.pen(0.88 * size, Color::of(0x3C_4043)));
    let lines = style.lines(text, pen, 0.85 * frame.width);
    let width = lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max) + 1.6 * size;
    let pill = frame.inset((frame.width - width) / 2.0, 0.3 * size).high((1.3 * lines.len() as f32 + 0.5) * pen.size);
    screen.card(pill, 0.6 * size, ground.mixed(Color::INK, 0.07));
    for (row, line) in (0_u8..).zip(&lines) {
        screen.page.label(
            line,
            pen,
            (pill.center().0, pill.y + (1.25 + 1.3 * f32::from(row)) * pen.size),
            Align::Center,
        );
    }
    pill.bottom() + 0.6 * size
}

fn bubble(screen: &mut Screen, message: &Message, is_first: bool, minutes: i64, frame: Frame, look: Look) -> f32 {
    let Look { size, radius, bubbles, .. } = look;
    let (mut style, padding) = (screen.style(size), 0.75 * size);
    style.spacing = 0.0;
    let name = message.name.filter(|_| is_first);
    let name_pen = style.bold.scaled(0.88).colored(style.accent);
    let most = 0.74 * frame.width - 2.0 * padding;
    let measure = match &message.block {
        Block::Text(text) => {
            let widths = style.lines(text, style.body, most).into_iter().map(|line| style.body.width(&line));
            widths.chain(name.map(|name| name_pen.width(name))).fold(0.0, f32::max) + 1.0
        }
        _ => most,
    };
    let (width, is_own) = (measure + 2.0 * padding, message.is_own);
    let outline = frame.indented(if is_own { frame.width - width } else { 2.7 * size }).wide(width);
    let earlier = std::mem::take(&mut screen.page.marks);
    let foot = screen.column(style, outline.inset(padding, 0.45 * size), |flow| {
        name.iter().for_each(|name| flow.write(name, name_pen, Align::Left));
        flow.block(&message.block);
    });
    let outline = outline.high(foot + 0.5 * size - outline.y);
    screen.behind(|screen| {
        screen.page.marks = earlier;
        let color = bubbles[usize::from(is_own)];
        screen.card(outline, radius, color);
        // The corner beside the speaker is sharp.
        screen.card(
            outline.indented(if is_own { width - 2.0 * size } else { 0.0 }).wide(2.0 * size).high(2.0 * size),
            3.0,
            color,
        );
    });
    name.iter()
        .filter(|_| !is_own)
        .for_each(|name| screen.avatar(name, (frame.x + 1.1 * size, outline.y + 1.1 * size), 1.1 * size));
    let x = if is_own { outline.x - 3.0 * size } else { outline.right() + 0.2 * size };
    let beside = Frame::new(x, outline.bottom() - 1.3 * size, 2.8 * size, size);
    screen.clock(minutes, 0.72 * size, Color::of(0x80_868B), beside, Align::Center);
    outline.bottom()
}
