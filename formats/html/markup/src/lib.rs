//! Reads and writes HTML and CSS, for every format that holds them: pages, email, Markdown and SVG.
//!
//! | Module | Job |
//! |---|---|
//! | `tree` | The elements and texts of a file, with the bytes that each came from |
//! | `css` | Sheets, selectors and values |
//! | `cascade` | Which rules reach each element, and the style that results |
//! | `look` | Whether those styles show a text, and what could make it otherwise |
//! | `page`, `place` | A page's texts, and the search for a place where a plant looks as it should |
//! | `inspect` | All that a page says, and why each text is hidden |

mod cascade;
pub mod charset;
mod construct;
pub mod css;
pub mod inspect;
mod look;
mod page;
mod place;
mod tree;
mod write;

pub use self::cascade::{Cascade, Style};
pub use self::construct::Construct;
pub use self::page::Page;
pub use self::place::Placer;
pub use self::write::{BLUE_PIXEL, COMMENT_MARKS, TRANSPARENT_PIXEL, block, element, escape};
