//! Finds the parts that a mail program shows as a message's text.

use mail_parser::{MessagePart, MimeHeaders};
use undertext_base::error::{Result, bail};

pub(super) const MAX_DEPTH: usize = 32;

/// Indexes of parts.
#[derive(Default, Clone, Copy)]
pub(super) struct Bodies {
    /// If there is HTML too, this is an alternative to it.
    pub plain: Option<usize>,
    pub html: Option<usize>,
    /// The HTML together with the pictures that it refers to.
    pub page: Option<usize>,
    /// Two alternatives of which the plain one comes last, so that some programs show it and others the HTML.
    pub misordered: Option<[usize; 2]>,
}

pub(super) fn is_attached(part: &MessagePart) -> bool {
    part.content_disposition().is_some_and(|disposition| disposition.is_attachment())
}

impl Bodies {
    pub fn below(parts: &[MessagePart], index: usize, depth: usize) -> Result<Self> {
        let part = &parts[index];
        if depth > MAX_DEPTH {
            bail!("its parts are nested more than the limit of {MAX_DEPTH} deep");
        } else if is_attached(part) {
            return Ok(Self::default());
        } else if part.is_text_html() {
            return Ok(Self { html: Some(index), page: Some(index), ..Self::default() });
        } else if part.is_text() && (part.content_type().is_none() || part.is_content_type("text", "plain")) {
            return Ok(Self { plain: Some(index), ..Self::default() });
        }
        let children = part.sub_parts().unwrap_or_default().iter().map(|&child| child as usize);
        let children = children.map(|child| Ok((child, Self::below(parts, child, depth + 1)?)));
        let children: Vec<_> = children.collect::<Result<_>>()?;
        let mut rich = children.iter().filter(|(_, bodies)| bodies.html.is_some());
        let mut plain = children.iter().filter(|(_, bodies)| bodies.html.is_none() && bodies.plain.is_some());
        let shown = if part.is_content_type("multipart", "alternative") {
            match (plain.next_back(), rich.next_back()) {
                (Some(&(first, text)), Some(&(second, page))) => {
                    let misordered = (first > second).then_some([first, second]);
                    Some(Self { plain: text.plain, misordered, ..page })
                }
                (text, page) => page.or(text).map(|&(_, bodies)| bodies),
            }
        } else if part.is_content_type("multipart", "related") {
            let start = part.content_type().and_then(|kind| kind.attribute("start"));
            let start = start.map(|id| id.trim_matches(['<', '>']));
            let named = children.iter().find(|&&(child, _)| start.is_some() && parts[child].content_id() == start);
            named.or(children.first()).map(|&(_, root)| Self { page: root.page.and(Some(index)), ..root })
        } else {
            rich.next().or(plain.next()).map(|&(_, bodies)| bodies)
        };
        Ok(shown.unwrap_or_default())
    }
}
