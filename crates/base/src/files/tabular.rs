//! Reads records with named fields from JSON Lines, or from CSV as a spreadsheet saves it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use super::whole::read_limited;
use crate::error::{Context, Error, Result, bail};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// A table of one column has no separator, and a spreadsheet then quotes no comma but its own.
const NO_SEPARATOR: u8 = 0;
/// How far down a header may stand, below titles and notes.
const MAX_ROWS_ABOVE_HEADER: usize = 50;

pub struct Record {
    /// `file:line`.
    pub place: String,
    /// By name, in lower case.
    fields: BTreeMap<String, String>,
}

impl Record {
    /// Without the spaces around it. An absent field is empty.
    pub fn get(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", |value| value.trim())
    }
}

/// A record, or a fault that leaves the rows after it readable.
pub type Row = Result<Record>;

/// Passes on each record of the file, which must name all of `columns`.
pub fn read(path: &Path, limit: u64, columns: &[&str], each: impl FnMut(Record) -> Result<()>) -> Result<()> {
    parse(&path.display().to_string(), &read_limited(path, limit)?, columns, each)
}

pub fn parse(name: &str, bytes: &[u8], columns: &[&str], mut each: impl FnMut(Record) -> Result<()>) -> Result<()> {
    read_table(name, &decode(name, bytes)?, columns, &[], |row| each(row?))
}

/// Passes on each row of a list that needs only `column`. A `.txt` file with no header has a record on each line.
pub fn read_list(
    path: &Path,
    limit: u64,
    column: &str,
    optional: &[&str],
    mut each: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let (name, bytes) = (path.display().to_string(), read_limited(path, limit)?);
    let text = decode(&name, &bytes)?;
    // A list that was copied from a chat or a page stands between Markdown fences.
    let is_fence = |value: &str| value.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    let mut each = |row: Row| match row {
        Ok(Record { fields, .. }) if fields.len() == 1 && fields.values().all(|value| is_fence(value.trim())) => Ok(()),
        row => each(row),
    };
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) || is_table(&text, column, optional) {
        return read_table(&name, &text, &[column], optional, each);
    }
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty()).peekable();
    lines.next_if(|(_, line)| field_name(line) == column);
    lines.try_for_each(|(number, line)| {
        each(Ok(Record { place: format!("{name}:{number}"), fields: [(column.into(), line.into())].into() }))
    })
}

/// A line of text may start with a bracket or hold a comma, so only the names of columns make a table of it.
fn is_table(text: &str, column: &str, optional: &[&str]) -> bool {
    let is_header = |line: &str| {
        let cells = line.split(SEPARATORS.map(char::from)).map(|cell| field_name(cell.trim().trim_matches('"')));
        let names: Vec<_> = cells.collect();
        names.iter().any(|name| name == column) && names.iter().any(|name| optional.contains(&name.as_str()))
    };
    let first = serde_json::Deserializer::from_str(text).into_iter::<Value>().next().and_then(|value| value.ok());
    let first = first.as_ref().and_then(|first| first.get(0).unwrap_or(first).as_object());
    first.is_some_and(|record| record.keys().any(|name| field_name(name) == column))
        || text.lines().take(MAX_ROWS_ABOVE_HEADER).any(is_header)
}

fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        bail!("{name} is not UTF-8 text"; "save it as UTF-8; a spreadsheet calls that \"CSV UTF-8\"");
    }
    Ok(text)
}

fn read_table(
    name: &str,
    text: &str,
    columns: &[&str],
    optional: &[&str],
    each: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    match text.trim_start().chars().next() {
        None => bail!("{name} is empty"),
        Some('{' | '[') => read_json(name, text, columns, each),
        Some(_) => read_csv(name, text, columns, optional, each),
    }
}

fn field_name(written: &str) -> String {
    written.trim().to_lowercase()
}

fn read_json(name: &str, text: &str, columns: &[&str], mut each: impl FnMut(Row) -> Result<()>) -> Result<()> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let (mut line, mut counted) = (1, 0);
    while let Some(value) = values.next() {
        let value = value.context(format_args!("{name} is not JSON Lines"))?;
        line += text[counted..values.byte_offset()].matches('\n').count();
        counted = values.byte_offset();
        match value {
            Value::Array(items) => items
                .into_iter()
                .zip(1..)
                .try_for_each(|(item, number)| each(json_record(item, format!("{name}, item {number}"), columns)))?,
            object => each(json_record(object, format!("{name}:{line}"), columns))?,
        }
    }
    Ok(())
}

fn json_record(value: Value, place: String, columns: &[&str]) -> Row {
    let Value::Object(object) = value else { bail!("{place}: a record must be a JSON object") };
    let fields = object.into_iter().map(|(name, value)| match value {
        Value::Null => (field_name(&name), String::new()),
        Value::String(text) => (field_name(&name), text),
        other => (field_name(&name), other.to_string()),
    });
    let fields: BTreeMap<_, _> = fields.collect();
    match columns.iter().find(|&&column| !fields.contains_key(column)) {
        Some(column) => bail!("{place}: the record has no `{column}`"),
        None => Ok(Record { place, fields }),
    }
}

fn read_csv(
    name: &str,
    text: &str,
    columns: &[&str],
    optional: &[&str],
    mut each: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let found = [NO_SEPARATOR].into_iter().chain(SEPARATORS).filter_map(|separator| {
        let mut builder = csv::ReaderBuilder::new();
        let mut rows =
            builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records();
        let above = rows.by_ref().take(MAX_ROWS_ABOVE_HEADER).flatten();
        let mut names = above.map(|row| row.iter().map(field_name).collect::<Vec<_>>());
        let header = names.find(|names| columns.iter().all(|column| names.iter().any(|name| name == column)))?;
        Some((header, rows, char::from(separator)))
    });
    // A title may be the name of one column, so the reading with the most columns wins.
    let Some((header, rows, separator)) = found.min_by_key(|(header, ..)| Reverse(header.len())) else {
        if text.lines().any(|line| line.trim_start().starts_with("{\"")) {
            bail!("{name} has text above its first JSON record"; "remove it: JSON has no comments or Markdown fences");
        }
        bail!("{name} has no header row that names the columns `{}`", columns.join("`, `"));
    };
    let is_repeated = |column: &&&str| header.iter().filter(|name| name == column).count() > 1;
    if let Some(column) = columns.iter().chain(optional).find(is_repeated) {
        bail!("{name} has two columns named `{column}`");
    }
    let width = header.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let (mut line, mut counted) = (1, 0);
    for row in rows {
        let row = row.context(name)?;
        // The reader's position may lie before the line breaks that lead up to the row.
        let rest = &text[row.position().map_or(counted, |position| position.byte() as usize)..];
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        let place = format!("{name}:{line}");
        let Some(last) = row.iter().collect::<Vec<_>>().iter().rposition(|cell| !cell.trim().is_empty()) else {
            continue;
        };
        each(if last < width {
            Ok(Record { place, fields: header.iter().cloned().zip(row.iter().map(String::from)).collect() })
        } else {
            let error = Error::new(format!("{place}: the row has {} fields, and the header {width}", last + 1));
            Err(error.hint(format!("quote any value that holds {separator:?}, or write a decimal comma as a point")))
        })?;
    }
    Ok(())
}
