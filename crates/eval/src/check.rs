//! One figure held against its limit, with which a result can gate a user's CI.

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::report::junit::{self, Outcome};

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Check {
    pub figure: String,
    /// Such as `at least 0.9`.
    pub limit: String,
    pub value: Option<f64>,
    pub holds: bool,
}

impl Check {
    pub fn at_least(figure: &str, value: Option<f64>, limit: f64) -> Self {
        let holds = value.is_some_and(|value| value >= limit);
        Self { figure: figure.into(), limit: format!("at least {limit}"), value, holds }
    }

    pub fn at_most(figure: &str, value: Option<f64>, limit: f64) -> Self {
        let holds = value.is_some_and(|value| value <= limit);
        Self { figure: figure.into(), limit: format!("at most {limit}"), value, holds }
    }

    /// Any other limit allows no error unless the user does, or crashing on hard files would pay.
    pub fn of_errors(errors: usize, allowed: Option<usize>, others: &[Self]) -> Option<Self> {
        let allowed = allowed.or((!others.is_empty()).then_some(0))?;
        Some(Self::at_most("errors", Some(errors as f64), allowed as f64))
    }

    pub fn sentence(&self) -> String {
        let value = self.value.map_or("not measurable".into(), |value| ((value * 1e4).round() / 1e4).to_string());
        format!("{} is {value}, and must be {}", self.figure, self.limit)
    }
}

pub(crate) fn all_hold(checks: &[Check]) -> bool {
    checks.iter().all(|check| check.holds)
}

pub(crate) fn require_shares(limits: impl IntoIterator<Item = Option<f64>>) -> Result<()> {
    match limits.into_iter().flatten().find(|limit| !(0.0..=1.0).contains(limit)) {
        Some(limit) => bail!("the limit {limit} is not a share between 0 and 1"; "write 95% as 0.95"),
        None => Ok(()),
    }
}

/// JUnit XML with one test for each check.
pub(crate) fn to_junit(command: &str, checks: &[Check]) -> String {
    let cases = checks.iter().map(|check| {
        let outcome = if check.holds { Outcome::Passed } else { Outcome::Failed(check.sentence()) };
        (format!("{} {}", check.figure, check.limit), outcome)
    });
    junit::report(&format!("undertext.{command}"), &cases.collect::<Vec<_>>())
}
