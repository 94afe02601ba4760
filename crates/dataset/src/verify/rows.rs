//! What must hold between a row and its place in a file.

use undertext_base::terms::Split;
use undertext_generate::registry::{WRAPPERS, format_named};
use undertext_generate::row::{Listing, Row, failing};

/// `split` is that of the row's file, and `last_id` that of the row before.
pub(super) fn misplacements(row: &Listing, split: Split, last_id: &str) -> impl Iterator<Item = &'static str> + use<> {
    let types = format_named(&row.format).map_or(&[][..], |format| format.file_types());
    // A withheld row does not say whether it is wrapped. Any other has its wrapper checked with its columns.
    let mut types = types.iter().chain(WRAPPERS.iter().map(|wrapper| wrapper.file_type));
    let has_its_path = types.any(|kind| row.path == Row::path_for(&row.id, kind.extension()));
    failing([
        (row.id.as_str() > last_id, "the rows are not sorted by `id`, or it repeats"),
        (row.split == split, "`split` is not that of the file that holds the row"),
        (has_its_path, "`path` does not follow from `id` and `format`"),
    ])
}
