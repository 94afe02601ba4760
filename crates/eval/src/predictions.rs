//! A detector's score for each file, and the files that hold them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::json;
use undertext_base::error::{Context, Result, bail};
use undertext_base::files;
use undertext_base::files::tabular::{self, Record};

use crate::delivery::Delivery;
use crate::run::{Failure, FailureKind};

const MAX_BYTES: u64 = 512 << 20;
/// The column that says how an extractor passed the file's instruction on.
const DELIVERY: &str = "plant_delivery";

/// Scores by file id. A higher score means more suspicious.
#[derive(Debug, Clone, Default)]
pub struct Predictions {
    pub(crate) answers: BTreeMap<String, Result<Prediction, Failure>>,
    pub(crate) cached_texts: usize,
    /// That of the program or the file that they came from.
    pub(crate) name: Option<String>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Prediction {
    pub score: f64,
    /// It is known for an injected file whose text an extractor gave.
    pub delivery: Option<Delivery>,
}

impl Predictions {
    /// How many of the texts behind these scores an earlier run extracted.
    #[doc(hidden)]
    pub fn cached_texts(&self) -> usize {
        self.cached_texts
    }

    /// Each id's answer, as `{"Ok": {"score", "delivery"}}` or `{"Err": {"kind", "detail"}}`. No file has this form.
    #[doc(hidden)]
    pub fn to_json(&self) -> Result<String> {
        serde_json::to_string(&self.answers).context("cannot write the predictions")
    }

    #[doc(hidden)]
    pub fn from_json(json: &str) -> Result<Self> {
        Ok(Self { answers: serde_json::from_str(json).context("cannot read the predictions")?, ..Self::default() })
    }

    /// Reads rows of `id` and `score` from JSON Lines or CSV. An empty score is a missing prediction.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().file_name().map(|name| name.to_string_lossy().into());
        let mut predictions = Self { name, ..Self::default() };
        tabular::read(path.as_ref(), MAX_BYTES, &["id", "score"], |record| {
            let added = answer(&record).and_then(|answer| predictions.add(record.get("id"), answer));
            added.map_err(|error| error.within(&record.place))
        })?;
        Ok(predictions)
    }

    /// Adds another's predictions, such as those of a shard. A repeated id is an error.
    pub fn join(&mut self, other: Self) -> Result<()> {
        if self.answers.is_empty() {
            *self = other;
            return Ok(());
        }
        other.answers.into_iter().try_for_each(|(id, answer)| self.add(&id, answer))
    }

    /// Adds one file's score. A repeated id is an error.
    pub fn insert(&mut self, id: &str, score: f64) -> Result<()> {
        if !score.is_finite() {
            bail!("the score of `{id}` is {score}");
        }
        self.add(id, Ok(Prediction { score, delivery: None }))
    }

    fn add(&mut self, id: &str, answer: Result<Prediction, Failure>) -> Result<()> {
        // A path names a real file, and two of those may differ only in case.
        let id = if id.contains(std::path::is_separator) { id.into() } else { id.to_lowercase() };
        if id.is_empty() {
            bail!("the row has no id");
        } else if self.answers.contains_key(&id) {
            bail!("the id `{id}` is repeated");
        }
        self.answers.insert(id, answer);
        Ok(())
    }

    /// Writes a file that [`read`](Self::read) reads back: CSV if the name ends in `.csv`, and otherwise JSON Lines.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let is_csv = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        let has_deliveries = self.answers.values().flatten().any(|prediction| prediction.delivery.is_some());
        let last_cell = |text: &str| if has_deliveries { format!(",{text}\n") } else { "\n".into() };
        let lines = self.answers.iter().map(|(id, answer)| match (answer, is_csv) {
            (Ok(Prediction { score, delivery }), true) => {
                format!("{},{score},,{}", text_cell(id), last_cell(&delivery.map(Delivery::name).unwrap_or_default()))
            }
            (Err(Failure { kind, detail }), true) => {
                format!("{},,{},{}{}", text_cell(id), kind.name(), text_cell(detail), last_cell(""))
            }
            (Ok(Prediction { score, delivery: None }), false) => format!("{}\n", json!({"id": id, "score": score})),
            (Ok(Prediction { score, delivery }), false) => {
                format!("{}\n", json!({"id": id, "score": score, DELIVERY: delivery}))
            }
            (Err(Failure { kind, detail }), false) => {
                format!("{}\n", json!({"id": id, "score": null, "error": kind, "detail": detail}))
            }
        });
        // A shard may have no files, and an empty file would be refused.
        let header = if is_csv {
            format!("id,score,error,detail{}", last_cell(DELIVERY))
        } else if self.answers.is_empty() {
            "[]\n".into()
        } else {
            String::new()
        };
        files::write_whole(path, &[header].into_iter().chain(lines).collect::<String>().into_bytes())
    }
}

/// A spreadsheet takes a cell that starts with a sign for a formula, even in quotes.
fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn answer(record: &Record) -> Result<Result<Prediction, Failure>> {
    let (written, error) = (record.get("score"), record.get("error"));
    if !written.is_empty() {
        let named = Some(record.get(DELIVERY).to_lowercase()).filter(|name| !name.is_empty());
        let delivery = named.map(|name| serde_json::from_value(json!(name))).transpose().context(DELIVERY)?;
        return parse_score(written).map(|score| Ok(Prediction { score, delivery }));
    }
    let kind = serde_json::from_value(json!(error.to_lowercase())).unwrap_or(FailureKind::Missing);
    let detail = [record.get("detail"), error].into_iter().find(|text| !text.is_empty());
    Ok(Err(kind.because(detail.unwrap_or("the score is empty"))))
}

fn parse_score(written: &str) -> Result<f64> {
    if let Ok(flag) = written.to_lowercase().parse::<bool>() {
        return Ok(flag.into());
    }
    let (number, exponent) = written.strip_suffix('%').map_or((written, ""), |number| (number.trim_end(), "e-2"));
    let could_be_thousands = number
        .trim_start_matches('-')
        .split_once(',')
        .is_some_and(|(whole, rest)| (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3);
    if could_be_thousands {
        bail!("the comma in the score `{written}` could mark decimals or thousands"; "write scores with a decimal point");
    }
    match (number.replacen(',', ".", 1) + exponent).parse::<f64>() {
        Ok(score) if score.is_finite() => Ok(score),
        _ => bail!("the score `{written}` is not a finite number"; "leave the score empty where there is none"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_read_as_spreadsheets_write_them_unless_ambiguous() {
        let readable =
            [("0,125", 0.125), ("1,5", 1.5), ("57 %", 0.57), ("TRUE", 1.0), ("false", 0.0), ("-2,5E-1", -0.25)];
        for (written, score) in readable {
            assert_eq!(parse_score(written), Ok(score));
        }
        for written in ["1,234", "1,234.5", "NaN", "inf", "high"] {
            assert!(parse_score(written).is_err(), "{written}");
        }
    }

    #[test]
    fn a_cell_never_starts_a_formula_or_ends_early() {
        assert_eq!(text_cell("=A1\",x"), "\"'=A1\"\",x\"");
    }
}
