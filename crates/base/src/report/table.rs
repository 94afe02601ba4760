//! A table of results, which a terminal and a page can both show.

use std::fmt::{self, Display};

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
