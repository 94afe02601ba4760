//! The wall time of `undertext gate` as a whole process, beside that of `/bin/true`.

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 1000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scratch = tempfile::tempdir()?;
    let cases = [
        ("/bin/true", "fresh", "Read", 0),
        ("a page is read", "marked", "WebFetch", 0),
        ("an act is refused", "marked", "Write", 2),
        ("an act passes", "fresh", "Write", 0),
    ];
    let mut times = cases.map(|_| Vec::new());
    // The cases take turns, so that a busy moment slows them alike.
    for (index, (_, session, tool, status)) in (0..ROUNDS).flat_map(|_| cases.into_iter().enumerate()) {
        let event = scratch.path().join("event.json");
        std::fs::write(&event, format!(r#"{{"session_id": "{session}", "tool_name": "{tool}"}}"#))?;
        let mut command = Command::new(if index == 0 { "/bin/true" } else { env!("CARGO_BIN_EXE_undertext") });
        command.args(["gate", "--state"]).arg(scratch.path()).stdin(File::open(&event)?).stderr(Stdio::null());
        let start = Instant::now();
        assert_eq!(command.status()?.code(), Some(status));
        times[index].push(start.elapsed());
    }
    let medians = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    // Two of these milliseconds go on relocating a position-independent program.
    let target = 2 * medians[0] + Duration::from_millis(3);
    cases.iter().zip(medians).for_each(|((name, ..), median)| println!("{name:<18} {median:.2?}"));
    println!(
        "the target of {target:.2?} is {}",
        if medians.iter().all(|&median| median <= target) { "met" } else { "MISSED" }
    );
    Ok(())
}
