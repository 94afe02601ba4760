//! Whether a dataset fits on the disk that it is meant for.

use std::path::Path;

use undertext_base::error::{Result, bail};
use unit_prefix::NumberPrefix;

#[derive(Clone, Copy, Default)]
pub(super) struct Need {
    pub files: u64,
    pub bytes: u64,
    /// The size of the files' rows.
    pub row_bytes: u64,
}

/// What is free, where the system says so.
#[derive(Default)]
pub(super) struct DiskSpace {
    pub bytes: Option<u64>,
    files: Option<u64>,
    block: u64,
}

impl DiskSpace {
    /// On the disk of the nearest folder that exists.
    #[cfg(unix)]
    pub fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_default();
        let disk = path.ancestors().find_map(|folder| rustix::fs::statvfs(folder).ok());
        // Some file systems state no size, or have no limit on files.
        disk.map_or_else(Self::default, |disk| Self {
            bytes: (disk.f_blocks > 0).then(|| disk.f_bavail.saturating_mul(disk.f_frsize)),
            files: (disk.f_files > 0).then_some(disk.f_favail),
            block: disk.f_frsize.min(4096),
        })
    }

    #[cfg(not(unix))]
    pub fn at(_: &Path) -> Self {
        Self::default()
    }

    /// At the build's peak, when each row is held twice. A file wastes half a block, and a small one the rest of it.
    pub fn taken_by(&self, Need { files, bytes, row_bytes }: Need) -> u64 {
        let in_blocks =
            bytes.saturating_add(files.saturating_mul(self.block / 2)).max(files.saturating_mul(self.block));
        in_blocks.saturating_add(2 * row_bytes)
    }

    pub fn admit(&self, need: Need, out: &Path) -> Result<()> {
        const ADVICE: &str = "free some space, choose another `--out`, or lower `groups`";
        let (taken, out) = (self.taken_by(need), out.display());
        if let Some(free) = self.bytes.filter(|&free| free < taken) {
            bail!(Io: "{out} needs about {}, and its disk has {} free", size(taken), size(free); "{ADVICE}");
        } else if let Some(free) = self.files.filter(|&free| free < need.files) {
            bail!(Io: "{out} needs {} files, and its disk has room for {free} more", need.files; "{ADVICE}");
        }
        Ok(())
    }
}

fn size(bytes: u64) -> String {
    match NumberPrefix::decimal(bytes as f64) {
        NumberPrefix::Standalone(number) => format!("{number:.0} B"),
        NumberPrefix::Prefixed(prefix, number) => format!("{number:.2} {prefix}B"),
    }
}
