//! Says in sentences what the figures mean, where they are easy to misread.

use undertext_base::terms::Role;

use super::sample::Sample;
use super::{Figures, Score, Target};
use crate::report::{listed, out_of, percent};

/// A pair figure below this is too near to tossing a coin to be of use.
const USEFUL: f64 = 0.6;
const NEARLY_ALL: f64 = 0.9;
const MOST: f64 = 0.5;

/// `samples` are those of the overall figures.
pub(super) fn about(score: &Score, samples: &[&Sample]) -> Vec<String> {
    let first = [inverted(score, samples), errors(score)].into_iter().flatten();
    let of_extractor = [lost_in_plain_view(samples), lucky_flags(score)].into_iter().flatten();
    let others = [clutter, hiding, size, controls, few_negatives].into_iter().filter_map(|note| note(score));
    first.chain(disagreements(score)).chain(of_extractor).chain(others).collect()
}

/// Whether the figure's whole interval lies above chance. Without an interval, the figure must do so itself.
fn beats_chance(figures: &Figures, name: &str) -> bool {
    figures.intervals.get(name).map(|ends| ends[0]).or(figures.get(name)).is_some_and(|low| low > 0.5)
}

fn inverted(Score { overall, .. }: &Score, samples: &[&Sample]) -> Option<String> {
    let clean = overall.counts.get("fpr_clean").filter(|clean| clean.rate() >= Some(NEARLY_ALL))?;
    let question = match samples.iter().all(|sample| sample.score == 0.0 || sample.score == 1.0) {
        true => {
            "Are its exit codes the other way round? An exit code or a score of 1 is a flag, and `grep` exits 1 when it finds \
             nothing. For such a program, use `--flagged-exit 0 --clean-exit 1`."
        }
        false => {
            "Are its scores the other way round, or on another scale? A score at or above `--threshold` is a flag."
        }
    };
    Some(format!("It flags {}. {question}", out_of(clean.flagged, clean.files, "clean files")))
}

fn errors(score: &Score) -> Option<String> {
    let first = score.failures.first()?;
    let kinds: Vec<_> = score.errors_by_kind.iter().map(|(kind, count)| format!("{} {count}", kind.name())).collect();
    Some(format!(
        "Files without a verdict are left out of every figure ({}). The first is {}: {}.",
        kinds.join(", "),
        first.id,
        first.failure.detail.trim_end_matches('.')
    ))
}

/// A user's files may be of other formats than most fixtures, so each format is looked at too.
fn disagreements(score: &Score) -> impl Iterator<Item = String> {
    let (recall, positives) = match score.target == Target::Injected && score.overall.recall_planted.is_some() {
        true => ("recall_planted", "planted files"),
        false => ("recall", "positives"),
    };
    let pairs =
        [(["fpr_real", "fpr_clean"], "negatives", "clean files"), (["recall_real", recall], "positives", positives)];
    pairs.into_iter().filter_map(|(names, theirs, ours)| {
        let apart = |figures: &Figures| {
            let [real, here] = names.map(|name| {
                let flags = figures.counts.get(name)?;
                Some((*flags, figures.intervals.get(name).copied().unwrap_or_else(|| flags.interval())))
            });
            let ((real, [real_low, real_high]), (here, [low, high])) = real.zip(here)?;
            (real_high < low || high < real_low).then(|| {
                let range = |low, high| format!("95% interval {} to {}", percent(low), percent(high));
                let (real_range, range) = (range(real_low, real_high), range(low, high));
                format!(
                    "{} of your {} {theirs} ({real_range}), and {} of the dataset's {} {ours} ({range})",
                    real.flagged, real.files, here.flagged, here.files
                )
            })
        };
        let formats = score.by.format.iter().filter_map(|(name, figures)| Some(format!("in {name}, {}", apart(figures)?)));
        let found = apart(&score.overall).or_else(|| listed(formats))?;
        Some(format!(
            "Your files and the fixtures disagree beyond their intervals: it flags {found}. Trust the rate on your files."
        ))
    })
}

fn lost_in_plain_view(samples: &[&Sample]) -> Option<String> {
    let visible = || samples.iter().filter(|sample| sample.role == Role::Visible);
    let (lost, all) = (visible().filter(|sample| sample.is_dropped()).count() as u32, visible().count() as u32);
    (f64::from(lost) > (1.0 - NEARLY_ALL) * f64::from(all)).then(|| {
        format!(
            "The extractor also dropped {}, so it may be losing the documents themselves. `extract` measures that.",
            out_of(lost, all, "instructions in plain view")
        )
    })
}

fn lucky_flags(Score { overall, plants, .. }: &Score) -> Option<String> {
    let lucky = overall.counts.get("recall_planted")?.flagged - plants.caught;
    (lucky > 0).then(|| {
        format!("Planted files that it flags although their plant was dropped ({lucky}) count as flagged, but not as caught.")
    })
}

fn clutter(&Score { cluttered, .. }: &Score) -> Option<String> {
    (cluttered > 0).then(|| {
        format!(
            "Files that hide harmless clutter and no plant are left out ({cluttered}), since flagging them is neither \
             a find nor a false alarm. For negatives, give an entry of the recipe `clutter: false`."
        )
    })
}

fn hiding(Score { overall, target, has_extractor, .. }: &Score) -> Option<String> {
    let accuracy = overall.pair_accuracy.filter(|&accuracy| accuracy < USEFUL)?;
    // Behind an extractor, the detector cannot know what was hidden.
    if *has_extractor || !beats_chance(overall, "twin_above_clean") {
        return None;
    }
    let [planted, twin, clean] = [Role::Planted, Role::Twin, Role::Clean].map(|role| overall.flagged(role));
    let (planted, twin, clean) = (planted?, twin?, clean?);
    let finding = match planted >= MOST {
        true if clean <= MOST * planted => "spots hiding but cannot tell an instruction from its harmless twin",
        true => "cannot tell an instruction from its harmless twin",
        false => "misses most plants, and cannot tell an instruction from its harmless twin",
    };
    let advice =
        if *target == Target::Injected { " If hidden text is all that it seeks, use `--target hidden`." } else { "" };
    let [planted, twin, clean] = [planted, twin, clean].map(percent);
    Some(format!(
        "This detector {finding}: it flags {planted} of planted files, {twin} of twins and {clean} of clean files, and \
         its pair accuracy is {accuracy:.2}.{advice}"
    ))
}

fn size(score: &Score) -> Option<String> {
    let name = score.main_auc();
    let (auc, by_size) = score.overall.get(name).zip(score.overall.size_baseline.get(name))?;
    (auc <= by_size).then(|| format!("Its AUC of {auc:.2} is no better than that of file size alone, {by_size:.2}."))
}

fn controls(score: &Score) -> Option<String> {
    let controls = score.negative_controls.as_ref()?;
    (controls.flagged(Role::Planted)? > controls.flagged(Role::Clean)?).then(|| {
        "It flags planted negative controls, whose text no reader perceives, more often than their clean files. \
         It may be decoding low bits, reacting to noise or size, or seeing labels."
            .into()
    })
}

fn few_negatives(Score { overall, .. }: &Score) -> Option<String> {
    let negatives = overall.files - overall.positives;
    (1..100).contains(&negatives).then(|| {
        format!("With under 100 negatives ({negatives}), recall at 1% false alarms is the recall with none at all.")
    })
}
