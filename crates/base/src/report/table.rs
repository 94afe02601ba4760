//! A table of results, which a terminal and a page can both show.

use std::fmt::{self, Display};

/// A share of fewer things than this is shown as its counts, since decimals would claim too much.
pub const FEW: u32 = 100;

/// The first row is the header, and the first column names each row.
pub struct Table(pub Vec<Vec<Cell>>);

pub struct Cell {
    pub text: String,
    /// From 0 to 1: how strongly a page shades the cell.
    pub heat: Option<f64>,
}

impl<T: Display> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.to_string(), heat: None }
    }
}

impl Cell {
    /// A figure to three places, or a dash where it cannot be measured.
    pub fn figure(value: Option<f64>) -> Self {
        value.map_or("-".into(), |value| format!("{value:.3}").into())
    }

    /// The same for a figure that rests on this many files. A few give it two places.
    pub fn estimate(value: Option<f64>, files: u32) -> Self {
        value.filter(|_| files < FEW).map_or_else(|| Self::figure(value), |value| format!("{value:.2}").into())
    }

    /// A detector's own score, on whatever scale it has.
    pub fn score(value: Option<f64>) -> Self {
        value.map_or("-".into(), |value| ((value * 1e4).round() / 1e4).into())
    }

    /// A shaded share, or its counts if it rests on a few.
    pub fn rate(part: u32, whole: u32) -> Self {
        let counts = Self::out_of(part, whole);
        if whole < FEW { counts } else { Self::figure(counts.heat).shaded(counts.heat) }
    }

    /// A count such as `3/4`, shaded by its share.
    pub fn out_of(part: u32, whole: u32) -> Self {
        if whole == 0 {
            "-".into()
        } else {
            Self::from(format!("{part}/{whole}")).shaded(Some(f64::from(part) / f64::from(whole)))
        }
    }

    pub fn shaded(self, heat: Option<f64>) -> Self {
        Self { heat, ..self }
    }
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl Display>) -> Self {
        Self(vec![header.into_iter().map(Cell::from).collect()])
    }

    pub fn push(&mut self, name: impl Display, cells: impl IntoIterator<Item = Cell>) {
        self.0.push([name.into()].into_iter().chain(cells).collect());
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
