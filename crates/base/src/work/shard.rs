//! One of several parts of some work, which machines can do apart.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, bail};

const MAX_SHARDS: u32 = 100_000;
const MISSING_SHOWN: usize = 10;

/// Part K of N, counted from 1. It is parsed from, and displays as, `K/N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u32,
    count: u32,
}

impl Shard {
    #[doc(hidden)]
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// Shards take the pieces of work in turn, so each gets a like share of the slow ones.
    #[doc(hidden)]
    pub fn take<I: Iterator>(self, pieces: I) -> impl Iterator<Item = I::Item> {
        pieces.skip(self.index()).step_by(self.count as usize)
    }

    fn index(self) -> usize {
        self.number as usize - 1
    }

    /// How many of `total` pieces it takes.
    #[doc(hidden)]
    pub fn share_of(self, total: u64) -> u64 {
        total.saturating_sub(self.index() as u64).div_ceil(self.count.into())
    }

    /// Refuses any but one of each shard of one division. Each comes with the place that it was read from.
    #[doc(hidden)]
    pub fn check_complete(shards: &[(Self, impl Display)]) -> Result<()> {
        let Some((first, first_place)) = shards.first() else { bail!("there are no shards") };
        let mut places = vec![None; first.count as usize];
        for (shard, place) in shards {
            if shard.count != first.count {
                bail!("{place} is foreign: it is shard {shard}, and {first_place} is shard {first}");
            } else if let Some(other) = places[shard.index()].replace(place) {
                bail!("shard {shard} is repeated: {other} and {place}");
            }
        }
        let missing = (1..).zip(places).filter(|(_, place)| place.is_none());
        let missing: Vec<_> = missing.map(|(number, _)| Self { number, ..*first }.to_string()).collect();
        if !missing.is_empty() {
            let (shown, rest) = missing.split_at(missing.len().min(MISSING_SHOWN));
            let rest = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            bail!("a shard is missing: {}{rest}", shown.join(", "));
        }
        Ok(())
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(number, count)| [number, count].map(|part| part.trim().parse())) {
            Some([Ok(number), Ok(count)]) if (1..=count).contains(&number) && count <= MAX_SHARDS => {
                Ok(Self { number, count })
            }
            _ => bail!("a shard is K/N, such as 1/4, with K from 1 to N and N at most {MAX_SHARDS}"),
        }
    }
}

impl Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use crate::work::*;

    #[test]
    fn shards_cover_the_work_once() {
        for (count, total) in [(1, 5), (3, 10), (7, 4)] {
            let shards = (1..=count).map(|number| Shard { number, count });
            assert!(shards.clone().all(|shard| shard.take(0..total).count() as u64 == shard.share_of(total)));
            let mut taken: Vec<_> = shards.flat_map(|shard| shard.take(0..total)).collect();
            taken.sort();
            assert_eq!(taken, Vec::from_iter(0..total));
        }
        assert!(
            ["0/2", "3/2", "1/0", "1", "a/b", "-1/2", "1/100001"].iter().all(|text| text.parse::<Shard>().is_err())
        );
    }
}
