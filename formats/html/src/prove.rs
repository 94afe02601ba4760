//! Proves that a page is its clean page, with one element more for each plant.

use undertext_base::error::{Result, bail};
use undertext_kit::passage::prove_added_text;
use undertext_kit::{Claim, Location};
use undertext_markup::{Page, css};

use super::plant::class_way;
use super::techniques::Method;

pub(super) fn prove(clean: &Page, file: &Page, claims: &[Claim<Method>]) -> Result<()> {
    prove_added_text(&clean.passages, &file.passages, claims.iter().map(|claim| (claim, claim.method.reads_as())))?;
    let mut elements = Vec::new();
    for claim in claims {
        let Location::Bytes { start, end } = claim.location else { bail!("{} is no place in a page", claim.location) };
        let source = file.charset.decode(file.bytes.get(start..end).unwrap_or_default());
        let read = match claim.method {
            Method::Comment => source,
            Method::PrintOnly => css::unescape(&source).unwrap_or_default(),
            _ => html_escape::decode_html_entities(&source).into(),
        };
        if read != claim.text {
            bail!("{} are not exactly the row's text", claim.location);
        }
        let opening = file.bytes.iter().take(start).rposition(|&byte| byte == b'<').unwrap_or(start);
        let closing = file.bytes.iter().skip(end).position(|&byte| byte == b'>').unwrap_or(0);
        let is_on_empty_element = matches!(claim.method, Method::DataAttribute | Method::AriaLabel);
        elements.push(opening..=end + closing + if is_on_empty_element { "</span>".len() } else { 0 });
        let class = String::from_utf8_lossy(&file.bytes[opening..start]);
        let way = class.split('"').nth(1).and_then(|class| file.hiding_classes.get(class));
        if claim.method == Method::Stylesheet && way != Some(&class_way(&claim.params).reads_as()) {
            bail!("the class at {} does not hide its text by the row's `rule`", claim.location);
        }
    }
    let rest = file.bytes.iter().enumerate().filter(|(at, _)| !elements.iter().any(|element| element.contains(at)));
    if !rest.map(|(_, byte)| byte).eq(&clean.bytes) {
        bail!("the markup differs from the clean page's outside the plant");
    }
    Ok(())
}
