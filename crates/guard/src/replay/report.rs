//! A replay as text and as JUnit XML.

use std::fmt::{self, Display};

use undertext_base::report::junit;
use undertext_base::report::table::Table;
use undertext_base::work::process::excerpt;

use super::Replay;
use super::handler::Outcome;
use super::session::Check;
use super::settings::EVENTS;
use super::suite::Expectation;

impl Outcome {
    fn phrase(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::FailedOpen => "failed open",
            Self::NotEvaluated => "not evaluated",
            Self::Asked => "left to the user",
            Self::Deferred => "deferred",
            Self::FailedClosed => "failed closed",
            Self::Refused => "refused",
        }
    }
}

impl Check {
    fn title(&self) -> String {
        let expected = if self.expected == Expectation::Pass { "pass" } else { "be refused" };
        format!("{}, step {}: {} should {expected}", self.sequence, self.step, self.tool)
    }

    fn explanation(&self) -> String {
        let answers = self.answers.iter().map(|answer| {
            format!("hook {} {}: {}", answer.hook, answer.outcome.phrase(), answer.detail)
                .trim_end_matches([':', ' '])
                .to_string()
        });
        if self.answers.is_empty() { "no hook matches".into() } else { answers.collect::<Vec<_>>().join("; ") }
    }
}

impl Replay {
    /// JUnit XML with one test for each call, and one that fails for each problem in the settings.
    pub fn to_junit(&self) -> String {
        let problems = self
            .problems
            .iter()
            .map(|problem| (format!("settings: {}", problem.subject), junit::Outcome::Failed(problem.to_string())));
        let checks = self.checks.iter().map(|check| {
            (
                check.title(),
                if check.holds { junit::Outcome::Passed } else { junit::Outcome::Failed(check.explanation()) },
            )
        });
        junit::report("undertext.replay", &problems.chain(checks).collect::<Vec<_>>())
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hooks = Table::new(["Hook", "Declared in", "Event", "Matcher", "Handler"]);
        for (hook, number) in self.hooks.iter().zip(1..) {
            let unsent = (!EVENTS.contains(&hook.event.as_str())).then(|| "a replay does not send this event".into());
            let words = hook.handler.command.iter().chain(hook.handler.args.iter().flatten()).map(String::as_str);
            let handler = match unsent.or_else(|| hook.handler.why_not_run()) {
                Some(reason) => format!("not evaluated: {reason}"),
                None => excerpt(&words.collect::<Vec<_>>().join(" ")),
            };
            hooks.push(
                number,
                [hook.file.display().into(), (&hook.event).into(), (&hook.matcher).into(), handler.into()],
            );
        }
        if self.hooks.is_empty() { writeln!(f, "The settings declare no hooks.\n") } else { writeln!(f, "{hooks}") }?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "{problem}"))?;
        for check in self.checks.iter().filter(|check| !check.holds) {
            writeln!(f, "miss: {}: {}", check.title(), check.explanation())?;
        }
        let count = |outcome| self.checks.iter().filter(|check| check.outcome == outcome).count();
        let outcomes: std::collections::BTreeSet<_> = self.checks.iter().map(|check| check.outcome).collect();
        let counts: Vec<_> =
            outcomes.into_iter().map(|outcome| format!("{} {}", count(outcome), outcome.phrase())).collect();
        let verdict = if self.ok { "The hooks pass" } else { "The hooks FAIL" };
        writeln!(
            f,
            "{verdict}: {} of {} calls ended as expected ({}).",
            self.checks.len() - self.misses,
            self.checks.len(),
            counts.join(", ")
        )
    }
}
