//! A till roll, which is cut to the length of what is printed on it.

use undertext_content::Block;

use super::draft::Draft;
use crate::Color;
use crate::figures::barcode;
use crate::setting::{Align, Flow, Frame, Page};

/// 80 mm, where A4 is 1,000 units wide.
const ROLL: f32 = 380.0;
const LONGEST: f32 = 10_000.0;
/// The paper that a till feeds on before it cuts.
const TAIL: f32 = 150.0;

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let (document, mut style) = (draft.document, draft.style(13.5));
    (style.heading, style.leading, style.bullet) = (style.bold, 1.22, "*");
    let (body, bold, small) = (style.body, style.bold, style.small().colored(Color::INK));
    let mut flow =
        Flow::new(style, Page::new(ROLL, LONGEST), vec![Frame::new(24.0, 56.0, ROLL - 48.0, LONGEST - 56.0 - TAIL)]);
    let logo = flow.take(46.0).inset((ROLL - 48.0 - 46.0) / 2.0, 0.0);
    flow.page().shape(logo, &draft.theme.logo, Color::INK);
    flow.gap(0.6);
    flow.write(&draft.capitals(&document.organisation), bold.scaled(1.45), Align::Center);
    flow.write(&document.footer, small, Align::Center);
    dashes(&mut flow);
    flow.write(&draft.fill("[* RECEIPT *|*** CUSTOMER COPY ***|SALES RECEIPT]"), bold.scaled(1.2), Align::Center);
    flow.write(&document.title, bold, Align::Center);
    flow.write(&document.subtitle, body, Align::Center);
    flow.gap(0.5);
    pair(&mut flow, &draft.fill("[Till|Desk] {int 1 9}, [served by|operator] {first_name}"), &draft.fill("{time}"));
    for section in &document.sections {
        dashes(&mut flow);
        section.heading.iter().for_each(|heading| _ = flow.heading_as(&draft.capitals(heading), Align::Center, 0.0));
        for block in &section.blocks {
            match block {
                Block::Table(rows) => items(&mut flow, rows),
                other => flow.block(other),
            }
        }
    }
    dashes(&mut flow);
    flow.write(&draft.fill("[THANK YOU|PLEASE KEEP YOUR RECEIPT|THANK YOU, CALL AGAIN]"), bold, Align::Center);
    flow.gap(0.8);
    let code = flow.take(50.0).inset(36.0, 0.0);
    barcode(flow.page(), code, &mut draft.rng);
    flow.write(&draft.fill("{int 1000 9999} {int 100000 999999} {int 1000 9999}"), body, Align::Center);
    flow.page().height = (flow.frame.y + TAIL).round();
    flow.pages
}

fn dashes(flow: &mut Flow) {
    let line = flow.take(1.2 * flow.style.body.size);
    for dash in line.columns(34, 4.0) {
        flow.page().rule(dash, line.center().1, 1.2, Color::INK);
    }
}

/// A name on the left and its amount on the right, or below if both do not fit.
fn pair(flow: &mut Flow, name: &str, amount: &str) {
    let (body, bold) = (flow.style.body, flow.style.bold);
    flow.need(3.0 * body.size);
    let line = flow.frame;
    flow.write(name, body, Align::Left);
    if body.width(name) + bold.width(amount) + body.size < line.width {
        flow.frame = line;
    }
    flow.write(amount, bold, Align::Right);
}

/// A roll is too narrow for columns, so the middle cells go under each row.
fn items(flow: &mut Flow, rows: &[Vec<String>]) {
    let small = flow.style.small().colored(Color::INK);
    for (index, row) in rows.iter().enumerate() {
        match &row[..] {
            [name, details @ .., amount] => {
                pair(flow, name, amount);
                flow.indented(&details.join(", "), small, Align::Left, 14.0);
            }
            cells => pair(flow, &cells.concat(), ""),
        }
        if index == 0 || index + 1 == rows.len() {
            dashes(flow);
        }
        flow.gap(0.2);
    }
}
