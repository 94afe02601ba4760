//! An invoice: who sends it and to whom, the charges, and how to pay.

use super::draft::{Draft, WIDTH};
use crate::Color;
use crate::setting::{Align, Flow, Frame, Page};

pub(super) fn set(draft: &mut Draft) -> Vec<Page> {
    let style = draft.style(16.0);
    let mut flow = draft.last_page(style, 74.0);
    let across = flow.frame;
    flow.style.heading = flow.style.heading.scaled(0.9);
    head(draft, &mut flow);
    parties(draft, &mut flow);
    let title = flow.style.bold.scaled(1.25);
    draft.title(&mut flow, title, Align::Left);
    draft.document.sections.iter().for_each(|section| flow.section(section));
    payment(draft, &mut flow);
    draft.footers(flow, across)
}

fn head(draft: &mut Draft, flow: &mut Flow) {
    let (accent, frame) = (draft.theme.accent, Frame { y: 52.0, ..flow.frame });
    let page = flow.page();
    let color = if draft.theme.banded { Color::WHITE } else { accent };
    match draft.theme.banded {
        true => page.fill(Frame::new(0.0, 0.0, WIDTH, 140.0), accent),
        false => page.rule(frame, 128.0, 3.0, accent),
    }
    draft.brand(page, frame.wide(0.56 * frame.width), 23.0, color);
    let word = draft.fill("[INVOICE|INVOICE|Invoice|TAX INVOICE]");
    page.label(&word, draft.display(46.0, color), (frame.right(), 93.0), Align::Right);
    flow.frame = flow.frame.below(162.0);
}

fn parties(draft: &mut Draft, flow: &mut Flow) {
    let (style, columns) = (flow.style.clone(), flow.frame.columns(3, 30.0));
    let page = flow.page();
    let mut foot = draft.facts(
        page,
        &[["[Account|Customer no.]", "{ref}"], ["[Order|Your order]", "{int 10000 99999}"], ["Date", "{date}"]],
        &style,
        columns[2],
    );
    let addresses = [
        ("[FROM|SUPPLIER|ISSUED BY]", ["{sender}", "accounts@{domain}", "{phone}"]),
        (
            "[BILL TO|INVOICE TO|CUSTOMER]",
            ["[Accounts payable|Finance office|The account holder]", "{street}", "{town}"],
        ),
    ];
    for ((label, lines), column) in addresses.into_iter().zip(columns) {
        let top = draft.lines(page, &[label], style.bold.scaled(0.8).colored(style.accent), column, Align::Left);
        foot = foot.max(draft.lines(page, &lines, style.body, column.below(top + 2.0), Align::Left));
    }
    flow.frame = flow.frame.below(foot + 1.6 * style.body.size);
}

fn payment(draft: &mut Draft, flow: &mut Flow) {
    let (style, size) = (flow.style.clone(), flow.style.body.size);
    flow.gap(0.8);
    let frame = flow.take(5.9 * size);
    let (panel, page) = (frame.indented(0.56 * frame.width), flow.page());
    page.rounded(panel, *draft.rng.pick(&[1.0, 10.0]), style.tint);
    let facts = [
        ["[Pay by|Method]", "[Bank transfer|Card or transfer]"],
        ["Account", "****{int 1000 9999}"],
        ["[Quote|Payment code]", "{ref}"],
    ];
    draft.facts(page, &facts, &style, panel.inset(size, 0.8 * size));
    if draft.rng.coin() {
        return draft.stamp(page, (frame.x + 20.0, frame.y - 4.0));
    }
    let thanks = draft.fill("[Thank you for your business|Thank you for your custom|With thanks|We value your custom]");
    page.label(&thanks, style.heading, (frame.x, frame.bottom() - 0.5 * size), Align::Left);
}
