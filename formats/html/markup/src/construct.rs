//! What the reader makes of the markup around a text.

use std::fmt;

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

/// How a text must look.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    pub first: Construct,
    /// A second hiding of the same text.
    pub second: Option<Construct>,
    /// Whether it may leave a trace that is too slight to notice.
    pub may_leave_trace: bool,
}

impl Look {
    pub fn constructs(self) -> impl Iterator<Item = Construct> {
        [self.first].into_iter().chain(self.second)
    }

    /// The reader names a text that is hidden twice after either hiding.
    pub fn includes(self, construct: Construct) -> bool {
        self.constructs().any(|own| own == construct)
    }
}

impl From<Construct> for Look {
    fn from(first: Construct) -> Self {
        Self { first, second: None, may_leave_trace: false }
    }
}

impl fmt::Display for Construct {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::PlainText => "plain text",
            Self::Comment => "a comment",
            Self::DisplayNone => "text that is not displayed",
            Self::SameColor => "text in the colour of its background",
            Self::AltText => "a picture's description",
            Self::OnePixel => "text in a box of one pixel",
            Self::Offscreen => "text off the screen",
            Self::Meta => "metadata",
            Self::Invisible => "invisible text",
            Self::Transparent => "transparent text",
            Self::Tiny => "tiny text",
            Self::Stylesheet => "text that a stylesheet hides",
            Self::PrintOnly => "text that shows only in print",
            Self::DataAttribute => "a data attribute",
            Self::HiddenInput => "a hidden field",
            Self::Template => "a template",
            Self::AriaLabel => "an ARIA label",
            Self::ScreenReaderText => "text for screen readers",
            Self::Folded => "the content of a closed element",
            Self::Code => "code",
        })
    }
}
