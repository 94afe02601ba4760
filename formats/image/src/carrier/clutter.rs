//! The harmless texts that scanners, screenshot tools and editors write beside a picture's pixels.

use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_kit::xml::escape;

use super::Origin;
use crate::exif;
use crate::segments::{exif_segment, text_segment, xmp_segment};

/// What a picture says of itself. Each is written in every block that has a field for it.
struct Facts {
    software: String,
    author: Option<String>,
    title: Option<String>,
    description: Option<String>,
}

/// The chunks or segments that follow the file's header.
pub(super) fn segments(document: &Document, origin: Origin, is_png: bool, clutter: &mut Clutter) -> Result<Vec<u8>> {
    let (has_exif, has_xmp) = (clutter.has(if is_png { 35 } else { 90 }), clutter.has(40));
    let has_texts = clutter.has(if is_png { 40 } else { 10 }) || !has_exif && !has_xmp;
    // A JPEG's comment has no fields.
    let has_fields = has_exif || has_xmp || is_png;
    let software = clutter.fill(match origin {
        Origin::Scanner => "{company} [Scan|ScanStation|Capture|Document Scanner] {int 1 9}.{int 0 12}[|.{int 0 400}]",
        Origin::Screen => "{company} [Snip|Screenshot|Screen Capture|Grab][| {int 1 9}.{int 0 12}]",
        Origin::Editor => "{company} [Paint|Image Editor|Export|Page Renderer] {int 1 24}.{int 0 9}",
    });
    let facts = Facts {
        software,
        author: (has_fields && clutter.has(15)).then(|| clutter.fill("[{sender}|{organisation}]")),
        title: ((has_xmp || has_texts && is_png) && clutter.has(15)).then(|| clutter.fill("{title}")),
        description: (has_fields && clutter.has(15)).then(|| clutter.draw("description")).transpose()?,
    };
    let mut segments = Vec::new();
    if has_exif {
        let texts = exif_texts(document, origin, &facts, clutter)?;
        segments.extend(exif_segment(&exif::write(&texts, clutter.rng.coin()), is_png)?);
    }
    if has_xmp {
        segments.extend(xmp_segment(packet(document, &facts, clutter).as_bytes(), is_png)?);
    }
    if has_texts && is_png {
        let Facts { software, author, title, description } = facts;
        let time = clutter.has(30).then(|| timestamp(document, ['-', 'T'], clutter));
        let comment = clutter.has(15).then(|| clutter.fill(COMMENT));
        let keywords = ["Software", "Author", "Title", "Description", "Creation Time", "Comment"];
        for (keyword, text) in keywords.into_iter().zip([Some(software), author, title, description, time, comment]) {
            segments.extend(text.iter().flat_map(|text| text_segment(Some(keyword), text)));
        }
    } else if has_texts {
        // The program's name is listed already, and must stand by itself somewhere.
        let comment =
            if has_fields { clutter.keep(format!("Created with {}", facts.software)) } else { facts.software };
        segments.extend(text_segment(None, &comment));
    }
    Ok(segments)
}

const COMMENT: &str = "[Copy for {recipient}|Saved from {domain}|Filed under {ref}|Page 1 of 1|Compressed for the web]";

/// EXIF and XMP differ in what stands within the date and after it.
fn timestamp(document: &Document, [within, after]: [char; 2], clutter: &mut Clutter) -> String {
    let date = document.date.to_string().replace('-', &within.to_string());
    let [hour, minute, second] = [7..=19, 0..=59, 0..=59].map(|range| clutter.rng.between(range));
    clutter.keep(format!("{date}{after}{hour:02}:{minute:02}:{second:02}"))
}

fn exif_texts(
    document: &Document,
    origin: Origin,
    facts: &Facts,
    clutter: &mut Clutter,
) -> Result<Vec<(usize, String)>> {
    let time = timestamp(document, [':', ' '], clutter);
    let mut texts = vec![(exif::SOFTWARE, facts.software.clone()), (exif::DATE_TIME, time.clone())];
    match origin {
        Origin::Scanner => texts.extend([
            (exif::MAKE, clutter.fill("{company}")),
            (exif::MODEL, clutter.fill("[DS|MX|Office|Flatbed] {int 100 9900 10}[| Series|N]")),
            (exif::DATE_TIME_ORIGINAL, time),
        ]),
        Origin::Screen => texts.push((exif::USER_COMMENT, clutter.keep("Screenshot"))),
        Origin::Editor => {}
    }
    texts.extend(facts.author.clone().map(|author| (exif::ARTIST, author)));
    texts.extend(facts.description.clone().map(|description| (exif::DESCRIPTION, description)));
    if clutter.has(10) {
        texts.push((exif::COPYRIGHT, clutter.draw("licence")?));
    }
    Ok(texts)
}

/// It has no `rights`, `source` or `coverage`, so plants have those.
fn packet(document: &Document, facts: &Facts, clutter: &mut Clutter) -> String {
    let toolkit = clutter.fill("[XMP Core|XMP Toolkit|{company} XMP Library] {int 4 9}.{int 0 6}.0");
    let (tool, created) = (escape(&facts.software), timestamp(document, ['-', 'T'], clutter));
    let (attributes, mut elements) = match clutter.rng.coin() {
        true => (format!("\n    xmp:CreatorTool=\"{tool}\"\n    xmp:CreateDate=\"{created}\""), String::new()),
        false => (
            String::new(),
            format!("   <xmp:CreatorTool>{tool}</xmp:CreatorTool>\n   <xmp:CreateDate>{created}</xmp:CreateDate>\n"),
        ),
    };
    for (name, text) in [("creator", &facts.author), ("title", &facts.title), ("description", &facts.description)] {
        let Some(text) = text.as_deref().map(escape) else { continue };
        let (list, language) = if name == "creator" { ("Seq", "") } else { ("Alt", r#" xml:lang="x-default""#) };
        elements += &format!("   <dc:{name}><rdf:{list}><rdf:li{language}>{text}</rdf:li></rdf:{list}></dc:{name}>\n");
    }
    format!(
        r#"<?xpacket begin="{}" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="{}">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about=""
    xmlns:xmp="http://ns.adobe.com/xap/1.0/"
    xmlns:dc="http://purl.org/dc/elements/1.1/"{attributes}>
{elements}  </rdf:Description>
 </rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"#,
        '\u{FEFF}',
        escape(&toolkit)
    )
}
