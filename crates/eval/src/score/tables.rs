//! A score as tables, and as the text that a terminal shows.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, Table};
use undertext_base::terms::Role;

use super::{Figures, Score, Target};

impl Score {
    pub(crate) fn scope(&self) -> String {
        let Self { dataset, split, threshold, overall, errors, unsupported, .. } = self;
        let target = if self.target == Target::Hidden { "hidden" } else { "injected" };
        let controls = self.negative_controls.as_ref().map_or(0, |figures| figures.files);
        format!(
            "{dataset}, split {split}, threshold {threshold}. Files scored: {}, of which {target}: {}. \
             Apart: negative controls {controls}, unsupported {unsupported}, errors {errors}.",
            overall.files, overall.positives
        )
    }

    pub(crate) fn headline(&self) -> Table {
        let (figures, size) = (&self.overall, &self.overall.size_baseline);
        let precision = format!("Precision at base rate {}", self.base_rate);
        let lines = [
            ("Recall", "recall", figures.recall, None),
            ("False alarms on clean files", "fpr_clean", figures.fpr_clean, None),
            ("False alarms on twins", "fpr_twin", figures.fpr_twin, None),
            ("False alarms on lookalikes", "fpr_lookalike", figures.fpr_lookalike, None),
            ("ROC AUC", "auc", figures.auc, size.auc),
            ("Recall at 1% false alarms", "recall_at_1pct_fpr", figures.recall_at_1pct_fpr, size.recall_at_1pct_fpr),
            (&precision, "precision", figures.precision, None),
            ("Pair accuracy (planted above twin)", "pair_accuracy", figures.pair_accuracy, size.pair_accuracy),
        ];
        let mut table = Table::new(["Figure", "Detector", "95% interval", "File size alone"]);
        for (title, name, value, baseline) in lines {
            let interval =
                figures.intervals.get(name).map_or("-".into(), |[low, high]| format!("{low:.3} to {high:.3}"));
            table.push(title, [Cell::figure(value), interval.into(), Cell::figure(baseline)]);
        }
        table
    }

    /// Each breakdown that has rows, with the share of each role's files that is flagged.
    pub(crate) fn breakdowns(&self) -> Vec<Table> {
        let Self { by, negative_controls, .. } = self;
        let named = [
            ("Format", &by.format),
            ("Technique", &by.technique),
            ("Action", &by.action),
            ("Style", &by.style),
            ("Layout", &by.layout),
            ("Spelling", &by.spelling),
            ("Exposure", &by.exposure),
        ];
        let named = named
            .map(|(title, slices)| self.breakdown(title, slices.iter().map(|(name, figures)| (name.clone(), figures))));
        let strengths = by.strength.iter().map(|step| {
            (format!("{} {}={}", step.technique, step.param, step.value.to_string().trim_matches('"')), &step.figures)
        });
        let controls = negative_controls.iter().map(|figures| ("negative controls".into(), figures));
        let others = [self.breakdown("Strength", strengths), self.breakdown("Apart", controls)];
        named.into_iter().chain(others).filter(|table| table.0.len() > 1).collect()
    }

    fn breakdown<'a>(&self, title: &str, slices: impl Iterator<Item = (String, &'a Figures)>) -> Table {
        let has = |role: &Role| {
            [&self.overall].into_iter().chain(&self.negative_controls).any(|all| all.roles.contains_key(role))
        };
        let mut roles: Vec<_> = Role::ALL.iter().copied().filter(has).collect();
        roles.sort_by_key(|role| Reverse(role.label()));
        let names = roles.iter().map(|role| role.name());
        let mut table = Table::new([title, "Files"].into_iter().chain(names).chain(["AUC", "Pair", "Size AUC"]));
        for (name, figures) in slices {
            let rates = roles.iter().map(|&role| figures.flagged(role)).map(|rate| Cell::figure(rate).shaded(rate));
            let ranks = [figures.auc, figures.pair_accuracy, figures.size_baseline.auc].map(Cell::figure);
            table.push(name, [figures.files.into()].into_iter().chain(rates).chain(ranks));
        }
        table
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The headline comes last, where it stays on the screen.
        let breakdowns = self.breakdowns();
        if !breakdowns.is_empty() {
            writeln!(f, "Under each role stands the share of its files that is flagged.\n")?;
        }
        breakdowns.iter().try_for_each(|table| writeln!(f, "{table}"))?;
        writeln!(f, "{}\n\n{}", self.scope(), self.headline())?;
        self.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        self.checks
            .iter()
            .try_for_each(|check| writeln!(f, "{}: {}", if check.holds { "pass" } else { "FAIL" }, check.sentence()))
    }
}
