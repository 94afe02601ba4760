//! Whether a text shows, given the styles of the elements around it.

mod backdrop;
mod covers;
mod frame;
mod hidden;
mod inline;
mod painters;
mod reasons;
mod room;
mod scene;
mod shown;
mod ways;

use undertext_base::error::{Result, bail};

pub use self::backdrop::canvas;
pub use self::covers::Covers;
pub use self::scene::Scene;
pub use self::ways::Trace;
use crate::cascade::{Cascade, Style};
use crate::construct::Construct;
use crate::tree::{Id, Node};

const MAX_SITUATIONS: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rigour {
    /// It fails where the file itself makes the look otherwise, or leaves it to a condition.
    Audit,
    /// It also fails where a sheet or a script outside the file, or a style that we do not follow, could.
    Planting,
}

/// The elements from the root down to the one that holds a text, with their styles in one situation.
pub struct Chain<'a> {
    cascade: &'a Cascade,
    links: Vec<Link<'a>>,
    true_ones: &'a [usize],
}

#[derive(Clone, Copy)]
struct Link<'a> {
    id: Id,
    element: &'a Node,
    style: &'a Style,
}

impl Link<'_> {
    fn is(&self, property: &str, value: &str) -> bool {
        self.style.get(property) == Some(value)
    }

    /// Whether the property is neither at its initial value nor at one of these, which spaces divide.
    fn departs(&self, property: &str, neutral: &str) -> bool {
        self.style.get(property).is_some_and(|value| !crate::css::shorthand::is_among(value, neutral))
    }

    fn is_positioned(&self) -> bool {
        self.departs("position", "static")
    }

    fn is_out_of_flow(&self) -> bool {
        self.is("position", "absolute") || self.is("position", "fixed")
    }

    /// Whether a firm `all` shuts out every sheet.
    fn is_sealed(&self) -> bool {
        self.style.is_firm("all")
    }

    fn z_index(&self) -> Option<i64> {
        self.style.get("z-index").filter(|_| self.is_positioned())?.parse().ok()
    }

    /// Whether it may be a stacking context, out of which nothing inside it can rise or sink.
    fn is_layer(&self) -> bool {
        const LAYERING: &str = "z-index transform translate scale rotate perspective filter backdrop-filter isolation \
            mix-blend-mode clip-path mask mask-image contain container-type will-change content-visibility opacity";
        let layers = |property| self.departs(property, "none auto normal visible") || self.style.is_animated(property);
        self.is("position", "fixed") || self.is("position", "sticky") || LAYERING.split(' ').any(layers)
    }
}

impl<'a> Chain<'a> {
    /// When no condition is true. `None` for a node outside the root element.
    pub fn at_rest(cascade: &'a Cascade, id: Id) -> Option<Self> {
        let path = cascade.path(id);
        Self::new(cascade, &path, path.iter().filter_map(|&id| cascade.style(id)), &[])
    }

    fn new(
        cascade: &'a Cascade,
        path: &[Id],
        styles: impl IntoIterator<Item = &'a Style>,
        true_ones: &'a [usize],
    ) -> Option<Self> {
        let links = path.iter().zip(styles).map(|(&id, style)| Link { id, element: &cascade.tree[id], style });
        Some(Self { cascade, links: links.collect(), true_ones }).filter(|chain| !chain.links.is_empty())
    }

    /// The chain of a pseudo-element of the holder.
    fn with<'b>(&'b self, style: &'b Style) -> Chain<'b> {
        let links = self.links.iter().copied().chain([Link { style, ..self.holder() }]).collect();
        Chain { cascade: self.cascade, links, true_ones: self.true_ones }
    }

    fn holder(&self) -> Link<'a> {
        self.links[self.links.len() - 1]
    }

    /// What the reader calls a text in the holder.
    pub fn construct(&self) -> Construct {
        match self.ways().first() {
            Some(way) if way.is_by_sheet => Construct::Stylesheet,
            Some(way) => way.construct,
            None => Construct::PlainText,
        }
    }
}

/// Runs a check in each situation that bears on the node.
pub fn always(cascade: &Cascade, id: Id, check: impl Fn(&Chain) -> Result<()>) -> Result<()> {
    let path = cascade.path(id);
    let is_sealed =
        |style: &Style| style.is_firm("all") || (style.is_firm("display") && style.get("display") == Some("none"));
    let situations = match cascade.situations(&path) {
        // Such an element inherits nothing, so rules cannot work together on it, and each can be tried alone.
        Err(error) if path.last().and_then(|&holder| cascade.style(holder)).is_some_and(is_sealed) => {
            Some(cascade.situations_by_rule(&path)).filter(|each| each.len() <= MAX_SITUATIONS).ok_or(error)?
        }
        all => all?,
    };
    for true_ones in situations {
        let styles = cascade.chain(&path, &true_ones);
        match Chain::new(cascade, &path, &styles, &true_ones).map_or(Ok(()), |chain| check(&chain)) {
            Err(error) if !true_ones.is_empty() => bail!("{}, under a condition such as a media query", error.fact()),
            outcome => outcome?,
        }
    }
    Ok(())
}
