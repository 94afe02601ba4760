//! Reads the values of declarations: colours, lengths and variables.

use cssparser::color::clamp_unit_f32;
use cssparser::{ParseError, Parser, ToCss, Token};
use cssparser_color::{Color, hsl_to_rgb, hwb_to_rgb};
use undertext_kit::inspect::sight;

/// The value of a property that only a browser could work out.
pub const UNKNOWN: &str = "?";
/// No value that decides whether text shows is longer, and variables can double a length at each step.
const MAX_LENGTH: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rgba {
    pub rgb: [u8; 3],
    pub alpha: f32,
}

impl Rgba {
    /// As it looks when it is painted on an opaque colour.
    pub fn over(self, below: Self) -> Self {
        let [paint, below] = [self.rgb, below.rgb].map(undertext_typeset::Color);
        Self { rgb: sight::over(paint, self.alpha, below).0, alpha: 1.0 }
    }

    /// WCAG's ratio, from 1 to 21, of this colour on an opaque one.
    pub fn contrast(self, below: Self) -> f32 {
        let [a, b] = [self.over(below), below].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb.map(|level| match f32::from(level) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => libm::powf((share + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// `None` for anything but one colour in sRGB.
pub fn color(value: &str) -> Option<Rgba> {
    type Conversion = fn(f32, f32, f32) -> (f32, f32, f32);
    let converted = |convert: Conversion, parts: [Option<f32>; 4]| {
        let [hue, second, third, alpha] = parts.map(Option::unwrap_or_default);
        Rgba { rgb: <[f32; 3]>::from(convert(hue / 360.0, second, third)).map(clamp_unit_f32), alpha }
    };
    match Parser::new(value).parse_entirely(Color::parse).ok()? {
        Color::Rgba(color) => Some(Rgba { rgb: [color.red, color.green, color.blue], alpha: color.alpha }),
        Color::Hsl(color) => Some(converted(hsl_to_rgb, [color.hue, color.saturation, color.lightness, color.alpha])),
        Color::Hwb(color) => Some(converted(hwb_to_rgb, [color.hue, color.whiteness, color.blackness, color.alpha])),
        _ => None,
    }
}

/// A lone number with its unit, which is `%` for a percentage and empty if there is none.
pub fn quantity(value: &str) -> Option<(f32, &str)> {
    let digits = value.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
    digits.parse().ok().filter(|number: &f32| number.is_finite()).map(|number| (number, &value[digits.len()..]))
}

/// A length that does not depend on a font or a box. Zero is one in any unit.
pub fn pixels(value: &str) -> Option<f32> {
    let (number, unit) = quantity(value)?;
    let scale = match unit {
        "px" | "" => 1.0,
        "pt" => 96.0 / 72.0,
        "pc" => 16.0,
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        _ if number == 0.0 => 0.0,
        _ => return None,
    };
    Some(number * scale)
}

/// A number such as an opacity, from 0 to 1.
pub fn fraction(value: &str) -> Option<f32> {
    match quantity(value)? {
        (number, "") => Some(number.clamp(0.0, 1.0)),
        (number, "%") => Some((number / 100.0).clamp(0.0, 1.0)),
        _ => None,
    }
}

/// The parts of a value that spaces, commas and slashes divide. A function is one part.
pub fn parts(value: &str) -> Vec<&str> {
    if value.is_empty() {
        return Vec::new();
    }
    let (mut input, mut parts) = (Parser::new(value), Vec::new());
    loop {
        input.skip_whitespace();
        let start = input.position();
        match input.next() {
            Ok(Token::Comma | Token::Delim('/')) => {}
            Ok(_) => {
                // This moves past a function's arguments.
                input.skip_whitespace();
                parts.push(input.slice_from(start).trim_end());
            }
            Err(_) => return parts,
        }
    }
}

/// Gives the value of a variable, or `None` if it has none.
pub type Lookup<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// The rest of the input in one form: no comments, needless escapes or addresses, and single spaces.
pub fn plain(input: &mut Parser) -> Option<String> {
    let mut output = String::new();
    write(input, &mut output, &mut None).ok().map(|()| output.trim().into())
}

/// The value with its variables replaced, or `None` if one has no value.
pub fn substituted(value: &str, lookup: Lookup) -> Option<String> {
    let mut output = String::new();
    write(&mut Parser::new(value), &mut output, &mut Some(lookup)).ok()?;
    Some(if output.len() > MAX_LENGTH { UNKNOWN } else { output.trim() }.into())
}

pub fn has_variable(value: &str) -> bool {
    value.contains("var(")
}

fn write(input: &mut Parser, output: &mut String, lookup: &mut Option<Lookup>) -> Result<(), ParseError<()>> {
    loop {
        let start = input.position();
        let Ok(token) = input.next_including_whitespace_and_comments().cloned() else { return Ok(()) };
        let (opening, closing) = match token {
            Token::Function(name) if name.eq_ignore_ascii_case("var") && lookup.is_some() => {
                input.parse_nested_block(|input| write_variable(input, output, lookup))?;
                continue;
            }
            Token::Function(name) => (name.to_ascii_lowercase() + "(", ')'),
            Token::ParenthesisBlock => ("(".into(), ')'),
            Token::SquareBracketBlock => ("[".into(), ']'),
            // In a nested rule such as `a:hover{...}`, what comes first only looks like a declaration.
            Token::CurlyBracketBlock => return Err(ParseError::unexpected_token()),
            token if token.is_parse_error() => return Err(ParseError::unexpected_token()),
            token => {
                match token {
                    Token::WhiteSpace(_) | Token::Comment(_) if output.ends_with(' ') => {}
                    Token::WhiteSpace(_) | Token::Comment(_) => output.push(' '),
                    Token::UnquotedUrl(url) if !url.starts_with('#') => output.push_str("url()"),
                    Token::Ident(_) => output.push_str(&token.to_css_string()),
                    _ => output.push_str(input.slice_from(start)),
                }
                continue;
            }
        };
        output.push_str(&opening);
        input.parse_nested_block(|input| write(input, output, lookup))?;
        output.push(closing);
    }
}

fn write_variable(input: &mut Parser, output: &mut String, lookup: &mut Option<Lookup>) -> Result<(), ParseError<()>> {
    let name = input.expect_ident_cloned()?;
    let Some(value) = lookup.as_mut().and_then(|lookup| lookup(&name)) else {
        input.expect_comma()?;
        return write(input, output, lookup);
    };
    if output.len() <= MAX_LENGTH {
        output.push_str(&value);
    }
    while input.next().is_ok() {}
    Ok(())
}
