//! Parquet shards: every column of the rows, and then their files.

use std::fs::File;
use std::sync::Arc;

use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DataType, Int64Type};
use parquet::errors::ParquetError;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::{SerializedFileWriter, SerializedRowGroupWriter};
use rayon::prelude::*;
use serde_json::Value;
use undertext_base::error::{Context, Result};
use undertext_generate::row::{COLUMNS, Column, Kind, Listing, PLANT_FIELDS};

use super::source::{EVERY_TYPE, Item, Source};
use crate::store::card::DEFAULT_CONFIG;

const TASK: &str = "cannot write a shard";
/// A reader loads a row group whole.
const GROUP_BYTES: usize = 32 << 20;

/// The columns that follow the row's own, and hold its file.
pub(super) struct FileColumns {
    /// Each one's name, and the type that `datasets` gives it.
    pub features: &'static [(&'static str, &'static str)],
    pub values: fn(&Listing, Vec<u8>) -> Result<Leaves>,
}

/// A file's value for each leaf of the schema.
pub(super) type Leaves = Vec<Vec<u8>>;

pub(super) fn write(source: &Source) -> Result<()> {
    let content = FileColumns { features: &[("content", "binary")], values: |_, content| Ok(vec![content]) };
    let config =
        source.shard((DEFAULT_CONFIG, EVERY_TYPE), "parquet", |file, items| content.write_shard(file, items))?;
    source.finish(config.as_slice(), "", "It holds Parquet shards, in which `content` is the file itself.")
}

impl FileColumns {
    pub fn write_shard(&self, file: File, items: &mut dyn Iterator<Item = Result<Item>>) -> Result<()> {
        // Statistics and dictionaries of whole files would only take room.
        let properties =
            WriterProperties::builder().set_dictionary_enabled(false).set_statistics_enabled(EnabledStatistics::None);
        let schema = parquet::schema::parser::parse_message_type(&schema(self.features)).io(TASK)?;
        let mut writer = SerializedFileWriter::new(file, Arc::new(schema), Arc::new(properties.build())).io(TASK)?;
        let (mut items, mut group, mut filled) = (items.peekable(), Vec::new(), 0);
        while let Some(item) = items.next() {
            let item = item?;
            filled += item.content.len();
            group.push(item);
            if filled >= GROUP_BYTES || items.peek().is_none() {
                let split_up = |Item { listing, row, content, .. }| Ok((row, (self.values)(&listing, content)?));
                let (rows, files) = group.par_drain(..).map(split_up).collect::<Result<(Vec<_>, Vec<_>)>>()?;
                writer.next_row_group().and_then(|columns| write_group(columns, &rows, files)).io(TASK)?;
                filled = 0;
            }
        }
        writer.close().map(drop).io(TASK)
    }
}

fn schema(of_file: &[(&str, &str)]) -> String {
    let text = |name: &str| format!("REQUIRED BYTE_ARRAY {name} (UTF8);");
    let columns = COLUMNS.iter().map(|Column { name, kind, .. }| match kind {
        Kind::Text => text(name),
        Kind::Integer => format!("REQUIRED INT64 {name};"),
        Kind::Flag => format!("REQUIRED BOOLEAN {name};"),
        Kind::Plants => {
            let fields: String = PLANT_FIELDS.iter().map(|field| text(field.name)).collect();
            format!(
                "REQUIRED GROUP {name} (LIST) {{ REPEATED GROUP list {{ REQUIRED GROUP element {{ {fields} }} }} }}"
            )
        }
    });
    let of_file = of_file.iter().map(|&(name, dtype)| match dtype {
        "string" => text(name),
        "binary" => format!("REQUIRED BYTE_ARRAY {name};"),
        // `Image` and `Audio` are stored alike.
        _ => format!("REQUIRED GROUP {name} {{ REQUIRED BYTE_ARRAY bytes; {} }}", text("path")),
    });
    format!("message row {{ {} }}", columns.chain(of_file).collect::<Vec<_>>().join(" "))
}

type Columns<'a> = SerializedRowGroupWriter<'a, File>;

fn write_group(mut columns: Columns, rows: &[Value], mut files: Vec<Leaves>) -> Result<(), ParquetError> {
    let text = |value: &Value| ByteArray::from(value.as_str().unwrap_or_default());
    for Column { name, kind, .. } in COLUMNS.iter() {
        let values = || rows.iter().map(|row| &row[name]);
        match kind {
            Kind::Text => column::<ByteArrayType>(&mut columns, values().map(text), None)?,
            Kind::Integer => {
                column::<Int64Type>(&mut columns, values().map(|value| value.as_i64().unwrap_or(0)), None)?
            }
            Kind::Flag => column::<BoolType>(&mut columns, values().map(|value| value == true), None)?,
            Kind::Plants => {
                let lists = || values().map(|value| value.as_array().map_or(&[][..], Vec::as_slice));
                // An empty list is one entry that is not defined, and any entry but a list's first repeats.
                let entries = lists().flat_map(|list| {
                    (0..list.len().max(1)).map(|index| (i16::from(!list.is_empty()), i16::from(index > 0)))
                });
                let levels = entries.unzip();
                for field in PLANT_FIELDS.iter() {
                    column::<ByteArrayType>(
                        &mut columns,
                        lists().flatten().map(|plant| text(&plant[field.name])),
                        Some(&levels),
                    )?;
                }
            }
        }
    }
    for leaf in 0..files.first().map_or(0, Vec::len) {
        let values = files.iter_mut().map(|file| std::mem::take(&mut file[leaf]).into());
        column::<ByteArrayType>(&mut columns, values, None)?;
    }
    columns.close().map(drop)
}

/// `levels` are those of definition and of repetition.
fn column<T: DataType>(
    columns: &mut Columns,
    values: impl Iterator<Item = T::T>,
    levels: Option<&(Vec<i16>, Vec<i16>)>,
) -> Result<(), ParquetError> {
    let mut column =
        columns.next_column()?.ok_or_else(|| ParquetError::General("the schema has no more columns".into()))?;
    column.typed::<T>().write_batch(
        &values.collect::<Vec<_>>(),
        levels.map(|levels| &levels.0[..]),
        levels.map(|levels| &levels.1[..]),
    )?;
    column.close()
}
