//! Which of an element's attributes hold text, and who sees it.

use undertext_kit::inspect::{Reason, words};

use crate::css::shorthand::is_among;
use crate::tree::Node;

const DESCRIPTIONS: &str = "alt title summary aria-label aria-description aria-roledescription aria-valuetext \
    aria-placeholder aria-braillelabel";
const ADDRESSES: &str = "href src action cite poster formaction";
/// Their values are lists of keywords, so only a long one may be something else.
const KEYWORD_LISTS: &str = "class rel sandbox allow sizes srcset media role style itemprop aria-labelledby";
const LONGEST_KEYWORD_LIST: usize = 7;

/// The reason is `None` where the element shows the text.
pub(super) fn text(element: &Node, name: &str, value: &str) -> Option<(String, Option<Reason>)> {
    let is_for_browsers = || element.keyword("name") == "viewport" || element.attribute("http-equiv").is_some();
    let reason = match (element.name(), name) {
        ("input", "value") if element.keyword("type") == "hidden" => Some(Reason::HiddenField),
        ("input", "value") if !is_among(&element.keyword("type"), "checkbox radio password range color") => None,
        (_, "placeholder") | ("optgroup" | "option", "label") => None,
        ("meta", "content") if !is_for_browsers() || words::is_phrase(value) => Some(Reason::Metadata),
        _ if is_among(name, DESCRIPTIONS) => Some(Reason::Description),
        _ if name.starts_with("data-") && value.contains(char::is_alphabetic) => Some(Reason::Attribute),
        _ if is_among(name, ADDRESSES) => return Some((words::in_address(value)?, Some(Reason::Attribute))),
        _ if is_among(name, KEYWORD_LISTS) => {
            let plain = value
                .split_whitespace()
                .filter(|word| word.trim_end_matches(['.', ',']).chars().all(char::is_alphabetic));
            (plain.count() > LONGEST_KEYWORD_LIST && words::is_phrase(value)).then_some(Some(Reason::Attribute))?
        }
        _ => words::is_phrase(value).then_some(Some(Reason::Attribute))?,
    };
    Some((value.into(), reason))
}
