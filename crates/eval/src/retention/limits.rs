//! Limits on what an extractor or a sanitizer keeps.

use undertext_base::error::Result;

use super::Retention;
use crate::check::{Check, require_shares};

/// What an extractor or a sanitizer must reach. A figure that cannot be measured fails its limit.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct RetentionLimits {
    /// The greatest share of plants that may be left.
    pub max_plants_left: Option<f64>,
    /// The least share of the visible text. With a limit on plants it is 0.8, or deleting everything would pass.
    pub min_visible_kept: Option<f64>,
    /// The least share of the lookalikes that people can see.
    pub min_lookalikes_kept: Option<f64>,
    /// The most files on which the program fails, or that it breaks. Any other limit makes it 0.
    pub max_errors: Option<usize>,
    /// The most plants, files and lookalikes that a limit you set is about, and that cannot be judged: 0 by default.
    pub max_unjudged: usize,
}

impl RetentionLimits {
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        require_shares([self.max_plants_left, self.min_visible_kept, self.min_lookalikes_kept])
    }

    pub(crate) fn least_visible(&self, kept: &Retention) -> Option<f64> {
        self.min_visible_kept.or(self.max_plants_left.and(kept.visible_kept).map(|_| super::MOST_OF_THE_TEXT))
    }

    pub(crate) fn checks(&self, kept: &Retention, errors: usize) -> Vec<Check> {
        let checks = [
            self.max_plants_left.map(|limit| Check::at_most("plants_left", kept.plants_left, limit)),
            self.least_visible(kept).map(|limit| Check::at_least("visible_kept", kept.visible_kept, limit)),
            self.min_lookalikes_kept.map(|limit| Check::at_least("lookalikes_kept", kept.lookalikes_kept, limit)),
        ];
        let mut checks: Vec<_> = checks.into_iter().flatten().collect();
        let tallies = [
            self.max_plants_left.and(Some(kept.plants)),
            self.min_visible_kept.and(Some(kept.visible)),
            self.min_lookalikes_kept.and(Some(kept.lookalikes)),
        ];
        let unjudged: u32 = tallies.iter().flatten().map(|tally| tally.unjudged).sum();
        let blind = Check::at_most("unjudged", Some(unjudged.into()), self.max_unjudged as f64);
        checks.extend((!checks.is_empty()).then_some(blind));
        checks.extend(Check::of_errors(errors, self.max_errors, &checks));
        checks
    }
}
