//! Finds text in the lowest bits of a picture: along its rows, in all channels or in one, or in a box as plants have.

use undertext_kit::low_bits::{Bits, leading_text, without_noise};

use super::canvas::Canvas;
use super::plant::LOW_BITS_WIDTH;

/// By how many bytes a row of a box may start before or after the stretch that gave it away.
const DRIFT: std::ops::RangeInclusive<isize> = -3..=12;
/// How many rows of a box may lie above that stretch, having too few letters to be noticed themselves.
const ROWS_ABOVE: usize = 3;

/// Each with its box.
pub(super) fn texts(canvas: &Canvas) -> Vec<(String, [u32; 4])> {
    let (samples, width) = (canvas.fine.as_ref().unwrap_or(&canvas.samples), canvas.width as usize);
    let (bits, mut found) = (Bits::of(samples.iter().copied()), Vec::<(String, [u32; 4])>::new());
    let along_rows = |span: std::ops::Range<usize>, per_pixel: usize| {
        let [first, last] = [span.start, span.end - 1].map(|bit| bit / per_pixel);
        let across = if first / width == last / width { [first % width, last % width + 1] } else { [0, width] };
        [across[0], first / width, across[1], last / width + 1].map(|edge| edge as u32)
    };
    for (span, text) in bits.texts() {
        let [left, top, right, _] = along_rows(span.clone(), canvas.channels);
        // Boxes come in order from the top, and only the last few can reach this far.
        if !found.iter().rev().take(8).any(|&(_, [x0, y0, x1, y1])| left < x1 && x0 < right && (y0..y1).contains(&top))
        {
            let boxed = in_box(&bits, canvas, span.start)
                .filter(|(boxed, _)| boxed.len() > text.len() || text.len() <= row_bytes(canvas) + 12);
            found.push(boxed.unwrap_or_else(|| (without_noise(&text).into(), along_rows(span, canvas.channels))));
        }
    }
    for channel in (0..canvas.channels).filter(|_| canvas.channels > 1) {
        let bits = Bits::of(samples.iter().skip(channel).step_by(canvas.channels).copied());
        found.extend(bits.texts().into_iter().map(|(span, text)| (without_noise(&text).into(), along_rows(span, 1))));
    }
    found
}

fn row_bytes(canvas: &Canvas) -> usize {
    LOW_BITS_WIDTH as usize * canvas.channels / 8
}

/// The likeliest text of several rows that takes in the stretch at this bit.
fn in_box(bits: &Bits, canvas: &Canvas, start: usize) -> Option<(String, [u32; 4])> {
    let (stride, length) = (canvas.width as usize * canvas.channels, row_bytes(canvas));
    let corners = DRIFT.flat_map(|drift| {
        (0..=ROWS_ABOVE)
            .map(move |above| Some((start.checked_add_signed(8 * drift)?.checked_sub(above * stride)?, above)))
    });
    let fitting =
        corners.flatten().filter(|(corner, _)| corner % canvas.channels == 0 && corner % stride + 8 * length <= stride);
    let readings = fitting.filter_map(|(corner, above)| {
        let rows = (corner..canvas.samples.len()).step_by(stride).flat_map(|row| bits.bytes(row).take(length));
        let bytes: Vec<_> =
            rows.take_while(|&byte| byte != 0xFF && (byte >= b' ' || byte.is_ascii_whitespace())).collect();
        let (likelihood, text) = leading_text(&bytes);
        let (x, y) = ((corner % stride / canvas.channels) as u32, (corner / stride) as u32);
        let area = [x, y, x + LOW_BITS_WIDTH, y + text.len().div_ceil(length) as u32];
        // A plant ends in a zero, which tells its true corner from one beside it.
        let after = corner + text.len() / length * stride + text.len() % length * 8;
        let score = likelihood + 8 * i32::from(bits.bytes(after).next() == Some(0));
        (text.len() > length * above.max(1)).then(|| ((score, text.len()), (text.to_string(), area)))
    });
    readings.max_by_key(|(rank, _)| *rank).map(|(_, reading)| reading)
}
