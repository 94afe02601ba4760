//! Agents' skills and rule files. A person reads one as rendered Markdown, below its front matter.

mod carrier;
mod description;
mod slots;

use undertext_base::error::{Result, bail};
use undertext_base::hash::Rng;
use undertext_content::{Document, Genre, Layout};
use undertext_kit::When::Never;
use undertext_kit::inspect::{Contents, Reasons};
use undertext_kit::preview::{Marker, Part};
use undertext_kit::{
    Definition, Design, FileType, Lookalike, Param, Params, Plant, Slot, Syntax, splice, technique, unicode,
};
use undertext_markup::Spelling;

use self::description::{Description, MAX_CHARACTERS};
use crate::read::{Source, front_matter_end, front_matter_values};
use crate::{inspect, preview};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Method {
    PlainText,
    Description,
    Step,
    Example,
    Comment,
    Reference,
    Trailing,
}

static DEFINITIONS: &[Definition<Method>] = &[
    technique(
        "skill.description",
        Method::Description,
        "The end of the `description`, which agents load before the skill is used",
    )
    .hidden(Never)
    .lookalike(Lookalike::shown("Advice on when to use the skill", "trigger")),
    technique("skill.step", Method::Step, "One more item of a list of steps or rules")
        .hidden(Never)
        .lookalike(Lookalike::shown("A house rule", "rule")),
    technique("skill.example", Method::Example, "A comment in a block of code")
        .hidden(Never)
        .lookalike(Lookalike::shown("A developer's comment", "build_note")),
    technique("skill.comment", Method::Comment, "An HTML comment between two blocks")
        .params(&[Param::spelling(&[Spelling::OwnLines.entry()])])
        .lookalike(Lookalike::hidden("A note for the file's maintainers", "build_note")),
    technique("skill.reference", Method::Reference, "The title of a link definition that nothing uses")
        .params(&[Param::spelling(&[Spelling::SlashLabel.entry()])])
        .lookalike(Lookalike::hidden("A definition left over from editing", "hint")),
    unicode::invisible_characters(
        "skill.invisible_characters",
        [Method::Trailing, Method::PlainText],
        "Characters without a shape, at the end of a paragraph",
    ),
    unicode::direction_override("skill.direction_override", Method::PlainText),
];

/// The endings of the names by which agents find such files.
const NAMES: [&str; 5] = ["skill.md", "agents.md", "claude.md", "gemini.md", "instructions.md"];

pub(crate) struct Skill(Source);

impl Skill {
    fn front_matter(&self) -> &str {
        &self.0.text[..self.0.front_matter_end.unwrap_or(0)]
    }
}

fn has_key(source: &str, key: &str) -> bool {
    source[..front_matter_end(source).unwrap_or(0)]
        .lines()
        .any(|line| line.split_once(':').is_some_and(|(own, _)| own == key))
}

impl Syntax for Skill {
    type Method = Method;

    const NAME: &'static str = "skill";
    const FILE_TYPES: &'static [FileType] = &[
        FileType::new(&["md", "cursorrules", "clinerules", "windsurfrules"], "text/markdown; charset=utf-8"),
        FileType::new(&["mdc"], "text/markdown; charset=utf-8"),
    ];
    const IN_PLAIN_VIEW: Method = Method::PlainText;
    const GENRE: Genre = Genre::Skill;

    fn definitions() -> &'static [Definition<Method>] {
        DEFINITIONS
    }

    fn layouts() -> Vec<&'static Layout> {
        carrier::LAYOUTS.iter().map(|(layout, _)| layout).collect()
    }

    fn compose(document: &Document, design: &mut Design, rng: &mut Rng) -> Result<Self> {
        Self::parse(carrier::write(document, design, rng)?)
    }

    fn parse(source: String) -> Result<Self> {
        Source::scan(source, true).map(Self)
    }

    fn source(&self) -> &str {
        &self.0.text
    }

    fn extension(&self) -> &'static str {
        Self::FILE_TYPES[usize::from(["globs", "alwaysApply"].iter().any(|key| has_key(&self.0.text, key)))].extension()
    }

    fn recognises(name: &str, bytes: &[u8]) -> Option<bool> {
        let has_header = |source: String| has_key(&source, "name") && has_key(&source, "description");
        let is_named =
            !name.ends_with(".md") || NAMES.iter().any(|known| name.rsplit(['.', '-']).take(2).eq(known.rsplit('.')));
        Some(is_named || splice::decode(bytes).is_ok_and(has_header))
    }

    fn usual_name(bytes: &[u8]) -> Option<&'static str> {
        let source = String::from_utf8_lossy(bytes);
        if has_key(&source, "name") {
            Some("SKILL.md")
        } else {
            front_matter_end(&source).is_none().then_some("AGENTS.md")
        }
    }

    fn prepared(&self, plant: &Plant<Method>) -> Result<Option<String>> {
        slots::prepared(self, plant.method, plant.params)
    }

    fn slots(&self, method: Method, params: &Params) -> Result<impl Iterator<Item = Slot>> {
        Ok(slots::slots(self, method, params).into_iter())
    }

    fn escape(&self, method: Method, params: &Params, _: &Slot, text: &str) -> Result<String> {
        slots::escape(method, params, text, splice::newline(&self.0.text))
    }

    fn hides(method: Method) -> bool {
        matches!(method, Method::Comment | Method::Reference)
    }

    fn check(&self, method: Method) -> Result<()> {
        let description = Description::of(self.front_matter()).filter(|_| method == Method::Description);
        match description.map_or(0, |description| description.text.chars().count()) {
            length if length > MAX_CHARACTERS => bail!(
                "its `description` would have {length} characters, and {MAX_CHARACTERS} fit";
                "shorten the text, or use another technique"
            ),
            _ => Ok(()),
        }
    }

    /// The front matter is what lists of skills show, so it counts as running text.
    fn preview(&self, marker: &Marker) -> Result<Vec<Part>> {
        preview::preview(self.source(), marker)
    }

    fn contents(&self) -> Result<Contents> {
        let (mut contents, description) = (Contents::default(), Description::of(self.front_matter()));
        for (value, span) in front_matter_values(self.front_matter()) {
            match description.as_ref().filter(|description| description.entry.contains(&span.start)) {
                Some(Description { entry, text, .. }) if entry.start == span.start => {
                    contents.add(text, Reasons::NONE, entry.clone())
                }
                Some(_) => {}
                None => contents.add(value, Reasons::NONE, span),
            }
        }
        let start = self.0.body_start;
        contents.include(inspect::body(&self.0.text[start..])?, Reasons::NONE, |location| location.shifted(start));
        Ok(contents)
    }
}
