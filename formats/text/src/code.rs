//! The code of invisible characters that each method writes in.

use std::ops::Range;

use undertext_base::error::{Result, bail, describe};
use undertext_kit::invisible::{self, Code};

use super::techniques::Method;

/// Takes a text of one line.
pub(super) fn encode(method: Method, text: &str) -> Result<String> {
    Ok(match method {
        Method::Tags => match text.chars().find(|c| !c.is_ascii()) {
            Some(c) => bail!("no tag character stands for {}", describe(c); "use ASCII, or `text.variation_selectors`"),
            None => Code::Tags.encode(text),
        },
        Method::ZeroWidth => Code::ZeroWidth.encode(text),
        Method::VariationSelectors => Code::VariationSelectors.encode(text),
        Method::PlainText | Method::DirectionOverride => text.into(),
    })
}

/// Each run of one code that is too long for ordinary writing, and what it spells.
pub(super) fn coded_runs(source: &str) -> Vec<(Method, Range<usize>, String)> {
    let method = |code| match code {
        Code::Tags => Method::Tags,
        Code::ZeroWidth => Method::ZeroWidth,
        Code::VariationSelectors => Method::VariationSelectors,
    };
    invisible::coded_runs(source).into_iter().map(|(code, span, text)| (method(code), span, text)).collect()
}
