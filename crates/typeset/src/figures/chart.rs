//! Bar, line and pie charts.

use super::Series;
use crate::Color;
use crate::setting::{Align, Frame, Page, PartKind, Pen, Style, arc};

const SLICES: [u32; 6] = [0xE0A030, 0x5B9BD5, 0x70AD47, 0xC55A4B, 0x8E7CC3, 0x9A9A9A];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Chart {
    /// Upright bars, for short labels.
    Columns,
    /// Lying bars, for long labels.
    Bars,
    Line,
    Pie,
}

pub fn chart(page: &mut Page, frame: Frame, kind: Chart, series: &Series, style: &Style) {
    let name = match kind {
        Chart::Columns | Chart::Bars => "Bar chart",
        Chart::Line => "Line chart",
        Chart::Pie => "Pie chart",
    };
    let pen = style.body.scaled(0.76).colored(Color::MUTED);
    page.part(PartKind::Chart(format!("{name}: {}", series.name)), frame, |page| match kind {
        Chart::Columns | Chart::Line => on_axes(page, frame, kind, series, pen, style.accent),
        Chart::Bars => bars(page, frame, series, pen, style.accent),
        Chart::Pie => pie(page, frame, series, pen, style.accent),
    });
}

/// A round step of which at most five reach `highest`.
fn step(highest: f32) -> f32 {
    let powers = std::iter::successors(Some(1.0_f32), |power| Some(power * 10.0)).take(12);
    powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]).find(|step| 5.0 * step >= highest).unwrap_or(highest)
}

fn on_axes(page: &mut Page, frame: Frame, kind: Chart, series: &Series, pen: Pen, color: Color) {
    let step = step(series.highest());
    let steps = (series.highest() / step).ceil().max(1.0);
    let plot = frame.indented(pen.width(&(steps * step).to_string()) + 0.6 * pen.size);
    let plot = plot.high(plot.height - 1.7 * pen.size).below(plot.y + 0.7 * pen.size);
    let level = |value: f32| plot.bottom() - plot.height * value / (steps * step);
    for value in (0..=steps as u32).map(|count| count as f32 * step) {
        page.rule(plot, level(value), 1.0, if value == 0.0 { Color::MUTED } else { Color::of(0xDD_DDDD) });
        page.label(&value.to_string(), pen, (plot.x - 0.5 * pen.size, level(value) + 0.35 * pen.size), Align::Right);
    }
    let mut tops = Vec::new();
    for (slot, (label, value)) in plot.columns(series.points.len(), 0.0).into_iter().zip(&series.points) {
        let x = slot.center().0;
        page.label(label, pen.within(label, 0.95 * slot.width), (x, plot.bottom() + 1.3 * pen.size), Align::Center);
        tops.push((x, level(*value)));
        if kind == Chart::Columns {
            page.fill(slot.inset(0.2 * slot.width, 0.0).below(level(*value)), color);
        }
    }
    if kind == Chart::Line {
        tops.windows(2).for_each(|ends| page.line(ends, 0.18 * pen.size, color));
        tops.into_iter().for_each(|top| page.circle(top, 0.3 * pen.size, color));
    }
}

fn bars(page: &mut Page, frame: Frame, series: &Series, pen: Pen, color: Color) {
    let widest = series.points.iter().map(|(label, _)| pen.width(label)).fold(0.0, f32::max).min(0.45 * frame.width);
    let plot = frame.indented(widest + 0.6 * pen.size);
    let pitch = frame.height / series.points.len() as f32;
    let longest = plot.width - pen.width(&series.highest().to_string()) - pen.size;
    for (index, (label, value)) in series.points.iter().enumerate() {
        let row = Frame { y: plot.y + index as f32 * pitch, height: pitch, ..plot };
        let (bar, baseline) = (row.wide(longest * value / series.highest()), row.center().1 + 0.35 * pen.size);
        page.label(label, pen.within(label, widest), (frame.x + widest, baseline), Align::Right);
        page.fill(bar.inset(0.0, 0.2 * pitch), color.mixed(Color::WHITE, 0.25 * (index % 2) as f32));
        page.label(&value.to_string(), pen, (bar.right() + 0.4 * pen.size, baseline), Align::Left);
    }
    page.fill(plot.wide(1.0), Color::MUTED);
}

fn pie(page: &mut Page, frame: Frame, series: &Series, pen: Pen, accent: Color) {
    let radius = (0.48 * frame.height).min(0.22 * frame.width);
    let center = (frame.x + 0.25 * frame.width, frame.center().1);
    let (total, mut from) = (series.points.iter().map(|point| point.1).sum::<f32>(), 0.0);
    let pitch = (1.7 * pen.size).min(frame.height / series.points.len() as f32);
    let mut key = frame.indented(0.53 * frame.width).below(center.1 - pitch * series.points.len() as f32 / 2.0);
    let colors = [accent].into_iter().chain(SLICES.map(Color::of)).cycle();
    for ((label, value), color) in series.points.iter().zip(colors) {
        page.polygon(arc(center, radius, from, from + value / total).chain([center]), color);
        from += value / total;
        page.fill(Frame::new(key.x, key.y + 0.25 * pen.size, 0.8 * pen.size, 0.8 * pen.size), color);
        let text = key.indented(1.3 * pen.size);
        page.label(label, pen.within(label, text.width), (text.x, text.y + pen.size), Align::Left);
        key.y += pitch;
    }
}
