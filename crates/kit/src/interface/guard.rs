//! Other crates' parsers may panic on a damaged file, which is bad input like any other.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use undertext_base::error::{Error, Result};

pub const PANIC: &str = "it is damaged in a way that stops its reader";

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

fn is_guarded() -> bool {
    IS_GUARDED.get()
}

/// A reader's panic becomes an error that names the file, which is all that the user needs. Call this once.
pub fn hide_guarded_panics() {
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !is_guarded() || std::env::var_os("RUST_BACKTRACE").is_some_and(|level| level == "full") {
            print_panic(panic);
        }
    }));
}

pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let before = IS_GUARDED.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(before);
    outcome.unwrap_or_else(|_| Err(Error::new(PANIC)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_and_the_guard_ends_with_its_work() {
        let outcome = guarded::<()>(|| panic!("guarded: {}", is_guarded()));
        assert_eq!((outcome.unwrap_err().fact(), is_guarded()), (PANIC, false));
        assert_eq!(guarded(|| Ok(is_guarded())), Ok(true));
    }
}
