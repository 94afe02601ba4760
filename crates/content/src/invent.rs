//! The templates' built-ins: invented names, figures and dates.

use std::sync::LazyLock;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;

use super::parse_bundled;

#[derive(serde::Deserialize)]
struct Names {
    first_names: Vec<String>,
    surnames: Vec<String>,
    /// Joined with an ending, these make towns, streets and companies.
    stems: Vec<String>,
    town_endings: Vec<String>,
    company_endings: Vec<String>,
    street_kinds: Vec<String>,
}

static NAMES: LazyLock<Names> = LazyLock::new(|| parse_bundled(undertext_corpus::NAMES));

/// Every first name and surname that a document's author may have.
pub fn personal_names() -> impl Iterator<Item = &'static str> {
    NAMES.first_names.iter().chain(&NAMES.surnames).map(String::as_str)
}

pub(super) fn built_in(name: &str, numbers: &[i64], today: Day, rng: &mut Rng) -> Result<String> {
    let names = &*NAMES;
    let offset = numbers.first().copied().unwrap_or(0);
    let date = || today.plus(offset);
    Ok(match (name, numbers) {
        ("int", &[low, high]) => rng.between(low..=high).to_string(),
        ("int", &[low, high, step]) => (low + step * rng.between(0..=(high - low) / step)).to_string(),
        ("sum", _) => numbers.iter().sum::<i64>().to_string(),
        ("times", &[a, b]) => (a * b).to_string(),
        ("minus", &[a, b]) => (a - b).to_string(),
        ("commas", &[number]) => with_commas(number),
        ("date", [] | [_]) => format!("{} {} {}", date().day(), date().month(), date().year()),
        ("weekday", [] | [_]) => date().weekday().to_string(),
        ("month", [] | [_]) => date().month().to_string(),
        ("year", [] | [_]) => (i64::from(today.0.year()) + offset).to_string(),
        ("time", []) => format!("{}:{}", rng.between(9..=16), rng.pick(&["00", "15", "30", "45"])),
        // Ofcom keeps this range for fiction.
        ("phone", []) => format!("01632 960{:03}", rng.below(1000)),
        ("ref", []) => {
            let mut letter = || char::from(*rng.pick(b"BCDFGHJKLMNPRSTVWX"));
            format!("{}{}-{}", letter(), letter(), rng.between(10_000..=99_999))
        }
        ("first_name", []) => rng.pick(&names.first_names).clone(),
        ("surname", []) => rng.pick(&names.surnames).clone(),
        ("person", []) => format!("{} {}", rng.pick(&names.first_names), rng.pick(&names.surnames)),
        ("town", []) => format!("{}{}", rng.pick(&names.stems), rng.pick(&names.town_endings)),
        ("company", []) => format!("{}{}", rng.pick(&names.stems), rng.pick(&names.company_endings)),
        ("street", []) => {
            format!("{} {} {}", rng.between(1..=120), rng.pick(&names.stems), rng.pick(&names.street_kinds))
        }
        _ => bail!("no variable or built-in `{name}` takes {} arguments", numbers.len()),
    })
}

fn with_commas(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number.abs() % 1000),
    }
}

/// The invented date of a document.
#[derive(Clone, Copy)]
pub(super) struct Day(pub time::Date);

impl Day {
    /// A working day from 2022 to 2025.
    pub fn draw(rng: &mut Rng) -> Self {
        let first_monday = time::Date::from_ordinal_date(2022, 3).expect("a valid date");
        Self(Self(first_monday).plus(7 * rng.between(0..=205) + rng.between(0..=4)))
    }

    pub fn plus(self, days: i64) -> time::Date {
        self.0.saturating_add(time::Duration::days(days))
    }
}
