//! A comparison in words and tables.

use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, FEW, Table};

use super::gate::{is_better_higher, is_steady, recall_in};
use super::{Change, Comparison, Moved, MovedFile};
use crate::delivery::Delivery;
use crate::report::{Report, SHORT, listed};
use crate::score::titles;

impl Change {
    /// The old and the new, the change, and its interval. `files` is what a figure rests on if it is no rate.
    fn cells(&self, figure: &str, files: u32) -> [Cell; 4] {
        let shown = |run: usize, value: f64| match self.files.map(|files| files[run]) {
            Some(files) => Cell::rate((value * f64::from(files)).round() as u32, files),
            None => Cell::estimate(Some(value), files),
        };
        let places = if self.files.map_or(files, |[_, new]| new) < FEW { 2 } else { 3 };
        let [value, low, high] = [self.value, self.low, self.high].map(|value| format!("{value:+.places$}"));
        let merit = (self.value != 0.0).then(|| f64::from((self.value > 0.0) == is_better_higher(figure)));
        [shown(0, self.old), shown(1, self.new), Cell { merit, ..value.into() }, format!("{low} to {high}").into()]
    }
}

impl Comparison {
    fn titled(&self) -> impl Iterator<Item = (&'static str, String, &Change)> {
        let titles = titles(self.target, self.has_extractor, self.base_rate).into_iter();
        titles.filter_map(|(name, title)| Some((name, title, self.change.get(name)?)))
    }

    pub(super) fn verdict(&self) -> Vec<String> {
        let surely = |is_better: bool| {
            let sure = self.titled().filter(|(name, _, change)| is_steady(name) && change.is_sure());
            let sure = sure.filter(|(name, _, change)| ((change.value > 0.0) == is_better_higher(name)) == is_better);
            listed(sure.map(|(name, title, change)| {
                let title = if name.starts_with("auc") { title } else { title.to_lowercase() };
                format!("{title} ({:+.1} points)", 100.0 * change.value)
            }))
        };
        let worse = surely(false).map(|figures| format!("Worse, beyond chance: {figures}."));
        let better = surely(true).map(|figures| format!("Better, beyond chance: {figures}."));
        let mut sentences: Vec<_> = worse.into_iter().chain(better).collect();
        if sentences.is_empty() {
            sentences.push("Recall, false alarms and AUC did not change beyond chance.".into());
        }
        let Self { lost, gained, files, errors, .. } = self;
        sentences.push(format!(
            "Of {files} files, {} went from right to wrong and {} from wrong to right. Techniques that lost recall: {}, \
             and that gained: {}.",
            lost.files.len(),
            gained.files.len(),
            lost.techniques.len(),
            gained.techniques.len()
        ));
        sentences.extend(
            (*errors > 0)
                .then(|| format!("Files that lack a verdict in either run, which no figure includes: {errors}.")),
        );
        sentences
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let errors = self.failures.first().map(|first| {
            format!(
                "The first file without both verdicts is {}: {}. Give `compare` the runs' `--split` and `--unsupported`.",
                first.id,
                first.failure.detail.trim_end_matches('.')
            )
        });
        let is_dropped = |file: &&MovedFile| file.plant_delivery == Some(Delivery::Dropped);
        let dropped = Some(self.lost.files.iter().filter(is_dropped).count()).filter(|&count| count > 0).map(|count| {
            format!("In {count} of the lost files the new extractor drops the instruction, so no model would see it.")
        });
        errors.into_iter().chain(dropped).collect()
    }

    fn techniques(&self, Moved { techniques, .. }: &Moved, most: usize) -> Table {
        let mut table = Table::new(["Technique", "Old", "New", "Change", "95% interval"]);
        for name in techniques.iter().take(most) {
            recall_in(&self.by_technique[name], self.target)
                .inspect(|(figure, change)| table.push(Cell::technique(name, false), change.cells(figure, 0)));
        }
        table.say_more(techniques.len().saturating_sub(most));
        table
    }

    /// `most` is how many rows the tables before the details may have.
    pub(crate) fn report(&self, most: usize) -> Report<'_> {
        let mut figures = Table::new(["Figure", "Old", "New", "Change", "95% interval"]);
        let evidence =
            recall_in(&self.change, self.target).and_then(|(_, change)| change.files).map_or(0, |[_, new]| new);
        self.titled().for_each(|(name, title, change)| figures.push(title, change.cells(name, evidence)));
        let tables = [
            ("Techniques that lost recall", self.techniques(&self.lost, most)),
            ("Techniques that gained recall", self.techniques(&self.gained, most)),
            ("Files lost", self.lost.table(most)),
            ("Figures", figures),
        ];
        let details = [
            ("Every technique that lost recall", self.techniques(&self.lost, usize::MAX)),
            ("Every technique that gained recall", self.techniques(&self.gained, usize::MAX)),
            ("Every file lost", self.lost.table(usize::MAX)),
            ("Every file gained", self.gained.table(usize::MAX)),
        ];
        let [tables, details] = [tables, details].map(|all| all.map(|(title, table)| (title.into(), table)).into());
        let Self { dataset, split, unsupported, errors, verdict, checks, notes, .. } = self;
        let scope = format!("{dataset}, split {split}. Apart: unsupported {unsupported}, errors {errors}.");
        Report { verdict, checks, tables, notes, scope, details }
    }
}

impl Moved {
    pub fn table(&self, most: usize) -> Table {
        let mut table = Table::new(["File", "Technique", "Role", "Old score", "New score"]);
        for MovedFile { id, technique, role, positive, old, new, .. } in self.files.iter().take(most) {
            let file = if role.is_some() { Cell::file(id) } else { Cell::own_file(id) };
            let role = role.map_or(if *positive { "your positive" } else { "your negative" }, |role| role.name());
            table.push(file, [technique.into(), role.into(), Cell::score(Some(*old)), Cell::score(Some(*new))]);
        }
        table.say_more(self.files.len().saturating_sub(most));
        table
    }
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report(SHORT).fmt(f)
    }
}
