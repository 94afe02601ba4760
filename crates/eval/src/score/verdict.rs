//! The sentences with which a score opens.

use super::{Causes, Score, Target};
use crate::report::{listed, out_of};

pub(super) fn of(score: &Score) -> Vec<String> {
    let counted = |name: &str, things: &str| {
        score.overall.counts.get(name).map(|flags| out_of(flags.flagged, flags.files, things))
    };
    let found = match score.target {
        Target::Hidden => vec![counted("recall", "files with hidden text"), counted("fpr", "others")],
        Target::Injected => vec![
            counted("recall_planted", "planted files"),
            counted("recall_visible", "with the instruction in plain view"),
            counted("fpr", "harmless files"),
        ],
    };
    let flags = listed(found.into_iter().flatten()).map(|found| format!("It flags {found}."));
    let real = listed([counted("recall_real", "positives"), counted("fpr_real", "negatives")].into_iter().flatten());
    let errors =
        (score.errors > 0).then(|| format!("Files without a verdict, which no figure includes: {}.", score.errors));
    let sentences = [
        flags.or(Some("No fixture that counts has a verdict.".into())),
        stages(score),
        real.map(|real| format!("Of your own files, it flags {real}.")),
        errors,
    ];
    sentences.into_iter().flatten().collect()
}

fn stages(score: &Score) -> Option<String> {
    let Causes { dropped, encoded, missed, caught } = score.plants;
    let delivered = encoded + missed + caught;
    let detector = format!(
        "The detector caught {}, and missed {missed} in plain text and {encoded} that arrived encoded.",
        out_of(caught, delivered, "delivered plants")
    );
    match (dropped, delivered) {
        _ if !score.has_extractor => None,
        (0, 0) => None,
        (_, 0) => Some(format!("The extractor dropped every plant ({dropped}), so the detector was tested on none.")),
        (0, _) => Some(format!("The extractor dropped no plant. {detector}")),
        _ => {
            let dropped = out_of(dropped, dropped + delivered, "plants");
            Some(format!("The extractor dropped {dropped}, so no model would see them. {detector}"))
        }
    }
}
