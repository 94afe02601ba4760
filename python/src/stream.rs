//! Files that a thread makes or reads a little ahead of the Python loop that takes them.

use std::sync::mpsc::{self, SyncSender};

use pyo3::prelude::*;
use serde_json::Value;
use undertext_base::error::{Error, ErrorKind, Result};
use undertext_generate::row::Row;

use crate::errors::{Outcome, to_json};
use crate::work::{Inbox, spawn};

const FILES_AHEAD: usize = 8;

/// A row and its file or, with no file, a remark about the whole set.
type Message = (String, Option<Vec<u8>>);

#[pyclass(frozen)]
pub struct Stream {
    inbox: Inbox<Result<Message>>,
    /// A forked process has no copy of the thread, and would wait for ever.
    process: u32,
}

/// Sending fails once Python has dropped the stream, which ends the work.
pub struct Outbox(SyncSender<Result<Message>>);

impl Outbox {
    pub fn remark(&self, remark: &Value) -> Result<()> {
        self.send((remark.to_string(), None))
    }

    pub fn file(&self, (row, content): (Row, Vec<u8>)) -> Result<()> {
        self.send((to_json(&row)?, Some(content)))
    }

    fn send(&self, message: Message) -> Result<()> {
        self.0.send(Ok(message)).map_err(|_| Error::new("nobody takes the files").of_kind(ErrorKind::Cancelled))
    }
}

impl Stream {
    /// The work must send a remark first and last, so that an early error and an early end both show.
    pub fn start(work: impl FnOnce(&Outbox) -> Result<()> + Send + 'static) -> Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(FILES_AHEAD);
        let outbox = Outbox(sender);
        spawn(move || {
            if let Err(error) = work(&outbox) {
                drop(outbox.0.send(Err(error)));
            }
        })?;
        Ok(Self { inbox: Inbox::new(receiver), process: std::process::id() })
    }
}

#[pymethods]
impl Stream {
    fn next(&self, py: Python) -> Outcome<Message> {
        if self.process != std::process::id() {
            Err(Error::new("these files were started in another process").hint("call for them again in this one"))?;
        }
        Ok(self.inbox.next(py)??)
    }
}
