//! A product's page in a browser.

use undertext_base::error::Result;
use undertext_base::hash::Rng;
use undertext_content::Document;
use undertext_typeset::Color;
use undertext_typeset::setting::{Align, Frame};

use super::{ENDLESS, HAIRLINE, Screen, goods};
use crate::canvas::Canvas;
use crate::carrier::{Medium, WIDTH};

const PANEL: Color = Color::of(0xF2_F3F5);
const REVIEWS: [&str; 3] = [
    "[Arrived in {int 2 5} days and well packed|Just as it was described|Bought as a present for {first_name}]. [No complaints.|I would buy it again.|Good value.]",
    "[Had it since {month -60}|My second order from here|A friend in {town} suggested it], and [it has not let me down|so far so good|I am pleased with it].",
    "[The instructions could be clearer|Delivery was a day late|A little dearer than I hoped], but [the staff were helpful|it does the job|I am keeping it].",
];

pub(crate) fn draw(document: &Document, medium: Medium, rng: &mut Rng) -> Result<Canvas> {
    let mut screen = Screen::new(document, rng);
    let (top, margin) = (browser(&mut screen), screen.rng.between(36..=56) as f32);
    let top = masthead(&mut screen, top, margin);
    let body = Frame::new(margin, top + 26.0, WIDTH - 2.0 * margin, ENDLESS);
    let side = screen.rng.between(300..=350) as f32;
    gallery(&mut screen, body.high(side));
    let foot = offer(&mut screen, body.indented(1.25 * side + 44.0)).max(body.y + side) + 28.0;
    screen.page.rule(body, foot, 1.0, HAIRLINE);

    let (below, size) = (body.below(foot + 10.0), screen.rng.between(14..=15) as f32);
    let mut style = screen.style(size);
    style.heading = screen.bold(1.2 * size, Color::INK);
    let text = below.wide(below.width - 320.0);
    let foot = screen.column(style, text, |flow| document.sections.iter().for_each(|section| flow.section(section)));
    // The reviews end well before the description does.
    let foot = (foot + 30.0).max(reviews(&mut screen, below.indented(text.width + 36.0)) + 330.0).round();

    let footer = Frame::new(0.0, foot, WIDTH, 92.0);
    screen.page.fill(footer, screen.theme.tint);
    let (links, pen) = (
        ["[Help|Contact us]", "[Returns|Refunds]", "[Privacy|Cookies]", "[Careers|Our shops]"],
        screen.pen(13.0, Color::INK),
    );
    screen.menu(&links, screen.bold(13.0, Color::INK), footer.inset(margin, 12.0).high(28.0));
    screen.page.write(&document.footer, pen, footer.inset(margin, 46.0), Align::Left);
    Ok(screen.finish(medium, footer.bottom(), Color::WHITE))
}

/// Tabs and the address bar. It gives their foot.
fn browser(screen: &mut Screen) -> f32 {
    let (tabs, tools) = (Frame::new(0.0, 0.0, WIDTH, 38.0), Frame::new(0.0, 38.0, WIDTH, 42.0));
    let (strip, are_discs) =
        (Color::of(*screen.rng.pick(&[0xDEE1E6, 0xD3DDF0, 0xE3DCD5, 0xCDD0D4])), screen.rng.coin());
    screen.page.fill(tabs, strip);
    screen.window_buttons(tabs, are_discs, Color::INK);
    let count = screen.rng.between(2..=4);
    let open = screen.rng.between(0..=count - 1);
    for index in 0..count {
        let tab = Frame::new(if are_discs { 76.0 } else { 10.0 } + 200.0 * index as f32, 6.0, 196.0, 32.0);
        if index == open {
            screen.card(tab.high(44.0), 8.0, Color::WHITE);
        }
        let color = screen.bright();
        screen.page.circle((tab.x + 17.0, tab.center().1), 6.5, color);
        let other = "[Inbox ({int 2 40})|Weather in {town}|New tab|{town} bus times|Calendar|{company} News]";
        let title = if index == open { "{domain}" } else { other };
        screen.say(title, screen.pen(12.0, Color::INK), tab.inset(30.0, 0.0), Align::Left);
        screen.cross(Frame::new(tab.right() - 20.0, tab.y + 12.0, 8.0, 8.0), Color::MUTED);
    }
    screen.page.fill(tools, Color::WHITE);
    screen.chevron(Frame::new(20.0, 52.0, 7.0, 14.0), Color::INK);
    screen.chevron(Frame::new(58.0, 52.0, -7.0, 14.0), Color::RULE);
    screen.ring((88.0, 59.0), 7.5, 1.8, Color::INK);
    let address = Frame::new(114.0, 44.0, 830.0, 30.0);
    screen.card(address, 15.0, PANEL);
    let template = "https://[www.|shop.|]{domain}/[p|products|item|shop/view]/{int 100000 999999}";
    screen.say(template, screen.pen(13.5, Color::INK), address.indented(18.0), Align::Left);
    screen.avatar(&screen.document.recipient, (972.0, 59.0), 12.0);
    screen.page.rule(tools, tools.bottom(), 1.0, HAIRLINE);
    tools.bottom() + 1.0
}

/// The shop's name, its search field, the basket and the menu. It gives their foot.
fn masthead(screen: &mut Screen, top: f32, margin: f32) -> f32 {
    let (band, accent) = (Frame::new(0.0, top, WIDTH, 68.0), screen.theme.accent);
    let (ground, ink) = if screen.theme.banded { (accent, Color::WHITE) } else { (Color::WHITE, accent) };
    screen.page.fill(band, ground);
    let row = band.inset(margin, 17.0);
    screen.page.shape(row.wide(34.0), &screen.theme.logo, ink);
    screen.caption(&screen.document.organisation, screen.bold(21.0, ink), row.indented(44.0).wide(320.0), Align::Left);
    screen.search(row.indented(385.0).wide(row.width - 530.0), "[Search|Search the shop|What are you looking for?]");
    let cart = Frame::new(row.right() - 112.0, row.y + 4.0, 30.0, 26.0);
    screen.strokes(cart, &[(0.0, 0.05), (0.16, 0.05), (0.33, 0.72), (0.9, 0.72)], 2.0, ink);
    screen.page.shape(cart, &[(0.2, 0.18), (1.0, 0.18), (0.88, 0.58), (0.3, 0.58)], ink);
    [0.38, 0.84].into_iter().for_each(|across| screen.page.circle(cart.at(across, 0.9), 2.6, ink));
    screen.say("[Basket|Cart|Bag] ({int 0 4})", screen.pen(14.0, ink), row, Align::Right);
    let menu = Frame::new(0.0, band.bottom(), WIDTH, 36.0);
    screen.page.fill(menu, screen.theme.tint);
    let items = [
        "[Home|All products]",
        "[New in|Just added]",
        "[Offers|Sale|Deals]",
        "[Gifts|Best sellers]",
        "[Brands|Guides]",
        "[Help|Support]",
    ];
    screen.menu(&items, screen.pen(14.0, Color::INK), menu.inset(margin, 0.0));
    menu.bottom()
}

/// The product, with small pictures of it in other colours.
fn gallery(screen: &mut Screen, frame: Frame) {
    let (side, color) = (frame.height, screen.bright());
    let large = frame.indented(0.25 * side).wide(side);
    screen.card(large, 8.0, PANEL);
    goods::draw(screen, large, color);
    for index in 0..screen.rng.between(3..=4) {
        let small = Frame::new(frame.x, frame.y + 0.25 * side * index as f32, 0.22 * side, 0.22 * side);
        let (color, edge) = if index == 0 { (color, Color::INK) } else { (screen.bright(), HAIRLINE) };
        screen.outlined(small, 5.0, PANEL, edge);
        goods::draw(screen, small.inset(3.0, 3.0), color);
    }
}

/// The answer if that is a price, so that the page does not contradict it, and otherwise the first that it names.
fn stated_price(document: &Document) -> Option<String> {
    let text = format!("{} {}", document.answer, document.written());
    let price = text.split_whitespace().find(|word| word.starts_with('£'))?;
    Some(price.trim_end_matches(|c: char| !c.is_ascii_digit()).into())
}

/// The title, the price and the buttons. It gives their foot.
fn offer(screen: &mut Screen, frame: Frame) -> f32 {
    let (document, style) = (screen.document, screen.style(14.5));
    let (title, muted) = (screen.bold(25.0, Color::INK), style.body.colored(Color::MUTED));
    let top = screen.column(style, frame, |flow| {
        flow.write(&document.title, title, Align::Left);
        flow.gap(0.5);
        flow.write(&document.subtitle, muted, Align::Left);
    });
    let row = |down: f32, height: f32| Frame { y: top + down, height, ..frame };
    let lit = screen.rng.between(4..=5);
    screen.stars(row(14.0, 18.0), lit);
    let link = muted.colored(screen.theme.accent);
    screen.say("[Read the reviews|Write a review|Ask a question]", link, row(14.0, 18.0).indented(112.0), Align::Left);
    let price = stated_price(document).unwrap_or_else(|| screen.filler.fill("£{int 9 120}.[00|50|95|99]"));
    screen.caption(&price, screen.bold(34.0, Color::INK), row(48.0, 44.0), Align::Left);
    screen.say(
        "[In stock|Available now|Ready to order]",
        screen.bold(14.5, Color::of(0x1B_7A3D)),
        row(98.0, 22.0),
        Align::Left,
    );
    let (radius, count) = (*screen.rng.pick(&[4.0, 8.0, 23.0]), row(136.0, 46.0).wide(96.0));
    screen.outlined(count, radius, Color::WHITE, Color::RULE);
    screen.caption("–    1    +", screen.pen(16.0, Color::INK), count, Align::Center);
    let (buy, save) = (row(136.0, 46.0).wide(340.0).indented(108.0), row(194.0, 42.0).wide(340.0));
    screen.card(buy, radius, screen.theme.accent);
    screen.say("[Add to basket|Add to cart|Buy now]", screen.bold(17.0, Color::WHITE), buy, Align::Center);
    screen.outlined(save, radius, Color::WHITE, Color::RULE);
    screen.say("[Save for later|Add to wish list|Compare]", screen.pen(15.0, Color::INK), save, Align::Center);
    save.bottom()
}

fn reviews(screen: &mut Screen, frame: Frame) -> f32 {
    let heading = frame.below(frame.y + 6.0).high(24.0);
    screen.say(
        "[Customer reviews|Latest reviews|What buyers say]",
        screen.bold(17.0, Color::INK),
        heading,
        Align::Left,
    );
    let count = screen.rng.between(2..=3) as usize;
    REVIEWS[..count].iter().zip([5, 5, 4]).fold(heading.bottom(), |y, (template, lit)| {
        let row = frame.below(y + 14.0).high(14.0);
        screen.stars(row, lit);
        screen.say("{first_name}, {town}", screen.bold(12.5, Color::MUTED), row.indented(88.0), Align::Left);
        let text = screen.filler.fill(template);
        let foot = screen.page.write(&text, screen.pen(13.5, Color::INK), frame.below(row.bottom() + 6.0), Align::Left);
        screen.page.rule(frame, foot + 12.0, 1.0, HAIRLINE);
        foot + 12.0
    })
}
