//! A deck of one slide, which shows one picture.

use undertext_base::error::Result;
use undertext_kit::{Cover, FileType, Format, Inner, Wrapper};
use undertext_ooxml::{Edition, Manifest, Parts, WRAPPED_PICTURES, fitted, is_same, theme, wrapped_picture};
use undertext_typeset::Theme;

use super::Pptx;
use super::carrier::package::{MASTER, PRESENTATION, add_part, finish};
use super::markup::{self, COLOR_MAP, UNITS_PER_POINT, position, tree};

pub static WRAPPER: Wrapper = Wrapper {
    name: "pptx",
    file_type: &Pptx::FILE_TYPES[0],
    pictures: WRAPPED_PICTURES,
    pixels_only: &[],
    stem: Some("ppt/media/image1"),
    wrap,
    open: wrapped_picture,
    is_same,
};

/// In points.
const SIZE: [i64; 2] = [960, 540];
const LAYOUT: &str = "ppt/slideLayouts/slideLayout1.xml";
const SLIDE: &str = "ppt/slides/slide1.xml";

fn wrap(picture: &Inner, kind: &FileType, cover: &Cover) -> Result<Vec<u8>> {
    let (room, mut manifest) = (SIZE.map(|side| side * UNITS_PER_POINT), Manifest::default());
    let [width, height] = fitted(picture, room)?;
    manifest.add_picture(&picture.name, kind.media_type, picture.bytes.clone());
    let link = manifest.link(SLIDE, "image", &picture.name);
    let shape = format!(
        r#"<p:pic><p:nvPicPr><p:cNvPr id="2" name="Picture 1"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr><a:xfrm>{}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>"#,
        position([(room[0] - width) / 2, (room[1] - height) / 2, width, height])
    );
    let mut add = |from, kind, part, name, content: &str| {
        add_part(&mut manifest, from, kind, part, &markup::root(Edition::Transitional, name, "", content))
    };
    let layouts = r#"<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>"#;
    let master = add(PRESENTATION, "slideMaster", MASTER, "sldMaster", &[&tree(""), COLOR_MAP, layouts].concat());
    add(MASTER, "slideLayout", LAYOUT, "sldLayout", &tree(""));
    let slide = add(PRESENTATION, "slide", SLIDE, "sld", &tree(&shape));
    manifest.link(LAYOUT, "slideMaster", MASTER);
    manifest.link(SLIDE, "slideLayout", LAYOUT);
    let theme = theme(Edition::Transitional, &Theme::draw(&mut cover.key.rng("theme")));
    finish(manifest, &master, &[slide], SIZE, &theme).save(&Parts::new())
}
