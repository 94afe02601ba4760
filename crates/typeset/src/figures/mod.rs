//! Drawn figures: charts, illustrations and small marks such as signatures.

mod chart;
mod diagram;
mod scene;
mod series;
mod small;

pub use chart::{Chart, chart};
pub use diagram::diagram;
pub use scene::{Scene, picture};
pub use series::{Series, number};
pub use small::{barcode, portrait, signature, tick};
