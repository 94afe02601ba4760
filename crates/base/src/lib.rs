//! What every stage of Undertext uses. It knows nothing of formats, recipes or datasets.

pub mod error;
pub mod files;
pub mod hash;
pub mod report;
pub mod terms;
pub mod work;
