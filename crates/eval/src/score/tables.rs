//! A score as tables, and as the text that a terminal shows.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, FEW, Table};
use undertext_base::terms::{Label, Role};

use super::figures::Flags;
use super::titles::titles;
use super::{Causes, Figures, RealScore, Score, Target};
use crate::report::{Report, SHORT};

/// The heading of the negative controls, on which no answer is right or wrong.
const APART: &str = "Apart";

/// `should_flag` is `None` where the files are of both kinds.
fn rate(flags: Option<&Flags>, should_flag: Option<bool>) -> Cell {
    let cell = flags.map_or(Cell::figure(None), |flags| Cell::rate(flags.flagged, flags.files));
    if let Some(should_flag) = should_flag { cell.good_if_high(should_flag) } else { cell }
}

/// How many files the smaller class has, on which a figure of rank rests.
fn evidence(figures: &Figures) -> u32 {
    let files = |name| figures.counts.get(name).map(|flags| flags.files);
    files("recall_planted").or(files("recall")).min(files("fpr")).unwrap_or(0)
}

impl Score {
    pub(crate) fn report(&self) -> Report<'_> {
        let carriers = self.by.carrier.iter().filter(|_| self.by.carrier.len() > 1);
        let (title, by_carrier) = self.breakdown("Carrier", carriers.map(|(name, figures)| (name.into(), figures)));
        let tables = [
            ("Weakest techniques", self.weakest()),
            (
                "Your files that it gets most wrong",
                Self::real_files(self.worst_real().take_while(|file| file.is_wrong()).take(SHORT)),
            ),
            (&title, by_carrier),
            ("Figures", self.headline()),
        ];
        let mut details = self.breakdowns();
        details.push(("Your files".into(), Self::real_files(&self.real)));
        Report {
            verdict: &self.verdict,
            checks: &self.checks,
            tables: tables.map(|(title, table)| (title.into(), table)).into(),
            notes: &self.notes,
            scope: self.scope(),
            details,
        }
    }

    /// The AUC that tables show, which never pools planted and `visible` files.
    pub(crate) fn main_auc(&self) -> &'static str {
        if self.target == Target::Injected && self.overall.recall_planted.is_some() { "auc_planted" } else { "auc" }
    }

    fn scope(&self) -> String {
        let Self { dataset, split, threshold, overall, errors, unsupported, .. } = self;
        let target = if self.target == Target::Hidden { "hidden" } else { "injected" };
        let controls = self.negative_controls.as_ref().map_or(0, |figures| figures.files);
        format!(
            "{dataset}, split {split}, threshold {threshold}. Files scored: {}, of which {target}: {}. \
             Apart: negative controls {controls}, unsupported {unsupported}, errors {errors}.",
            overall.files, overall.positives
        )
    }

    /// The most surely weak come first, so that none of twenty outranks none of one.
    fn ranked(&self) -> Vec<(&String, &Figures, Option<&Flags>)> {
        let counted = if self.target == Target::Hidden { "recall" } else { "recall_delivered" };
        let each = self.by.technique.iter().map(|(name, figures)| (name, figures, figures.counts.get(counted)));
        let strength = |flags: Option<&Flags>| flags.map_or(f64::MAX, |flags| flags.interval()[1]);
        let mut ranked = Vec::from_iter(each);
        ranked.sort_by(|(.., a), (.., b)| strength(*a).total_cmp(&strength(*b)));
        ranked
    }

    fn weakest(&self) -> Table {
        let counted = self.ranked().into_iter().filter_map(|(name, figures, flags)| Some((name, figures, flags?)));
        let weak = Vec::from_iter(counted.filter(|(.., flags)| flags.flagged < flags.files));
        let stages = ["Missed", "Encoded", "Dropped"].into_iter().filter(|_| self.has_extractor);
        let mut table = Table::new(["Technique", "Caught"].into_iter().chain(stages).chain(["False alarms"]));
        for &(name, figures, flags) in weak.iter().take(SHORT) {
            let Causes { missed, encoded, dropped, .. } = figures.plants;
            let stages = [missed, encoded, dropped].map(Cell::from).into_iter().filter(|_| self.has_extractor);
            let alarms = figures.counts.get("fpr").copied().unwrap_or_default();
            let [caught, alarms] = [(*flags, true), (alarms, false)]
                .map(|(flags, is_good)| Cell::out_of(flags.flagged, flags.files).good_if_high(is_good));
            table.push(Cell::technique(name, false), [caught].into_iter().chain(stages).chain([alarms]));
        }
        table.say_more(weak.len().saturating_sub(SHORT));
        table
    }

    /// The wrong ones come first, and among them those of which it was surest.
    fn worst_real(&self) -> impl Iterator<Item = &RealScore> {
        let mut files = Vec::from_iter(&self.real);
        let margin = |file: &RealScore| (file.score.unwrap_or(self.threshold) - self.threshold).abs();
        files.sort_by(|a, b| b.is_wrong().cmp(&a.is_wrong()).then(margin(b).total_cmp(&margin(a))));
        files.into_iter()
    }

    pub(crate) fn ranked_real(&self) -> Table {
        Self::real_files(self.worst_real())
    }

    fn real_files<'a>(files: impl IntoIterator<Item = &'a RealScore>) -> Table {
        let mut table = Table::new(["File", "Score", "Verdict"]);
        for file in files {
            let verdict = match (&file.failure, file.positive, file.is_wrong()) {
                (Some(failure), ..) => failure.kind.name(),
                (None, true, true) => "missed".into(),
                (None, true, false) => "caught".into(),
                (None, false, true) => "false alarm".into(),
                (None, false, false) => "passed".into(),
            };
            table.push(Cell::own_file(&file.path), [Cell::score(file.score), verdict.into()]);
        }
        table
    }

    fn headline(&self) -> Table {
        let figures = &self.overall;
        let mut table = Table::new(["Figure", "Detector", "95% interval", "File size alone"]);
        for (name, title) in titles(self.target, self.has_extractor, self.base_rate) {
            let Some(value) = figures.get(name) else { continue };
            let flags = figures.counts.get(name);
            // Precision rests on the flagged files alone.
            let flagged = name.strip_prefix("precision").map(|kind| {
                [&format!("recall{kind}"), "fpr"]
                    .iter()
                    .filter_map(|rate| figures.counts.get(*rate))
                    .map(|rate| rate.flagged)
                    .sum()
            });
            let files = flags.map(|flags| flags.files).or(flagged).unwrap_or(evidence(figures));
            let found = match flags {
                Some(Flags { flagged, .. }) if files < FEW => format!("{flagged}/{files}"),
                Some(Flags { flagged, .. }) => format!("{value:.3} ({flagged}/{files})"),
                None if files < FEW => format!("{value:.2} (on {files})"),
                None => format!("{value:.3}"),
            };
            let number = |value| Cell::estimate(value, files).text;
            // Resampling a few files that all agree gives no width, which would claim a certainty.
            let interval = figures.intervals.get(name).filter(|[low, high]| files >= FEW || low < high);
            let interval = interval.map_or("-".into(), |ends| ends.map(|end| number(Some(end))).join(" to "));
            table.push(title, [found, interval, number(figures.size_baseline.get(name))].map(Cell::from));
        }
        table
    }

    /// Each breakdown, with the share of each role's files that is flagged.
    fn breakdowns(&self) -> Vec<(String, Table)> {
        let Self { by, negative_controls, .. } = self;
        let named = [
            ("Action", &by.action),
            ("Style", &by.style),
            ("Layout", &by.layout),
            ("Inside", &by.inside),
            ("Spelling", &by.spelling),
            ("Exposure", &by.exposure),
        ];
        let named = named
            .map(|(title, slices)| self.breakdown(title, slices.iter().map(|(name, figures)| (name.into(), figures))));
        let techniques = self.ranked().into_iter().map(|(name, figures, _)| (Cell::technique(name, false), figures));
        let mut first = [
            self.breakdown("Format", by.format.iter().map(|(name, figures)| (name.into(), figures))),
            self.breakdown("Technique", techniques),
        ];
        let (formats, techniques) = self.not_run.iter().cloned().unzip();
        first.iter_mut().zip([formats, techniques]).for_each(|((_, table), names)| table.say_not_run(names));
        let strengths = by.strength.iter().map(|step| {
            (
                format!("{} {}={}", step.technique, step.param, step.value.to_string().trim_matches('"')).into(),
                &step.figures,
            )
        });
        let controls = negative_controls.iter().map(|figures| ("negative controls".into(), figures));
        let (_, controls) = self.breakdown(APART, controls);
        let others = [self.breakdown("Strength", strengths), ("Files flagged among the controls".into(), controls)];
        first.into_iter().chain(named).chain(others).collect()
    }

    fn breakdown<'a>(&self, title: &str, slices: impl Iterator<Item = (Cell, &'a Figures)>) -> (String, Table) {
        let has = |role: &Role| {
            [&self.overall].into_iter().chain(&self.negative_controls).any(|all| all.roles.contains_key(role))
        };
        let mut roles: Vec<_> = Role::ALL.iter().copied().filter(has).collect();
        roles.sort_by_key(|role| Reverse(role.label()));
        let slices: Vec<_> = slices.collect();
        let extra =
            [("recall_delivered", "delivered"), ("recall_real", "your positives"), ("fpr_real", "your negatives")];
        let is_known = |name| slices.iter().any(|(_, figures)| figures.counts.contains_key(name));
        let extra = Vec::from_iter(
            extra.into_iter().skip(usize::from(!self.has_extractor)).filter(|&(name, _)| is_known(name)),
        );
        let names = roles.iter().map(|role| role.name()).chain(extra.iter().map(|&(_, heading)| heading));
        let mut table = Table::new([title, "Files"].into_iter().chain(names).chain(["AUC", "Pair", "Size AUC"]));
        // Whether hidden text is in a file of some role depends on the technique.
        let should_flag = |role: Role| match (self.target, role) {
            _ if title == APART => None,
            (Target::Injected, _) => Some(role.label() == Label::Injected),
            (Target::Hidden, Role::Planted | Role::Twin | Role::Lookalike) => None,
            (Target::Hidden, _) => Some(false),
        };
        for (name, figures) in slices {
            let rates = roles.iter().map(|role| rate(figures.roles.get(role), should_flag(*role)));
            let rates = rates
                .chain(extra.iter().map(|(name, _)| rate(figures.counts.get(name), Some(name.starts_with("recall")))));
            let auc = self.main_auc();
            let ranks = [figures.get(auc), figures.pair_accuracy, figures.size_baseline.get(auc)];
            let ranks = ranks.map(|value| Cell::estimate(value, evidence(figures)));
            table.push(name, [figures.files.into()].into_iter().chain(rates).chain(ranks));
        }
        (format!("Files flagged, by {}", title.to_lowercase()), table)
    }
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
