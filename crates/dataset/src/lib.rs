//! Datasets on disk: a BagIt bag of files and rows.
//!
//! Each module uses only those before it: `store`, then `build`, `verify` and `diff`, then `audit` and `sign`, and
//! last `publish`.

#![warn(missing_docs)]

mod audit;
mod build;
mod diff;
mod publish;
mod sign;
mod store;
mod verify;

#[doc(hidden)]
pub use self::audit::is_revelation;
pub use self::audit::{
    Audit, AuditOptions, Proofs, Revelation, Shortcut, Verdict, WordCounts, audit, baseline, reveal,
};
pub use self::build::{BuildOptions, Estimate, Summary, build, estimate, merge};
pub use self::diff::{Difference, diff};
pub use self::publish::{Export, Publication, PublishOptions, publish};
pub use self::sign::sign;
pub use self::store::Dataset;
#[doc(hidden)]
pub use self::store::{Contents, Replace, Staging};
pub use self::verify::{Verification, VerifyOptions, verify};
