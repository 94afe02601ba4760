//! `undertext score`

use std::path::PathBuf;

use clap::ArgGroup;
use undertext::{Dataset, Detector, Predictions, ScoreOptions, Shard, Target};

use super::Result;
use super::out_file::{self, Kind, write};
use super::output::Output;
use super::running::{Running, Splits, files_in, saved_shard};

const LIMITS: &str = "Limits (exit 1 if one fails)";
const DETECTOR: &str = "With --run";

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true)), group(ArgGroup::new("limit").multiple(true)))]
pub struct Args {
    /// The dataset's folder
    dir: PathBuf,
    /// Rows of `id` and `score`, as JSON Lines or CSV; for shards, repeat it or name their folder
    #[arg(long, value_name = "FILE", group = "source")]
    predictions: Vec<PathBuf>,
    /// A detector to run on each file, without a shell; {} is the file's path
    #[arg(long, value_name = "COMMAND", group = "source")]
    run: Option<String>,
    /// train, validation, test or all
    #[arg(long, default_value = "test")]
    split: Splits,
    /// What should be flagged: instructions, or any hidden text
    #[arg(long, default_value = "injected", value_parser = ["injected", "hidden"])]
    target: String,
    /// A score at or above this is a flag
    #[arg(long, default_value_t = 0.5, allow_negative_numbers = true)]
    threshold: f64,
    /// The share of positives at which precision is stated
    #[arg(long, default_value_t = 0.01, value_name = "SHARE")]
    base_rate: f64,
    /// Formats that the detector does not read, such as image,audio
    #[arg(long, value_name = "FORMATS", value_delimiter = ',')]
    unsupported: Vec<String>,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    /// The least recall
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_recall: Option<f64>,
    /// The greatest false-alarm rate, on clean files and on confounders alike
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    max_fpr: Option<f64>,
    /// The least ROC AUC
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_auc: Option<f64>,
    /// The least pair accuracy
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_pair_accuracy: Option<f64>,
    /// The most files without a verdict [default: 0 with any other limit]
    #[arg(long, value_name = "N", group = "limit", help_heading = LIMITS)]
    max_errors: Option<usize>,
    /// Write the limits' results as JUnit XML
    #[arg(long, value_name = "FILE", requires = "limit", help_heading = LIMITS)]
    junit: Option<PathBuf>,

    #[command(flatten, next_help_heading = DETECTOR)]
    reading: Reading,
    #[command(flatten)]
    running: Running,
}

#[derive(clap::Args)]
#[group(conflicts_with = "predictions")]
struct Reading {
    /// Exit codes that mean a clean file [default: 0]
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    clean_exit: Vec<i32>,
    /// Exit codes that mean a flagged file [default: 1]
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    flagged_exit: Vec<i32>,
    /// Exit codes that mean that the detector does not read such files
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    unsupported_exit: Vec<i32>,
    /// Take the score from the JSON that it prints, at a path such as results.0.risk
    #[arg(long, value_name = "PATH")]
    score_field: Option<String>,
    /// Keep the predictions, as CSV for a .csv name and otherwise as JSON Lines
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Only save the predictions for part K of N of the files, counted from 1
    #[arg(long, value_name = "K/N", requires = "save", conflicts_with_all = ["report", "limit"])]
    shard: Option<Shard>,
}

impl Reading {
    fn detector(&self, command: &str) -> Result<Detector> {
        let mut detector = Detector::new(command)?;
        let given = [&self.clean_exit, &self.flagged_exit, &self.unsupported_exit];
        let lists = [&mut detector.clean_exits, &mut detector.flagged_exits, &mut detector.unsupported_exits];
        for (codes, own) in lists.into_iter().zip(given) {
            // A default gives way to any code that the user has given a meaning.
            codes.retain(|code| own.is_empty() && !given.iter().any(|other| other.contains(code)));
            codes.extend(own);
        }
        (detector.score_field, detector.shard) = (self.score_field.clone(), self.shard);
        Ok(detector)
    }
}

impl Args {
    fn options(&self) -> ScoreOptions {
        let mut options = ScoreOptions::default();
        (options.split, options.threshold, options.base_rate) = (self.split.0, self.threshold, self.base_rate);
        options.target = if self.target == "hidden" { Target::Hidden } else { Target::Injected };
        options.unsupported = self.unsupported.iter().map(|format| format.trim().to_lowercase()).collect();
        let limits = &mut options.limits;
        (limits.min_recall, limits.max_fpr, limits.min_auc) = (self.min_recall, self.max_fpr, self.min_auc);
        (limits.min_pair_accuracy, limits.max_errors) = (self.min_pair_accuracy, self.max_errors);
        options
    }
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, options) = (Dataset::open(&args.dir)?, args.options());
    let (files, save) = (files_in(&args.predictions)?, args.reading.save.as_ref());
    let outputs = [(args.report.as_ref(), Kind::Report), (args.junit.as_ref(), Kind::Junit), (save, Kind::Predictions)];
    out_file::check(&outputs, &files, Some(&dataset))?;
    let mut predictions = Predictions::default();
    for file in files {
        predictions.join(Predictions::read(&file)?).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    if let Some(command) = &args.run {
        let detector = args.reading.detector(command)?;
        predictions = args.running.run(|running| detector.predict(&dataset, &options, running))?;
    }
    args.reading.save.iter().try_for_each(|file| predictions.save(file))?;
    if let Some((shard, file)) = args.reading.shard.zip(save) {
        return saved_shard(shard, file, "--predictions");
    }
    let score = undertext::score(&dataset, &predictions, &options)?;
    write(args.report.as_ref(), || score.to_html())?;
    write(args.junit.as_ref(), || score.to_junit())?;
    Ok(Output::new(score.to_string(), &score)?.verdict(score.ok))
}
