//! What the commands that run a user's program share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use undertext::{RunOptions, Shard, Split};
use undertext_base::files::is_litter;
use undertext_base::work::end_strays;

use super::Result;
use super::output::{Output, with_progress};

#[derive(clap::Args)]
pub struct Running {
    /// How long one call may take
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    timeout: Duration,
    /// Start again: resume no interrupted run, and use no text that an earlier one extracted
    #[arg(long)]
    fresh: bool,
}

impl Running {
    /// Runs `work` under a progress bar. An interrupt ends the programs that it started.
    pub fn run<T>(&self, work: impl FnOnce(&RunOptions) -> undertext::Result<T>) -> Result<T> {
        let stop = on_interrupt()?;
        let [journal, texts] = ["runs", "texts"].map(|name| user_folder("XDG_CACHE_HOME", ".cache").join(name));
        let result = with_progress("Running", |progress| {
            let mut options = RunOptions::default();
            (options.timeout, options.fresh, options.journal) = (self.timeout, self.fresh, Some(&*journal));
            (options.cache, options.stop, options.progress) = (Some(&*texts), Some(&*stop), Some(progress));
            work(&options)
        });
        end_strays();
        Ok(result?)
    }
}

/// A flag that an interrupt sets. Users' programs lead their own process groups, which a terminal's signal does not reach.
pub fn on_interrupt() -> Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        // A second interrupt ends this program at once.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&stop))?;
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// The program's own folder below an XDG base directory.
pub fn user_folder(variable: &str, below_home: &str) -> PathBuf {
    let base = std::env::var_os(variable).map(PathBuf::from).filter(|base| base.is_absolute());
    base.unwrap_or_else(|| std::env::home_dir().unwrap_or_else(std::env::temp_dir).join(below_home)).join("undertext")
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("use a positive number of seconds")
}

/// One split or, as `None`, all.
#[derive(Clone, Copy)]
pub struct Splits(pub Option<Split>);

impl std::str::FromStr for Splits {
    type Err = &'static str;

    fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
        Split::or_all(name).map(Self)
    }
}

/// Each path that is a file, and the files of each that is a folder, but for hidden ones and litter.
pub fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let Ok(entries) = path.read_dir() else {
            files.push(path.clone());
            continue;
        };
        let names = entries.flatten().map(|entry| entry.file_name());
        let shown = names.filter(|name| !name.as_encoded_bytes().starts_with(b".") && !is_litter(name));
        let earlier = files.len();
        files.extend(shown.map(|name| path.join(name)));
        files[earlier..].sort();
        if files.len() == earlier {
            return Err(format!("the folder {} is empty", path.display()).into());
        }
    }
    Ok(files)
}

/// What a run of one shard prints. Its figures alone would mislead.
pub fn saved_shard(shard: Shard, path: &Path, flag: &str) -> Result<Output> {
    let text =
        format!("Saved shard {shard} in {}. Put all shards in one folder, and give that to `{flag}`.", path.display());
    Output::new(text, &serde_json::json!({"shard": shard, "path": path.to_string_lossy()}))
}
