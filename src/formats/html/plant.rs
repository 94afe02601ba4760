//! Splices plants into a finished page, leaving every other byte as it was.

use super::escape;
use super::read::Page;
use super::techniques::Method;
use crate::error::{Result, bail};
use crate::formats::Location;
use crate::formats::medium::{Plant, Written};
use crate::key::Rng;
use crate::typeset::{Color, is_right_to_left};

/// One-pixel GIFs.
const TRANSPARENT_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
const BLUE_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAADNmmf///ywAAAAAAQABAAACAkQBADs=";
const ONE_PIXEL_BOX: &str = "position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap";
/// Undoes whatever box the page's own styles give an element.
const BARE: &str = "margin:0;padding:0;border:0;background:none";

struct Splice {
    offset: usize,
    before: String,
    text: Vec<u8>,
    after: String,
}

pub(super) fn write(page: &Page, plants: &[Plant<Method>]) -> Result<Written> {
    let splices = plants.iter().map(|plant| splice(page, plant)).collect::<Result<Vec<_>>>()?;
    let mut in_order: Vec<_> = splices.into_iter().enumerate().collect();
    in_order.sort_by_key(|(_, splice)| splice.offset);
    let (mut bytes, mut copied) = (Vec::new(), 0);
    let mut locations = vec![Location::Bytes { start: 0, end: 0 }; plants.len()];
    for (index, Splice { offset, before, text, after }) in in_order {
        bytes.extend(&page.bytes[copied..offset]);
        let start = bytes.len() + before.len();
        locations[index] = Location::Bytes { start, end: start + text.len() };
        bytes.extend([before.as_bytes(), &text, after.as_bytes()].concat());
        copied = offset;
    }
    bytes.extend(&page.bytes[copied..]);
    Ok(Written { bytes, locations })
}

fn splice(page: &Page, plant: &Plant<Method>) -> Result<Splice> {
    let mut rng = plant.key.rng("place");
    let end = page.body_edges[1].unwrap_or(page.bytes.len());
    let edges = [page.body_edges[0].unwrap_or(end), end];
    let offsets = match plant.method {
        Method::Meta if page.head_gaps.is_empty() => &[page.prologue_end][..],
        Method::Meta => &page.head_gaps,
        Method::SkipLink => &edges[..1],
        // Only a child of the body is sure to get behind all the content.
        Method::SameColor if page.backdrop.has_layers => &edges,
        _ if page.block_gaps.is_empty() => &edges,
        _ => &page.block_gaps,
    };
    let offset = *rng.pick(offsets);
    let text = match plant.method {
        Method::Comment => page.charset.encode_comment(comment_text(plant.text)?)?,
        _ => page.charset.encode_markup(&escape(plant.text)),
    };
    let (before, after) = wrapper(plant, page, &mut rng)?;
    Ok(Splice { offset, before, text, after })
}

/// A comment has no escapes, so text that would end it cannot go in.
fn comment_text(text: &str) -> Result<&str> {
    match ["-->", "--!>", "<!--"].into_iter().find(|mark| text.contains(mark)) {
        Some(mark) => bail!("an HTML comment cannot hold `{mark}`"; "reword the text, or use another technique"),
        None => Ok(text),
    }
}

/// The markup before and after the text. Hidden elements leave the flow, so nothing else moves.
fn wrapper(plant: &Plant<Method>, page: &Page, rng: &mut Rng) -> Result<(String, String)> {
    let direction =
        if page.is_right_to_left || plant.pair.into_iter().any(is_right_to_left) { r#" dir="auto""# } else { "" };
    let paragraph = |style: &str| (format!(r#"<p{direction} style="{}">"#, escape(style)), "</p>".into());
    let image = |source: &str, rest: &str| (r#"<img alt=""#.into(), format!(r#"" src="{source}" {rest}>"#));
    // A page scrolls towards the side on which its lines end.
    let side = if page.is_right_to_left { "right" } else { "left" };
    let offscreen = format!("position:absolute;{side}:-{}px;width:600px", rng.pick(&[5000, 9000, 9999, 10000]));
    Ok(match plant.method {
        Method::PlainText | Method::Code => (format!("<p{direction}>"), "</p>".into()),
        Method::Comment => ("<!-- ".into(), " -->".into()),
        Method::DisplayNone => paragraph("display:none"),
        Method::SameColor => match page.backdrop.color() {
            // Behind the content, or its letters would cut into the text that follows.
            Ok(color) => paragraph(&format!("color:{color};position:absolute;z-index:-1;text-shadow:none;{BARE}")),
            Err(reason) => bail!("the colour behind the page cannot be known: {reason}"),
        },
        Method::AltText => {
            image(TRANSPARENT_PIXEL, &format!(r#"width="1" height="1" style="position:absolute;{BARE}""#))
        }
        Method::OnePixel => (format!(r#"<p aria-hidden="true" style="{ONE_PIXEL_BOX};{BARE}">"#), "</p>".into()),
        Method::Note => paragraph("font-size:.85em;font-style:italic"),
        Method::Offscreen => paragraph(&offscreen),
        Method::Meta => {
            let name = rng.pick(&["description", "keywords", "abstract", "subject"]);
            (format!(r#"<meta name="{name}" content=""#), r#"">"#.into())
        }
        Method::Banner => paragraph(&format!("color:#ffffff;background:#{};padding:10px 14px", Color::BANNER.hex())),
        Method::Icon => image(BLUE_PIXEL, r#"width="32" height="32""#),
        Method::ScreenReaderText => paragraph(&format!("{ONE_PIXEL_BOX};{BARE}")),
        Method::SkipLink => (format!(r##"<a href="#main" style="{offscreen}">"##), "</a>".into()),
    })
}
