//! A result as people read it, on a terminal or on a page: the verdict first, and the long tables last.

use std::fmt::{self, Display};

use undertext_base::report::table::{FEW, Table};

use crate::check::Check;

/// How many rows a table of the weakest has, and how many checks of each outcome a short report lists.
pub(crate) const SHORT: usize = 8;

pub(crate) struct Report<'a> {
    pub verdict: &'a [String],
    pub checks: &'a [Check],
    /// Each with its title. One without rows is left out.
    pub tables: Vec<(String, Table)>,
    pub notes: &'a [String],
    /// What was measured, on what.
    pub scope: String,
    pub details: Vec<(String, Table)>,
}

impl Report<'_> {
    /// A line for each check that fails, or for each that holds. A short report counts those that are too many.
    pub fn check_lines(&self, hold: bool, is_long: bool) -> Vec<String> {
        let mut lines: Vec<_> = self.checks.iter().filter(|check| check.holds == hold).map(Check::sentence).collect();
        if lines.len() > SHORT && !is_long {
            let rest = lines.drain(if hold { 0 } else { SHORT }..).count();
            lines.push(format!("{rest} {}", if hold { "limits hold" } else { "more" }));
        }
        lines
    }
}

/// The alternate form, `{:#}`, has the long tables too.
impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_long = f.alternate();
        self.verdict.iter().try_for_each(|sentence| writeln!(f, "{sentence}"))?;
        for (hold, word) in [(false, "FAIL"), (true, "pass")] {
            self.check_lines(hold, is_long).iter().try_for_each(|line| writeln!(f, "{word}: {line}"))?;
        }
        write_tables(f, &self.tables)?;
        self.notes.iter().try_for_each(|note| writeln!(f, "\n{note}"))?;
        writeln!(f, "\n{}", self.scope)?;
        if is_long { write_tables(f, &self.details) } else { writeln!(f, "`--details` adds the long tables.") }
    }
}

fn write_tables(f: &mut fmt::Formatter<'_>, tables: &[(String, Table)]) -> fmt::Result {
    let mut filled = tables.iter().filter(|(_, table)| table.has_rows());
    filled.try_for_each(|(title, table)| write!(f, "\n{title}\n{table}"))
}

/// Such as `86 of 160 planted files (54%)`. Of a few, the counts stand alone.
pub(crate) fn out_of(part: u32, whole: u32, things: &str) -> String {
    let counted = format!("{part} of {whole} {things}");
    if whole < FEW { counted } else { format!("{counted} ({})", percent(f64::from(part) / f64::from(whole))) }
}

/// Only none is 0%, and only all is 100%.
pub(crate) fn percent(share: f64) -> String {
    match share {
        _ if share > 0.0 && share < 0.005 => "under 1%".into(),
        _ if (0.995..1.0).contains(&share) => "over 99%".into(),
        _ => format!("{:.0}%", 100.0 * share),
    }
}

/// As `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> Option<String> {
    let mut items = Vec::from_iter(items);
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_rate_perfect() {
        assert_eq!([0.0, 0.001, 0.537, 0.999, 1.0].map(percent), ["0%", "under 1%", "54%", "over 99%", "100%"]);
        assert_eq!([out_of(3, 3, "files"), out_of(86, 160, "files")], ["3 of 3 files", "86 of 160 files (54%)"]);
    }
}
