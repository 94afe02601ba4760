//! Page designs. Each draws on paper that is 1,000 units wide, and is then scaled to the size asked for.

mod draft;
mod invoice;

use undertext_base::error::Result;
use undertext_base::hash::{Key, Rng};
use undertext_content::{Document, Layout};

use self::draft::{Draft, WIDTH};
use super::Theme;
use super::setting::Page;

/// How much the type is shrunk, step by step, to bring a document onto one page.
const SHRINKING: [f32; 8] = [1.0, 0.94, 0.88, 0.83, 0.78, 0.73, 0.68, 0.63];

pub static DESIGNS: &[(Layout, PageDesign)] = &[(
    Layout::new("invoice", "An invoice with addresses, a ruled table and a payment box", &["invoice"]),
    PageDesign::single(invoice::set),
)];

pub struct PageDesign {
    set: fn(&mut Draft) -> Vec<Page>,
    /// Whether it is meant for one page, and shrinks its type to stay on it.
    pub is_single_page: bool,
}

impl PageDesign {
    const fn single(set: fn(&mut Draft) -> Vec<Page>) -> Self {
        Self { set, is_single_page: true }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        DESIGNS.iter().find(|(layout, _)| layout.name == name).map(|(_, design)| design)
    }

    /// `width` and `height` are those of upright paper. A design may turn it or cut it, so each page has its own size.
    pub fn lay_out(
        &self,
        document: &Document,
        theme: &Theme,
        width: f32,
        height: f32,
        rng: &mut Rng,
    ) -> Result<Vec<Page>> {
        let key = Key::new("design").nth(rng.bits());
        let set = |shrink| (self.set)(&mut Draft::new(document, theme, WIDTH * height / width, shrink, &key));
        let tried = if self.is_single_page { &SHRINKING[..] } else { &[] };
        let mut pages = tried.iter().copied().map(set).find(|pages| pages.len() == 1).unwrap_or_else(|| set(1.0));
        pages.iter_mut().for_each(|page| page.scale(width / WIDTH));
        Ok(pages)
    }
}
