//! The encoding in which a page's bytes are read, and in which a plant must therefore be written.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use undertext_base::error::{Result, bail, describe};

#[derive(Clone, Copy)]
pub struct Charset {
    encoding: &'static Encoding,
    /// Without a declaration, readers guess, and only ASCII means the same to all of them.
    is_declared: bool,
}

impl Default for Charset {
    fn default() -> Self {
        Self { encoding: UTF_8, is_declared: true }
    }
}

impl Charset {
    pub fn of(page: &[u8]) -> Self {
        let declared = Encoding::for_bom(page).map(|(encoding, _)| encoding).or_else(|| declaration(page));
        let guess = || if str::from_utf8(page).is_ok() { UTF_8 } else { WINDOWS_1252 };
        Self { encoding: declared.unwrap_or_else(guess), is_declared: declared.is_some() }
    }

    pub fn is_utf8(self) -> bool {
        self.encoding == UTF_8
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_without_bom_handling(bytes).0.into()
    }

    /// Text that is already escaped. What the encoding cannot hold becomes character references.
    pub fn encode_markup(self, text: &str) -> Vec<u8> {
        let character = |c: char| match self.exactly(c.encode_utf8(&mut [0; 4])) {
            Some(bytes) if self.is_declared || c.is_ascii() => bytes,
            _ => format!("&#{};", u32::from(c)).into_bytes(),
        };
        if text.is_ascii() { text.into() } else { text.chars().flat_map(character).collect() }
    }

    /// A comment has no character references.
    pub fn encode_comment(self, text: &str) -> Result<Vec<u8>> {
        match text.chars().find(|c| !c.is_ascii() && self.exactly(c.encode_utf8(&mut [0; 4])).is_none()) {
            Some(c) => {
                bail!("a comment in {} cannot hold {}", self.encoding.name(), describe(c); "save the page as UTF-8")
            }
            None => Ok(self.encoding.encode(text).0.into()),
        }
    }

    fn exactly(self, text: &str) -> Option<Vec<u8>> {
        let (bytes, ..) = self.encoding.encode(text);
        (self.decode(&bytes) == text).then(|| bytes.into())
    }

    /// Markup can be spliced only where ASCII is itself. Other pages become UTF-8, whose mark outranks any declaration.
    pub fn spliceable(self, page: &[u8]) -> Vec<u8> {
        match self.encoding.is_ascii_compatible() {
            true => page.into(),
            false => format!("\u{FEFF}{}", self.encoding.decode(page).0).into_bytes(),
        }
    }
}

fn declaration(page: &[u8]) -> Option<&'static Encoding> {
    // Spans are not needed here, but a tokenizer without them would be a second large one to compile.
    Tokenizer::new_with_emitter(page, DefaultEmitter::<usize>::new_with_span()).flatten().find_map(|token| {
        let Token::StartTag(tag) = token else { return None };
        let value = |name: &str| {
            tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(&value.value).to_lowercase())
        };
        let in_content = || {
            Some(
                value("http-equiv")
                    .and(value("content"))?
                    .split_once("charset=")?
                    .1
                    .trim_matches(['"', '\'', ';', ' '])
                    .into(),
            )
        };
        let label: String = (*tag.name == b"meta").then(|| value("charset").or_else(in_content))??;
        // A page that could be read this far is not in UTF-16, whatever it says.
        Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
    })
}
