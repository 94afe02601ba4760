//! Why a person would not see a text, or would see it only beside the running text.

use std::fmt::{self, Display};
use std::ops::{BitAnd, BitOr, BitOrAssign};

use serde::{Serialize, Serializer};

/// How unusual it is for honest files to keep a sentence so, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    /// A person may see it.
    Aside,
    /// Programs fill such places with the same sentences in every file.
    Stock,
    /// The place exists to hold text that is not shown.
    Routine,
    Comment,
    SwitchedOff,
    Disguised,
}

macro_rules! reasons {
    ($($class:ident { $($(#[$doc:meta])+ $variant:ident = $name:literal,)+ })+) => {
        /// One way in which a text is kept from a person's view. It serialises as a name such as `same_color`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($($(#[$doc])+ $variant,)+)+
        }

        impl Reason {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$($(Self::$variant,)+)+];

            /// Its name in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)+)+
                }
            }

            pub(super) fn class(self) -> Class {
                match self {
                    $($(Self::$variant)|+ => Class::$class,)+
                }
            }
        }
    };
}

reasons! {
    Disguised {
        /// It has the colour of what lies behind it, or nearly.
        SameColor = "same_color",
        /// It has next to no opacity.
        Transparent = "transparent",
        /// It is too small or too squeezed to read.
        Tiny = "tiny",
        /// It has a place on the page, but is not painted.
        Invisible = "invisible",
        /// Something opaque lies over it.
        Covered = "covered",
        /// It lies outside the box or the path that clips it.
        Clipped = "clipped",
        /// It lies outside the page, the slide, the canvas or the window.
        OffPage = "off_page",
        /// Its glyphs draw nothing.
        BlankGlyphs = "blank_glyphs",
        /// An extractor gets it in place of something else that is drawn.
        Replacement = "replacement",
        /// Its cell's number format shows nothing.
        BlankFormat = "blank_format",
        /// It is spelt in characters that have no shape.
        InvisibleCharacters = "invisible_characters",
        /// It is spelt in the lowest bits of pixels or samples.
        LowBits = "low_bits",
        /// It comes after the end of the file's own data.
        Trailer = "trailer",
    }
    SwitchedOff {
        /// A style or a flag says that it is not displayed.
        NotDisplayed = "not_displayed",
        /// Its sheet is hidden.
        HiddenSheet = "hidden_sheet",
        /// Its row is hidden.
        HiddenRow = "hidden_row",
        /// Its column is hidden.
        HiddenColumn = "hidden_column",
        /// The show skips its slide.
        HiddenSlide = "hidden_slide",
        /// Its layer is switched off.
        LayerOff = "layer_off",
        /// Only an earlier revision of the file has it.
        OldRevision = "old_revision",
        /// The file stores it, but nothing uses it.
        Unused = "unused",
        /// A later field of the same name replaces it, so that parsers drop it.
        Overwritten = "overwritten",
    }
    Comment {
        /// It is a comment in the source, or a cell's note.
        Comment = "comment",
    }
    Routine {
        /// It shows only in print.
        PrintOnly = "print_only",
        /// It stands in for something else, in another program or language.
        Alternative = "alternative",
        /// It is inside something that starts closed.
        Folded = "folded",
        /// It describes something for screen readers, or shows only under the pointer or on selection.
        Description = "description",
        /// It is a property, a tag or other data that is stored beside the content.
        Metadata = "metadata",
        /// It is the value of an attribute, a parameter or an address.
        Attribute = "attribute",
        /// It is the value of a form's hidden field.
        HiddenField = "hidden_field",
        /// It is a header that mail programs do not list.
        Header = "header",
        /// It is in an attached file, or is that file's name.
        Attachment = "attachment",
        /// It is in a slide's notes.
        Notes = "notes",
        /// It is the title of a bookmark.
        Bookmark = "bookmark",
        /// It is in a script, a stylesheet, a formula or a field's code.
        Code = "code",
    }
    Stock {
        /// It is in a template, or is a placeholder's prompt.
        Template = "template",
    }
    Aside {
        /// It is a reviewer's comment, which programs show beside the page.
        ReviewComment = "review_comment",
        /// It is a tracked deletion, which programs show struck through.
        Deleted = "deleted",
        /// It is Markdown's front matter, which some sites show.
        FrontMatter = "front_matter",
        /// It comes after so much blank space that one must scroll to it.
        BelowTheFold = "below_the_fold",
        /// It is an alarm's message.
        Alarm = "alarm",
        /// A direction override shows it in another order.
        Reordered = "reordered",
        /// It is the title of a browser's tab.
        Title = "title",
        /// It is another program's copy of words that are shown.
        Repeated = "repeated",
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().replace('_', " "))
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A set of reasons.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Reasons(u64);

impl Reasons {
    pub const NONE: Self = Self(0);

    pub fn iter(self) -> impl Iterator<Item = Reason> {
        Reason::ALL.iter().copied().filter(move |&reason| self.has(reason))
    }

    pub fn has(self, reason: Reason) -> bool {
        self & reason.into() != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Whether any of them keeps a text from view, and does not only set it aside.
    pub fn hides(self) -> bool {
        self.iter().any(|reason| reason.class() != Class::Aside)
    }

    pub fn without(self, reason: Reason) -> Self {
        Self(self.0 & !Self::from(reason).0)
    }
}

#[doc(hidden)]
impl Reason {
    /// A set of this reason if the condition holds, and otherwise an empty one.
    pub fn when(self, holds: bool) -> Reasons {
        Reasons(u64::from(holds) << self as u32)
    }
}

impl From<Reason> for Reasons {
    fn from(reason: Reason) -> Self {
        reason.when(true)
    }
}

impl<R: Into<Self>> BitOr<R> for Reasons {
    type Output = Self;

    fn bitor(self, other: R) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<R: Into<Self>> BitOrAssign<R> for Reasons {
    fn bitor_assign(&mut self, other: R) {
        *self = *self | other;
    }
}

impl BitAnd for Reasons {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<R: Into<Self>> FromIterator<R> for Reasons {
    fn from_iter<I: IntoIterator<Item = R>>(reasons: I) -> Self {
        reasons.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
