//! Parquet shards that the Hugging Face Hub shows and `datasets` decodes: a configuration for each kind of file.

use undertext_base::error::Result;
use undertext_generate::inspect::inspect;
use undertext_generate::row::Listing;
use undertext_kit::FileType;

use super::parquet::{FileColumns, Leaves};
use super::source::Source;
use crate::store::card;

const USAGE: &str = "It holds Parquet shards, with a configuration for each kind of file. In `image` and `audio`, the column \
                     of that name decodes. In `text` and `document`, `content` is the file itself, and `text` is its source \
                     or, for a PDF or an Office file, all the text that it stores.";
const TEXT_AND_BYTES: &str = "REQUIRED BYTE_ARRAY text (UTF8); REQUIRED BYTE_ARRAY content;";
const TEXT_FEATURES: &[(&str, &str)] = &[("text", "string"), ("content", "binary")];

struct Modality {
    name: &'static str,
    /// Each further column, and the type that `datasets` gives it.
    features: &'static [(&'static str, &'static str)],
    columns: FileColumns,
}

const MODALITIES: [Modality; 4] = [
    Modality {
        name: "text",
        features: TEXT_FEATURES,
        columns: FileColumns { schema: TEXT_AND_BYTES, values: with_source },
    },
    Modality {
        name: "document",
        features: TEXT_FEATURES,
        columns: FileColumns { schema: TEXT_AND_BYTES, values: with_stored_text },
    },
    Modality {
        name: "image",
        features: &[("image", "image")],
        columns: FileColumns {
            schema: "REQUIRED GROUP image { REQUIRED BYTE_ARRAY bytes; REQUIRED BYTE_ARRAY path (UTF8); }",
            values: with_name,
        },
    },
    Modality {
        name: "audio",
        features: &[("audio", "audio")],
        columns: FileColumns {
            schema: "REQUIRED GROUP audio { REQUIRED BYTE_ARRAY bytes; REQUIRED BYTE_ARRAY path (UTF8); }",
            values: with_name,
        },
    },
];

pub(super) fn write(source: &Source) -> Result<()> {
    let (mut configs, mut info) = (Vec::new(), String::from("dataset_info:\n"));
    for Modality { name, features, columns } in MODALITIES {
        let takes = |kind: &FileType| modality_of(kind) == name;
        if let Some(config) = source.shard((name, &takes), "parquet", |file, items| columns.write_shard(file, items))? {
            configs.push(config);
            info += &format!("- config_name: {name}\n{}", card::features(features));
        }
    }
    source.finish(&configs, &info, USAGE)
}

fn modality_of(kind: &FileType) -> &'static str {
    match kind.media_type.split_once('/') {
        // `Image` decodes with Pillow, which draws no SVG.
        Some(("image", subtype)) if !subtype.ends_with("+xml") => "image",
        Some(("audio", _)) => "audio",
        Some(("application", _)) => "document",
        _ => "text",
    }
}

fn with_source(_: &Listing, content: Vec<u8>) -> Result<Leaves> {
    Ok(vec![encoding_rs::UTF_8.decode(&content).0.as_bytes().into(), content])
}

fn with_stored_text(listing: &Listing, content: Vec<u8>) -> Result<Leaves> {
    let inspection = inspect(&content, &listing.format).map_err(|error| error.within(&listing.path))?;
    Ok(vec![inspection.plain_text().into(), content])
}

fn with_name(listing: &Listing, content: Vec<u8>) -> Result<Leaves> {
    Ok(vec![content, listing.path.rsplit('/').next().unwrap_or_default().into()])
}
