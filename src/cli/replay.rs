//! `undertext replay`

use std::path::{Path, PathBuf};

use undertext::ReplayOptions;
use undertext_base::work::end_strays;
use undertext_eval::out_file::{self, Kind, write};

use super::Result;
use super::output::{Output, with_progress};
use super::running::on_interrupt;

const SETTINGS_FOLDER: &str = ".claude";

#[derive(clap::Args)]
pub struct Args {
    /// A YAML suite of sequences [default: the bundled one]
    suite: Option<PathBuf>,
    /// Settings files, whose hooks are really run; a later one takes precedence
    #[arg(long, value_name = "FILE", num_args = 1.., required_unless_present = "project")]
    settings: Vec<PathBuf>,
    /// Also take the settings of this project and of its user
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

/// Those that exist, from the lowest precedence to the highest.
fn settings_of(project: &Path) -> impl Iterator<Item = PathBuf> {
    let user = std::env::var_os("CLAUDE_CONFIG_DIR")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(SETTINGS_FOLDER)));
    let own = ["settings.json", "settings.local.json"].map(|name| project.join(SETTINGS_FOLDER).join(name));
    user.map(|folder| folder.join("settings.json")).into_iter().chain(own).filter(|path| path.exists())
}

pub fn run(args: Args) -> Result<Output> {
    let files: Vec<_> =
        args.project.iter().flat_map(|project| settings_of(project)).chain(args.settings.iter().cloned()).collect();
    let inputs: Vec<_> = files.iter().chain(&args.suite).cloned().collect();
    out_file::check(&[(args.junit.as_ref(), Kind::Junit)], &inputs, None)?;
    let owner =
        args.settings.iter().rev().filter_map(|file| file.parent()).find(|folder| folder.ends_with(SETTINGS_FOLDER));
    let (project, stop) = (args.project.clone().or(owner.map(|folder| folder.join(".."))), on_interrupt()?);
    let replay = with_progress("Replaying", |progress| {
        let mut options = ReplayOptions::default();
        (options.suite, options.project) = (args.suite.as_deref(), project.as_deref());
        (options.stop, options.progress) = (Some(&*stop), Some(progress));
        undertext::replay(&files, &options)
    });
    end_strays();
    let replay = replay?;
    write(args.junit.as_ref(), || replay.to_junit())?;
    Ok(Output::new(replay.to_string(), &replay)?.verdict(replay.ok))
}
