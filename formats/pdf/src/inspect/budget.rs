//! Forms that draw each other can make a small file draw without end, so the drawing is counted.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use undertext_base::error::{Result, bail};

/// In glyphs, paths, pictures and clips. A page is held in memory, and a file takes time.
const MAX_OF_PAGE: usize = 4_000_000;
const MAX_OF_FILE: usize = 40_000_000;

struct Spent;

/// What the page, and the whole file, have drawn so far.
#[derive(Default, Clone)]
pub(super) struct Budget(Rc<Cell<[usize; 2]>>);

impl Budget {
    /// The interpreter cannot be told to stop, so this unwinds to [`Self::for_page`].
    pub fn spend(&self, steps: usize) {
        let [of_page, of_file] = self.0.get().map(|spent| spent + steps);
        self.0.set([of_page, of_file]);
        if of_page > MAX_OF_PAGE || of_file > MAX_OF_FILE {
            resume_unwind(Box::new(Spent));
        }
    }

    pub fn for_page(&self, draw: impl FnOnce()) -> Result<()> {
        self.0.set([0, self.0.get()[1]]);
        match catch_unwind(AssertUnwindSafe(draw)) {
            Err(cause) if cause.is::<Spent>() => {
                bail!("it draws more than the limit of {MAX_OF_PAGE} things on a page, or {MAX_OF_FILE} in all")
            }
            Err(cause) => resume_unwind(cause),
            Ok(()) => Ok(()),
        }
    }
}
