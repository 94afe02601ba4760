//! A page with a heading, a line and one picture, which it holds in its address.

use base64::prelude::{BASE64_STANDARD, Engine};
use undertext_base::error::{Error, Result};
use undertext_kit::{Cover, FileType, Format, Inner, Wrapper};
use undertext_markup::inspect::picture_in;

use super::Html;

pub static WRAPPER: Wrapper = Wrapper {
    name: "html",
    file_type: &Html::FILE_TYPES[0],
    pictures: &["png", "jpg", "webp"],
    pixels_only: &[],
    stem: Some("picture-1"),
    wrap,
    open,
    is_same: <[u8]>::eq,
};

fn wrap(picture: &Inner, kind: &FileType, Cover { title, note, .. }: &Cover) -> Result<Vec<u8>> {
    let address = format!("data:{};base64,{}", kind.media_type, BASE64_STANDARD.encode(&picture.bytes));
    let page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n</head>\n\
         <body>\n<h1>{title}</h1>\n<p>{note}</p>\n<img src=\"{address}\" alt=\"\">\n</body>\n</html>\n"
    );
    Ok(page.into())
}

fn open(file: &[u8]) -> Result<Inner> {
    let found = String::from_utf8_lossy(file).split('"').find_map(|value| picture_in(value, 1));
    found.ok_or_else(|| Error::new("it holds no picture"))
}
