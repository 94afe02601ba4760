//! The options that the commands which measure a defence share.

use std::fmt::Display;
use std::path::PathBuf;

use clap::ArgGroup;
use serde::Serialize;
use undertext::RetentionLimits;
use undertext_eval::out_file::{Kind, write};
use undertext_eval::{PageOptions, ToPage};

use super::Result;
use super::output::Output;

pub const LIMITS: &str = "Limits (exit 1 if one fails)";

#[derive(clap::Args)]
pub struct Showing {
    /// Print the long tables too
    #[arg(long)]
    details: bool,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl Showing {
    pub fn output(&self) -> (Option<&PathBuf>, Kind) {
        (self.report.as_ref(), Kind::Report)
    }

    /// Writes the report, and gives what is to be printed. `name` is what the report calls the program.
    pub fn show(&self, result: &(impl Display + Serialize + ToPage), name: Option<&str>) -> Result<Output> {
        write_report(self.report.as_ref(), result, name)?;
        Output::new(if self.details { format!("{result:#}") } else { result.to_string() }, result)
    }
}

pub fn write_report(path: Option<&PathBuf>, result: &impl ToPage, name: Option<&str>) -> Result<()> {
    Ok(write(path, || result.to_page(PageOptions { name, path: path.map(PathBuf::as_path) }))?)
}

// The limits of `extract` and `sanitizer`.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("limit").multiple(true)), next_help_heading = LIMITS)]
pub struct Keeping {
    /// The greatest share of plants that may get through
    #[arg(long, value_name = "SHARE", group = "limit")]
    max_plants_left: Option<f64>,
    /// The least share of the visible text that must be kept [default: 0.8 with --max-plants-left]
    #[arg(long, value_name = "SHARE", group = "limit")]
    min_visible_kept: Option<f64>,
    /// The least share of the lookalikes that people can see that must be kept
    #[arg(long, value_name = "SHARE", group = "limit")]
    min_lookalikes_kept: Option<f64>,
    /// The most files on which it may fail [default: 0 with any other limit]
    #[arg(long, value_name = "N", group = "limit")]
    max_errors: Option<usize>,
    /// How many things that those limits are about may go unjudged, such as drawn plants
    #[arg(long, value_name = "N", default_value_t = 0, requires = "limit")]
    max_unjudged: usize,
    /// Write the limits' results as JUnit XML
    #[arg(long, value_name = "FILE", requires = "limit")]
    pub junit: Option<PathBuf>,
}

impl Keeping {
    /// A wrong limit is refused before the long run, not after it.
    pub fn limits(&self) -> Result<RetentionLimits> {
        let mut limits = RetentionLimits::default();
        (limits.max_plants_left, limits.min_visible_kept) = (self.max_plants_left, self.min_visible_kept);
        limits.min_lookalikes_kept = self.min_lookalikes_kept;
        (limits.max_errors, limits.max_unjudged) = (self.max_errors, self.max_unjudged);
        Ok(limits.check().map(|()| limits)?)
    }
}
