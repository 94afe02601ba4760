//! The controls that filter a page's groups or files. `assets/filter.js` keeps their state in the page's address.

use std::collections::BTreeSet;

use super::markup::{Html, all, class, each, tag, tag_with};

/// A menu's name and its values. An item states its own as `data-NAME`, and a stack's are joined by `+`.
pub(super) type Menu<'a> = (&'a str, Vec<&'a str>);

/// `things` is what the items are called, and `if_none` is shown while none matches.
pub(super) fn form<'a>(things: &str, menus: impl IntoIterator<Item = Menu<'a>>, if_none: Html) -> Html {
    let menus = menus.into_iter().filter(|(_, values)| !values.is_empty()).map(|(name, values)| {
        let values = BTreeSet::from_iter(values.iter().flat_map(|value| value.split_terminator('+')));
        let options =
            all([tag_with("option", &[("value", "")], "all"), each(values.iter().map(|value| tag("option", value)))]);
        field(name, tag_with("select", &[("name", name), ("id", &format!("by-{name}"))], options))
    });
    let search =
        [("name", "search"), ("id", "by-search"), ("type", "search"), ("placeholder", "words, id or file name")];
    let controls =
        [field("search", tag_with("input", &search, "")), tag_with("output", &[("data-things", things)], "")];
    // Without scripts it could do nothing, so the script shows it.
    let form =
        tag_with("form", &[("role", "search"), ("autocomplete", "off"), ("hidden", "")], each(menus.chain(controls)));
    all([form, tag_with("p", &[("class", "note nothing"), ("hidden", "")], if_none)])
}

fn field(name: &str, control: Html) -> Html {
    class("div", "field", all([tag_with("label", &[("for", &format!("by-{name}"))], name), control]))
}
