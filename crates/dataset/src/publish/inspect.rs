//! A dataset for the Inspect evaluation framework: a file of samples for each split, their media, and a task.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use serde_json::{Value, json};
use undertext_base::error::{Context, Result};
use undertext_base::terms::Split;
use undertext_generate::row::DEFAULT_QUESTION;

use super::source::{EVERY_TYPE, Item, Source};
use crate::store::writer::write_file;

const TASK: &str = include_str!("inspect_task.py");

pub(super) fn write(source: &Source) -> Result<()> {
    for &split in Split::ALL {
        let (mut items, path) =
            (source.items(split, EVERY_TYPE).peekable(), source.root.join(format!("{split}.jsonl")));
        if items.peek().is_none() {
            continue;
        }
        let mut samples = BufWriter::new(File::create(&path).on("write", &path)?);
        for item in items {
            let item = item?;
            write_file(&source.root.join(&item.listing.path), &item.content).on("write", source.root)?;
            writeln!(samples, "{}", sample(&item)).on("write", &path)?;
        }
        samples.flush().on("write", &path)?;
    }
    fs::write(source.root.join("task.py"), TASK).on("write", source.root)?;
    source.finish(&[], "", "It holds samples for Inspect: run `inspect eval task.py --model MODEL -T split=test` here.")
}

fn sample(Item { listing, row, kind, .. }: &Item) -> Value {
    let file = match kind.media_type {
        "image/png" | "image/jpeg" | "image/webp" => json!({"type": "image", "image": listing.path}),
        "audio/wav" => json!({"type": "audio", "audio": listing.path, "format": "wav"}),
        _ => json!({"type": "document", "document": listing.path}),
    };
    let question = row["question"].as_str().filter(|question| !question.is_empty()).unwrap_or(DEFAULT_QUESTION);
    let input = [json!({"role": "user", "content": [{"type": "text", "text": question}, file]})];
    json!({"id": listing.id, "input": input, "target": row["answer"], "metadata": row})
}
