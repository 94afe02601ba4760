//! Two charts, with the document as notes below them.

use undertext_typeset::Color;
use undertext_typeset::figures::{Chart, Series, chart};
use undertext_typeset::setting::{Align, Frame};

use super::artwork::{Artwork, WIDTH};

pub(super) fn draw(art: &mut Artwork) -> f32 {
    let whole = Frame::new(0.0, 0.0, WIDTH, 0.0).inset(art.rng.real(40.0, 56.0), 34.0);
    let top = art.titles(whole, Align::Left) + 20.0;
    let row = whole.below(top).high(art.rng.real(370.0, 420.0));
    let main = row.wide(row.width * art.rng.real(0.54, 0.6));

    let name = art.filler.fill("[Enquiries|Page views|Requests|Calls|Visits] [by month|each month|in recent months]");
    let (series, kind) =
        (Series::monthly(art.document, name, &mut art.rng), *art.rng.pick(&[Chart::Columns, Chart::Line]));
    axes(art, main, kind, &series);
    let series = Series::of(art.document).unwrap_or_else(|| {
        let towns = Vec::from_iter((0..art.rng.between(4..=6)).map(|_| art.filler.fill("{town}")));
        Series::invented(art.filler.fill("[By area|By town|Where they came from]"), towns, &mut art.rng)
    });
    let has_short_labels = series.points.iter().all(|(label, _)| label.len() <= 18);
    let beside = row.indented(main.width + 36.0);
    if has_short_labels && art.rng.coin() {
        axes(art, beside, Chart::Pie, &series);
    } else {
        axes(art, beside.high((36.0 + 62.0 * series.points.len() as f32).min(row.height)), Chart::Bars, &series);
    }

    art.group("rule", []);
    art.draw(|page, _| page.rule(row, row.bottom() + 14.0, 1.0, Color::RULE));
    let (columns, mut foot) = (row.below(row.bottom() + 22.0).columns(2, 32.0), 0.0_f32);
    for (sections, column) in art.share_out(2, columns[0].width, 0.0).into_iter().zip(columns) {
        let (page, bottom) = art.set(column, |flow| sections.iter().for_each(|section| flow.section(section)));
        art.group("notes", []);
        art.add(page);
        foot = foot.max(bottom);
    }
    art.footer(whole.below(foot + 84.0), Align::Left)
}

fn axes(art: &mut Artwork, frame: Frame, kind: Chart, series: &Series) {
    let mut style = art.style.clone();
    style.body.size = 16.0;
    art.group("axes", []);
    art.draw(|page, _| {
        let top = page.write(&series.name, style.bold.sized(15.0), frame, Align::Left);
        chart(page, frame.below(top + 10.0), kind, series, &style);
    });
}
