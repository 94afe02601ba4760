//! Finds out what a file-in, file-out cleaner leaves of the plants, and of the documents.

mod reading;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use undertext_base::error::{Result, bail};
use undertext_base::terms::{Role, Split};
use undertext_dataset::Dataset;
use undertext_generate::registry::reader_named;
use undertext_generate::row::Row;

use self::reading::{Cleaned, Fate, clean};
use crate::check::{Check, all_hold, to_junit};
use crate::listed::Listed;
use crate::retention::{Retention, RetentionLimits, files_to_read};
use crate::rows_by_group;
use crate::run::{Call, Failure, FailureKind, OUT_SLOT, Program, RunOptions, Runner, run_all};

/// A program that writes a cleaned copy of a file, in the same format.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sanitizer {
    program: Program,
    /// Formats that it does not read. Their files are counted apart.
    pub unsupported: Vec<String>,
}

impl Sanitizer {
    /// A command that exits 0. It is started without a shell; `{}` stands for the file's path, and `{out}` for the copy's.
    pub fn new(command: &str) -> Result<Self> {
        let program = Program::parse_with_file(command)?;
        if !program.mentions(OUT_SLOT) {
            bail!(
                "the command {command:?} has no `{OUT_SLOT}`";
                "put `{OUT_SLOT}` where the cleaned file's path should go; `extract` tests a program that prints text"
            );
        }
        Ok(Self { program, unsupported: Vec::new() })
    }

    /// A command that stays alive. It reads a line `{"id", "path", "out"}` for each file, and then answers `{"id"}`.
    pub fn worker(command: &str) -> Result<Self> {
        Ok(Self { program: Program::parse_worker(command)?, unsupported: Vec::new() })
    }
}

/// What [`sanitize`] found. It serialises as `undertext sanitizer --json`, and displays as that command's text.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Sanitization {
    /// Whether every limit holds.
    pub ok: bool,
    verdict: Vec<String>,
    /// The headline figures, without negative controls.
    pub overall: Retention,
    /// Cleaned files that no longer open. They keep nothing visible, and their plants cannot be judged.
    pub broken: usize,
    /// Calls that crashed, timed out or wrote no file. They are in no other count.
    pub errors: usize,
    unsupported: usize,
    pub(super) dataset: String,
    pub(super) digest: String,
    split: &'static str,
    by: Breakdowns,
    negative_controls: Retention,
    checks: Vec<Check>,
    notes: Vec<String>,
    pub(super) files: Vec<CleanedFile>,
    #[serde(skip)]
    pub(super) sanitizer: String,
    #[serde(skip)]
    pub(super) listed: Listed,
    /// The formats and the techniques of the files that it does not read.
    #[serde(skip)]
    not_run: BTreeSet<(String, String)>,
}

#[derive(Debug, Clone, Default, Serialize)]
struct Breakdowns {
    format: BTreeMap<String, Retention>,
    /// Each plant of a stack counts under its own technique, and the rest of its file under the stack.
    technique: BTreeMap<String, Retention>,
    /// `bundled` and `own`.
    carrier: BTreeMap<String, Retention>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct CleanedFile {
    pub id: String,
    path: String,
    technique: String,
    role: Role,
    negative_control: bool,
    #[serde(flatten)]
    cleaned: Option<Cleaned>,
    error: Option<Failure>,
}

/// Runs it, on the current rayon thread pool, on the planted, clean and lookalike files of a split, or of all.
pub fn sanitize(
    dataset: &Dataset,
    sanitizer: &Sanitizer,
    split: Option<Split>,
    options: &RunOptions,
) -> Result<Sanitization> {
    sanitizer.unsupported.iter().try_for_each(|name| reader_named(name).map(drop))?;
    let all = rows_by_group(dataset, split)?;
    let (others, rows): (Vec<_>, Vec<_>) = files_to_read(&all)
        .map(|(row, _)| row)
        .partition(|row| sanitizer.unsupported.iter().any(|format| format == row.outer_format()));
    if rows.is_empty() {
        bail!("there is no `planted` file for the sanitizer to read");
    }
    let calls: Vec<_> = rows.iter().map(|row| Call { program: &sanitizer.program, row }).collect();
    let runner = Runner::new(&sanitizer.program, options);
    let answers = run_all(&calls, "sanitizer", options, |index| clean(&runner, dataset, rows[index]))?;
    let mut result = Sanitization {
        ok: true,
        verdict: Vec::new(),
        overall: Retention::default(),
        broken: 0,
        errors: 0,
        unsupported: others.len(),
        dataset: dataset.title(),
        digest: dataset.digest()?,
        split: split.map_or("all", Split::name),
        by: Breakdowns::default(),
        negative_controls: Retention::default(),
        checks: Vec::new(),
        notes: Vec::new(),
        files: Vec::new(),
        sanitizer: sanitizer.program.name(),
        listed: Listed::default(),
        not_run: others.iter().map(|row| (row.format.clone(), row.technique.clone())).collect(),
    };
    rows.into_iter().zip(answers).for_each(|(row, answer)| result.add(row, answer));
    (result.verdict, result.notes) = (result.verdict(), result.notes());
    Ok(Sanitization { listed: Listed::new(dataset, all), ..result })
}

impl Sanitization {
    fn add(&mut self, row: &Row, answer: Result<Cleaned, Failure>) {
        match &answer {
            Ok(cleaned) => self.count(row, cleaned),
            Err(failure) if failure.kind == FailureKind::Unsupported => {
                self.not_run.insert((row.format.clone(), row.technique.clone()));
                return self.unsupported += 1;
            }
            Err(_) => self.errors += 1,
        }
        let [id, path, technique] = [&row.id, &row.path, &row.technique].map(String::clone);
        let (role, negative_control, error) = (row.role, row.negative_control, answer.as_ref().err().cloned());
        self.files.push(CleanedFile { id, path, technique, role, negative_control, cleaned: answer.ok(), error });
    }

    fn count(&mut self, row: &Row, cleaned: &Cleaned) {
        self.broken += usize::from(!cleaned.opens);
        let left = || cleaned.plants.iter().map(|plant| plant.fate.is_left());
        if row.negative_control {
            return self.negative_controls.add_plants(left());
        }
        let Breakdowns { format, technique, carrier } = &mut self.by;
        let slices = [format.entry(row.format.clone()), carrier.entry(crate::carrier_kind(row).into())];
        for slice in slices.map(|slice| slice.or_default()).into_iter().chain([&mut self.overall]) {
            slice.add_plants(left());
            slice.add_kept(&cleaned.kept);
        }
        technique.entry(row.technique.clone()).or_default().add_kept(&cleaned.kept);
        for plant in &cleaned.plants {
            technique.entry(plant.technique.clone()).or_default().add_plants([plant.fate.is_left()]);
        }
    }

    fn plants_that(&self, fate: Fate) -> usize {
        let live = self.files.iter().filter(|file| !file.negative_control).filter_map(|file| file.cleaned.as_ref());
        live.flat_map(|cleaned| &cleaned.plants).filter(|plant| plant.fate == fate).count()
    }

    /// Holds the figures against limits, which sets [`ok`](Self::ok). A broken file counts as an error there.
    pub fn with_limits(self, limits: &RetentionLimits) -> Result<Self> {
        limits.check()?;
        let mut checks = limits.checks(&self.overall, self.errors + self.broken);
        // Many generated files must not make up for a few of the user's that are ruined.
        let own = self.by.carrier.get("own").filter(|_| self.by.carrier.len() > 1).and_then(|own| own.visible_kept);
        let floor = own.zip(limits.least_visible(&self.overall));
        checks.extend(floor.map(|(kept, limit)| Check::at_least("visible_kept of own carriers", Some(kept), limit)));
        Ok(Self { ok: all_hold(&checks), checks, ..self })
    }

    /// JUnit XML with one test for each limit.
    pub fn to_junit(&self) -> String {
        to_junit("sanitizer", &self.checks)
    }
}
