//! WebDataset shards. The Hugging Face loader refuses a configuration whose samples' endings vary.

use std::fs::File;
use std::io::{BufWriter, Write};

use undertext_base::error::{Context, Result};
use undertext_generate::registry::readers;
use undertext_kit::FileType;

use super::source::{EVERY_TYPE, Item, Source};
use crate::store::archive::append;
use crate::store::card::DEFAULT_CONFIG;

const TASK: &str = "cannot write a shard";

/// Every sample is `<id>.bin` and `<id>.json`.
pub(super) fn write(source: &Source) -> Result<()> {
    let config = source.shard((DEFAULT_CONFIG, EVERY_TYPE), "tar", |file, items| write_shard(file, items, "bin"))?;
    let usage = "It holds WebDataset shards, in which each sample is a file (`bin`) and its row (`json`).";
    source.finish(config.as_slice(), "", usage)
}

/// Loaders choose a decoder by the ending, so each ending has a configuration of its own.
pub(super) fn write_typed(source: &Source) -> Result<()> {
    let mut configs = Vec::new();
    let mut endings = Vec::new();
    for ending in readers().flat_map(|reader| reader.file_types()).map(FileType::extension) {
        if endings.contains(&ending) {
            continue;
        }
        endings.push(ending);
        // The row has that ending already.
        let key = if ending == "json" { "file.json" } else { ending };
        let takes = |kind: &FileType| kind.extension() == ending;
        configs.extend(source.shard((ending, &takes), "tar", |file, items| write_shard(file, items, key))?);
    }
    let usage = "It holds WebDataset shards, in which each sample is a file, under its own ending, and its row (`json`). \
                 A JSON file is `file.json`. Each ending has its own folder and configuration.";
    source.finish(&configs, "", usage)
}

fn write_shard(file: File, items: &mut dyn Iterator<Item = Result<Item>>, ending: &str) -> Result<()> {
    let mut tar = tar::Builder::new(BufWriter::new(file));
    for item in items {
        let item = item?;
        for (ending, bytes) in [(ending, &item.content), ("json", &item.row.to_string().into_bytes())] {
            append(&mut tar, &format!("{}.{ending}", item.listing.id), bytes.len() as u64, &bytes[..]).io(TASK)?;
        }
    }
    tar.into_inner().and_then(|mut sink| sink.flush()).io(TASK)
}
