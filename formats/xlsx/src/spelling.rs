//! The other ways in which workbooks write a hiding, and the cell style that each calls for.

use undertext_base::error::{Result, bail};
use undertext_kit::xml::{all, value};
use undertext_kit::{Params, spellings};
use undertext_ooxml::{Links, Parts, Scheme, hexadecimal, parse_any};
use undertext_typeset::Color;

use super::layout::Layout;
use super::techniques::Method;

spellings! {
    pub(super) enum Spelling {
        SharedString = "shared_string": "A shared string, in place of an inline one",
        SplitRuns = "split_runs": "A shared string of rich text, split over runs",
        BooleanWord = "boolean_word": "`true` in place of `1`",
        ThinRow = "thin_row": "A row that is one pixel tall",
        Column = "column": "A hidden column, in place of a row",
        EmptyQuotes = "empty_quotes": "The format `\"\";\"\";\"\";\"\"`",
        TextSection = "text_section": "The format `0;0;0;`, which shows numbers but no text",
        ThemeColor = "theme_color": "The theme's first light colour",
        Indexed = "indexed": "White by its number in the old palette",
        NearColor = "near_color": "`FEFEFE`, which is nearly white",
        RunColor = "run_color": "A white run in a cell whose own font is dark",
        NumberFormat = "number_format": "The format `[White]@`",
        Tiny = "tiny": "White, and in type of 1 point",
        SheetScope = "sheet_scope": "A name that belongs to one sheet",
    }
}

impl Spelling {
    /// How a flag is set.
    pub fn yes(self) -> &'static str {
        if self == Self::BooleanWord { "true" } else { "1" }
    }
}

/// The attribute that states a font's colour, and its value.
pub(super) type Ink = [&'static str; 2];

const DARK: Ink = ["rgb", "FF1E1E1E"];
const WHITE: Ink = ["rgb", "FFFFFFFF"];
const THEME_WHITE: Ink = ["theme", "0"];
const INDEXED_WHITE: Ink = ["indexed", "9"];
pub(super) const NEAR_WHITE: Ink = ["rgb", "FFFEFEFE"];
pub(super) const INKS: [Ink; 5] = [DARK, WHITE, THEME_WHITE, INDEXED_WHITE, NEAR_WHITE];
pub(super) const SIZES: [&str; 2] = ["10", "1"];
pub(super) const GENERAL: &str = "General";
pub(super) const WHITE_FORMAT: &str = "[White]@";
pub(super) const BLANK_FORMATS: [&str; 3] = [";;;", r#""";"";"";"""#, "0;0;0;"];

/// All that differs between the styles of plants' cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlantStyle {
    /// Its number format.
    pub code: &'static str,
    pub ink: Ink,
    pub size: &'static str,
    pub is_banner: bool,
}

impl PlantStyle {
    const PLAIN: Self = Self { code: GENERAL, ink: DARK, size: SIZES[0], is_banner: false };
    /// Every prepared workbook has these, in this order.
    pub const STANDARD: [Self; 4] = [
        Self::PLAIN,
        Self { code: BLANK_FORMATS[0], ..Self::PLAIN },
        Self { ink: WHITE, ..Self::PLAIN },
        Self { ink: WHITE, is_banner: true, ..Self::PLAIN },
    ];

    /// A cell of a hidden row or sheet needs no disguise, unless `also` asks for one.
    pub fn of(method: Method, params: &Params) -> Self {
        let ([plain, blank, white, banner], spelling) = (Self::STANDARD, Spelling::of(params));
        let ink = match spelling {
            Spelling::ThemeColor => THEME_WHITE,
            Spelling::Indexed => INDEXED_WHITE,
            Spelling::NearColor => NEAR_WHITE,
            Spelling::RunColor => DARK,
            _ => WHITE,
        };
        let style = match (method, spelling) {
            (Method::PlainText, _) => return plain,
            (Method::Banner, _) => return Self { ink, ..banner },
            (Method::SameColor, Spelling::NumberFormat) => Self { code: WHITE_FORMAT, ..plain },
            (Method::SameColor, Spelling::Tiny) => Self { size: SIZES[1], ..white },
            (Method::SameColor, _) => Self { ink, ..white },
            (Method::BlankFormat, Spelling::EmptyQuotes) => Self { code: BLANK_FORMATS[1], ..plain },
            (Method::BlankFormat, Spelling::TextSection) => Self { code: BLANK_FORMATS[2], ..plain },
            (Method::BlankFormat, _) => blank,
            _ => plain,
        };
        match params.also() {
            Some("same_color") => Self { ink: WHITE, ..style },
            Some("blank_format") => Self { code: blank.code, ..style },
            _ => style,
        }
    }

    pub fn whitened(self) -> Self {
        Self { ink: WHITE, ..self }
    }

    /// The children of a `font`, or of a run's properties, which have another element for its name.
    pub fn font(self, name: &str) -> String {
        let Self { ink: [attribute, color], size, .. } = self;
        format!(r#"<sz val="{size}"/><color {attribute}="{color}"/><{name} val="Arial"/>"#)
    }

    /// A workbook can give a theme's colour, or one of the palette, any value.
    pub fn check_ink(self, parts: &Parts, layout: &Layout) -> Result<()> {
        const HINT: &str = "use another spelling";
        if self.ink == THEME_WHITE {
            let theme = parse_any(parts, &Links::of(parts, &layout.workbook)?.first("theme").unwrap_or_default())?;
            let slot = theme.as_ref().and_then(|theme| all(theme.root(), "lt1").next());
            if slot.is_none() || Scheme::of(theme.as_ref(), None).named("lt1") != Some(Color::WHITE) {
                bail!("it has no theme whose first light colour is white"; "{HINT}");
            }
        } else if let (INDEXED_WHITE, Some(styles)) = (self.ink, parse_any(parts, &layout.styles)?) {
            let own = all(styles.root(), "rgbColor").nth(9);
            if own.is_some_and(|own| value(own, "rgb").and_then(hexadecimal) != Some(Color::WHITE)) {
                bail!("its palette has another colour in place of white"; "{HINT}");
            }
        }
        Ok(())
    }
}
