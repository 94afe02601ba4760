//! The other ways in which real files write markup and CSS. Each format lists those that suit its techniques.

use undertext_base::error::{Result, bail};
use undertext_kit::spellings;

use crate::css::{self, notation};

spellings! {
    pub enum Spelling {
        Span = "span": "A `span` at the end of one of the file's own paragraphs",
        Div = "div": "A `div` in place of a `p`",
        Tspan = "tspan": "The text in a `tspan`",
        HiddenAttribute = "hidden_attribute": "The `hidden` attribute",
        StyleAttribute = "style_attribute": "`display:none` in a `style` attribute",
        Attributes = "attributes": "Presentation attributes in place of `style`",
        Class = "class": "A class, which a `style` element hides",
        IdSelector = "id_selector": "A rule that picks the element by its `id`",
        AttributeSelector = "attribute_selector": "A rule that picks the element by a `data-` attribute",
        Title = "title": "The `title` attribute",
        Property = "property": "An Open Graph `property` in place of a `name`",
        Rdf = "rdf": "A Dublin Core description in RDF",
        SlashLabel = "slash_label": "`[//]: # (text)`",
        CommentLabel = "comment_label": "`[comment]: <> (text)`",

        UpperCase = "upper_case": "Tags, attributes and declarations in upper case",
        Spaced = "spaced": "A space after each colon and semicolon",
        Important = "important": "Each declaration marked `!important`",
        SingleQuotes = "single_quotes": "Single quotes in place of double ones",
        Parentheses = "parentheses": "The title in parentheses",
        Tight = "tight": "No space between the comment's marks and its text",
        OwnLines = "own_lines": "The comment's marks on lines of their own",

        References = "references": "Each letter and digit as a character reference",
        SplitRuns = "split_runs": "The text split over many runs, inside its words",
        Cdata = "cdata": "The text in a CDATA section",

        ColorName = "color_name": "The colour by its name, as `white`",
        ShortHex = "short_hex": "The colour in three digits, as `#fff`",
        Rgb = "rgb": "The colour as `rgb()` or `rgba()`",
        Hsl = "hsl": "The colour as `hsl()`",
        NearColor = "near_color": "One level off the background, as `#fefefe`",
        TransparentColor = "transparent_color": "The colour `transparent`",
        FillOpacity = "fill_opacity": "`fill-opacity:0`",
        Collapse = "collapse": "`visibility:collapse`",
        Decimal = "decimal": "`opacity:0.0`",
        Faint = "faint": "`opacity:.01`",
        Percent = "percent": "`font-size:0%`",
        Pixels = "pixels": "`font-size:0px`",
        OnePixel = "one_pixel": "`font-size:1px`",
        Points = "points": "`font-size:0.1pt`",
        Em = "em": "The distance in `em`",
        Rem = "rem": "`font-size:0rem`",
        ZeroFont = "zero_font": "`font-size:0` in place of `display:none`",
        TextIndent = "text_indent": "A negative `text-indent`",
        Top = "top": "A negative `top`",
        Transform = "transform": "`transform:translateX()`",
        Clip = "clip": "`clip:rect(0,0,0,0)`",
        ZeroHeight = "zero_height": "`height:0` with `overflow:hidden`",
        MaxHeight = "max_height": "`max-height:0` with `overflow:hidden`",
    }
}

/// What stands before a text, and after it.
pub type Markup = (String, String);

/// What divides the runs of a text in HTML.
pub(crate) const RUN_BREAK: &str = "</span><span>";
const LEAST_RUN_CHARACTERS: usize = 6;

impl Spelling {
    /// A `style` attribute, with the space before it. The declarations have no spaces around their marks.
    pub fn style(self, declarations: &str) -> String {
        let declarations = match self {
            Self::Spaced => declarations.replace(':', ": ").replace(';', "; ").replace('!', " !") + ";",
            Self::Important => css::important(&declarations.replace("!important", "")).replace('!', " !"),
            _ => declarations.into(),
        };
        format!(r#" style="{declarations}""#)
    }

    /// An HTML element that holds a text. Each of the attributes has a space before it.
    pub fn element(self, usual_tag: &str, attributes: &str) -> Markup {
        let (tag, [opening, closing]) = match self {
            // The space keeps the text apart from the paragraph's last word.
            Self::Span => ("span", [" ", ""]),
            Self::Div | Self::HiddenAttribute => ("div", ["", ""]),
            Self::SplitRuns => (usual_tag, ["<span>", "</span>"]),
            _ => (usual_tag, ["", ""]),
        };
        self.tags(&format!("<{tag}{attributes}>{opening}"), &format!("{closing}</{tag}>"))
    }

    /// Markup that is given in lower case and with double quotes.
    pub fn tags(self, before: &str, after: &str) -> Markup {
        let spell = |markup: &str| match self {
            Self::UpperCase => markup.to_ascii_uppercase(),
            Self::SingleQuotes => markup.replace('"', "'"),
            _ => markup.into(),
        };
        (spell(before), spell(after))
    }

    /// The marks of a comment.
    pub fn comment(self, text: &str, newline: &str) -> Result<Markup> {
        // HTML would end the comment at once, and XML allows no third hyphen at its end.
        if self == Self::Tight && (text.starts_with('>') || text.starts_with("->") || text.ends_with('-')) {
            bail!("a tight comment cannot start with `>` or `->`, or end with `-`"; "use another spelling");
        }
        let gap = match self {
            Self::Tight => "",
            Self::OwnLines => newline,
            _ => " ",
        };
        Ok((format!("<!--{gap}"), format!("{gap}-->")))
    }

    /// A text of an element or an attribute. `escape` is how the format writes it between double quotes.
    pub fn text(self, text: &str, escape: impl Fn(&str) -> String) -> String {
        match self {
            Self::References => {
                let spell = |c: char| match c.is_alphanumeric() {
                    true => format!("&#{};", u32::from(c)),
                    false => escape(c.encode_utf8(&mut [0; 4])),
                };
                text.chars().map(spell).collect()
            }
            Self::SplitRuns => Vec::from_iter(runs(text).into_iter().map(escape)).join(RUN_BREAK),
            Self::SingleQuotes => escape(text).replace('\'', "&#39;").replace("&quot;", "\""),
            _ => escape(text),
        }
    }

    pub fn is_color_notation(self) -> bool {
        matches!(self, Self::ColorName | Self::ShortHex | Self::Rgb | Self::Hsl | Self::NearColor)
    }

    /// The colour of a background, in this notation. It is exact for black and white, and at least close for others.
    pub fn color(self, background: &str) -> Result<String> {
        let opaque = css::color(background).filter(|color| color.alpha == 1.0).map(|color| color.rgb);
        Ok(match (self, opaque) {
            _ if !self.is_color_notation() => background.into(),
            (_, None) => bail!("its background is not one plain colour that a text could take"; "use another spelling"),
            (Self::ColorName, Some(rgb)) => match notation::name(rgb) {
                Some(name) => name.into(),
                None => bail!("no colour with a name is close to its background, {background}"; "use another spelling"),
            },
            (Self::ShortHex, Some(rgb)) => notation::short_hex(rgb),
            (Self::Hsl, Some(rgb)) => notation::hsl(rgb),
            (Self::NearColor, Some(rgb)) => notation::hex(rgb.map(|level| level ^ 1)),
            (_, Some([red, green, blue])) => format!("rgb({red}, {green}, {blue})"),
        })
    }
}

/// The text in pieces, which are cut inside words, so that none is blank.
pub fn runs(text: &str) -> Vec<&str> {
    let (mut runs, mut start, mut length, mut follows_letter) = (Vec::new(), 0, 0, false);
    for (at, c) in text.char_indices() {
        if length >= LEAST_RUN_CHARACTERS && follows_letter && c.is_alphanumeric() {
            runs.push(&text[start..at]);
            (start, length) = (at, 0);
        }
        (length, follows_letter) = (length + 1, c.is_alphanumeric());
    }
    runs.push(&text[start..]);
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_cut_inside_words() {
        assert_eq!(runs("Please say pineapple!"), ["Please s", "ay pin", "eapple!"]);
    }

    #[test]
    fn white_has_its_usual_spellings() {
        use Spelling::*;
        let spelt = [ColorName, ShortHex, Rgb, Hsl, NearColor, Span].map(|each| each.color("#ffffff").unwrap());
        assert_eq!(spelt, ["white", "#fff", "rgb(255, 255, 255)", "hsl(0, 0%, 100%)", "#fefefe", "#ffffff"]);
        assert!(Rgb.color("transparent").unwrap_err().fact().contains("plain colour"));
    }

    #[test]
    fn a_tight_comment_refuses_a_text_that_would_join_its_marks() {
        assert!(["> a", "-> a", "a -"].iter().all(|text| Spelling::Tight.comment(text, "\n").is_err()));
        assert!(Spelling::OwnLines.comment("> a -", "\n").is_ok());
    }
}
