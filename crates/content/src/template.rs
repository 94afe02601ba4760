//! The template language of bundled content: `[one|other]`, `{variable}` and `{built_in arguments}`.

use std::ops::Range;

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::Rng;

use super::invent::{self, Day};

/// Its steps lie in one list, since a tree of them would spend most of its time waiting for memory.
#[derive(Debug, Clone, serde::Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Template {
    source: String,
    steps: Vec<Step>,
}

/// The ranges are bytes of the source.
#[derive(Debug, Clone)]
enum Step {
    Literal(Range<usize>),
    /// What stands between the braces.
    Call(Range<usize>),
    /// A choice among the next so many alternatives.
    Choice(usize),
    /// An alternative, which is made of the next so many steps.
    Alternative(usize),
}

impl TryFrom<String> for Template {
    type Error = Error;

    fn try_from(source: String) -> Result<Self> {
        let mut template = Self { source, steps: Vec::new() };
        let end = template.parse(0)?;
        match template.source[end..].chars().next() {
            Some(stray) => bail!("stray `{stray}` in {:?}", template.source),
            None => Ok(template),
        }
    }
}

impl Template {
    /// Reads from this byte to the end, or to the `|` or `]` of an enclosing choice, and says where it stopped.
    fn parse(&mut self, mut at: usize) -> Result<usize> {
        loop {
            let rest = &self.source.as_bytes()[at..];
            let end = |marks: &[u8]| at + rest.iter().position(|byte| marks.contains(byte)).unwrap_or(rest.len());
            at = match rest.first() {
                None | Some(b'|' | b']') => return Ok(at),
                Some(b'[') => self.parse_choice(at + 1)?,
                Some(b'{') => {
                    let end = end(b"}");
                    self.steps.push(Step::Call(at + 1..end));
                    self.source.len().min(end + 1)
                }
                Some(_) => {
                    let end = end(b"[|]{");
                    self.steps.push(Step::Literal(at..end));
                    end
                }
            };
        }
    }

    fn parse_choice(&mut self, mut at: usize) -> Result<usize> {
        let (choice, mut count) = (self.steps.len(), 0);
        self.steps.push(Step::Choice(0));
        loop {
            let start = self.steps.len();
            self.steps.push(Step::Alternative(0));
            (at, count) = (self.parse(at)? + 1, count + 1);
            self.steps[start] = Step::Alternative(self.steps.len() - start - 1);
            self.steps[choice] = Step::Choice(count);
            match self.source.as_bytes().get(at - 1) {
                Some(b']') => return Ok(at),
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
        self.append(&template.source, &template.steps, &mut text)?;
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

    fn append(&mut self, source: &str, mut steps: &[Step], text: &mut String) -> Result<()> {
        let (mut chosen, mut number) = (0, 0);
        while let Some(step) = steps.split_off_first() {
            match step {
                Step::Literal(span) => text.push_str(&source[span.clone()]),
                Step::Call(span) => self.call(&source[span.clone()], text)?,
                Step::Choice(count) => (chosen, number) = (self.rng.below(*count), 0),
                Step::Alternative(length) => {
                    let own;
                    (own, steps) = steps.split_at(*length);
                    if number == chosen {
                        self.append(source, own, text)?;
                    }
                    number += 1;
                }
            }
        }
        Ok(())
    }

    fn call(&mut self, call: &str, text: &mut String) -> Result<()> {
        let mut words = call.split_ascii_whitespace();
        let name = words.next().unwrap_or_default();
        match self.variable(name) {
            Some(value) => text.push_str(value),
            None => {
                let numbers = words.map(|word| self.number(word)).collect::<Result<Vec<_>>>()?;
                text.push_str(&invent::built_in(name, &numbers, self.today, &mut self.rng)?);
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
