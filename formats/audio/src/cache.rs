//! Keeps what was made lately, within a limit on memory.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// A value must follow from its key alone, so that nothing depends on what is kept.
pub(super) struct Cache<V> {
    most_bytes: usize,
    kept: Mutex<Kept<V>>,
}

struct Kept<V> {
    /// When these fill half of the limit they become the older ones, and those are dropped.
    newer: BTreeMap<String, V>,
    older: BTreeMap<String, V>,
    newer_bytes: usize,
}

impl<V: Clone> Cache<V> {
    pub const fn new(most_bytes: usize) -> Self {
        Self { most_bytes, kept: Mutex::new(Kept { newer: BTreeMap::new(), older: BTreeMap::new(), newer_bytes: 0 }) }
    }

    /// `bytes` gives the memory that a value takes.
    pub fn get_or_make(&self, key: String, make: impl FnOnce() -> V, bytes: impl Fn(&V) -> usize) -> V {
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = kept().newer.get(&key) {
            return value.clone();
        }
        // Other threads go on while this one makes the value.
        let older = kept().older.remove(&key);
        let value = older.unwrap_or_else(make);
        let (size, mut kept) = (key.len() + bytes(&value), kept());
        if size <= self.most_bytes / 2 {
            if kept.newer_bytes + size > self.most_bytes / 2 {
                kept.older = std::mem::take(&mut kept.newer);
                kept.newer_bytes = 0;
            }
            kept.newer_bytes += size;
            kept.newer.insert(key, value.clone());
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_used_stays_and_the_rest_makes_way() {
        let (cache, mut made) = (Cache::new(40), String::new());
        for key in "abacadaeab".chars() {
            let make = || {
                made.push(key);
                key
            };
            assert_eq!(cache.get_or_make(key.into(), make, |_| 9), key);
        }
        assert_eq!(made, "abcdeb");
    }
}
