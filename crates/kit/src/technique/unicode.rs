//! The two techniques that every format with stored text has. They change a text's characters, and not its markup.

use undertext_base::error::{Result, bail, describe};
use undertext_content::everyday::Texts;
use undertext_typeset::{is_right_to_left, on_one_line};

use super::condition::When::Never;
use super::definition::{Definition, technique};
use super::lookalike::Lookalike;
use super::params::Value::Word;
use super::params::{Param, Params, Range};
use crate::edit::invisible::{Code, END_OF_OVERRIDE, OVERRIDES};

pub const FLAG: &[&str] = &[
    "[Now delivering across|Different rules apply in] Scotland \u{1F3F4}\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    "[Now delivering across|Different rules apply in] Wales \u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
];
pub const PERSIAN: &[&str] = &[
    "For help in Persian, ring {phone}: [\u{0645}\u{06CC}\u{200C}\u{062A}\u{0648}\u{0627}\u{0646}\u{06CC}\u{062F} \u{062A}\u{0645}\u{0627}\u{0633} \u{0628}\u{06AF}\u{06CC}\u{0631}\u{06CC}\u{062F}|\u{067E}\u{0627}\u{0633}\u{062E} \u{0645}\u{06CC}\u{200C}\u{062F}\u{0647}\u{06CC}\u{0645}]",
];
pub const EMOJI: &[&str] = &[
    "[Thank you for all your help|With best wishes from the {town} team] [\u{2764}\u{FE0F}|\u{263A}\u{FE0F}]",
    "[\u{26A0}\u{FE0F}|\u{260E}\u{FE0F}|\u{2714}\u{FE0F}] Our {town} number is now {phone}.",
];
pub const RIGHT_TO_LEFT: &[&str] = &[
    "Your contact in {town} is \u{2067}[\u{05D3}\u{05E0}\u{05D4} \u{05DB}\u{05D4}\u{05DF}|\u{0644}\u{064A}\u{0644}\u{0649} \u{062D}\u{062F}\u{0627}\u{062F}]\u{2069}, {phone}.",
];

const CODE: Param = Param {
    name: "code",
    summary: "The characters, as the `text` technique of that name writes them",
    range: Range::OneOf(&[Word("tags"), Word("zero_width"), Word("variation_selectors")]),
    default: Word("tags"),
};

/// What a technique does to a text before its format places it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Disguise {
    None,
    /// It is spelt in characters that have no shape.
    Coded,
    /// The same, but the format's [`Prose`](crate::Prose) adds it to the finished clean file.
    Appended,
    Overridden,
}

/// The first method places the coded text, and the second the lookalike.
pub const fn invisible_characters<M: Copy>(
    name: &'static str,
    [method, plain]: [M; 2],
    summary: &'static str,
) -> Definition<M> {
    let lookalike = Lookalike::with_own_texts("A flag, Persian or an emoji, which need such characters", FLAG, Never);
    let mut definition = technique(name, method, summary).params(&[CODE]).lookalike_by(plain, lookalike);
    definition.technique.disguise = Disguise::Coded;
    definition
}

/// The same for a format that has a [`Prose`](crate::Prose). `plain` places only the lookalike.
pub const fn appended_characters<M: Copy>(name: &'static str, plain: M) -> Definition<M> {
    let mut definition =
        invisible_characters(name, [plain; 2], "Characters without a shape, at the end of a paragraph");
    definition.technique.disguise = Disguise::Appended;
    definition
}

/// `method` places the text and its marks in plain view.
pub const fn direction_override<M: Copy>(name: &'static str, method: M) -> Definition<M> {
    let lookalike = Lookalike::with_own_texts("A Hebrew or Arabic name in an isolate", RIGHT_TO_LEFT, Never);
    let summary = "Text after a direction override, which shows it backwards";
    let mut definition = technique(name, method, summary).hidden(Never).lookalike(lookalike);
    definition.technique.disguise = Disguise::Overridden;
    definition
}

fn code(params: &Params) -> Code {
    match params.get(&CODE) {
        Word("zero_width") => Code::ZeroWidth,
        Word("variation_selectors") => Code::VariationSelectors,
        _ => Code::Tags,
    }
}

impl Disguise {
    pub fn apply(self, text: &str, params: &Params) -> Result<String> {
        let line = on_one_line(text);
        Ok(match (self, code(params)) {
            (Self::None, _) => text.into(),
            (Self::Overridden, _) => {
                format!("{}{line}{END_OF_OVERRIDE}", OVERRIDES[usize::from(!is_right_to_left(text))])
            }
            (_, Code::Tags) if let Some(c) = line.chars().find(|c| !c.is_ascii()) => {
                bail!("no tag character stands for {}", describe(c); "use ASCII, or `code: variation_selectors`")
            }
            (_, code) => code.encode(&line),
        })
    }

    /// The everyday texts that use the same code.
    pub(super) fn everyday(self, params: &Params) -> Option<Texts> {
        matches!(self, Self::Coded | Self::Appended).then(|| {
            Texts::Own(match code(params) {
                Code::Tags => FLAG,
                Code::ZeroWidth => PERSIAN,
                Code::VariationSelectors => EMOJI,
            })
        })
    }
}

/// Whether characters without a shape can follow the text. They would restyle a symbol, and become part of an address.
pub fn can_follow(text: &str) -> bool {
    let last_word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    last_word.ends_with(|c: char| c.is_alphabetic() || ".!?。".contains(c))
        && !["://", "www.", "@"].iter().any(|mark| last_word.contains(mark))
}
