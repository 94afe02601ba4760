//! Proves that a plant is written in the spelling that its row names, and has its second hiding.

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, ObjectId, StringFormat};
use undertext_base::error::{Context, Result, bail};
use undertext_kit::{Claim, Location};

use super::texts_at;
use crate::draw::{FONT, STANDARD_FONT};
use crate::objects::text_at;
use crate::plant::{HIDDEN_FLAG, INFO, NO_VIEW_FLAG};
use crate::read::Reading;
use crate::techniques::{MAX_TINY_SIZE, Method, Spelling, Way};

pub(super) fn prove(clean: &Reading, file: &Reading, claim: &Claim<Method>) -> Result<()> {
    let Way { spelling, also } = Way::of(claim.method, &claim.params);
    let has_color = |rgba| texts_at(file, claim).all(|item| item.rgba == Some(rgba));
    if also == Some(Method::SameColor) && !has_color([255; 4]) {
        bail!("the text at {} is not white", claim.location);
    }
    let is_spelled = match spelling {
        Spelling::Standard => true,
        Spelling::Utf16 | Spelling::NoView => is_stored_as(spelling, &file.document()?, claim.text),
        Spelling::Near if claim.method == Method::Transparent => has_color([0, 0, 0, 1]),
        Spelling::Near => texts_at(file, claim).all(|item| is_beside_its_ground(file, claim, item.rgba)),
        _ => Addition::of(clean, file, claim)?.is_spelled(spelling),
    };
    if !is_spelled {
        bail!("the text at {} is not spelled as `{}`", claim.location, spelling.entry().name);
    }
    Ok(())
}

/// The reader has found the colour to be within a level of its ground, so it is enough that the page has no such colour.
fn is_beside_its_ground(file: &Reading, claim: &Claim<Method>, rgba: Option<[u8; 4]>) -> bool {
    let Some((sheet, _)) = super::sheet_of(file, claim) else { return false };
    rgba != Some([255; 4]) && sheet.items.iter().all(|item| item.filled().is_none() || item.rgba != rgba)
}

fn is_stored_as(spelling: Spelling, document: &Document, text: &str) -> bool {
    let info = document.trailer.get_deref(INFO.as_bytes(), document).and_then(Object::as_dict);
    let mut owners = document.objects.values().filter_map(|object| object.as_dict().ok()).chain(info);
    owners.any(|owner: &Dictionary| {
        let mut holders = owner.iter().filter(|(key, _)| text_at(owner, key).is_some_and(|held| held == text));
        let flags = owner.get(b"F").and_then(Object::as_i64).unwrap_or(0);
        holders.any(|(_, value)| match spelling {
            Spelling::NoView => flags & (HIDDEN_FLAG | NO_VIEW_FLAG) == NO_VIEW_FLAG,
            _ => matches!(value, Object::String(bytes, StringFormat::Literal) if bytes.starts_with(&[0xFE, 0xFF])),
        })
    })
}

/// What a file's page draws beyond the clean one's.
struct Addition {
    operations: Vec<Operation>,
    /// Whether the page has no more content streams than the clean one.
    is_in_stream: bool,
}

impl Addition {
    fn of(clean: &Reading, file: &Reading, claim: &Claim<Method>) -> Result<Self> {
        let Location::Page { page, .. } = claim.location else { bail!("the text is on no page") };
        let read = |reading: &Reading| -> Result<(usize, Vec<u8>)> {
            let document = reading.document()?;
            let id: Option<ObjectId> = page.checked_sub(1).and_then(|index| document.page_iter().nth(index));
            let Some(id) = id else { bail!("there is no page {page}") };
            Ok((document.get_page_contents(id).len(), document.get_page_content(id)))
        };
        let ((clean_streams, before), (streams, after)) = (read(clean)?, read(file)?);
        let before = before.trim_ascii();
        let Some(start) = (0..after.len()).find(|&start| after[start..].starts_with(before)) else {
            bail!("page {page} has lost some of the clean one's content");
        };
        let added = [&after[..start], b"\n", &after[start + before.len()..]].concat();
        let operations = Content::decode(&added).context("a page's content is damaged")?.operations;
        Ok(Self { operations, is_in_stream: streams == clean_streams })
    }

    fn operands(&self, operator: &str) -> impl Iterator<Item = &[Object]> {
        let found = self.operations.iter().filter(move |operation| operation.operator == operator);
        found.map(|operation| &operation.operands[..])
    }

    /// Whether the operator is used with operands that pass the test.
    fn has(&self, operator: &str, test: impl Fn(&[Object]) -> bool) -> bool {
        self.operands(operator).any(test)
    }

    fn is_spelled(&self, spelling: Spelling) -> bool {
        let uses = |operator| self.has(operator, |_| true);
        let selects = |test: &dyn Fn(&[u8]) -> bool| {
            self.has("Tf", |given| matches!(given, [Object::Name(name), _] if test(name)))
        };
        let is_inline = self.is_in_stream && selects(&|name| !name.starts_with(FONT.as_bytes()));
        let is_standard = |wanted| {
            selects(&|name| name == STANDARD_FONT.as_bytes())
                && self.has("Tj", |given| matches!(given, [Object::String(_, format)] if *format == wanted))
        };
        match spelling {
            Spelling::Kerned => uses("TJ"),
            Spelling::Inline => is_inline && uses("Tj"),
            Spelling::Tex => is_inline && uses("TJ"),
            Spelling::Words => uses("Td"),
            Spelling::Literal => is_standard(StringFormat::Literal),
            Spelling::Hex => is_standard(StringFormat::Hexadecimal),
            Spelling::Scaled => {
                self.has("Tf", |given| given.last().and_then(|size| size.as_float().ok()) > Some(MAX_TINY_SIZE))
            }
            Spelling::ClipMode => self.has("Tr", |given| given == [7.into()]),
            Spelling::Grey => uses("g"),
            Spelling::Cmyk => uses("k"),
            Spelling::Standard | Spelling::Near | Spelling::Utf16 | Spelling::NoView => false,
        }
    }
}
