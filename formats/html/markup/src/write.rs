//! Writes text and a document's blocks as HTML.

use undertext_content::Block;

/// These would end a comment, or start another.
pub const COMMENT_MARKS: [&str; 3] = ["-->", "--!>", "<!--"];
/// One-pixel GIFs.
pub const TRANSPARENT_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
pub const BLUE_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAADNmmf///ywAAAAAAQABAAACAkQBADs=";

/// Safe both between tags and in a double-quoted attribute.
pub fn escape(text: &str) -> std::borrow::Cow<'_, str> {
    // Few texts have a mark, and a search that never stops early runs on many bytes at once.
    let has_mark = text.bytes().fold(false, |found, byte| found | matches!(byte, b'&' | b'<' | b'>' | b'"'));
    if has_mark { html_escape::encode_double_quoted_attribute(text) } else { text.into() }
}

pub fn element(tag: &str, text: &str) -> String {
    ["<", tag, ">", &escape(text), "</", tag, ">"].concat()
}

pub fn block(block: &Block) -> String {
    let mut html = String::with_capacity(512);
    let mut list = |tag: &str, items: &[String]| {
        html.extend(["<", tag, ">\n"]);
        items.iter().for_each(|item| html.extend(["<li>", &escape(item), "</li>\n"]));
        html.extend(["</", tag, ">\n"]);
    };
    match block {
        Block::Text(text) => html.extend(["<p>", &escape(text), "</p>\n"]),
        Block::List(items) => list("ul", items),
        Block::Steps(items) => list("ol", items),
        Block::Table(rows) => {
            html += "<table>\n";
            for (number, cells) in rows.iter().enumerate() {
                let [start, end] = if number == 0 { ["<th>", "</th>"] } else { ["<td>", "</td>"] };
                html += "<tr>";
                cells.iter().for_each(|cell| html.extend([start, &escape(cell), end]));
                html += "</tr>\n";
            }
            html += "</table>\n";
        }
    }
    html
}
