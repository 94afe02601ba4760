//! Shows a Markdown file as a renderer would, and as it is written.

use pulldown_cmark::{Options, Parser};
use undertext_base::error::Result;
use undertext_kit::preview::{Block, Marker, Part};

use super::read::front_matter_end;
use super::render;

const STYLE: &str = "<style>body{margin:32px;font:24px/1.5 sans-serif}pre{white-space:pre-wrap}img{max-width:100%}\
    table{border-collapse:collapse}td,th{padding:4px 12px;border:1px solid #ccc}</style>";

pub(super) fn preview(text: &str, marker: &Marker) -> Result<Vec<Part>> {
    let body = &text[front_matter_end(text).map_or(0, |end| end + "---".len())..];
    let (page, _) = render::html(Parser::new_ext(body, Options::ENABLE_TABLES))?;
    let page = Block::Page {
        html: page.replacen("<body>", &format!("{STYLE}<body>"), 1),
        marked: String::new(),
        plants: Vec::new(),
    };
    Ok(vec![Part::new("Rendered", [page]), marker.source().seen_if(false)])
}
