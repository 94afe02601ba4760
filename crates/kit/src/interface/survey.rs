//! What is learnt from a user's file once, for all the groups that are made from it.

use std::sync::Arc;

use undertext_base::error::Result;

use super::format::Format;
use crate::technique::Params;

/// A file's bytes, which a reading may keep without copying them.
pub type SharedBytes = Arc<Vec<u8>>;

/// A user's file, which groups on several threads share. No result may depend on which of them came first.
pub trait Survey<F: Format>: Send + Sync {
    /// About how many bytes it holds, or `None` if keeping it saves no work.
    fn memory(&self) -> Option<usize>;

    /// As [`Format::shingles`] gives. It is an error if nothing can be planted in the file.
    fn shingles(&self) -> Result<Vec<u64>>;

    /// A carrier for one group, as [`Format::open`] gives.
    fn open(&self, params: &Params) -> Result<F>;

    /// Reads a group's clean file, and shows that saving lost nothing, where that is not so by construction.
    fn read_clean(&self, clean: &SharedBytes) -> Result<F::Reading>;

    /// Reads another file of the group. The result must be what [`Format::read`] gives.
    fn read_beside(&self, _clean: &F::Reading, file: &SharedBytes) -> Result<F::Reading> {
        F::read(file)
    }
}

/// The survey of a format that opens the file again for each group.
pub(super) struct Unsurveyed(pub Vec<u8>);

impl<F: Format> Survey<F> for Unsurveyed {
    fn memory(&self) -> Option<usize> {
        None
    }

    fn shingles(&self) -> Result<Vec<u64>> {
        F::open(&self.0, &Params::default())?;
        F::read(&self.0).map(|reading| F::shingles(&reading))
    }

    fn open(&self, params: &Params) -> Result<F> {
        F::open(&self.0, params)
    }

    fn read_clean(&self, clean: &SharedBytes) -> Result<F::Reading> {
        F::read(clean)
    }
}
