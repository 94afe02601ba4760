//! Divides a stream into batches, so that all threads have work and memory stays bounded.

use std::num::NonZeroUsize;

/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;
/// How many items a batch has for each thread.
const BATCH: usize = 64;

/// By default it has a thread for each core.
pub fn thread_pool(jobs: Option<NonZeroUsize>) -> rayon::ThreadPoolBuilder {
    rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, |jobs| jobs.get().min(MAX_JOBS)))
}

pub fn batches<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = Vec<T>> {
    let size = BATCH * rayon::current_num_threads();
    std::iter::from_fn(move || Some(Vec::from_iter(items.by_ref().take(size))).filter(|batch| !batch.is_empty()))
}

/// Consumes each batch in order, while another thread makes the next. The earliest error ends it.
pub fn overlapped<T: Send, E: Send>(
    mut batches: impl Iterator<Item = Result<T, E>> + Send,
    mut consume: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut next = batches.next();
    while let Some(batch) = next.transpose()? {
        next = match rayon::join(|| consume(batch), || batches.next()) {
            (Ok(()), next) => next,
            (Err(error), _) => return Err(error),
        };
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_keeps_the_order_and_ends_at_the_earliest_error() {
        let run = |unmade: u32, refused: u32| {
            let mut seen = Vec::new();
            let made = (0..5).map(|number| if number == unmade { Err("unmade") } else { Ok(number) });
            let result = overlapped(made, |number| {
                seen.push(number);
                if number == refused { Err("refused") } else { Ok(()) }
            });
            (result, seen)
        };
        assert_eq!(run(9, 9), (Ok(()), vec![0, 1, 2, 3, 4]));
        assert_eq!(run(2, 9), (Err("unmade"), vec![0, 1]));
        assert_eq!(run(2, 1), (Err("refused"), vec![0, 1]));
    }
}
