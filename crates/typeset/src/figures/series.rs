//! The figures that a chart shows.

use undertext_base::hash::Rng;
use undertext_content::{Block, Document};

/// Beside a value this many times larger, a bar could not be seen.
const MAX_SPREAD: f32 = 40.0;
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub struct Series {
    pub name: String,
    /// Labels, with values that are above zero.
    pub points: Vec<(String, f32)>,
}

/// The value of a cell that holds one number, with or without a currency, a sign or a per cent sign.
pub fn number(cell: &str) -> Option<f32> {
    let digits = cell.trim_matches(['£', '€', '$', '%', '-', '+']).replace(',', "");
    digits.parse().ok().filter(|_| digits.starts_with(|c: char| c.is_ascii_digit()))
}

impl Series {
    /// The last column of numbers in the first of the document's tables that has one.
    pub fn of(document: &Document) -> Option<Self> {
        let mut blocks = document.sections.iter().flat_map(|section| &section.blocks);
        blocks.find_map(|block| {
            let Block::Table(rows) = block else { return None };
            let (header, rows) = rows.split_first()?;
            (1..header.len()).rev().find_map(|column| {
                let point = |row: &Vec<String>| Some((row.first()?.clone(), number(row.get(column)?)?));
                let points = rows.iter().take(7).map(point).collect::<Option<_>>()?;
                let series = Self { name: header[column].clone(), points };
                let is_even = series.points.iter().all(|(_, value)| value * MAX_SPREAD > series.highest());
                (series.points.len() > 1 && is_even).then_some(series)
            })
        })
    }

    /// Invented figures for the months before the document's date.
    pub fn monthly(document: &Document, name: String, rng: &mut Rng) -> Self {
        let (count, now) = (rng.between(6..=9) as usize, usize::from(u8::from(document.date.month())));
        let labels = (0..count).map(|index| MONTHS[(now + 23 - count + index) % 12].to_string());
        Self::invented(name, labels, rng)
    }

    /// Figures that wander about a trend.
    pub fn invented(name: String, labels: impl IntoIterator<Item = String>, rng: &mut Rng) -> Self {
        let (mut level, trend) = (*rng.pick(&[24.0, 55.0, 130.0, 340.0]), rng.real(0.95, 1.12));
        let points = labels.into_iter().map(|label| {
            level *= trend;
            (label, (level * rng.real(0.8, 1.2)).round())
        });
        Self { name, points: points.collect() }
    }

    pub fn highest(&self) -> f32 {
        self.points.iter().map(|point| point.1).fold(0.0, f32::max)
    }
}
