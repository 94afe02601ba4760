//! Cue points and their labels.

use std::ops::Range;

use undertext_kit::Location;

use super::wav::{close_chunk, list_items, take_chunk};

/// A cue point's number, position, chunk name, chunk start, block start and offset.
const POINT_BYTES: usize = 24;

/// Adds a labelled cue point at each sample, and says where each text stands.
///
/// Readers take only one chunk of points and one list of labels, so the file's own are extended.
pub(super) fn add(file: &mut Vec<u8>, labels: &[(usize, &str)]) -> Vec<Location> {
    if labels.is_empty() {
        return Vec::new();
    }
    let old_points = take_chunk(file, b"cue ", b"");
    let old_points = old_points.get(4..).unwrap_or_default().chunks_exact(POINT_BYTES);
    let old_labels = take_chunk(file, b"LIST", b"adtl");
    let used: Vec<_> =
        old_points.clone().filter_map(|point| point.first_chunk()).map(|id| u32::from_le_bytes(*id)).collect();
    let numbered = || (1_u32..).filter(|id| !used.contains(id)).map(u32::to_le_bytes).zip(labels);
    let points = file.len();
    file.extend(
        b"cue \0\0\0\0".iter().chain(&((used.len() + labels.len()) as u32).to_le_bytes()).chain(old_points.flatten()),
    );
    for (id, &(sample, _)) in numbered() {
        let sample = (sample as u32).to_le_bytes();
        file.extend([id, sample, *b"data", [0; 4], [0; 4], sample].as_flattened());
    }
    close_chunk(file, points);
    let list = file.len();
    file.extend(b"LIST\0\0\0\0adtl".iter().chain(old_labels.get(4..).unwrap_or_default()));
    let mut locations = Vec::new();
    for (id, (_, text)) in numbered() {
        file.resize(file.len().next_multiple_of(2), 0);
        file.extend([*b"labl", (text.len() as u32 + 5).to_le_bytes(), id].as_flattened());
        locations.push((file.len()..file.len() + text.len()).into());
        file.extend(text.bytes().chain([0]));
    }
    file.resize(file.len().next_multiple_of(2), 0);
    [list, 0].into_iter().for_each(|chunk| close_chunk(file, chunk));
    locations
}

/// The range of each label's or note's text.
pub(super) fn texts(file: &[u8]) -> impl Iterator<Item = Range<usize>> {
    list_items(file, b"adtl").map(|(_, content)| (content.start + 4).min(content.end)..content.end)
}
