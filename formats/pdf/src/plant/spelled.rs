//! Shows a plant's lines as other programs do: kerned, word by word, in a borrowed font or in the page's own stream.

use lopdf::{Document, Object, ObjectId, dictionary};
use undertext_base::error::{Context, Result};
use undertext_typeset::Line;

use super::face::Face;
use crate::attached;
use crate::objects::{deflated, update};
use crate::place::Spot;
use crate::techniques::Spelling;

/// In ems. It is the plant font's space, so kerned lines keep their length.
const WORD_GAP: f32 = 0.278;
/// In points. A scaled plant names this size, and its matrix shrinks it.
const NOMINAL_SIZE: f32 = 10.0;

pub(super) fn show(spelling: Spelling, face: &Face, lines: &[Line], spot: &Spot) -> String {
    let size = if spelling == Spelling::Scaled { NOMINAL_SIZE } else { spot.size };
    let string = |text: &str| match spelling {
        Spelling::Literal => literal(&face.encode(text)),
        _ => format!("<{}>", hex::encode_upper(face.encode(text))),
    };
    let mut shown = format!("BT {} {size} Tf\n", face.name);
    for line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        let (text, words) = (line.text.trim_end(), Vec::from_iter(line.text.split_whitespace()));
        let (x, y) = (spot.bounds.x0 + f64::from(line.x), spot.bounds.y1 - f64::from(line.baseline));
        shown += &format!("{0} 0 0 {0} {x:.2} {y:.3} Tm ", spot.size / size);
        // A page's own font may be wider than the one that the lines were broken for.
        let (set, gaps) = if spelling.has_spaces() { (text.into(), 0) } else { (words.concat(), words.len() - 1) };
        let excess = face.width(&set) + WORD_GAP * gaps as f32 - line.length;
        if spelling.is_inline() {
            shown += &format!("{:.4} Tc ", 0.0 - size * excess.max(0.0) / (set.chars().count() - 1).max(1) as f32);
        }
        shown += &match spelling {
            Spelling::Kerned | Spelling::Tex => {
                let strings = Vec::from_iter(words.iter().map(|word| string(word)));
                format!("[{}] TJ\n", strings.join(&format!("{:.0}", -1000.0 * WORD_GAP)))
            }
            Spelling::Words => {
                let step = |word: &str| size * (face.width(word) + WORD_GAP);
                words.iter().map(|word| format!("{} Tj {:.3} 0 Td\n", string(word), step(word))).collect()
            }
            _ => format!("{} Tj\n", string(text)),
        };
    }
    shown + "ET\n"
}

fn literal(codes: &[u8]) -> String {
    let escaped = codes.iter().map(|&code| match code {
        b'(' | b')' | b'\\' => format!("\\{}", char::from(code)),
        b' '..=b'~' => char::from(code).to_string(),
        _ => format!("\\{code:03o}"),
    });
    format!("({})", escaped.collect::<String>())
}

/// Gives each page its content as one stream, as it is in a file that one program wrote.
pub(super) fn join_streams(document: &mut Document) -> Result<()> {
    let mut replaced = Vec::new();
    for page in Vec::from_iter(document.page_iter()) {
        let streams = document.get_page_contents(page);
        let pieces = streams.iter().map(|&id| content(document, id)).collect::<Result<Vec<_>>>()?;
        let joined = document.add_object(deflated(dictionary! {}, &pieces.join(&b'\n')));
        update(document, page, &["Contents"], |_| joined.into());
        replaced.extend(streams);
    }
    replaced.iter().for_each(|id| _ = document.objects.remove(id));
    Ok(())
}

/// Draws `operators` after the stream's own or, if `beneath`, before them.
pub(super) fn add_to_stream(document: &mut Document, id: ObjectId, operators: &str, beneath: bool) -> Result<()> {
    let own = content(document, id)?;
    let joined = if beneath { [operators.as_bytes(), &own] } else { [&own, operators.as_bytes()] };
    document.set_object(id, deflated(dictionary! {}, &joined.concat()));
    Ok(())
}

fn content(document: &Document, id: ObjectId) -> Result<Vec<u8>> {
    attached::content(document.get_object(id).and_then(Object::as_stream).context("a page's content is missing")?)
}
