//! The other ways in which real files write each technique, and the second hidings that they add.

use undertext_base::error::{Result, bail};
use undertext_kit::{Params, spellings};
use undertext_typeset::Color;

use super::look::{Construct, Context, NEAR};
use super::paint::Paint;
use super::techniques::Method;

spellings! {
    pub(crate) enum Spelling {
        SplitRuns = "split_runs": "In many runs, cut inside words, with revision ids and proofing marks",
        Span = "span": "At the end of one of the document's own paragraphs, with no frame, so what follows may move",
        Paragraph = "paragraph": "A paragraph of its own, whose mark is hidden too. Page breaks may move",
        One = "value_one": "`w:val=\"1\"`",
        True = "value_true": "`w:val=\"true\"`",
        WebHidden = "web_hidden": "With `w:webHidden` beside it",
        ParagraphStyle = "paragraph_style": "A paragraph of its own, which its style hides. Page breaks may move",
        BasedOn = "based_on": "A style that is based on the hidden one",
        CharacterStyle = "character_style": "Stated by a character style, and not by the run",
        ThemeColor = "theme_color": "The theme's `background1`",
        LowerCase = "lower_case": "Hexadecimal digits in lower case",
        NearColor = "near_color": "One to three levels of 255 from the page's colour",
        HalfPoint = "half_point": "0.5 pt",
        TwoPoints = "two_points": "2 pt",
        Points = "points": "`1pt`, in place of a count of half points",
        SimpleField = "simple_field": "The attribute of a `w:fldSimple`",
        EmptyResult = "empty_result": "With a separator, and nothing after it",
        Title = "title": "The picture's title",
        Cdata = "cdata": "A CDATA section",
    }
}

/// How one plant is written.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub method: Method,
    pub spelling: Spelling,
    pub also: Option<Method>,
}

impl Way {
    /// A new paragraph in plain view has no other spelling.
    pub fn of(method: Method, params: &Params) -> Self {
        if matches!(method, Method::PlainText | Method::Banner) {
            return Self { method, spelling: Spelling::Standard, also: None };
        }
        let also = params.also().map(|name| match name {
            "vanish" => Method::Vanish,
            "tiny" => Method::Tiny,
            _ => Method::SameColor,
        });
        Self { method, spelling: Spelling::of(params), also }
    }

    pub fn is_standard(self) -> bool {
        self.spelling == Spelling::Standard && self.also.is_none()
    }

    pub fn hides_by(self, method: Method) -> bool {
        self.method == method || self.also == Some(method)
    }

    /// Whether it is a run of text that its own properties or its style hide.
    pub fn is_run(self) -> bool {
        matches!(self.method, Method::Vanish | Method::HiddenStyle | Method::SameColor | Method::Tiny)
    }

    pub fn is_hidden_paragraph(self) -> bool {
        matches!(self.spelling, Spelling::Paragraph | Spelling::ParagraphStyle)
    }

    /// In half points, if it is tiny.
    pub fn tiny_size(self) -> Option<u32> {
        self.hides_by(Method::Tiny).then_some(match self.spelling {
            Spelling::HalfPoint => 1,
            Spelling::TwoPoints => 4,
            _ => 2,
        })
    }

    /// The size in half points of text that is hidden but takes up room, and so goes in a frame.
    pub fn framed_size(self) -> Option<u32> {
        let is_framed = matches!(self.method, Method::SameColor | Method::Tiny) && self.spelling != Spelling::Span;
        is_framed.then(|| self.tiny_size().unwrap_or(16))
    }

    /// Whether it counts on the look of the paragraph that it goes in or after, having no frame to set that aside.
    pub fn needs_plain_host(self) -> bool {
        self.spelling == Spelling::Span || self.is_hidden_paragraph() || self.counts_on_paper()
    }

    fn counts_on_paper(self) -> bool {
        self.hides_by(Method::SameColor) && self.framed_size().is_none()
    }

    /// What the reader makes of it. Of two hidings, it names the stronger.
    pub fn construct(self) -> Construct {
        let strongest =
            [Method::Vanish, Method::HiddenStyle, Method::SameColor].into_iter().find(|&each| self.hides_by(each));
        match strongest {
            Some(Method::SameColor) if self.spelling == Spelling::NearColor => Construct::NearColor,
            _ => Construct::Placed(strongest.unwrap_or(self.method.reads_as())),
        }
    }

    /// Refuses a document in which it cannot be written so.
    pub fn check(self, context: &Context) -> Result<()> {
        let (page, paper) = (context.page, context.page.plain_paper());
        if self.counts_on_paper() && (page.has_shapes || page.paper == Paint::Unknown) {
            bail!("a floating shape or a picture may lie behind the text, so no colour surely hides it"; "use `docx.same_color` in the standard spelling, which brings its own background");
        }
        if self.is_hidden_paragraph() && context.look_in(None).shows_when_empty() {
            bail!("a new paragraph would have a number, a border, a shading or a page of its own, which may show"; "use the standard spelling");
        }
        match self.spelling {
            Spelling::ThemeColor if page.palette.named("background1") != Some(paper) => {
                bail!("the document has no theme whose background is the page's colour"; "use another spelling")
            }
            Spelling::LowerCase if !paper.hex().contains(char::is_alphabetic) => {
                bail!("the page's colour, {}, has no letter to put in lower case", paper.hex(); "use another spelling")
            }
            _ => Ok(()),
        }
    }
}

/// The colour that is `step` levels from the paper's in each channel.
pub(super) fn near(paper: Color, step: u8) -> Color {
    let step = step.clamp(1, NEAR);
    Color(paper.0.map(|level| if level < 128 { level + step } else { level - step }))
}
