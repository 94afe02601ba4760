//! How a format declares its techniques and their parameters.

mod condition;
mod definition;
mod entry;
mod lookalike;
mod params;
mod setting;
mod spelling;
pub mod unicode;

pub use self::condition::When;
pub use self::definition::{Definition, Draft, technique};
pub use self::entry::Technique;
pub use self::lookalike::Lookalike;
pub use self::params::{Param, Params, Range, Value};
pub use self::setting::Setting;
pub use self::spelling::{ALSO, SPELLING, STANDARD, Spelled};
