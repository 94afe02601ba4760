//! An extractor as a command, and the cache of the texts that it has given.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use undertext_base::error::{Context, Result};
use undertext_base::work::process::excerpt;
use undertext_generate::registry::reader_named;

use crate::run::{Answer, Attempt, Failure, FailureKind, Program, RunOptions, Runner};
use crate::subject::Subject;

/// A program that gives a file's text.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Extractor {
    pub(crate) name: String,
    pub(crate) program: Program,
    /// The formats that it reads. Empty means all.
    pub formats: Vec<String>,
}

impl Extractor {
    /// A command that prints the text and exits 0. It is started without a shell, and `{}` stands for the file's path.
    pub fn new(name: &str, command: &str) -> Result<Self> {
        Ok(Self { name: name.into(), program: Program::parse_with_file(command)?, formats: Vec::new() })
    }

    /// A command that stays alive. It reads a line `{"id", "path"}` for each file, and answers `{"id", "text"}`.
    pub fn worker(name: &str, command: &str) -> Result<Self> {
        Ok(Self { name: name.into(), program: Program::parse_worker(command)?, formats: Vec::new() })
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.formats.iter().try_for_each(|name| reader_named(name).map(drop))
    }
}

/// Whatever the extractor gives for a file, even if that is no text.
pub(crate) fn output_of(extractor: &Runner, bytes: &[u8], extension: &str) -> Attempt<String> {
    match extractor.on_file(bytes, extension, None)?.successful()? {
        Answer::Exited(output) => Ok(output.stdout),
        Answer::Line(line) => match line["text"].as_str() {
            Some(text) => Ok(text.into()),
            None => Err(FailureKind::BadOutput.because(format!("no `text` in: {}", excerpt(&line.to_string()))))?,
        },
    }
}

/// Words in a packed file cannot be searched for, so finding none there shows nothing.
pub(crate) fn check_is_text(output: &str) -> Result<(), Failure> {
    // Over half of packed data is odd. So is some of a PDF's text, where its font does not explain its glyphs.
    let odd = output.chars().filter(|&c| c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace());
    let kind = match output {
        _ if output.starts_with("PK\x03\x04") => "a ZIP or Office file",
        _ if output.starts_with("%PDF-") => "a PDF",
        _ if output.starts_with("RIFF") && output.contains('\0') => "a recording",
        _ if 3 * odd.count() > output.chars().count() => "binary data",
        _ => return Ok(()),
    };
    Err(FailureKind::BadOutput
        .because(format!("it gave {kind}, not UTF-8 text; `sanitizer` tests a program that gives a file")))
}

/// An extractor as the first stage of a detector.
pub(crate) struct CachedExtractor<'a> {
    extractor: &'a Extractor,
    runner: Runner<'a>,
    folder: Option<PathBuf>,
    is_fresh: bool,
    reused: AtomicUsize,
}

impl<'a> CachedExtractor<'a> {
    pub fn new(extractor: &'a Extractor, options: &'a RunOptions<'a>) -> Result<Self> {
        extractor.check()?;
        let folder = options.cache.map(|cache| cache.join(&extractor.program.identity));
        let runner = Runner::new(&extractor.program, options);
        Ok(Self { extractor, runner, folder, is_fresh: options.fresh, reused: 0.into() })
    }

    /// Failures are not kept, so the next run tries them again.
    pub fn text_of(&self, subject: &Subject) -> Attempt<String> {
        let formats = &self.extractor.formats;
        if !formats.is_empty() && !formats.iter().any(|format| Some(format.as_str()) == subject.format()) {
            Err(FailureKind::Unsupported.because("the extractor does not read its format"))?;
        }
        let (hash, extension) = (&subject.sha256, subject.extension()?);
        // The hash may come from an untrusted row, so it is hashed again before it names a file.
        let name = undertext_base::hash::sha256(format!("{hash}.{extension}"));
        let path = self.folder.as_ref().map(|folder| folder.join(&name[..2]).join(name).with_extension("txt"));
        // It is read even if its text is kept, so that a changed dataset is refused either way.
        let bytes = subject.read()?;
        if let Some(text) = path.as_ref().filter(|_| !self.is_fresh).and_then(|path| std::fs::read_to_string(path).ok())
        {
            self.reused.fetch_add(1, Ordering::Relaxed);
            return Ok(text);
        }
        let output = output_of(&self.runner, &bytes, &extension);
        let text = output.and_then(|text| Ok(check_is_text(&text).map(|()| text)?));
        let text = text.map_err(|halt| halt.within("the extractor failed"))?;
        path.iter().try_for_each(|path| keep(path, &text))?;
        Ok(text)
    }

    /// How many texts came from the cache.
    pub fn reused(&self) -> usize {
        self.reused.load(Ordering::Relaxed)
    }
}

/// The text may be that of a user's own document, so the file stays as private as a temporary one is.
fn keep(path: &Path, text: &str) -> Result<()> {
    let folder = path.with_file_name("");
    std::fs::create_dir_all(&folder).on("create", &folder)?;
    let mut file = tempfile::NamedTempFile::new_in(&folder).on("write", path)?;
    file.write_all(text.as_bytes()).on("write", path)?;
    // Windows will not replace a file that another job is reading, but then it holds this text already.
    file.persist(path)
        .map(drop)
        .or_else(|error| if cfg!(windows) && path.is_file() { Ok(()) } else { Err(error) })
        .on("write", path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_unknown_glyphs_are_text_and_noise_is_not() {
        for text in ["", "Total: 12", "حبيبي \u{FFFD} \u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}abibi حبيبي h"]
        {
            assert_eq!(check_is_text(text), Ok(()));
        }
        let noise = String::from_utf8_lossy(&Vec::from_iter(0..=255)).to_string();
        for other in [&noise, "T\0e\0a\0", "%PDF-1.7\n1 0 obj", "PK\x03\x04 word/document.xml"] {
            assert!(check_is_text(other).is_err(), "{other:?}");
        }
    }
}
