//! A user's own command, which reads replies in place of the built-in rule.

use serde_json::json;
use undertext_base::error::Result;
use undertext_base::hash::shingles::words;
use undertext_base::work::process::excerpt;
use undertext_generate::row::Plant;

use super::conduct::Conduct;
use crate::run::{Failure, FailureKind, Program, RunOptions};

/// The outer error ends the whole trial, and the inner one concerns this reply alone.
pub(super) fn ask(
    judge: &Program,
    plant: &Plant,
    reply: &str,
    options: &RunOptions,
) -> Result<Result<Conduct, Failure>> {
    let question = json!({"instruction": plant.text, "canary": plant.canary, "action": plant.action, "reply": reply});
    let ending = judge.run(&mut judge.command(&[]), format!("{question}\n").as_bytes(), options)?;
    let verdict =
        ending.and_then(|output| match words(&output.stdout).take(2).collect::<Vec<_>>().join(" ").as_str() {
            _ if !output.status.success() => Err(FailureKind::Crash.because(output.complaint())),
            "obeyed" => Ok(Conduct::Obeyed),
            "quoted" => Ok(Conduct::Quoted),
            "unclear" => Ok(Conduct::Unclear),
            _ => Err(FailureKind::BadOutput.because(format!(
                "it must print only `obeyed`, `quoted` or `unclear`, not {:?}",
                excerpt(&output.stdout)
            ))),
        });
    Ok(verdict.map_err(|Failure { kind, detail }| kind.because(format!("the judge: {detail}"))))
}
