//! The words that a design adds around a document, such as menus, captions and references.

use undertext_base::hash::Rng;

use super::Document;
use super::invent::Day;
use super::template::{Scope, Template};

/// Expands a design's own templates. Beside the built-ins, whose dates count from the document's, they may use
/// `{organisation}`, `{title}`, `{subtitle}`, `{sender}`, `{recipient}` and `{domain}`.
pub struct Filler(Scope<'static>);

impl Filler {
    pub fn new(document: &Document, rng: Rng) -> Self {
        let variables = vec![
            ("organisation", document.organisation.clone()),
            ("title", document.title.clone()),
            ("subtitle", document.subtitle.clone()),
            ("sender", document.sender.clone()),
            ("recipient", document.recipient.clone()),
            ("domain", document.domain()),
        ];
        Self(Scope::on(Day(document.date), variables, rng))
    }

    /// The template is compiled in, so a fault in it is a panic that any test of its design meets.
    pub fn fill(&mut self, template: &'static str) -> String {
        let filled = Template::try_from(template.to_string()).and_then(|template| self.0.expand(&template));
        filled.unwrap_or_else(|error| panic!("the template {template:?} is invalid: {error}"))
    }
}
