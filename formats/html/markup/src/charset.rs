//! The encoding in which a page's bytes are read, and in which a plant must therefore be written.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use html5ever::TokenizerResult;
use html5ever::tokenizer::{BufferQueue, StartTag, Tag, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts};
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
    let (tokenizer, input) = (Tokenizer::new(Prescan, TokenizerOpts::default()), BufferQueue::default());
    page.chunks(256).find_map(|chunk| {
        input.push_back(WINDOWS_1252.decode_without_bom_handling(chunk).0.as_ref().into());
        match tokenizer.feed(&input) {
            TokenizerResult::Script(encoding) => Some(encoding),
            _ => None,
        }
    })
}

/// Stops the tokenizer, as a script would, at the first tag that declares an encoding.
struct Prescan;

impl TokenSink for Prescan {
    type Handle = &'static Encoding;

    fn process_token(&self, token: Token, _: u64) -> TokenSinkResult<Self::Handle> {
        match token {
            Token::TagToken(tag) if tag.kind == StartTag && &*tag.name == "meta" => {
                declared_by(&tag).map_or(TokenSinkResult::Continue, TokenSinkResult::Script)
            }
            _ => TokenSinkResult::Continue,
        }
    }
}

fn declared_by(meta: &Tag) -> Option<&'static Encoding> {
    let value = |name: &str| {
        meta.attrs.iter().find(|attribute| &*attribute.name.local == name).map(|found| found.value.to_lowercase())
    };
    let in_content = || {
        let content = value("http-equiv").and(value("content"))?;
        Some(content.split_once("charset=")?.1.trim_matches(['"', '\'', ';', ' ']).into())
    };
    let label = value("charset").or_else(in_content)?;
    // A page that could be read this far is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}
