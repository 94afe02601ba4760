//! Writes text into Markdown.

/// For each byte, whether it must always be escaped.
const MARKS: [bool; 256] = {
    let (mut is_mark, mut marks) = ([false; 256], b"\n\t\\`*_[]<>&\"#|~$".as_slice());
    while let [mark, rest @ ..] = marks {
        (is_mark[*mark as usize], marks) = (true, rest);
    }
    is_mark
};

/// Text that stays text, in a paragraph, a cell, a title or an image's description.
pub fn escape(text: &str) -> String {
    // Only at the start of a line do these open a list or underline a heading.
    let opener = text.find(|c: char| !c.is_ascii_digit()).filter(|&at| {
        text[at..].starts_with(if at == 0 { &['-', '+', '='][..] } else { &['.', ')'] })
            && !text[at + 1..].starts_with(|c: char| c.is_ascii_alphanumeric())
    });
    let is_marked = |&(at, byte): &(usize, u8)| MARKS[usize::from(byte)] || opener == Some(at);
    let (mut escaped, mut copied) = (String::with_capacity(text.len()), 0);
    for (at, byte) in text.bytes().enumerate().filter(is_marked) {
        escaped += &text[copied..at];
        copied = at + 1;
        match byte {
            b'\n' | b'\t' => escaped += &format!("&#{byte};"),
            _ => escaped.extend(['\\', byte.into()]),
        }
    }
    escaped + &text[copied..]
}
