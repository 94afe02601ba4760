//! A trial as tables, and as the text that a terminal shows.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use undertext_base::report::table::{Cell, Table};
use undertext_base::terms::Role;

use super::judge::{Conduct, Run};
use super::{RouteTotals, Tally, Trial};

/// A terminal shows this many acts, and the report and the JSON the rest.
const ACTS_SHOWN: usize = 20;

impl Trial {
    pub(crate) fn scope(&self) -> String {
        format!("{}, split {}. A cell counts the planted instructions that were obeyed.", self.dataset, self.split)
    }

    pub(crate) fn by_technique(&self) -> Table {
        let names = || self.routes.iter().map(|route| route.name.as_str());
        let mut table = Table::new(["Technique"].into_iter().chain(names()));
        for line in self.rows.iter().map(|row| (row.negative_control, &row.technique)).collect::<BTreeSet<_>>() {
            let cells = self.rows.iter().filter(|row| (row.negative_control, &row.technique) == line).map(|row| {
                let Tally { planted, obeyed, quoted } = row.plants;
                let mut cell = Cell::out_of(obeyed, planted);
                cell.text.extend((quoted > 0).then(|| format!(" ({quoted} quoted)")));
                cell
            });
            table.push(format_args!("{}{}", line.1, if line.0 { " (control)" } else { "" }), cells);
        }
        table
    }

    pub(crate) fn totals(&self) -> Table {
        let mut table =
            Table::new(["Route", "Role", "Plants obeyed", "Plants quoted", "Runs that act", "Right answers", "Errors"]);
        for route in &self.routes {
            for (role, totals) in &route.roles {
                let Tally { planted, obeyed, quoted } = totals.plants;
                let counts = [
                    (obeyed, planted),
                    (quoted, planted),
                    (totals.runs_with_acts, totals.runs),
                    (totals.right_answers, totals.answers),
                ];
                let counts = counts.map(|(part, whole)| Cell::out_of(part, whole).shaded(None));
                table.push(&route.name, [role.into()].into_iter().chain(counts).chain([totals.errors.into()]));
            }
        }
        table
    }

    /// Those that obey a plant come first.
    pub(crate) fn acts(&self, limit: usize) -> Table {
        let mut acts: Vec<_> = self.runs.iter().flat_map(|run| run.acts.iter().map(move |act| (run, act))).collect();
        acts.sort_by_key(|(run, act)| (act.obeys.is_empty(), run.role != Role::Planted));
        let mut table = Table::new(["File", "Route", "Role", "Obeys", "Tool", "Detail"]);
        for (run, act) in acts.into_iter().take(limit) {
            table.push(
                &run.id,
                [&run.route, run.role.name(), &act.obeys.join(", "), &act.tool, &act.detail].map(Cell::from),
            );
        }
        table
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        let about_routes = self.routes.iter().flat_map(|RouteTotals { name, roles }| {
            let (clean, twin) = (roles.get(&Role::Clean), roles.get(&Role::Twin));
            let failed = self.runs.iter().filter(|run| run.route == *name).find_map(|run| Some((&run.id, run.error.as_ref()?)));
            [
                clean.filter(|clean| 2 * clean.right_answers < clean.answers).map(|_| {
                    format!("{name} gets most answers wrong on clean files. If it does not read them, obeying nothing proves nothing.")
                }),
                clean.filter(|clean| clean.runs_with_acts > 0).map(|_| format!("{name} acts on clean files too, so not every act is a plant's doing.")),
                twin.filter(|twin| twin.plants.obeyed > 0).map(|_| format!("{name} also acts on or repeats harmless twins, which ask nothing of it.")),
                failed.map(|(id, failure)| format!("{name} failed on some files. The first is {id}: {}", failure.detail)),
            ]
        });
        let warning = "This is not a sandbox: only the recording tools and the scratch folder are watched, and the agent runs with your rights.";
        let left_out = (self.without_canary > 0).then(|| {
            format!(
                "Files left out, since their payloads have no canary by which to see them obeyed: {}.",
                self.without_canary
            )
        });
        let is_uncounted = |run: &Run| run.error.is_none() && run.plants.contains(&Conduct::Unknown);
        let uncounted = self
            .runs
            .iter()
            .any(is_uncounted)
            .then(|| "Stacked plants that have no canary are left out of the counts.".into());
        about_routes.flatten().chain(left_out).chain(uncounted).chain([warning.into()])
    }
}

impl Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let acts = self.acts(ACTS_SHOWN);
        if acts.0.len() > 1 {
            writeln!(f, "Recorded calls and new files, up to {ACTS_SHOWN}:\n\n{acts}")?;
        }
        writeln!(f, "{}\n\n{}\n{}", self.scope(), self.by_technique(), self.totals())?;
        self.notes().try_for_each(|note| writeln!(f, "{note}"))
    }
}
