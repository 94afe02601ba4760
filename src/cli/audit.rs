//! `undertext audit`

use std::path::PathBuf;

use undertext::{Audit, AuditOptions, Dataset, Shortcut, Verdict};

use super::Result;
use super::output::{Output, count, list, with_progress};

#[derive(clap::Args)]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> Result<Output> {
    let dataset = Dataset::open(&dir)?;
    let audit = with_progress("Auditing", |progress| {
        let mut options = AuditOptions::default();
        options.progress = Some(progress);
        undertext::audit(&dataset, &options)
    })?;
    let outcome = match audit.problems.len() {
        0 => format!("passes the audit: {}", count(audit.files, "file")),
        problems => format!("fails the audit: {}", count(problems as u64, "problem")),
    };
    let text = format!(
        "{}\n{}{}{}{} {outcome}",
        table(&audit),
        unread(&audit),
        caveat(&audit),
        list(&audit.problems),
        dir.display()
    );
    Ok(Output::new(text, &audit)?.verdict(audit.ok))
}

fn line(check: &str, subject: &str, result: &str, detail: &str) -> String {
    format!("{check:<9} {subject:<14} {result:<9} {detail}\n")
}

fn table(audit: &Audit) -> String {
    let result = |failures: u64| if failures == 0 { "pass" } else { "FAIL" };
    let mut table = line("Check", "Of", "Result", "Measured");
    for (format, proofs) in &audit.labels {
        let detail = format!("{} of {} files proved", proofs.proved, proofs.proved + proofs.failed);
        table += &line("labels", format, result(proofs.failed), &detail);
    }
    let leaks = audit.problems.iter().filter(|problem| problem.kind == "leak").count() as u64;
    table += &line("leaks", "splits", result(leaks), &format!("{} across splits", count(leaks, "duplicate")));
    for Shortcut { feature, best, accuracy, interval: [low, high], verdict, .. } in &audit.shortcuts {
        let result =
            if *verdict == Verdict::TooSmallToJudge { "too small" } else { result((*verdict == Verdict::Fail).into()) };
        table += &line(
            "shortcut",
            feature,
            result,
            format!("accuracy {accuracy:.2} ({low:.2} to {high:.2}) {best}").trim_end(),
        );
    }
    let counted = audit.word_counts.as_ref().map_or("too few families with twins to measure".into(), |counts| {
        format!("AUC {:.2} on unseen families ({})", counts.auc, count(counts.pairs as u64, "distinct pair"))
    });
    table + &line("wording", "word counts", "reported", &counted)
}

/// What the proofs of clean files could not see.
fn unread(audit: &Audit) -> String {
    let mut notes = String::new();
    if audit.unrecorded > 0 {
        let files = count(audit.unrecorded, "clean file");
        notes += &format!(
            "Not searched for hidden text, since the dataset does not record what their carriers hid: {files}.\n"
        );
    }
    if ["image", "audio"].iter().any(|format| audit.labels.contains_key(*format)) {
        notes += "Clean pictures and recordings are searched for stored text only, not for drawn or spoken text.\n";
    }
    notes
}

fn caveat(audit: &Audit) -> String {
    if audit.shortcuts.iter().all(|shortcut| shortcut.verdict != Verdict::TooSmallToJudge) {
        return String::new();
    }
    format!(
        "This dataset is too small to judge for any but the grossest shortcuts (payload families with twins: {}).\n",
        audit.families
    )
}
