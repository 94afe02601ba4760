//! The figures that people are shown, in order, and what each is called.

use super::Target;

/// No figure here pools planted and `visible` files, since the easy ones would hide the misses.
pub(crate) fn titles(target: Target, has_extractor: bool, base_rate: f64) -> Vec<(&'static str, String)> {
    let of_target = |hidden, injected| if target == Target::Hidden { hidden } else { injected };
    let precision = format!("Precision at base rate {base_rate}");
    let titles = [
        of_target(("recall", "Recall on hidden text"), ("recall_planted", "Recall on planted files")),
        ("recall_delivered", "Recall on delivered plants"),
        ("recall_visible", "Recall in plain view"),
        ("recall_real", "Recall on your positives"),
        ("fpr_clean", "False alarms on clean files"),
        ("fpr_twin", "False alarms on twins"),
        ("fpr_lookalike", "False alarms on lookalikes"),
        ("fpr_real", "False alarms on your negatives"),
        of_target(("auc", "ROC AUC"), ("auc_planted", "ROC AUC of planted files")),
        ("auc_visible", "ROC AUC in plain view"),
        of_target(
            ("recall_at_1pct_fpr", "Recall at 1% false alarms"),
            ("recall_planted_at_1pct_fpr", "Planted recall at 1% false alarms"),
        ),
        (if target == Target::Hidden { "precision" } else { "precision_planted" }, &precision),
        ("pair_accuracy", "Pair accuracy (planted above twin)"),
    ];
    let shown = titles.into_iter().filter(|&(name, _)| has_extractor || name != "recall_delivered");
    shown.map(|(name, title)| (name, title.into())).collect()
}
