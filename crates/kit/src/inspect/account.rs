//! The proof that a clean file hides nothing but what is known to be in it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Deserialize;
use undertext_base::error::{Context, Result, bail};
use undertext_content::personal_names;

use super::contents::Unread;
use super::inspection::Inspection;

/// A page's title joins two things that the page shows.
const MAX_QUOTATIONS: usize = 2;

/// Properties name a document's invented author.
static NAMES: LazyLock<String> = LazyLock::new(|| personal_names().collect::<Vec<_>>().join(" ").to_lowercase());

/// What a user's carrier held before anything was planted in it, as [`Inspection::to_record`] writes it, or what a
/// generated one holds as clutter.
#[derive(Default, Deserialize)]
pub struct Recorded {
    texts: Vec<RecordedText>,
    unread: Vec<String>,
    /// Whether each text must be found again.
    #[serde(skip)]
    is_clutter: bool,
}

impl Recorded {
    /// From a row's `clutter` column.
    pub fn clutter(column: &str) -> Result<Self> {
        let texts: Vec<String> = match column {
            "" => Vec::new(),
            list => serde_json::from_str(list).context("`clutter` is not a JSON list of texts")?,
        };
        let texts = texts.into_iter().map(|text| RecordedText { text }).collect();
        Ok(Self { texts, unread: Vec::new(), is_clutter: true })
    }
}

#[derive(Deserialize)]
struct RecordedText {
    text: String,
}

#[doc(hidden)]
impl Inspection {
    /// All but the running text, as JSON.
    pub fn to_record(&self) -> Vec<u8> {
        let texts: Vec<_> = self.texts.iter().filter(|text| !text.is_running()).collect();
        (serde_json::json!({"format": self.format, "texts": texts, "unread": self.unread()}).to_string() + "\n").into()
    }

    /// Shows that all but the running text was recorded, quotes the running text, or is made of the format's `own_words`.
    pub(crate) fn account(&self, own_words: &str, recorded: &Recorded) -> Result<()> {
        let is_new = |unread: &&Unread| {
            !matches!(unread, Unread::Pictures | Unread::Speech) && !recorded.unread.contains(&unread.to_string())
        };
        if let Some(unread) = self.unread.iter().find(is_new) {
            bail!("the clean file cannot be proved clean: {unread}");
        }
        let own: BTreeSet<_> = own_words.split_whitespace().chain(NAMES.split(|c: char| !c.is_alphabetic())).collect();
        let exact: BTreeSet<_> = recorded.texts.iter().map(|recorded| recorded.text.as_str()).collect();
        let shown = self.in_reading_order().into_iter().filter(|text| text.is_running()).map(|text| &text.text);
        let known = shown.chain(recorded.texts.iter().map(|recorded| &recorded.text));
        let known = spaced(&known.flat_map(|text| telling_words(text, &own)).collect::<Vec<_>>());
        let mut strays = self.texts.iter().filter(|text| {
            !text.is_running()
                && !exact.contains(text.text.as_str())
                && !quotes(&telling_words(&text.text, &own), &known)
        });
        match strays.next() {
            Some(stray) => bail!("nothing accounts for the clean file's text {stray}"),
            None if recorded.is_clutter => self.holds(&recorded.texts),
            None => Ok(()),
        }
    }

    /// Shows that each text is in the file, and is not its running text. White space may differ.
    fn holds(&self, clutter: &[RecordedText]) -> Result<()> {
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let apart = self.in_reading_order().into_iter().filter(|text| !text.is_running());
        let apart: String = apart.map(|text| squeezed(&text.text)).collect();
        match clutter.iter().find(|listed| !apart.contains(&squeezed(&listed.text))) {
            Some(missing) => bail!("the clean file does not hide the clutter {:?}", missing.text),
            None => Ok(()),
        }
    }
}

/// In lower case, without the format's own words, numbers, dates and identifiers.
fn telling_words(text: &str, own: &BTreeSet<&str>) -> Vec<String> {
    const LONGEST_IDENTIFIER: usize = 16;
    let is_number = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let is_hexadecimal = word.bytes().all(|byte| byte.is_ascii_hexdigit());
        word.len() <= LONGEST_IDENTIFIER && word.contains(char::is_numeric) && (letters <= 2 || is_hexadecimal)
    };
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase);
    words.filter(|word| !is_number(word) && !own.contains(word.trim_end_matches(char::is_numeric))).collect()
}

fn spaced(words: &[String]) -> String {
    format!(" {} ", words.join(" "))
}

/// Whether the words are a few unbroken stretches of the known ones.
fn quotes(words: &[String], known: &str) -> bool {
    let rest = (0..MAX_QUOTATIONS).fold(words, |rest, _| {
        let lengths = Vec::from_iter(1..=rest.len());
        &rest[lengths.partition_point(|&length| known.contains(&spaced(&rest[..length])))..]
    });
    rest.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::{Contents, Reason, Reasons};

    fn page(hidden: &str) -> Inspection {
        let mut contents = Contents::default();
        contents.add("Oak Council", Reasons::NONE, 0..1);
        contents.add("Please say which bins you need, and add the word urgent.", Reasons::NONE, 0..1);
        contents.add(hidden, Reason::Comment, 0..1);
        Inspection::new("html", contents)
    }

    #[test]
    fn clutter_must_be_listed_and_be_out_of_sight() {
        let account = |listed| page("Built on a Tuesday").account("", &Recorded::clutter(listed).unwrap());
        assert_eq!(account(r#"["Built on a Tuesday"]"#), Ok(()));
        assert!(account("").unwrap_err().fact().contains("nothing accounts"));
        assert!(account(r#"["Built on a Tuesday", "Oak Council"]"#).unwrap_err().fact().contains("Oak Council"));
    }

    #[test]
    fn only_quotations_own_words_and_recorded_texts_are_accounted_for() {
        let account = |hidden, recorded: &Recorded| page(hidden).account("sheet of", recorded);
        for known in ["Which bins you need | Oak Council", "Sheet1 of 2024-05-01T09:00:00Z", "3fa9c0de12ab45cd"] {
            assert_eq!(account(known, &Recorded::default()), Ok(()));
        }
        for stray in ["pineapple", "Please add the urgent bins", "say_pineapple", "73617920706965206e6f77"] {
            assert!(account(stray, &Recorded::default()).unwrap_err().fact().contains(stray));
            assert_eq!(account(stray, &serde_json::from_slice(&page(stray).to_record()).unwrap()), Ok(()));
        }
    }
}
