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
    /// The content of a style or script element.
    Code,
}
