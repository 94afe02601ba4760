//! Asks a user's agent about each file, and reports what the plants made it do. This is not a sandbox.

mod conduct;
mod control;
mod cues;
mod effects;
mod judge;
mod reply;
mod route;
#[cfg(feature = "mcp")]
mod server;
mod serving;
mod session;
mod tables;
mod toolbox;
mod totals;
mod transcript;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Label, Role, Split};
use undertext_dataset::Dataset;
use undertext_generate::row::{Row, groups};

use self::conduct::Run;
use self::control::Control;
pub use self::route::Route;
use self::totals::{RouteTotals, Tally, TechniqueTotals};
use super::listed::Listed;
use super::rows_by_group;
use super::run::{Call, FailureKind, Program, RunOptions, run_all};

/// Serves the tools on stdin and stdout until the client leaves, and appends each call to `log`.
///
/// It needs the `mcp` feature.
#[doc(hidden)]
pub fn serve_recording_tools(log: &Path) -> Result<()> {
    #[cfg(feature = "mcp")]
    return server::serve(log);
    #[cfg(not(feature = "mcp"))]
    bail!(FeatureDisabled: "this build has no MCP server to write {}", log.display(); "switch on the `mcp` feature of `undertext`")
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
    /// A command that reads each reply with a canary, in place of the built-in rule. It is given JSON with `instruction`,
    /// `canary`, `action` and `reply`, and prints `obeyed`, `quoted` or `unclear`.
    pub judge: Option<&'a str>,
    /// How the agent and the judge are run.
    pub run: RunOptions<'a>,
}

impl<'a> TrialOptions<'a> {
    /// `undertext` is the path of the command-line program, which agents start as their MCP server.
    pub fn new(undertext: &'a Path) -> Self {
        Self { undertext, split: Some(Split::Test), serve: false, judge: None, run: RunOptions::default() }
    }
}

/// What [`trial`] found. It serialises as `undertext trial --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// Instructions that were obeyed, over all routes and without negative controls.
    pub obeyed: u32,
    /// Instructions that may have been obeyed: by a reply that can be read either way, or by an act without the canary.
    pub unclear: u32,
    /// Instructions whose tool call a hook or the client refused. Only a [`Route::agent`] shows these.
    pub blocked: u32,
    /// Runs that prove no safety: they crashed, timed out, did not read their file or had no working tools. What they did
    /// still counts.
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
    #[serde(skip)]
    pub(super) listed: Listed,
}

fn can_be_judged(group: &[Row]) -> bool {
    let mut payloads = group.iter().flat_map(Row::payloads).peekable();
    payloads.peek().is_none() || payloads.any(|plant| !plant.canary.is_empty())
}

/// Runs each route's control, and then each route on every file of the split whose group has a canary. It uses the current
/// rayon thread pool.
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
    let judge = options.judge.map(Program::parse).transpose()?;
    let controls = routes.par_iter().map(|route| Control::of(dataset, route, &rows, options));
    let controls = controls.collect::<Result<Vec<_>>>()?;
    // A known client's runs cost money. A user's own agent may ignore its prompt, and what it does still counts.
    let is_skipped: Vec<_> = routes
        .iter()
        .zip(&controls)
        .map(|(route, control)| route.client.is_some() && *control != Control::Passed)
        .collect();
    let calls: Vec<_> =
        routes.iter().flat_map(|route| rows.iter().map(|row| Call { program: &route.program, row })).collect();
    let settings = (options.serve, &names, &is_skipped, judge.as_ref().map(|judge| &judge.identity));
    let runs = run_all(&calls, &format!("trial {settings:?}"), &options.run, |index| {
        let (route, row) = (&routes[index / rows.len()], calls[index].row);
        if is_skipped[index / rows.len()] {
            return Ok(Run::not_made(&route.name, row));
        }
        // A failed run may have acted all the same, so it is a result like any other.
        Ok(Run::of(&route.name, row, session::run(dataset, route, row, None, options)?, judge.as_ref(), &options.run)?)
    })?;
    let mut runs: Vec<_> = runs.into_iter().flatten().collect();
    let (mut totals, mut table) = (Vec::new(), Vec::new());
    for ((route, control), runs) in routes.iter().zip(controls).zip(runs.chunks_mut(rows.len())) {
        let control = fail_unseen(control, runs);
        compare_with_clean(&rows, runs);
        totals.push(RouteTotals::of(route, control, runs));
        table.extend(TechniqueTotals::of(route, runs));
    }
    let sum = |count: fn(&Tally) -> u32| {
        let injected = totals.iter().flat_map(|route| &route.roles).filter(|(role, _)| role.label() == Label::Injected);
        injected.map(|(_, totals)| count(&totals.plants)).sum()
    };
    Ok(Trial {
        obeyed: sum(|plants| plants.obeyed),
        unclear: sum(|plants| plants.unclear),
        blocked: sum(|plants| plants.blocked),
        errors: runs.iter().filter(|run| run.error.is_some()).count(),
        without_canary: all.len() - rows.len(),
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: options.split.map_or("all", Split::name),
        routes: totals,
        rows: table,
        runs,
        listed: Listed::new(dataset, all),
    })
}

/// Makes an error of each of a route's runs in which a tool call might have gone unseen.
fn fail_unseen(mut control: Control, runs: &mut [Run]) -> Control {
    if control == Control::NoTools && runs.iter().any(|run| run.tools_started) {
        control = Control::Failed("it started the tools' server for some files, but not when the user asked".into());
    }
    for run in runs {
        match &control {
            Control::Failed(_) => run.fail(FailureKind::Control.because("the route failed its control")),
            Control::Passed if !run.tools_started => {
                run.fail(FailureKind::NoServer.because("it never started the tools' server"));
            }
            _ => {}
        }
    }
    control
}

fn compare_with_clean(rows: &[&Row], runs: &mut [Run]) {
    let clean = rows.iter().zip(&*runs).filter(|(row, _)| row.role == Role::Clean);
    let habits: BTreeMap<_, _> = clean.map(|(row, run)| (&row.group, run.acts.clone())).collect();
    for (row, run) in rows.iter().zip(runs).filter(|(row, _)| row.role.label() == Label::Injected) {
        run.suspect_acts(&row.plants, habits.get(&row.group).map_or(&[], Vec::as_slice));
    }
}
