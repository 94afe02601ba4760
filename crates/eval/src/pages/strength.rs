//! Charts of a share against a plant's strength.

use std::collections::{BTreeMap, BTreeSet};

use undertext_generate::registry::techniques;
use undertext_kit::Technique;

use super::chart::{Chart, Line};
use super::markup::{Html, class, section};

/// One point. Those of a line follow each other, in rising order of `value`.
pub(super) struct Step<'a> {
    pub line: String,
    pub param: &'a str,
    pub value: f64,
    pub share: f64,
}

/// Values are spaced evenly, since sweeps are often geometric.
pub(super) fn charts(y_title: &str, figure: &str, steps: &[Step]) -> Html {
    let mut meanings = BTreeMap::<_, BTreeSet<_>>::new();
    for param in techniques().filter_map(Technique::strength) {
        meanings.entry(param.name).or_default().insert(param.summary);
    }
    let charts = meanings.into_iter().filter_map(|(param, meanings)| {
        let x_title = &Vec::from_iter(meanings).join(" / ");
        let steps: Vec<_> = steps.iter().filter(|step| step.param == param).collect();
        let mut values: Vec<_> = steps.iter().map(|step| step.value).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        let x = |value: f64| (values.partition_point(|&other| other < value) as f64 + 0.5) / values.len() as f64;
        let lines = steps.chunk_by(|a, b| a.line == b.line).map(|sweep| Line {
            name: sweep[0].line.clone(),
            points: sweep.iter().map(|step| (x(step.value), step.share)).collect(),
        });
        let x_ticks = values.iter().map(|&value| (x(value), value.to_string())).collect();
        let chart = Chart { x_title, y_title, x_ticks, lines: lines.collect(), marks_points: true };
        (!steps.is_empty()).then(|| section(&format!("{figure} against {param}"), chart.draw()))
    });
    class("div", "columns", charts.collect::<Html>())
}
