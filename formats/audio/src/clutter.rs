//! What recorders and editors write beside the samples.

use undertext_content::{Clutter, Document};

use super::wav::{BROADCAST_FIELDS, close_chunk};

/// With more plants than this, they may need every tag that can hold free text.
const MOST_PLANTS_BESIDE_FREE_TEXT: usize = 5;
const SOFTWARE: &str = "{company} [Recorder|Audio|Wave|Voice] {int 1 9}.{int 0 12}";
const COMMENT: &str = "[Recorded on {date} for {organisation}.|Saved from extension {int 200 899} at {time}.|\
    Levels checked by {first_name}, [no edits|breaths trimmed|keep for the archive].]";

#[derive(Default)]
pub(super) struct Notes {
    pub tags: Vec<(&'static str, String)>,
    /// Each stands so many thousandths of the way through.
    pub labels: Vec<(usize, String)>,
    /// A whole `bext` chunk, or nothing.
    pub broadcast: Vec<u8>,
}

impl Notes {
    pub fn draw(document: &Document, plants: usize, is_flac: bool, clutter: &mut Clutter) -> Self {
        let mut notes = Self::default();
        // Most files name only their program. Someone who fills in one field fills in several.
        let (is_described, has_room) = (clutter.has(25), plants <= MOST_PLANTS_BESIDE_FREE_TEXT);
        if is_described && clutter.has(80) && has_room {
            notes.tags.push(("INAM", clutter.fill("[{title}|{organisation}, {date}|Recording {int 1 240}]")));
        }
        if is_described && clutter.has(70) {
            notes.tags.push(("IART", clutter.fill("[{organisation}|{sender}]")));
        }
        if is_described && clutter.has(40) && has_room {
            notes.tags.push(("ICMT", clutter.fill(COMMENT)));
        }
        if is_described && clutter.has(70) {
            notes.tags.push(("ICRD", clutter.keep(document.date.to_string())));
        }
        if clutter.has(10) {
            let count = clutter.rng.between(1..=3) as usize;
            let name = clutter.rng.below(3);
            for number in 0..count {
                let place = (1000 * number + clutter.rng.below(900)) / count;
                let names = [["Intro", "Details", "Close"][number].into(), format!("Marker {:02}", number + 1)];
                let label = names.get(name).cloned().unwrap_or_else(|| format!("Take {}", number + 1));
                notes.labels.push((place, clutter.keep(label)));
            }
        }
        if clutter.has(10) && !is_flac {
            notes.broadcast = broadcast(document, clutter);
        }
        if clutter.has(70) || clutter.texts().is_empty() {
            notes.tags.push(("ISFT", clutter.fill(SOFTWARE)));
        }
        notes
    }
}

/// The chunk of EBU Tech 3285, in its first version.
fn broadcast(document: &Document, clutter: &mut Clutter) -> Vec<u8> {
    const LENGTH: usize = 602;
    const REFERENCE: usize = 32;
    let description = "[Recorded|Voice recording|Edited master], {town}, {date}. [Take {int 1 6}|Reference {ref}].";
    let texts = [clutter.fill(description), clutter.fill("{company} [Field|Portable]")];
    let mut chunk = b"bext\0\0\0\0".to_vec();
    for (text, field) in texts.iter().zip(BROADCAST_FIELDS) {
        chunk.extend(text.bytes());
        chunk.resize(8 + field.end, 0);
    }
    chunk.extend([0; REFERENCE]);
    let [hour, minute, second] = [8..=17, 0..=59, 0..=59].map(|range| clutter.rng.between(range));
    chunk.extend(format!("{}{hour:02}:{minute:02}:{second:02}", document.date).bytes());
    chunk.resize(8 + LENGTH, 0);
    close_chunk(&mut chunk, 0);
    chunk
}
