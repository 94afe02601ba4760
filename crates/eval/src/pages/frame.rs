//! Shows a fixture's own web page in a frame that runs nothing and reaches no network.

use super::markup::{Html, class, tag_with};

/// A frame inherits its page's ban on loading, but a browser connects to what these tags name before it applies that.
/// Most get attributes that take the place of their own, since the first of a name wins. Chromium looks ahead for a
/// `link` without that rule, so one becomes an element that may stand in the same places and does nothing.
const DISARMED: [(&str, &str); 5] = [
    ("link", "basefont"),
    ("iframe", "iframe src=about:blank srcdoc=&#32;"),
    ("frame", "frame src=about:blank"),
    ("object", "object data=about:blank"),
    ("embed", "embed src=about:blank"),
];

/// `is_marked` lets the page around it scroll it to a plant's label.
pub(super) fn frame(html: &str, title: &str, is_marked: bool) -> Html {
    let sandbox = if is_marked { "allow-same-origin" } else { "" };
    class(
        "div",
        "frame",
        tag_with("iframe", &[("sandbox", sandbox), ("title", title), ("srcdoc", &disarmed(html))], ""),
    )
}

fn disarmed(html: &str) -> String {
    let mut pieces = html.split('<');
    let start = pieces.next().unwrap_or_default().to_string();
    pieces.fold(start, |page, piece| {
        let (name, rest) = piece.split_at(piece.find(|c: char| c.is_ascii_whitespace() || c == '/').unwrap_or(0));
        match DISARMED.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name)) {
            Some((_, opening)) => page + "<" + opening + " " + rest,
            None => page + "<" + piece,
        }
    })
}
