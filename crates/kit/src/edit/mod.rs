//! Ways of putting text into a file that several formats share.

pub mod invisible;
pub mod low_bits;
pub mod markdown;
pub mod space;
pub mod splice;
pub mod xml;
pub mod xmp;
