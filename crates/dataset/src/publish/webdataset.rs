//! WebDataset shards. Every sample is `<id>.bin` and `<id>.json`, since loaders refuse endings that vary.

use std::io::{BufWriter, Write};

use undertext_base::error::{Context, Result};

use super::Source;
use crate::store::archive::append;

const TASK: &str = "cannot write a shard";

pub(super) fn write(source: &Source) -> Result<()> {
    let patterns = source.shard("tar", |file, items| {
        let mut tar = tar::Builder::new(BufWriter::new(file));
        for item in items {
            let item = item?;
            for (ending, bytes) in [("bin", &item.content), ("json", &item.row.to_string().into_bytes())] {
                append(&mut tar, &format!("{}.{ending}", item.listing.id), bytes.len() as u64, &bytes[..]).io(TASK)?;
            }
        }
        tar.into_inner().and_then(|mut sink| sink.flush()).io(TASK)
    })?;
    source.finish(patterns, "It holds WebDataset shards, in which each sample is a file (`bin`) and its row (`json`).")
}
