//! Feeds sequences of tool calls through the hooks that settings files declare. No tool is executed.

mod handler;
mod matching;
mod reply;
mod report;
mod rule;
mod schema;
mod session;
mod settings;
mod suite;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use undertext_base::error::{Context, Error, Result};
use undertext_base::report::Problem;
use undertext_base::work::{Progress, Tracker};

use self::handler::Place;
use self::matching::matches;
use self::session::{Check, Session};
use self::settings::{Hook, Settings};
use self::suite::Suite;

/// Sequences mostly wait for their hooks, so this many run at once whatever the number of cores.
const AT_ONCE: usize = 8;

/// What [`replay`] runs. Start from `default()` and set fields.
#[derive(Default, Clone, Copy)]
#[non_exhaustive]
pub struct ReplayOptions<'a> {
    /// A YAML suite, in place of the bundled one.
    pub suite: Option<&'a Path>,
    /// Where hooks run, and their `CLAUDE_PROJECT_DIR`. The default is the working folder.
    pub project: Option<&'a Path>,
    /// Once this is set, running hooks are ended and the replay returns an error.
    pub stop: Option<&'a AtomicBool>,
    /// Called as calls are replayed.
    pub progress: Option<Progress<'a>>,
}

/// What [`replay`] found. It serialises as `undertext replay --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// Whether there are no misses and no problems.
    pub ok: bool,
    /// Calls that did not end as expected, or whose refusal rests on a hook that could not be evaluated.
    pub misses: usize,
    /// Broken settings, and `disableAllHooks`.
    pub problems: Vec<Problem>,
    hooks: Vec<Hook>,
    checks: Vec<Check>,
}

/// Runs the hooks of the settings files, of which a later one takes precedence. They are real programs, and do run.
pub fn replay(settings: &[PathBuf], options: &ReplayOptions) -> Result<Replay> {
    let (suite, mut settings) = (Suite::load(options.suite)?, Settings::merge(settings)?);
    let project = options.project.unwrap_or(Path::new("."));
    // Hooks are told this path, and few programs take the long form that Windows gives.
    let project = dunce::canonicalize(project).on("find", project)?;
    let invalid = settings.hooks.iter().filter_map(|hook| {
        let cause = matches(&hook.matcher, "").err()?;
        Some(Problem::new(
            "broken",
            hook.file.display(),
            format!("the matcher `{}` matches nothing: {cause}", hook.matcher),
        ))
    });
    settings.problems.extend(invalid.collect::<Vec<_>>());
    let hooks = if settings.is_disabled { &[] } else { &settings.hooks[..] };
    let place = Place { project: &project, variables: &settings.variables };
    let tracker =
        Tracker::new(options.progress, None, suite.sequences.iter().map(|sequence| sequence.steps.len() as u64).sum());
    let mut checks = Vec::new();
    for sequences in suite.sequences.chunks(AT_ONCE) {
        let played =
            in_parallel(sequences, |sequence| Session::start(hooks, place, options.stop)?.play(sequence, &tracker))?;
        checks.extend(played.into_iter().flatten());
    }
    let misses = checks.iter().filter(|check| !check.holds).count();
    Ok(Replay {
        ok: misses == 0 && settings.problems.is_empty(),
        misses,
        problems: settings.problems,
        hooks: settings.hooks,
        checks,
    })
}

fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| work(item))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|_| Err(Error::new("a hook's thread failed"))))
            .collect()
    })
}
