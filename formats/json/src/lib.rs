//! The three formats that are JSON: data, a server's list of MCP tools, and Jupyter notebooks.

mod data;
mod mcp;
mod notebook;
mod spelling;
mod tree;
mod value;

use undertext_kit::{DynFormat, Erased, Source};

/// The formats, as the registry lists them.
pub static DATA: &dyn DynFormat = &Erased::<Source<data::Data>>::NEW;
pub static MCP: &dyn DynFormat = &Erased::<Source<mcp::ToolList>>::NEW;
pub static NOTEBOOK: &dyn DynFormat = &Erased::<Source<notebook::Notebook>>::NEW;
