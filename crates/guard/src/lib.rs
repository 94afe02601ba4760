//! A control for agents' tool calls, and a test of such controls in Claude Code. Both speak the clients' hook protocols.

#![warn(missing_docs)]

mod gate;
mod replay;

pub use self::gate::{Policy, REFUSING_STATUS, gate, gate_settings};
pub use self::replay::{Replay, ReplayOptions, replay};
