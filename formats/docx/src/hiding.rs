//! The runs that are hidden by their own properties or by a style, in each spelling.

use undertext_typeset::Color;

use super::face::Face;
use super::markup::{ARIAL, Pen, color, paragraph, sizes};
use super::overrides::{self, SHOWN};
use super::plant::Choice;
use super::side_parts::style_id;
use super::spelling::{Spelling, Way, near};
use super::techniques::Method;

const VANISH: &str = "<w:vanish/>";

/// The run or the runs, or a whole paragraph if the spelling has one.
pub(super) fn hidden(choice: &Choice, pen: Pen, face: Face) -> String {
    let &Choice { way, text, id, paper, step, .. } = choice;
    let is_styled = |method| way.spelling == Spelling::CharacterStyle && way.method == method;
    let vanish = match way.spelling {
        Spelling::One => r#"<w:vanish w:val="1"/>"#,
        Spelling::True => r#"<w:vanish w:val="true"/>"#,
        Spelling::WebHidden => "<w:vanish/><w:webHidden/>",
        _ if way.hides_by(Method::Vanish) => VANISH,
        _ => "",
    };
    let ink = match way.spelling {
        _ if is_styled(Method::SameColor) => String::new(),
        Spelling::ThemeColor => format!(r#"<w:color w:val="{}" w:themeColor="background1"/>"#, paper.hex()),
        Spelling::LowerCase => color(&paper.hex().to_lowercase()),
        Spelling::NearColor => color(&near(paper, step).hex()),
        _ if way.hides_by(Method::SameColor) => color(&paper.hex()),
        _ if way.framed_size().is_some() => color("auto"),
        _ => String::new(),
    };
    let size = match way.spelling {
        _ if is_styled(Method::Tiny) => String::new(),
        Spelling::Points => sizes("1pt"),
        _ => way.framed_size().or(way.tiny_size()).map_or(face.sizes, sizes),
    };
    let own = match (way.framed_size(), pen.overrides) {
        (Some(_), Some(_)) => overrides::around(if vanish.is_empty() { SHOWN } else { vanish }, &ink, &size, paper),
        (Some(_), None) => [ARIAL, vanish, &ink, &size].concat(),
        (None, _) => [&face.fonts, vanish, &ink, &size].concat(),
    };
    let named = |element| style_name(way, id).map_or(String::new(), |name| format!(r#"<w:{element} w:val="{name}"/>"#));
    match way.spelling {
        Spelling::Paragraph => paragraph(&format!("<w:rPr>{own}</w:rPr>"), &pen.runs(&own, text)),
        Spelling::ParagraphStyle => paragraph(&named("pStyle"), &pen.runs(&own, text)),
        Spelling::Span => pen.runs(&own, &format!(" {text}")),
        _ => pen.runs(&(named("rStyle") + &own), text),
    }
}

/// The style that the plant names, if any. Each kind has its own name, so that none passes for another.
fn style_name(way: Way, id: usize) -> Option<String> {
    let kind = match way.spelling {
        Spelling::ParagraphStyle => "Template",
        Spelling::BasedOn => "Drafting",
        Spelling::CharacterStyle => "Subtle",
        _ => (way.method == Method::HiddenStyle).then_some("")?,
    };
    Some(format!("{kind}{}", style_id(id)))
}

/// The styles that every file of the plant's group gets.
pub(super) fn styles(way: Way, id: usize, paper: Color) -> Option<String> {
    let style = |kind: &str, id: &str, base: &str, properties: &str| {
        format!(
            r#"<w:style w:type="{kind}" w:customStyle="1" w:styleId="{id}"><w:name w:val="{id}"/>{base}<w:rPr>{properties}</w:rPr></w:style>"#
        )
    };
    let name = style_name(way, id)?;
    Some(match (way.spelling, way.method) {
        (Spelling::ParagraphStyle, _) => style("paragraph", &name, "", VANISH),
        (Spelling::BasedOn, _) => {
            let base = style_id(id);
            style("character", &base, "", VANISH)
                + &style("character", &name, &format!(r#"<w:basedOn w:val="{base}"/>"#), "<w:i/>")
        }
        (_, Method::SameColor) => style("character", &name, "", &color(&paper.hex())),
        (_, Method::Tiny) => style("character", &name, "", &sizes(2)),
        _ => style("character", &name, "", VANISH),
    })
}
