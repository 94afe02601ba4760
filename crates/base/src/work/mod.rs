//! Long work: dividing it, reporting on it, stopping it, resuming it, and running users' programs.

pub mod batches;
mod group;
mod journal;
pub mod process;
mod progress;
mod shard;
mod strays;
mod worker;

pub use self::batches::thread_pool;
pub use self::journal::Journal;
pub use self::progress::{Progress, Tracker};
pub use self::shard::Shard;
pub use self::strays::end_strays;
pub use self::worker::Worker;
