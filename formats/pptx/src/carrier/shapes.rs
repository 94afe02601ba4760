//! The shapes of a designed deck. Frames are in points, and colours are the theme's, by name.

use undertext_ooxml::DRAWING;

use crate::markup::{Frame, UNITS_PER_POINT, position};

/// A kind of placeholder: what its shapes are called, and the attributes of its `ph`.
#[derive(Clone, Copy)]
pub(super) struct Role(pub &'static str, pub &'static str);

impl Role {
    pub const TITLE: Self = Self("Title", r#"type="title""#);
    pub const COVER_TITLE: Self = Self("Title", r#"type="ctrTitle""#);
    pub const SUBTITLE: Self = Self("Subtitle", r#"type="subTitle" idx="1""#);
    pub const TEXT: Self = Self("Text Placeholder", r#"type="body" idx="1""#);
    pub const CONTENT: Self = Self("Content Placeholder", r#"idx="1""#);
    pub const LEFT: Self = Self("Content Placeholder", r#"sz="half" idx="1""#);
    pub const RIGHT: Self = Self("Content Placeholder", r#"sz="half" idx="2""#);
    pub const PICTURE: Self = Self("Picture Placeholder", r#"type="pic" idx="1""#);
    pub const CAPTION: Self = Self("Text Placeholder", r#"type="body" sz="half" idx="2""#);
    pub const FOOTER: Self = Self("Footer Placeholder", r#"type="ftr" sz="quarter" idx="11""#);
    pub const NUMBER: Self = Self("Slide Number Placeholder", r#"type="sldNum" sz="quarter" idx="12""#);

    /// What names a shape and makes it a placeholder. `locks` is the element that comes between.
    pub fn identity(self, id: usize, locks: &str) -> String {
        format!(r#"<p:cNvPr id="{id}" name="{} {}"/>{locks}<p:nvPr><p:ph {}/></p:nvPr>"#, self.0, id - 1, self.1)
    }

    /// On a slide, where it inherits its place and its style.
    pub fn filled(self, id: usize, paragraphs: &str) -> String {
        self.shape(id, "", &format!("<a:bodyPr/><a:lstStyle/>{paragraphs}"))
    }

    /// The same, with a frame of its own.
    pub fn placed(self, id: usize, frame: Frame, paragraphs: &str) -> String {
        self.shape(id, &geometry("rect", frame), &format!("<a:bodyPr/><a:lstStyle/>{paragraphs}"))
    }

    /// On a master or a layout. `level` is the style of its text, if it has its own.
    pub fn offered(self, id: usize, frame: Frame, anchor: &str, level: &str) -> String {
        let body = format!(r#"<a:bodyPr wrap="square" anchor="{anchor}"/><a:lstStyle>{level}</a:lstStyle><a:p/>"#);
        self.shape(id, &geometry("rect", frame), &body)
    }

    fn shape(self, id: usize, properties: &str, body: &str) -> String {
        let identity = self.identity(id, r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>"#);
        format!("<p:sp><p:nvSpPr>{identity}</p:nvSpPr><p:spPr>{properties}</p:spPr><p:txBody>{body}</p:txBody></p:sp>")
    }

    /// A table or a chart, as `kind` says.
    pub fn graphic(self, id: usize, frame: Frame, kind: &str, content: &str) -> String {
        let identity =
            self.identity(id, r#"<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr>"#);
        format!(
            r#"<p:graphicFrame><p:nvGraphicFramePr>{identity}</p:nvGraphicFramePr><p:xfrm>{}</p:xfrm><a:graphic><a:graphicData uri="{}/{kind}">{content}</a:graphicData></a:graphic></p:graphicFrame>"#,
            place(frame),
            DRAWING
        )
    }
}

fn place(frame: Frame) -> String {
    position(frame.map(|length| length * UNITS_PER_POINT))
}

fn geometry(outline: &str, frame: Frame) -> String {
    format!(r#"<a:xfrm>{}</a:xfrm><a:prstGeom prst="{outline}"><a:avLst/></a:prstGeom>"#, place(frame))
}

pub(super) fn paint(color: &str) -> String {
    format!(r#"<a:solidFill><a:schemeClr val="{color}"/></a:solidFill>"#)
}

/// A shape without text: its outline, its frame and its colour.
pub(super) type Ornament = (&'static str, Frame, &'static str);

pub(super) fn ornaments(list: &[Ornament]) -> String {
    let shape = |(id, &(outline, frame, color)): (usize, &Ornament)| {
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="Shape {id}"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr><p:spPr>{}{}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>"#,
            geometry(outline, frame),
            paint(color)
        )
    };
    (20..).zip(list).map(shape).collect()
}

/// The field that shows a slide's number.
pub(super) fn number(shown: &str) -> String {
    format!(
        r#"<a:p><a:fld id="{{7C1E52A4-3B9D-4F60-8A17-D2E40B6C9F35}}" type="slidenum"><a:rPr lang="en-GB"/><a:t>{shown}</a:t></a:fld></a:p>"#
    )
}
