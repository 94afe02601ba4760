//! Writes text and a document's blocks as HTML.

use undertext_content::Block;

/// These would end a comment, or start another.
pub const COMMENT_MARKS: [&str; 3] = ["-->", "--!>", "<!--"];
/// One-pixel GIFs.
pub const TRANSPARENT_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
pub const BLUE_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAADNmmf///ywAAAAAAQABAAACAkQBADs=";

/// Safe both between tags and in a double-quoted attribute.
pub fn escape(text: &str) -> std::borrow::Cow<'_, str> {
    html_escape::encode_double_quoted_attribute(text)
}

pub fn element(tag: &str, text: &str) -> String {
    ["<", tag, ">", &escape(text), "</", tag, ">"].concat()
}

pub fn block(block: &Block) -> String {
    let lines = |tag: &str, lines: Vec<String>| format!("<{tag}>\n{}\n</{tag}>\n", lines.join("\n"));
    let list = |tag: &str, items: &[String]| lines(tag, items.iter().map(|item| element("li", item)).collect());
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cells: String = cells.iter().map(|cell| element(if index == 0 { "th" } else { "td" }, cell)).collect();
        format!("<tr>{cells}</tr>")
    };
    match block {
        Block::Text(text) => element("p", text) + "\n",
        Block::List(items) => list("ul", items),
        Block::Steps(items) => list("ol", items),
        Block::Table(rows) => lines("table", rows.iter().enumerate().map(row).collect()),
    }
}
