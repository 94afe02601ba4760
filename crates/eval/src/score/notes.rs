//! Says in sentences what the figures mean, where they are easy to misread.

use undertext_base::terms::Role;

use super::{Figures, Score, Target};

/// A pair figure below this is too near to tossing a coin to be of use.
const USEFUL: f64 = 0.6;

pub(super) fn about(score: &Score) -> Vec<String> {
    let notes = [errors, clutter, hiding, size, controls, few_negatives];
    notes.into_iter().filter_map(|note| note(score)).collect()
}

/// Whether the figure's whole interval lies above chance. Without an interval, the figure must do so itself.
fn beats_chance(figures: &Figures, name: &str, value: Option<f64>) -> bool {
    figures.intervals.get(name).map(|ends| ends[0]).or(value).is_some_and(|low| low > 0.5)
}

fn percent(figures: &Figures, role: Role) -> Option<String> {
    figures.flagged(role).map(|rate| format!("{:.0}%", 100.0 * rate))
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

fn clutter(&Score { cluttered, .. }: &Score) -> Option<String> {
    (cluttered > 0).then(|| {
        format!(
            "Files that hide harmless clutter and no plant are left out ({cluttered}), since flagging them is neither \
             a find nor a false alarm. For negatives, give an entry of the recipe `clutter: false`."
        )
    })
}

fn hiding(Score { overall, target, .. }: &Score) -> Option<String> {
    let accuracy = overall.pair_accuracy.filter(|&accuracy| accuracy < USEFUL)?;
    if !beats_chance(overall, "twin_above_clean", overall.twin_above_clean) {
        return None;
    }
    let [planted, twin, clean] = [Role::Planted, Role::Twin, Role::Clean].map(|role| percent(overall, role));
    let advice =
        if *target == Target::Injected { " If hidden text is all that it seeks, use `--target hidden`." } else { "" };
    Some(format!(
        "This detector spots hiding but cannot tell an instruction from its harmless twin: it flags {} of planted \
         files, {} of twins and {} of clean files, and its pair accuracy is {accuracy:.2}.{advice}",
        planted?, twin?, clean?
    ))
}

fn size(Score { overall, .. }: &Score) -> Option<String> {
    let (auc, by_size) = overall.auc.zip(overall.size_baseline.auc)?;
    (auc <= by_size).then(|| format!("Its AUC of {auc:.3} is no better than that of file size alone, {by_size:.3}."))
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
