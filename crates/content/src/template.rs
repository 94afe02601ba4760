//! The template language of bundled content: `[one|other]`, `{variable}` and `{built_in arguments}`.

use std::iter::Peekable;
use std::str::Chars;

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::Rng;

use super::invent::{self, Day};

#[derive(Debug, Clone, serde::Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Template(Vec<Piece>);

#[derive(Debug, Clone)]
enum Piece {
    Literal(String),
    Choice(Vec<Template>),
    Call { name: String, arguments: Vec<String> },
}

impl TryFrom<String> for Template {
    type Error = Error;

    fn try_from(source: String) -> Result<Self> {
        let mut chars = source.chars().peekable();
        let template = Self::parse(&mut chars)?;
        match chars.next() {
            Some(stray) => bail!("stray `{stray}` in {source:?}"),
            None => Ok(template),
        }
    }
}

impl Template {
    /// Reads up to the end, or to the `|` or `]` of an enclosing choice.
    fn parse(chars: &mut Peekable<Chars>) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some(c) = chars.next_if(|c| !"|]".contains(*c)) {
            match (c, pieces.last_mut()) {
                ('[', _) => pieces.push(Self::parse_choice(chars)?),
                ('{', _) => {
                    let call: String = chars.take_while(|&c| c != '}').collect();
                    let mut words = call.split_whitespace().map(String::from);
                    let name = words.next().unwrap_or_default();
                    pieces.push(Piece::Call { name, arguments: words.collect() });
                }
                (_, Some(Piece::Literal(text))) => text.push(c),
                _ => pieces.push(Piece::Literal(c.into())),
            }
        }
        Ok(Self(pieces))
    }

    fn parse_choice(chars: &mut Peekable<Chars>) -> Result<Piece> {
        let mut options = Vec::new();
        loop {
            options.push(Self::parse(chars)?);
            match chars.next() {
                Some(']') => return Ok(Piece::Choice(options)),
                Some(_) => {}
                None => bail!("a `[` is never closed"),
            }
        }
    }
}

/// The state of one document while its templates expand.
pub(super) struct Scope<'a> {
    pub rng: Rng,
    today: Day,
    /// There are too few for a map to pay.
    variables: Vec<(&'a str, String)>,
}

impl<'a> Scope<'a> {
    pub fn new(mut rng: Rng) -> Self {
        Self::on(Day::draw(&mut rng), Vec::with_capacity(32), rng)
    }

    pub fn on(today: Day, variables: Vec<(&'a str, String)>, rng: Rng) -> Self {
        Self { rng, today, variables }
    }

    pub fn bind(&mut self, name: &'a str, template: &Template) -> Result<()> {
        let value = self.expand(template)?;
        self.variables.push((name, value));
        Ok(())
    }

    pub fn expand(&mut self, template: &Template) -> Result<String> {
        let mut text = String::with_capacity(256);
        self.append(template, &mut text)?;
        // An empty alternative leaves two spaces side by side.
        let pairs = text.as_bytes().iter().zip(text.as_bytes().get(1..).unwrap_or_default());
        let is_uneven = pairs.fold(false, |found, (&a, &b)| found | (a < b' ') | ((a == b' ') & (b == b' ')));
        if !is_uneven && text.trim_ascii().len() == text.len() {
            return Ok(text);
        }
        Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn person(&mut self) -> Result<String> {
        invent::built_in("person", &[], self.today, &mut self.rng)
    }

    pub fn today(&self) -> time::Date {
        self.today.plus(0)
    }

    pub fn expand_all(&mut self, templates: &[Template]) -> Result<Vec<String>> {
        templates.iter().map(|template| self.expand(template)).collect()
    }

    fn append(&mut self, template: &Template, text: &mut String) -> Result<()> {
        for piece in &template.0 {
            match piece {
                Piece::Literal(literal) => text.push_str(literal),
                Piece::Choice(options) => {
                    let option = self.rng.pick(options);
                    self.append(option, text)?;
                }
                Piece::Call { name, arguments } => match self.variable(name) {
                    Some(value) => text.push_str(value),
                    None => {
                        let numbers = arguments.iter().map(|word| self.number(word)).collect::<Result<Vec<_>>>()?;
                        text.push_str(&invent::built_in(name, &numbers, self.today, &mut self.rng)?);
                    }
                },
            }
        }
        Ok(())
    }

    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.iter().rfind(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    fn number(&self, word: &str) -> Result<i64> {
        let value = self.variable(word).unwrap_or(word);
        value.parse().map_err(|_| Error::new(format!("`{word}` is not a whole number")))
    }
}

#[cfg(test)]
mod tests {
    use undertext_base::hash::Key;

    use super::*;

    fn expand(source: &str) -> Result<String> {
        let mut scope = Scope::new(Key::new("template").rng(""));
        scope.bind("price", &Template::try_from("{int 400 400}".to_string())?)?;
        scope.expand(&Template::try_from(source.to_string())?)
    }

    #[test]
    fn variables_arithmetic_and_empty_choices_expand() {
        let text = expand("pay [|] {times price 3} [[or|or]|or] {commas 1234567}");
        assert_eq!(text.unwrap(), "pay 1200 or 1,234,567");
    }

    #[test]
    fn malformed_templates_are_refused() {
        for source in ["[a|b", "a]", "{nothing}", "{sum price x}"] {
            assert!(expand(source).is_err(), "{source}");
        }
    }
}
