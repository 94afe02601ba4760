//! Parquet shards that the Hugging Face Hub shows and `datasets` decodes: a configuration for each kind of file.

use undertext_base::error::Result;
use undertext_generate::inspect::inspect;
use undertext_generate::registry::ending_of;
use undertext_generate::row::Listing;
use undertext_kit::FileType;

use super::parquet::{FileColumns, Leaves};
use super::source::Source;
use crate::store::card;

const USAGE: &str = "It holds Parquet shards, with a configuration for each kind of file. In `image` and `audio`, the column \
                     of that name decodes. In `text` and `document`, `content` is the file itself, and `text` is its source \
                     or, for a PDF, an Office file or a ZIP, all the text that it stores.";
const TEXT_AND_BYTES: &[(&str, &str)] = &[("text", "string"), ("content", "binary")];

const MODALITIES: [(&str, FileColumns); 4] = [
    ("text", FileColumns { features: TEXT_AND_BYTES, values: with_source }),
    ("document", FileColumns { features: TEXT_AND_BYTES, values: with_stored_text }),
    ("image", FileColumns { features: &[("image", "image")], values: with_name }),
    ("audio", FileColumns { features: &[("audio", "audio")], values: with_name }),
];

pub(super) fn write(source: &Source) -> Result<()> {
    let (mut configs, mut info) = (Vec::new(), String::from("dataset_info:\n"));
    for (name, columns) in MODALITIES {
        let takes = |kind: &FileType| modality_of(kind) == name;
        if let Some(config) = source.shard((name, &takes), "parquet", |file, items| columns.write_shard(file, items))? {
            configs.push(config);
            info += &format!("- config_name: {name}\n{}", card::features(columns.features));
        }
    }
    source.finish(&configs, &info, USAGE)
}

fn modality_of(kind: &FileType) -> &'static str {
    match kind.media_type.split_once('/') {
        // `Image` decodes with Pillow, which draws no SVG.
        Some(("image", subtype)) if !subtype.ends_with("+xml") => "image",
        Some(("audio", _)) => "audio",
        Some(("application", subtype)) if subtype.starts_with("vnd.") || matches!(subtype, "pdf" | "zip") => "document",
        _ => "text",
    }
}

fn with_source(_: &Listing, content: Vec<u8>) -> Result<Leaves> {
    Ok(vec![encoding_rs::UTF_8.decode(&content).0.as_bytes().into(), content])
}

fn with_stored_text(listing: &Listing, content: Vec<u8>) -> Result<Leaves> {
    let inspection = inspect(&content, ending_of(&listing.path)).map_err(|error| error.within(&listing.path))?;
    Ok(vec![inspection.plain_text().into(), content])
}

fn with_name(listing: &Listing, content: Vec<u8>) -> Result<Leaves> {
    Ok(vec![content, listing.path.rsplit('/').next().unwrap_or_default().into()])
}
