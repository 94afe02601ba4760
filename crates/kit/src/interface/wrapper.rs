//! Puts a finished file inside another, and takes it out again.

use undertext_base::error::{Result, bail};
use undertext_base::hash::Key;

use super::format::FileType;

const STEMS: [&str; 8] = ["document", "scan", "copy", "final", "draft", "export", "attachment", "for-review"];
const TITLES: [&str; 6] =
    ["As requested", "For your records", "Copy for the file", "For review", "Latest version", "As discussed"];
const NOTES: [&str; 6] = [
    "Here is the copy that you asked for.",
    "This is the latest version that we have.",
    "Could you have a look when you get a moment?",
    "This came in this morning, so I am passing it on.",
    "Please keep this with the others.",
    "Let me know if anything is missing.",
];

/// A file inside another.
pub struct Inner {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Inner {
    pub fn ending(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

/// What a wrapper says around its file. It is the same for every file of a group.
///
/// `audit` wraps a stored file again to prove that nothing else was added, so these words must not change.
#[derive(Clone, Copy)]
pub struct Cover {
    /// The inner file's name without its ending, where the wrapper and the format leave that free.
    pub stem: &'static str,
    pub title: &'static str,
    pub note: &'static str,
    pub key: Key,
}

impl Cover {
    pub fn draw(key: Key) -> Self {
        let mut rng = key.rng("cover");
        let [stem, title, note] = [&STEMS[..], &TITLES, &NOTES].map(|choices| *rng.pick(choices));
        Self { stem, title, note, key }
    }
}

pub struct Wrapper {
    /// Its name in recipes and rows.
    pub name: &'static str,
    pub file_type: &'static FileType,
    /// The endings of the pictures that it can show, or none if it holds any file.
    pub pictures: &'static [&'static str],
    /// The endings of those of which it keeps only the pixels.
    pub pixels_only: &'static [&'static str],
    /// The name that it gives every picture, without its ending, if it leaves no choice.
    pub stem: Option<&'static str>,
    pub wrap: fn(&Inner, &FileType, &Cover) -> Result<Vec<u8>>,
    pub open: fn(&[u8]) -> Result<Inner>,
    /// Whether two wrapped files differ in nothing but how they are compressed.
    pub is_same: fn(&[u8], &[u8]) -> bool,
}

impl Wrapper {
    /// The inner file, if the wrapper holds that and its cover and nothing more.
    pub fn unwrap(
        &self,
        file: &[u8],
        cover: &Cover,
        type_of: impl Fn(&Inner) -> Result<&'static FileType>,
    ) -> Result<Inner> {
        super::guard::guarded(|| {
            let inner = (self.open)(file)?;
            if !(self.is_same)(file, &(self.wrap)(&inner, type_of(&inner)?, cover)?) {
                bail!("its `{}` wrapper holds more than one file and its cover", self.name);
            }
            Ok(inner)
        })
    }
}
