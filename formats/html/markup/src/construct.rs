//! What the reader makes of the markup around a text.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Construct {
    PlainText,
    Comment,
    DisplayNone,
    SameColor,
    AltText,
    OnePixel,
    Offscreen,
    Meta,
    Invisible,
    Transparent,
    Tiny,
    Stylesheet,
    PrintOnly,
    DataAttribute,
    HiddenInput,
    Template,
    AriaLabel,
    ScreenReaderText,
    /// The content of a closed `details` or `dialog`, or what stands in for a player or a canvas.
    Folded,
    /// The content of an element such as `style`, `script` or `noscript`, which is not read as markup.
    Code,
}
