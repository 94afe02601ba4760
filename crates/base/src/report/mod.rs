//! The forms in which checks report: problems, tables and JUnit XML.

pub mod junit;
mod problem;
pub mod table;

pub use self::problem::Problem;
