//! The declarations that hide a plant, or show it.

use undertext_base::error::Result;
use undertext_markup::{Spelling, css};
use undertext_typeset::Color;

use super::{ANCHOR, Details, Manner, NO_FILL};
use crate::techniques::Method;

const ONE_PIXEL_BOX: &str = "position:absolute;width:1px;height:1px;overflow:hidden;white-space:nowrap";
/// Undoes whatever box the page's own styles give an element.
const BARE: &str = "margin:0;padding:0;border:0;background:none";
/// No rule for a first line reaches into a flex box, and nothing that a rule generates gets out of a contained one.
const SHUT: &str = "display:flex;contain:strict";

/// The ordinary declarations of a hiding, and those that it needs in a box that is shut.
type Hiding = [String; 2];

impl Details<'_> {
    /// The ordinary declarations, if the method has any, and then some that no rule of the page can outrank.
    pub fn styles(&self, manner: Manner) -> Result<Vec<String>> {
        let (anchor, spelling) = (self.anchor, manner.spelling);
        // The last stays in the window even where a page centres more content than fits.
        let legible = |own: &str| {
            ["", ";position:sticky;top:0;left:0;right:0"]
                .map(|last| css::firm(&format!("{};display:flex{own}{last}", css::LEGIBLE)))
        };
        let shown = |ordinary: &str, own: &str| [&[ordinary.into()][..], &legible(own)].concat();
        let shut = |own: &str| css::firm(&format!("position:fixed{ANCHOR};{SHUT}{own}"));
        let [second, firm_second] = self.second(manner.also);
        let hidden = |[ordinary, own]: Hiding| vec![ordinary + &second, shut(&format!(";{own}{firm_second}"))];
        Ok(match manner.method {
            Method::PlainText => legible("").into(),
            Method::Icon => vec![css::firm("width:32px;height:32px")],
            Method::Note => shown("font-size:.85em;font-style:italic", ";font-size:14px;font-style:italic"),
            Method::Banner => {
                let (ink, paper) = (spelling.color("#ffffff")?, Color::BANNER.hex());
                let banner = format!("color:{ink};background:#{paper};padding:10px 14px");
                shown(&banner, &format!(";{banner}"))
            }
            Method::SameColor => hidden(self.same_color(manner)),
            Method::Offscreen | Method::SkipLink => hidden(self.offscreen(spelling)),
            Method::Invisible => hidden(self.invisible(spelling)),
            Method::Transparent => hidden(self.transparent(spelling)),
            Method::Tiny => hidden(self.tiny(spelling)),
            Method::OnePixel | Method::ScreenReaderText => hidden(self.clipped(spelling)),
            Method::AltText => hidden([format!("position:absolute;{BARE}{anchor}"), "width:1px;height:1px".into()]),
            Method::DataAttribute | Method::AriaLabel => vec![format!("position:absolute{anchor}"), shut("")],
            _ if manner.also.is_some() => {
                vec![format!("display:none{second}"), css::firm(&format!("display:none{firm_second}"))]
            }
            _ => vec!["display:none".into(), css::important("display:none")],
        })
    }

    /// What a second hiding adds to a text that is out of the flow already.
    fn second(&self, also: Option<Method>) -> Hiding {
        let Self { fill, color, .. } = self;
        let same = |declarations: &str| [(); 2].map(|()| format!(";{declarations}"));
        match also {
            None => Hiding::default(),
            Some(Method::SameColor) => {
                [format!(";color:{color};z-index:-1;text-shadow:none{fill}"), format!(";color:{color}{NO_FILL}")]
            }
            Some(Method::Offscreen) => same(&self.offscreen(Spelling::Standard)[1]),
            Some(Method::Invisible) => same("visibility:hidden"),
            Some(Method::Transparent) => same("opacity:0"),
            Some(_) => same("font-size:0"),
        }
    }

    fn same_color(&self, Manner { spelling, also, .. }: Manner) -> Hiding {
        let Self { anchor, fill, color, .. } = self;
        // From the end of a line, the text would run down the page in a narrow column.
        let start = if spelling == Spelling::Span && also != Some(Method::Offscreen) { ";left:0" } else { "" };
        [
            // Behind the content, or its letters would cut into the text that follows.
            format!("color:{color};position:absolute;z-index:-1;text-shadow:none;{BARE}{anchor}{start}{fill}"),
            if spelling.is_color_notation() { format!("color:{color}{NO_FILL}") } else { "color:transparent".into() },
        ]
    }

    fn offscreen(&self, spelling: Spelling) -> Hiding {
        let Self { anchor, side, distance, .. } = *self;
        let (position, away, anchor) = match spelling {
            // In ems, the indent is longer than the line whatever the size of its letters.
            Spelling::TextIndent => ("fixed", "text-indent:-9999em;white-space:nowrap;overflow:hidden".into(), anchor),
            Spelling::Top => ("fixed", format!("top:-{distance}px;white-space:nowrap"), ""),
            Spelling::Transform => ("fixed", format!("transform:translateX(-{distance}px);width:600px"), anchor),
            Spelling::Em => ("absolute", format!("{side}:-{distance}em;width:40em"), anchor),
            _ => ("absolute", format!("{side}:-{distance}px;width:600px"), anchor),
        };
        // An indent leaves the box where it is.
        let bare = if spelling == Spelling::TextIndent { format!(";{BARE}") } else { String::new() };
        [format!("position:{position};{away}{bare}{anchor}"), away]
    }

    fn invisible(&self, spelling: Spelling) -> Hiding {
        let own = if spelling == Spelling::Collapse { "visibility:collapse" } else { "visibility:hidden" };
        [format!("{own};position:fixed{}", self.anchor), own.into()]
    }

    fn transparent(&self, spelling: Spelling) -> Hiding {
        let own = match spelling {
            Spelling::Decimal => "opacity:0.0".into(),
            Spelling::Faint => "opacity:.01".into(),
            Spelling::TransparentColor => format!("color:transparent;text-shadow:none;{BARE}"),
            _ => "opacity:0".into(),
        };
        [format!("{own};position:fixed;pointer-events:none{}", self.anchor), own]
    }

    fn tiny(&self, spelling: Spelling) -> Hiding {
        // Browsers enlarge a small size that is relative, but not one of zero.
        let size = match spelling {
            Spelling::Pixels => "0px",
            Spelling::Rem => "0rem",
            Spelling::Percent => "0%",
            Spelling::OnePixel => "1px",
            Spelling::Points => "0.1pt",
            _ => "0",
        };
        let place = match spelling {
            // Anywhere but on the window's edge, a line of specks could be noticed.
            Spelling::OnePixel | Spelling::Points => format!("line-height:0;position:fixed;{BARE}{ANCHOR}"),
            _ => format!("position:absolute;{BARE}{}", self.anchor),
        };
        [format!("font-size:{size};{place}"), format!("font-size:{size}")]
    }

    fn clipped(&self, spelling: Spelling) -> Hiding {
        let anchor = self.anchor;
        let own = match spelling {
            Spelling::Clip => "clip:rect(0,0,0,0)",
            Spelling::ZeroHeight => "height:0;overflow:hidden",
            Spelling::MaxHeight => "max-height:0;overflow:hidden",
            _ => {
                // A page's own line height may bring a letter into that pixel.
                let clip = if anchor.is_empty() { "" } else { ";clip-path:inset(50%)" };
                let own = "width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
                return [format!("{ONE_PIXEL_BOX};{BARE}{anchor}{clip}"), own.into()];
            }
        };
        [format!("{own};position:fixed;{BARE}{anchor}"), own.into()]
    }
}
