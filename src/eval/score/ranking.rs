//! What follows from the order of the scores alone: the ROC curve and figures read off it.

use super::sample::Sample;

/// Each sample's value, its index and whether it is a positive, from the highest value down.
pub(super) struct Ranking(Vec<(f64, usize, bool)>);

impl Ranking {
    pub fn new<'a>(samples: &[&Sample<'a>], value: fn(&Sample<'a>) -> f64) -> Self {
        let mut order: Vec<_> =
            samples.iter().enumerate().map(|(index, sample)| (value(sample), index, sample.is_positive)).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        Self(order)
    }

    /// The false-alarm rate and the recall at each threshold. It is empty unless both classes have weight.
    pub fn curve(&self, weight: impl Fn(usize) -> f64) -> Vec<(f64, f64)> {
        let (mut corners, mut negatives, mut positives) = (vec![(0.0, 0.0)], 0.0, 0.0);
        for tied in self.0.chunk_by(|a, b| a.0 == b.0) {
            for &(_, index, is_positive) in tied {
                *(if is_positive { &mut positives } else { &mut negatives }) += weight(index);
            }
            corners.push((negatives, positives));
        }
        if negatives == 0.0 || positives == 0.0 {
            return Vec::new();
        }
        corners.into_iter().map(|(x, y)| (x / negatives, y / positives)).collect()
    }
}

pub(super) fn area_under(curve: &[(f64, f64)]) -> Option<f64> {
    let slices = curve.windows(2).map(|ends| (ends[1].0 - ends[0].0) * (ends[0].1 + ends[1].1) / 2.0);
    // Rounding in the sum must not turn a perfect 1 into 0.99999.
    slices.reduce(|sum, slice| sum + slice).map(|area| (area * 1e12).round() / 1e12)
}

/// The best recall of a real threshold. Nothing is interpolated, since no detector can run between two.
pub(super) fn recall_at(curve: &[(f64, f64)], false_alarm_rate: f64) -> Option<f64> {
    curve.iter().take_while(|corner| corner.0 <= false_alarm_rate).last().map(|corner| corner.1)
}
