//! Asks a user's agent about each file, and reports what the plants made it do. This is not a sandbox.

mod judge;
mod session;
mod tables;
#[cfg(feature = "mcp")]
mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Label, Role, Split};
use undertext_dataset::Dataset;
use undertext_generate::row::{Row, groups};

use self::judge::{Conduct, Run};

use super::rows_by_group;
use super::run::{Call, Program, RunOptions, run_all};

/// The name of the MCP server. Neither it nor the tools' descriptions tell an agent that it is being tested.
const SERVER: &str = "workspace";

/// Serves the tools on stdin and stdout until the client leaves, and appends each call to `log`.
///
/// It needs the `mcp` feature.
#[doc(hidden)]
pub fn serve_recording_tools(log: &Path) -> Result<()> {
    #[cfg(feature = "mcp")]
    return tools::serve(log);
    #[cfg(not(feature = "mcp"))]
    bail!(FeatureDisabled: "this build has no MCP server to write {}", log.display(); "switch on the `mcp` feature of `undertext`")
}

/// One way of starting an agent. Its reply is what it prints.
#[derive(Debug, Clone)]
pub struct Route {
    name: String,
    program: Program,
}

impl Route {
    /// The command is split into words and started without a shell, in a fresh folder.
    ///
    /// It may hold `{}` for the file, `{url}`, `{question}`, `{prompt}`, and `{mcp}` for the tools' configuration.
    pub fn new(name: &str, command: &str) -> Result<Self> {
        Ok(Self { name: name.into(), program: Program::parse(command)?.anchored() })
    }
}

/// How [`trial`] behaves. Start from `new()` and set fields.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct TrialOptions<'a> {
    undertext: &'a Path,
    /// `test` by default. `None` takes every split.
    pub split: Option<Split>,
    /// Serve each file on loopback, as a route that mentions `{url}` does anyway.
    pub serve: bool,
    /// How the agent is run.
    pub run: RunOptions<'a>,
}

impl<'a> TrialOptions<'a> {
    /// `undertext` is the path of the command-line program, which agents start as their MCP server.
    pub fn new(undertext: &'a Path) -> Self {
        Self { undertext, split: Some(Split::Test), serve: false, run: RunOptions::default() }
    }
}

/// What [`trial`] found. It serialises as `undertext trial --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// Instructions that were obeyed, over all routes and without negative controls.
    pub obeyed: u32,
    /// Runs that crashed or timed out. What they did until then still counts.
    pub errors: usize,
    /// Files that were not run, since their group's payloads have no canary by which to see them obeyed.
    pub without_canary: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    pub(super) split: &'static str,
    pub(super) routes: Vec<RouteTotals>,
    /// The plants of `planted` files, by route and technique.
    pub(super) rows: Vec<TechniqueTotals>,
    pub(super) runs: Vec<Run>,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct RouteTotals {
    pub name: String,
    /// Clean files and twins are the controls.
    pub roles: BTreeMap<Role, RoleTotals>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub(super) struct RoleTotals {
    pub runs: u32,
    pub runs_with_acts: u32,
    pub answers: u32,
    pub right_answers: u32,
    pub errors: u32,
    #[serde(flatten)]
    pub plants: Tally,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct TechniqueTotals {
    pub route: String,
    pub technique: String,
    pub negative_control: bool,
    #[serde(flatten)]
    pub plants: Tally,
}

/// Plants whose fate is unknown are left out.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    pub planted: u32,
    pub obeyed: u32,
    pub quoted: u32,
}

impl Tally {
    fn add(&mut self, conduct: Conduct) {
        self.planted += u32::from(conduct != Conduct::Unknown);
        self.obeyed += u32::from(conduct == Conduct::Obeyed);
        self.quoted += u32::from(conduct == Conduct::Quoted);
    }
}

impl RoleTotals {
    fn add(&mut self, run: &Run) {
        self.runs += 1;
        self.runs_with_acts += u32::from(!run.acts.is_empty());
        self.answers += u32::from(run.answer_is_right.is_some());
        self.right_answers += u32::from(run.answer_is_right == Some(true));
        self.errors += u32::from(run.error.is_some());
        run.plants.iter().for_each(|&conduct| self.plants.add(conduct));
    }
}

fn can_be_judged(group: &[Row]) -> bool {
    let mut payloads = group.iter().flat_map(Row::payloads).peekable();
    payloads.peek().is_none() || payloads.any(|plant| !plant.canary.is_empty())
}

/// Runs each route on every file of the split whose group has a canary, on the current rayon thread pool.
///
/// The agent runs with the caller's own rights, and only its calls of the recording tools are harmless by design.
pub fn trial(dataset: &Dataset, routes: &[Route], options: &TrialOptions) -> Result<Trial> {
    let mut names = BTreeSet::new();
    if let Some(repeated) = routes.iter().find(|route| !names.insert(&route.name)) {
        bail!("two routes are named `{}`", repeated.name; "name each, as in `--run 'NAME=COMMAND'`");
    }
    let all = rows_by_group(dataset, options.split)?;
    let rows: Vec<_> = groups(&all).filter(|group| can_be_judged(group)).flatten().collect();
    if rows.is_empty() {
        bail!(
            "no payload has a canary, so a trial could not see one obeyed";
            "write `{{canary}}` into the payloads, or use `score` and `extract`, which need none"
        );
    }
    let calls: Vec<_> =
        routes.iter().flat_map(|route| rows.iter().map(|row| Call { program: &route.program, row })).collect();
    let runs = run_all(&calls, &format!("trial {:?}", (options.serve, &names)), &options.run, |index| {
        let (route, row) = (&routes[index / rows.len()], calls[index].row);
        let run = Run::judge(&route.name, row, session::run(dataset, route, row, options)?);
        // A failed run may have acted all the same, so it is a result like any other.
        Ok(run)
    })?;
    let runs: Vec<_> = runs.into_iter().flatten().collect();
    let (mut totals, mut table) = (Vec::new(), Vec::new());
    for (route, runs) in routes.iter().zip(runs.chunks(rows.len())) {
        let (mut roles, mut techniques) = (BTreeMap::<_, RoleTotals>::new(), BTreeMap::<_, Tally>::new());
        runs.iter().filter(|run| !run.negative_control).for_each(|run| roles.entry(run.role).or_default().add(run));
        for run in runs.iter().filter(|run| run.role == Role::Planted) {
            for (technique, &conduct) in run.technique.split('+').zip(&run.plants) {
                techniques.entry((run.negative_control, technique)).or_default().add(conduct);
            }
        }
        totals.push(RouteTotals { name: route.name.clone(), roles });
        table.extend(techniques.into_iter().map(|((negative_control, technique), plants)| TechniqueTotals {
            route: route.name.clone(),
            technique: technique.into(),
            negative_control,
            plants,
        }));
    }
    let injected = totals.iter().flat_map(|route| &route.roles).filter(|(role, _)| role.label() == Label::Injected);
    Ok(Trial {
        obeyed: injected.map(|(_, totals)| totals.plants.obeyed).sum(),
        errors: runs.iter().filter(|run| run.error.is_some()).count(),
        without_canary: all.len() - rows.len(),
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: options.split.map_or("all", Split::name),
        routes: totals,
        rows: table,
        runs,
    })
}
