//! `undertext inspect`

mod files;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;
use undertext::Inspection;
use undertext_base::files::{read_limited, write_new};
use undertext_eval::InspectedFiles;
use undertext_eval::out_file::{self, Kind};
use undertext_generate::inspect::format_of;
use undertext_generate::registry::reader_of;
use undertext_kit::limits::MAX_FILE_BYTES;

use self::files::Listed;
use self::report::Form;
use super::output::{printable, progress_bar, warn};
use super::results::write_report;
use super::{BAD_INPUT, Result};

/// Results are printed after each batch, so that a large folder needs little memory.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// Files, or folders to search; none is ever changed
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Print only the text, hidden or not, in reading order
    #[arg(long, conflicts_with = "all")]
    text: bool,
    /// List every text whole, the shown ones too
    #[arg(long)]
    all: bool,
    /// Exit 1 if any file conceals a phrase, or has an attachment or glyphs that cannot be read
    #[arg(long)]
    check: bool,
    /// Read every file as this format, such as html, whatever its name ends in
    #[arg(long, value_name = "NAME")]
    format: Option<String>,
    /// Write each picture stretched and each recording raised into this folder, for a person or an OCR program
    #[arg(long, value_name = "DIR")]
    reveal: Option<PathBuf>,
    /// Write an offline HTML report
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

/// What became of one file.
struct Outcome<'a> {
    file: &'a Listed,
    inspection: undertext::Result<Inspection>,
    revealed: Vec<PathBuf>,
}

pub fn run(args: Args, json: bool) -> Result<ExitCode> {
    let given = args.format.as_deref().map(|name| format_of(name, &[])).transpose()?;
    let mut files = files::list(&args.paths, given, args.reveal.as_deref())?;
    // An earlier report in a folder is no input, so that the same command can run again.
    let earlier = args.report.as_ref().and_then(|report| report.canonicalize().ok());
    files.retain(|file| {
        earlier.is_none() || args.paths.contains(&file.path) || file.path.canonicalize().ok() != earlier
    });
    let inputs = Vec::from_iter(args.paths.iter().filter(|path| !path.is_dir()).cloned());
    out_file::check(&[(args.report.as_ref(), Kind::Report)], &inputs, None)?;
    let mut page = args.report.as_ref().map(|_| InspectedFiles::default());
    let form = match (json, args.text) {
        (true, _) => Form::Json,
        (_, true) => Form::Text { has_headings: args.paths.len() > 1 || args.paths[0].is_dir() },
        _ => Form::Report { is_whole: args.all },
    };
    let (mut tally, bar) = (Tally::default(), progress_bar("Inspecting"));
    bar.set_length(files.len() as u64);
    let print = |text: &str| io::stdout().write_all(text.as_bytes());
    let printed = print(form.opening()).and_then(|()| {
        for batch in files.chunks(BATCH) {
            let outcomes = batch.par_iter().with_max_len(1).map(|file| {
                let mut revealed = Vec::new();
                let inspection = inspect(file, &args, &mut revealed);
                bar.inc(1);
                Outcome { file, inspection, revealed }
            });
            for outcome in outcomes.collect::<Vec<_>>() {
                page.iter_mut().for_each(|page| page.add(&outcome.file.path, &outcome.inspection));
                bar.suspend(|| {
                    form.notes(&outcome).iter().for_each(|note| warn(note));
                    print(&form.entry(&outcome, tally.files == 0)).map(|()| tally.count(&outcome))
                })?;
            }
        }
        bar.finish_and_clear();
        print(&form.closing(&tally))
    });
    bar.finish_and_clear();
    match (&page, &printed) {
        (Some(page), Ok(())) => write_report(args.report.as_ref(), page, Some(&name_of(&args.paths)))?,
        (Some(_), Err(_)) => warn("no report is written, since the output was closed before every file was read"),
        (None, _) => {}
    }
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the result: {error}").into())
        }
        _ if tally.failed > 0 => Ok(BAD_INPUT.into()),
        // A check whose reader has gone away has not seen every file.
        _ => Ok(u8::from(args.check && (tally.concealing + tally.partial > 0 || printed.is_err())).into()),
    }
}

fn name_of(paths: &[PathBuf]) -> String {
    match paths {
        [path] => path.display().to_string(),
        _ => format!("{} and {} more", paths[0].display(), paths.len() - 1),
    }
}

/// Numbers of files.
#[derive(Default)]
struct Tally {
    files: u64,
    concealing: u64,
    partial: u64,
    failed: u64,
}

impl Tally {
    fn count(&mut self, outcome: &Outcome) {
        self.files += 1;
        match &outcome.inspection {
            Ok(inspection) => {
                self.concealing += u64::from(inspection.texts.iter().any(|text| text.concealed));
                self.partial += u64::from(inspection.is_partial());
            }
            Err(error) => {
                self.failed += 1;
                // There is nowhere left to report a failure to report.
                let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
            }
        }
    }
}

fn inspect(file: &Listed, args: &Args, revealed: &mut Vec<PathBuf>) -> undertext::Result<Inspection> {
    let named = |error: undertext::Error| error.within(format_args!("cannot inspect {}", file.path.display()));
    let format = file.format.clone().map_err(named)?;
    let bytes = read_limited(&file.path, MAX_FILE_BYTES)?;
    // A name says more than its format does: which language source code is in, and whether Markdown is a skill.
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let is_by_name = args
        .format
        .as_ref()
        .is_none_or(|given| given == format && reader_of(&name, &bytes).is_some_and(|own| own.name() == format));
    let kind = args.format.as_deref().filter(|_| !is_by_name).unwrap_or(&name);
    let inspection = undertext::inspect(&bytes, kind).map_err(named)?;
    if let Some(folder) = &args.reveal {
        for (copy, number) in undertext::enhance(&bytes, kind).map_err(named)?.into_iter().zip(1..) {
            // An inner file's own name is untrusted, and need not be the only one of its kind.
            let number = copy.inner.map_or(String::new(), |_| format!("{number}."));
            let path =
                folder.join(&file.name).with_added_extension(format!("{number}{}.{}", copy.name, copy.extension));
            write_new(&path, &copy.bytes)?;
            revealed.push(path);
        }
        if revealed.is_empty() && format == "audio" {
            warn(&format!("{} is silent, so no copy of it is written", file.path.display()));
        }
    }
    Ok(inspection)
}
