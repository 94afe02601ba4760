//! A template's master and its layouts, from which slides inherit their places and styles.

use undertext_ooxml::{Edition, Manifest};

use super::designs::{Cover, Template, TextArea};
use super::package::{MASTER, PRESENTATION, add_part};
use super::shapes::{Role, ornaments, paint};
use crate::markup::{COLOR_MAP, Frame, UNITS_PER_POINT, root, tree};

/// In points.
pub(super) const INDENT: i64 = 24;
pub(super) const SPACE_BEFORE: i64 = 9;
const GUTTER: i64 = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Title,
    Content,
    Section,
    TwoContent,
    TitleOnly,
    Picture,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Title, Self::Content, Self::Section, Self::TwoContent, Self::TitleOnly, Self::Picture];

    pub fn part(self) -> String {
        format!("ppt/slideLayouts/slideLayout{}.xml", self as usize + 1)
    }

    /// Its type and its name.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Title => ["title", "Title Slide"],
            Self::Content => ["obj", "Title and Content"],
            Self::Section => ["secHead", "Section Header"],
            Self::TwoContent => ["twoObj", "Two Content"],
            Self::TitleOnly => ["titleOnly", "Title Only"],
            Self::Picture => ["picTx", "Picture with Caption"],
        }
    }
}

impl Template {
    /// The left and the right half of the body, whose type is a little smaller.
    pub fn halves(&self) -> [TextArea; 2] {
        let [left, top, width, height] = self.body.frame;
        let half = (width - GUTTER) / 2;
        [left, left + half + GUTTER].map(|left| TextArea {
            frame: [left, top, half, height],
            size: self.body.size - 2,
            ..self.body
        })
    }

    /// The frames of the footer's text and of the slide's number.
    pub fn footers(&self) -> [Frame; 2] {
        let [left, top, width, height] = self.footer.frame;
        [[left, top, width - 100, height], [left + width - 70, top, 70, height]]
    }

    /// The picture's frame, and its caption.
    pub fn picture(&self) -> (Frame, TextArea) {
        let [left, right] = self.halves();
        if self.has_picture_first { (left.frame, right) } else { (right.frame, left) }
    }
}

/// Returns the id of the presentation's link to the master.
pub(super) fn add(manifest: &mut Manifest, template: &Template) -> String {
    let mut list = String::new();
    for (id, kind) in (2_147_483_649_u32..).zip(Kind::ALL) {
        let link = add_part(manifest, MASTER, "slideLayout", &kind.part(), &layout(template, kind));
        manifest.link(&kind.part(), "slideMaster", MASTER);
        list += &format!(r#"<p:sldLayoutId id="{id}" r:id="{link}"/>"#);
    }
    let Template { title, body, footer, .. } = *template;
    let shapes = [
        ornaments(&template.ornaments),
        Role::TITLE.offered(2, title.frame, "ctr", ""),
        Role::TEXT.offered(3, body.frame, "t", ""),
        Role::FOOTER.offered(4, template.footers()[0], "ctr", &unmarked(footer, "l")),
        Role::NUMBER.offered(5, template.footers()[1], "ctr", &unmarked(footer, "r")),
    ];
    let bulleted = |level: i64| {
        format!(
            r#"<a:lvl{level}pPr marL="{}" indent="-{}" algn="l"><a:spcBef><a:spcPts val="{SPACE_BEFORE}00"/></a:spcBef><a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/><a:buChar char="{}"/>{}</a:lvl{level}pPr>"#,
            level * INDENT * UNITS_PER_POINT,
            INDENT * UNITS_PER_POINT,
            template.bullet,
            runs(TextArea { size: body.size + 2 - 2 * level, ..body }, 0, "mn")
        )
    };
    let content = format!(
        r#"{}{COLOR_MAP}<p:sldLayoutIdLst>{list}</p:sldLayoutIdLst><p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:buNone/>{}</a:lvl1pPr></p:titleStyle><p:bodyStyle>{}</p:bodyStyle></p:txStyles>"#,
        page("", Some(template.background), &shapes.concat()),
        runs(title, 1, "mj"),
        (1..=3).map(bulleted).collect::<String>()
    );
    add_part(manifest, PRESENTATION, "slideMaster", MASTER, &root(Edition::Transitional, "sldMaster", "", &content))
}

fn layout(template: &Template, kind: Kind) -> String {
    let ([kind_name, name], (picture, caption)) = (kind.names(), template.picture());
    let inherited = |id, role: Role| role.filled(id, "<a:p/>");
    let half = |id, role: Role, TextArea { frame, size, .. }| {
        role.offered(id, frame, "t", &format!(r#"<a:lvl1pPr><a:defRPr sz="{size}00"/></a:lvl1pPr>"#))
    };
    let framed = |own: String| {
        let shapes = [inherited(2, Role::TITLE), own, inherited(5, Role::FOOTER), inherited(6, Role::NUMBER)];
        ("", None, shapes.concat())
    };
    let (attributes, background, shapes) = match kind {
        Kind::Title => cover(&template.cover, [Role::COVER_TITLE, Role::SUBTITLE]),
        Kind::Section => cover(&template.section, [Role::TITLE, Role::TEXT]),
        Kind::Content => framed(inherited(3, Role::CONTENT)),
        Kind::TwoContent => {
            framed(half(3, Role::LEFT, template.halves()[0]) + &half(4, Role::RIGHT, template.halves()[1]))
        }
        Kind::TitleOnly => framed(String::new()),
        Kind::Picture => framed(
            Role::PICTURE.offered(3, picture, "t", "")
                + &Role::CAPTION.offered(4, caption.frame, "t", &unmarked(caption, "l")),
        ),
    };
    let content = page(name, background, &shapes) + "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>";
    root(Edition::Transitional, "sldLayout", &format!(r#"{attributes} type="{kind_name}" preserve="1""#), &content)
}

/// The attributes of its root, its background and its shapes.
fn cover(cover: &Cover, [title, text]: [Role; 2]) -> (&'static str, Option<&'static str>, String) {
    let (side, anchor) = if cover.is_centered { ("ctr", "ctr") } else { ("l", "b") };
    let large = format!(r#"<a:lvl1pPr algn="{side}">{}</a:lvl1pPr>"#, runs(cover.title, 1, "mj"));
    let shapes = ornaments(&cover.ornaments)
        + &title.offered(2, cover.title.frame, anchor, &large)
        + &text.offered(3, cover.text.frame, "t", &unmarked(cover.text, side));
    (r#" showMasterSp="0""#, Some(cover.background), shapes)
}

fn page(name: &str, background: Option<&str>, shapes: &str) -> String {
    let name = if name.is_empty() { String::new() } else { format!(r#" name="{name}""#) };
    let background = background.map(|color| format!("<p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>", paint(color)));
    tree(shapes).replacen("<p:cSld>", &format!("<p:cSld{name}>{}", background.unwrap_or_default()), 1)
}

/// The style of text that has no bullets.
fn unmarked(area: TextArea, side: &str) -> String {
    format!(r#"<a:lvl1pPr marL="0" indent="0" algn="{side}"><a:buNone/>{}</a:lvl1pPr>"#, runs(area, 0, "mn"))
}

fn runs(TextArea { size, color, .. }: TextArea, bold: u8, font: &str) -> String {
    format!(r#"<a:defRPr sz="{size}00" b="{bold}">{}<a:latin typeface="+{font}-lt"/></a:defRPr>"#, paint(color))
}
