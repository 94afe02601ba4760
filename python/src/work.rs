//! Runs the core on threads of its own, while the caller waits without the interpreter lock and hears Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use undertext_base::error::{Context, Result};
use undertext_base::work::thread_pool;

use crate::errors::Outcome;

const PANICKED: &str = "Undertext failed inside, and printed the cause";
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// That of a program's main thread.
const STACK_BYTES: usize = 8 << 20;

/// Threads may share one, and each message goes to one of them.
pub struct Inbox<T>(Mutex<Receiver<T>>);

impl<T: Send> Inbox<T> {
    pub fn new(receiver: Receiver<T>) -> Self {
        Self(receiver.into())
    }

    /// A sender goes without its last message only if its thread has panicked.
    pub fn next(&self, py: Python) -> PyResult<T> {
        loop {
            py.check_signals()?;
            match py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(SIGNAL_INTERVAL)) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.map_err(|_| PyRuntimeError::new_err(PANICKED)),
            }
        }
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop).io("cannot start a thread")
}

/// Each call has its own pool, since the threads of a shared one would be missing after a `fork`.
pub fn in_pool<T: Send>(jobs: Option<NonZeroUsize>, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread_pool(jobs).build().io("cannot start the threads")?.install(work)
}

/// For work that changes nothing. After an interrupt it is left to end by itself.
pub fn compute<T: Send + 'static>(py: Python, work: impl FnOnce() -> Result<T> + Send + 'static) -> Outcome<T> {
    Ok(start(work)?.next(py)??)
}

/// For work on a disk. After an interrupt it is told to stop, and has stopped by the time that this returns.
pub fn perform<T: Send + 'static>(
    py: Python,
    jobs: Option<NonZeroUsize>,
    work: impl FnOnce(&AtomicBool) -> Result<T> + Send + 'static,
) -> Outcome<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&stop);
    let inbox = start(move || in_pool(jobs, || work(&flag)))?;
    let result = inbox.next(py).or_else(|interrupt| {
        stop.store(true, Ordering::Relaxed);
        // A second interrupt ends this wait too.
        inbox.next(py).and(Err(interrupt))
    });
    Ok(result??)
}

fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Inbox<T>> {
    let (sender, receiver) = mpsc::channel();
    // Sending fails only if the caller has stopped waiting.
    spawn(move || drop(sender.send(work()))).map(|()| Inbox::new(receiver))
}
