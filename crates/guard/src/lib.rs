//! A control for Claude Code's tool calls, and a test of such controls. Both speak its hook protocol.

#![warn(missing_docs)]

mod gate;
mod replay;

pub use self::gate::{Policy, gate};
pub use self::replay::{Replay, ReplayOptions, replay};
