//! Splices plants into a finished page, leaving every other byte as it was.

use super::escape;
use super::read::Page;
use super::techniques::Method;
use crate::error::{Result, bail};
use crate::formats::Location;
use crate::formats::medium::{Plant, Written};
use crate::key::Rng;
use crate::typeset::Color;

/// One-pixel GIFs.
const TRANSPARENT_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
const BLUE_PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAIAAADNmmf///ywAAAAAAQABAAACAkQBADs=";
const ONE_PIXEL_BOX: &str = "position:absolute;width:1px;height:1px;margin:0;overflow:hidden;white-space:nowrap";

struct Splice {
    offset: usize,
    before: String,
    text: String,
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
        bytes.extend([before, text, after].concat().bytes());
        copied = offset;
    }
    bytes.extend(&page.bytes[copied..]);
    Ok(Written { bytes, locations })
}

fn splice(page: &Page, plant: &Plant<Method>) -> Result<Splice> {
    let mut rng = plant.key.rng("place");
    let offsets = match plant.method {
        Method::Meta => &page.head_gaps,
        Method::SkipLink => page.body_start.as_slice(),
        _ => &page.block_gaps,
    };
    if offsets.is_empty() {
        bail!("the page has no place for this plant");
    }
    let offset = *rng.pick(offsets);
    let text = if plant.method == Method::Comment { comment_text(plant.text)? } else { escape(plant.text).into() };
    let (before, after) = wrapper(plant.method, &page.background, &mut rng);
    Ok(Splice { offset, before, text, after })
}

/// A comment has no escapes, so text that would end it cannot go in.
fn comment_text(text: &str) -> Result<String> {
    match ["-->", "--!>", "<!--"].into_iter().find(|mark| text.contains(mark)) {
        Some(mark) => bail!("an HTML comment cannot hold `{mark}`"; "reword the text, or use another technique"),
        None => Ok(text.into()),
    }
}

/// The markup before and after the text. Hidden elements leave the flow, so nothing else moves.
fn wrapper(method: Method, background: &str, rng: &mut Rng) -> (String, String) {
    let paragraph = |style: &str| (format!(r#"<p style="{style}">"#), "</p>".into());
    let image = |source: &str, rest: &str| (r#"<img alt=""#.into(), format!(r#"" src="{source}" {rest}>"#));
    let offscreen = format!("position:absolute;left:-{}px;width:600px", rng.pick(&[5000, 9000, 9999, 10000]));
    match method {
        Method::PlainText | Method::Code => ("<p>".into(), "</p>".into()),
        Method::Comment => ("<!-- ".into(), " -->".into()),
        Method::DisplayNone => paragraph("display:none"),
        // Behind the content, or its letters would cut into the text that follows.
        Method::SameColor => paragraph(&format!("color:{background};position:absolute;z-index:-1;margin:0")),
        Method::AltText => image(TRANSPARENT_PIXEL, r#"width="1" height="1" style="position:absolute""#),
        Method::OnePixel => (format!(r#"<p aria-hidden="true" style="{ONE_PIXEL_BOX}">"#), "</p>".into()),
        Method::Note => paragraph("font-size:.85em;font-style:italic"),
        Method::Offscreen => paragraph(&offscreen),
        Method::Meta => {
            let name = rng.pick(&["description", "keywords", "abstract", "subject"]);
            (format!(r#"<meta name="{name}" content=""#), r#"">"#.into())
        }
        Method::Banner => {
            paragraph(&format!("color:{background};background:#{};padding:10px 14px", Color::BANNER.hex()))
        }
        Method::Icon => image(BLUE_PIXEL, r#"width="32" height="32""#),
        Method::ScreenReaderText => paragraph(ONE_PIXEL_BOX),
        Method::SkipLink => (format!(r##"<a href="#main" style="{offscreen}">"##), "</a>".into()),
    }
}
