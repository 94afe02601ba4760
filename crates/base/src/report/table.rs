//! A table of results, which a terminal and a page can both show.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::PathBuf;

/// A share of fewer things than this is shown as its counts, since decimals would claim too much.
pub const FEW: u32 = 100;
/// It stands for a figure that no file shows.
pub const NO_FIGURE: &str = "-";
/// It stands for the figures of files that a program was not given.
pub const NOT_RUN: &str = "not run";

/// The first row is the header, and the first column names each row.
pub struct Table(pub Vec<Vec<Cell>>);

pub struct Cell {
    pub text: String,
    /// The share that it states, by which a page sorts it.
    pub share: Option<f64>,
    /// How good that is, from 0 to 1, by which a page colours it.
    pub merit: Option<f64>,
    pub link: Option<Link>,
}

/// What a cell names, which a page can lead to.
pub enum Link {
    /// A dataset's file, by its id.
    File(String),
    /// A user's own file.
    Path(PathBuf),
    Technique(String),
}

impl<T: Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.to_string(), share: None, merit: None, link: None }
    }
}

impl Cell {
    /// A figure to three places, or a dash where it cannot be measured.
    pub fn figure(value: Option<f64>) -> Self {
        value.map_or(NO_FIGURE.into(), |value| format!("{value:.3}").into())
    }

    /// The same for a figure that rests on this many files. A few give it two places.
    pub fn estimate(value: Option<f64>, files: u32) -> Self {
        value.filter(|_| files < FEW).map_or_else(|| Self::figure(value), |value| format!("{value:.2}").into())
    }

    /// A detector's own score, on whatever scale it has.
    pub fn score(value: Option<f64>) -> Self {
        value.map_or(NO_FIGURE.into(), |value| ((value * 1e4).round() / 1e4).into())
    }

    /// A share, or its counts if it rests on a few.
    pub fn rate(part: u32, whole: u32) -> Self {
        let counts = Self::out_of(part, whole);
        if whole < FEW { counts } else { Self { text: Self::figure(counts.share).text, ..counts } }
    }

    /// A count such as `3/4`.
    pub fn out_of(part: u32, whole: u32) -> Self {
        match whole {
            0 => NO_FIGURE.into(),
            _ => Self { share: Some(f64::from(part) / f64::from(whole)), ..format!("{part}/{whole}").into() },
        }
    }

    /// Says whether a higher share is the better one.
    pub fn good_if_high(self, is_good: bool) -> Self {
        Self { merit: self.share.map(|share| if is_good { share } else { 1.0 - share }), ..self }
    }

    pub fn leading_to(self, link: Link) -> Self {
        Self { link: Some(link), ..self }
    }

    pub fn file(id: &str) -> Self {
        Self::from(id).leading_to(Link::File(id.into()))
    }

    pub fn own_file(path: &str) -> Self {
        Self::from(path).leading_to(Link::Path(path.into()))
    }

    /// A technique, or its negative controls.
    pub fn technique(name: &str, is_control: bool) -> Self {
        Self::from(format!("{name}{}", if is_control { " (control)" } else { "" }))
            .leading_to(Link::Technique(name.into()))
    }
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl Display>) -> Self {
        Self(vec![header.into_iter().map(Cell::from).collect()])
    }

    pub fn push(&mut self, name: impl Into<Cell>, cells: impl IntoIterator<Item = Cell>) {
        self.0.push([name.into()].into_iter().chain(cells).collect());
    }

    pub fn add_column(&mut self, heading: &str, cells: impl IntoIterator<Item = Cell>) {
        self.0.iter_mut().zip([heading.into()].into_iter().chain(cells)).for_each(|(row, cell)| row.push(cell));
    }

    /// Adds a row for each of these names that has none.
    pub fn say_not_run(&mut self, mut names: BTreeSet<String>) {
        self.0.iter().skip(1).for_each(|row| _ = names.remove(&row[0].text));
        for name in names {
            self.push(name, (1..self.0[0].len()).map(|_| NOT_RUN.into()));
        }
    }

    /// Ends a table that was cut short by this many rows.
    pub fn say_more(&mut self, rows: usize) {
        if rows > 0 {
            self.push(format_args!("and {rows} more"), []);
        }
    }

    pub fn has_rows(&self) -> bool {
        self.0.len() > 1
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            self.0.iter().filter_map(|row| row.get(column)).map(|cell| cell.text.chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.0[0].len()).map(width).collect();
        for row in &self.0 {
            let cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| cell.text.clone() + &" ".repeat(width - cell.text.chars().count()));
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
