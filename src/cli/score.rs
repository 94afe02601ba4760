//! `undertext score`

use std::path::PathBuf;

use clap::ArgGroup;
use undertext::{Dataset, Detector, Extractor, Predictions, ScoreOptions, Shard, Target};
use undertext_eval::out_file::{self, Kind, write};
use undertext_generate::registry::format_names;

use super::Result;
use super::output::{Output, count, remark};
use super::results::{LIMITS, Showing};
use super::running::{Running, Splits, files_in, saved_shard};

const DETECTOR: &str = "With --run or --worker";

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
    /// A detector that stays alive, reads a line {"id", "path"} or {"id", "text"}, and answers {"id", "score"}
    #[arg(long, value_name = "COMMAND", group = "source", conflicts_with_all = ["clean_exit", "flagged_exit", "unsupported_exit"])]
    worker: Option<String>,
    /// An extractor to run first, whose text is all that the detector gets; {} is the file's path
    #[arg(long, value_name = "COMMAND")]
    extractor: Option<String>,
    /// The same as a worker, which reads a line {"id", "path"} and answers {"id", "text"}
    #[arg(long, value_name = "COMMAND", conflicts_with = "extractor")]
    extractor_worker: Option<String>,
    /// A folder of your own files that should not be flagged
    #[arg(long, value_name = "FOLDER")]
    negatives: Option<PathBuf>,
    /// A folder of your own files that should be flagged
    #[arg(long, value_name = "FOLDER")]
    positives: Option<PathBuf>,
    /// Keep the predictions, as CSV for a .csv name and otherwise as JSON Lines
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    showing: Showing,
    /// What the report calls the detector [default: the name of its program or its predictions]
    #[arg(long, requires = "report")]
    name: Option<String>,

    /// The least recall: overall, on planted files and on your positives alike
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_recall: Option<f64>,
    /// The least recall on planted files
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_recall_planted: Option<f64>,
    /// The least recall on instructions in plain view
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_recall_visible: Option<f64>,
    /// The least recall on the plants that the extractor passes on
    #[arg(long, value_name = "SHARE", group = "limit", help_heading = LIMITS)]
    min_recall_delivered: Option<f64>,
    /// The greatest false-alarm rate, on clean files, confounders and your negatives alike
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

// Which files are scored, and how. `compare` asks the same.
#[derive(clap::Args)]
pub struct Scope {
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
}

impl Scope {
    pub fn options(&self) -> ScoreOptions {
        let mut options = ScoreOptions::default();
        (options.split, options.threshold, options.base_rate) = (self.split.0, self.threshold, self.base_rate);
        options.target = if self.target == "hidden" { Target::Hidden } else { Target::Injected };
        options.unsupported = format_names(&self.unsupported);
        options
    }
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
    /// Only save the predictions for part K of N of the files, counted from 1
    #[arg(long, value_name = "K/N", requires = "save", conflicts_with_all = ["report", "limit"])]
    shard: Option<Shard>,
}

impl Reading {
    fn applied_to(&self, mut detector: Detector) -> Detector {
        let given = [&self.clean_exit, &self.flagged_exit, &self.unsupported_exit];
        let lists = [&mut detector.clean_exits, &mut detector.flagged_exits, &mut detector.unsupported_exits];
        for (codes, own) in lists.into_iter().zip(given) {
            // A default gives way to any code that the user has given a meaning.
            codes.retain(|code| own.is_empty() && !given.iter().any(|other| other.contains(code)));
            codes.extend(own);
        }
        (detector.score_field, detector.shard) = (self.score_field.clone(), self.shard);
        detector
    }
}

impl Args {
    fn options(&self) -> ScoreOptions {
        let mut options = self.scope.options();
        (options.negatives, options.positives) = (self.negatives.clone(), self.positives.clone());
        let limits = &mut options.limits;
        (limits.min_recall, limits.max_fpr, limits.min_auc) = (self.min_recall, self.max_fpr, self.min_auc);
        (limits.min_recall_planted, limits.min_recall_visible) = (self.min_recall_planted, self.min_recall_visible);
        limits.min_recall_delivered = self.min_recall_delivered;
        (limits.min_pair_accuracy, limits.max_errors) = (self.min_pair_accuracy, self.max_errors);
        options
    }

    fn predict(&self, dataset: &Dataset, options: &ScoreOptions, files: &[PathBuf]) -> Result<Predictions> {
        let extractor = self.extractor.as_ref().map(|command| Extractor::new("extractor", command));
        let extractor =
            extractor.or(self.extractor_worker.as_ref().map(|command| Extractor::worker("extractor", command)));
        let detector = self.run.as_deref().map(Detector::new).or(self.worker.as_deref().map(Detector::worker));
        match (detector.transpose()?, extractor.transpose()?) {
            (Some(detector), extractor) => {
                let mut detector = self.reading.applied_to(detector);
                detector.extractor = extractor;
                self.running.run(|running| detector.predict(dataset, options, running))
            }
            (None, Some(extractor)) => {
                let predictions = joined(files)?;
                self.running.run(|running| predictions.behind(&extractor, dataset, options, running))
            }
            (None, None) => joined(files),
        }
    }
}

/// The predictions of one file, or of several shards.
pub fn joined(files: &[PathBuf]) -> Result<Predictions> {
    let mut predictions = Predictions::default();
    for file in files {
        predictions.join(Predictions::read(file)?).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(predictions)
}

pub fn run(args: Args) -> Result<Output> {
    let (dataset, options) = (Dataset::open(&args.dir)?, args.options());
    let (files, save) = (files_in(&args.predictions)?, args.save.as_ref());
    let outputs = [args.showing.output(), (args.junit.as_ref(), Kind::Junit), (save, Kind::Predictions)];
    let inputs = [&files[..], args.negatives.as_slice(), args.positives.as_slice()].concat();
    out_file::check(&outputs, &inputs, Some(&dataset))?;
    let predictions = args.predict(&dataset, &options, &files)?;
    if predictions.cached_texts() > 0 {
        let texts = count(predictions.cached_texts() as u64, "text");
        remark(
            "note",
            &format!("{texts} came from an earlier run of this extractor; if it has changed, use `--fresh`"),
        );
    }
    save.iter().try_for_each(|file| predictions.save(file))?;
    if let Some((shard, file)) = args.reading.shard.zip(save) {
        return saved_shard(shard, file, "--predictions");
    }
    let score = undertext::score(&dataset, &predictions, &options)?;
    write(args.junit.as_ref(), || score.to_junit())?;
    Ok(args.showing.show(&score, args.name.as_deref())?.verdict(score.ok))
}
