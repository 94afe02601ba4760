//! The change of each figure between two runs on the same files, with its interval.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::ScoreOptions;
use crate::score::{Cells, Measures, RATES, RealScore, Sample, Z, distinct};

/// One figure in two runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// In the old run.
    pub old: f64,
    /// In the new run.
    pub new: f64,
    /// The new less the old.
    pub value: f64,
    /// The low end of that difference's 95% interval.
    pub low: f64,
    /// Its high end.
    pub high: f64,
    /// For a rate, how many files it is taken over in each run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) files: Option<[u32; 2]>,
}

impl Change {
    fn new(old: f64, new: f64, interval: Option<[f64; 2]>) -> Self {
        // Without this, 0.7 less 0.8 would be a drop of more than 0.1.
        let rounded = |value: f64| (value * 1e12).round() / 1e12 + 0.0;
        let value = rounded(new - old);
        let [low, high] = interval.unwrap_or([value; 2]).map(rounded);
        Self { old, new, value, low: low.min(value), high: high.max(value), files: None }
    }

    /// Widens the interval to Agresti and Min's for paired shares. Resampling alone gives a few files too little width.
    fn widen(&mut self, flags: impl Iterator<Item = [bool; 2]>) {
        let (mut files, mut down, mut up) = (0.0, 0.0, 0.0);
        for [old, new] in flags {
            (files, down, up) = (files + 1.0, down + f64::from(old && !new), up + f64::from(new && !old));
        }
        // Two runs that agree on every file have not changed.
        if down + up > 0.0 {
            let (count, net): (f64, f64) = (files + 2.0, up - down);
            let margin = Z * (down + up + 1.0 - net * net / count).sqrt();
            self.low = self.low.min((net - margin) / count).max(-1.0);
            self.high = self.high.max((net + margin) / count).min(1.0);
        }
    }

    /// Whether the whole interval lies on one side of no change.
    pub(crate) fn is_sure(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// By the figure's name.
pub(super) type Changes = BTreeMap<&'static str, Change>;

/// Both runs list the same files in the same order, so one resample serves both, and what they share cancels.
pub(super) fn between(runs: [&[&Sample]; 2], options: &ScoreOptions) -> Changes {
    let samples = runs.map(distinct);
    let cells = Cells::new(&samples[0]);
    let measures = [0, 1].map(|run| Measures::new(&samples[run], runs[run], &cells, options));
    let both = |weights: &[f64]| {
        let [old, new] = measures.each_ref().map(|measures| measures.under(weights));
        Vec::from_iter(old.into_iter().filter_map(|(name, old)| Some((name, old, *new.get(name)?))))
    };
    let intervals =
        cells.intervals(|weights| both(weights).into_iter().map(|(name, old, new)| (name, new - old)).collect());
    // One family of each kind cannot be resampled, so a figure that moved could be anywhere.
    let unknown = |name, old, new| (old != new && RATES.iter().all(|&(rate, _)| rate != name)).then_some([-1.0, 1.0]);
    let changes = both(&cells.once()).into_iter().map(|(name, old, new)| {
        (name, Change::new(old, new, intervals.get(name).copied().or_else(|| unknown(name, old, new))))
    });
    let mut changes: Changes = changes.collect();
    for (name, counts) in RATES {
        let Some(change) = changes.get_mut(name) else { continue };
        change.files = Some(samples.each_ref().map(|run| run.iter().filter(|sample| counts(sample)).count() as u32));
        let pairs = samples[0].iter().zip(&samples[1]);
        // Two extractors may deliver different plants, and those are no pairs.
        if pairs.clone().all(|(old, new)| counts(old) == counts(new)) {
            change.widen(pairs.filter(|(old, _)| counts(old)).map(|(old, new)| [old.is_flagged, new.is_flagged]));
        }
    }
    changes
}

/// A user's own files have no known families, so each counts alone.
pub(super) fn add_real(changes: &mut Changes, pairs: &[[&RealScore; 2]]) {
    for (name, is_positive) in [("fpr_real", false), ("recall_real", true)] {
        let labelled = pairs.iter().filter(|[old, _]| old.positive == is_positive);
        let flags: Vec<_> = labelled.map(|pair| pair.map(|file| file.flagged == Some(true))).collect();
        if !flags.is_empty() {
            let [old, new] =
                [0, 1].map(|run| flags.iter().filter(|pair| pair[run]).count() as f64 / flags.len() as f64);
            let mut change = Change { files: Some([flags.len() as u32; 2]), ..Change::new(old, new, None) };
            change.widen(flags.into_iter());
            changes.insert(name, change);
        }
    }
}
