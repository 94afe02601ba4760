//! A document with a heading, a line and one picture.

use undertext_base::error::Result;
use undertext_kit::{Cover, FileType, Format, Inner, Wrapper};
use undertext_ooxml::{
    DRAWING, Edition, Manifest, Parts, RELATIONSHIPS, WORD, WRAPPED_PICTURES, fitted, is_same, theme, wrapped_picture,
};
use undertext_typeset::Theme;

use super::Docx;
use super::compose::MAIN;

pub static WRAPPER: Wrapper = Wrapper {
    name: "docx",
    file_type: &Docx::FILE_TYPES[0],
    pictures: WRAPPED_PICTURES,
    pixels_only: &[],
    stem: Some("word/media/image1"),
    wrap,
    open: wrapped_picture,
    is_same,
};

const THEME: &str = "word/theme/theme1.xml";
/// What an A4 page with narrow margins has left below the two lines, in EMU.
const ROOM: [i64; 2] = [6_640_000, 8_900_000];

fn wrap(picture: &Inner, kind: &FileType, Cover { title, note, key, .. }: &Cover) -> Result<Vec<u8>> {
    let ([width, height], mut manifest) = (fitted(picture, ROOM)?, Manifest::default());
    manifest.add_picture(&picture.name, kind.media_type, picture.bytes.clone());
    let link = manifest.link(MAIN, "image", &picture.name);
    let size = format!(r#"cx="{width}" cy="{height}""#);
    let graphic = format!(
        r#"<a:graphic><a:graphicData uri="{DRAWING}/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="1" name="Picture 1"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic>"#
    );
    let body = format!(
        r#"<w:p><w:r><w:rPr><w:b/><w:sz w:val="32"/></w:rPr><w:t>{title}</w:t></w:r></w:p><w:p><w:r><w:t>{note}</w:t></w:r></w:p><w:p><w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr id="1" name="Picture 1"/>{graphic}</wp:inline></w:drawing></w:r></w:p><w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="720" w:right="720" w:bottom="720" w:left="720" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>"#
    );
    let root = format!(
        r#"<w:document xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}" xmlns:wp="{DRAWING}/wordprocessingDrawing" xmlns:a="{DRAWING}/main" xmlns:pic="{DRAWING}/picture"><w:body>{body}</w:body></w:document>"#
    );
    manifest.add(MAIN, &root, "officedocument.wordprocessingml.document.main");
    manifest.link("", "officeDocument", MAIN);
    for (kind, name) in [("styles", "styles"), ("settings", "settings"), ("fontTable", "fonts")] {
        let part = format!("word/{kind}.xml");
        manifest.add(
            &part,
            &format!(r#"<w:{name} xmlns:w="{WORD}"/>"#),
            &format!("officedocument.wordprocessingml.{kind}"),
        );
        manifest.link(MAIN, kind, &part);
    }
    manifest.add(THEME, &theme(Edition::Transitional, &Theme::draw(&mut key.rng("theme"))), "officedocument.theme");
    manifest.link(MAIN, "theme", THEME);
    manifest.pack().save(&Parts::new())
}
