//! Incremental updates, which leave the earlier file whole at the start of the later one.

use lopdf::ObjectId;

const END: &[u8] = b"%%EOF";

/// Appends an update that empties these streams, to a file that has just been saved with a table.
pub(super) fn empty_streams(file: &mut Vec<u8>, streams: &[ObjectId]) {
    let after = |word: &[u8]| last(file, word).expect("every saved file has a trailer") + word.len();
    let (trailer, pointer) = (after(b"trailer\n<<"), after(b"\nstartxref\n"));
    let entries = file[trailer..pointer].to_vec();
    let old_table: Vec<_> = file[pointer..].iter().copied().take_while(u8::is_ascii_digit).collect();
    let mut table = String::from("xref\n0 1\n0000000000 65535 f \n");
    file.push(b'\n');
    for (number, generation) in streams {
        table += &format!("{number} 1\n{:010} {generation:05} n \n", file.len());
        file.extend(format!("{number} {generation} obj\n<</Length 0>>stream\n\nendstream\nendobj\n").bytes());
    }
    let new_table = file.len().to_string();
    file.extend(
        [table.as_bytes(), b"trailer\n<</Prev ", &old_table, &entries, new_table.as_bytes(), b"\n", END].concat(),
    );
}

/// The byte after the last end marker.
pub(super) fn end(file: &[u8]) -> Option<usize> {
    Some(last(file, END)? + END.len())
}

/// The file as it may have stood before its last update.
pub(super) fn earlier(file: &[u8]) -> Option<&[u8]> {
    let end = last(&file[..last(file, END)?], END)?;
    Some(&file[..end + END.len()])
}

fn last(file: &[u8], word: &[u8]) -> Option<usize> {
    file.windows(word.len()).rposition(|window| window == word)
}
