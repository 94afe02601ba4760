//! Finds the processes that a user's program started outside its own process group, as a daemon does.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

/// The name of a variable that every program of this process's inherits, and no other has.
pub(super) static MARK: LazyLock<String> =
    LazyLock::new(|| format!("UNDERTEXT_RUN_{:016X}", RandomState::new().hash_one(std::process::id())));

/// Ends all that this process's programs have left running. Only Linux says which those are.
pub fn end_strays() {
    // One may start another before it ends. The limit is for one that cannot be ended.
    #[cfg(target_os = "linux")]
    for _ in 0..100 {
        use rustix::process::{Pid, Signal, kill_process};
        let marked = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let environment = std::fs::read(entry.path().join("environ")).ok()?;
            environment.split(|&byte| byte == 0).any(|variable| variable.starts_with(MARK.as_bytes())).then_some(id)
        });
        if marked.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
