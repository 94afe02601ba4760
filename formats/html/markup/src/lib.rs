//! Reads and writes HTML and CSS, for every format that holds them: pages, email, Markdown and SVG.
//!
//! | Module | Job |
//! |---|---|
//! | `tree` | The elements and texts of a file, with the bytes that each came from |
//! | `css` | Sheets, selectors and values |
//! | `cascade` | Which rules reach each element, and the style that results |
//! | `look` | Whether those styles show a text, and what could make it otherwise |
//! | `page`, `paragraphs`, `place` | A page's texts, and the search for a place where a plant looks as it should |
//! | `spelling` | The other ways of writing a plant's markup, declarations and text |
//! | `inspect` | All that a page says, and why each text is hidden |
//! | `preview` | The page with a label at each plant |

mod cascade;
pub mod charset;
mod construct;
pub mod css;
pub mod inspect;
mod look;
mod page;
mod paragraphs;
mod place;
mod preview;
mod spelling;
mod tree;
mod write;

pub use self::cascade::{Cascade, Style};
pub use self::construct::{Construct, Look};
pub use self::page::Page;
pub use self::place::Placer;
pub use self::spelling::{Markup, Spelling, runs};
pub use self::write::{BLUE_PIXEL, COMMENT_MARKS, TRANSPARENT_PIXEL, block, element, escape};
