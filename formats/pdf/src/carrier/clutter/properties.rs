//! What programs and authors leave in the information dictionary and the XMP packet.

use lopdf::{Object, Stream, dictionary};
use undertext_base::error::{Context, Result};
use undertext_content::{Clutter, Document};
use undertext_kit::xml::escape;

use crate::objects::{catalog, text_string, update};
use crate::plant::INFO;

const PRODUCER: &str =
    "{company} [PDF Library|PDF Engine|Print Driver|Converter|PDF] {int 1 19}.{int 0 9}[|.{int 0 40}]";
const CREATOR: &str = "{company} [Writer|Office|Publisher|Layout|Typesetter|Reports][| {int 2 12}| {year -1}]";
const KEYWORDS: &str = "[final|approved|public|internal], {town}, {year}[|, {ref}]";

pub(super) fn add(pdf: &mut lopdf::Document, document: &Document, clutter: &mut Clutter) -> Result<()> {
    let mut properties = Vec::new();
    if clutter.has(50) {
        properties.push(("Creator", clutter.fill(CREATOR)));
    }
    // One of the two always stays free for a plant.
    match clutter.rng.below(100) {
        0..10 => properties.push(("Subject", clutter.draw("description")?)),
        10..18 => properties.push(("Keywords", clutter.fill(KEYWORDS))),
        _ => {}
    }
    if clutter.has(55) {
        let (date, [hour, minute, second]) = (document.date, [10, 60, 60].map(|count| clutter.rng.below(count)));
        let day = format!("{}{:02}{:02}", date.year(), u8::from(date.month()), date.day());
        let moment = clutter.keep(format!("D:{day}{:02}{minute:02}{second:02}Z", 8 + hour));
        properties.extend(clutter.has(60).then(|| ("ModDate", moment.clone())));
        properties.push(("CreationDate", moment));
    }
    if clutter.has(85) || clutter.texts().is_empty() {
        properties.push(("Producer", clutter.fill(PRODUCER)));
    }
    if clutter.has(25) {
        let packet = packet(document, &properties, clutter).into_bytes();
        let packet = pdf.add_object(Stream::new(dictionary! {"Type" => "Metadata", "Subtype" => "XML"}, packet));
        update(pdf, catalog(pdf)?, &["Metadata"], |_| packet.into());
    }
    let info = pdf.trailer.get(INFO.as_bytes()).and_then(Object::as_reference);
    let info = info.and_then(|id| pdf.get_dictionary_mut(id)).context("no information dictionary")?;
    properties.into_iter().for_each(|(name, value)| info.set(name, text_string(&value)));
    Ok(())
}

/// It repeats the information dictionary, as the packets of real files do.
fn packet(document: &Document, properties: &[(&str, String)], clutter: &mut Clutter) -> String {
    let repeated = properties.iter().filter_map(|(name, value)| {
        let names = [("Creator", "xmp:CreatorTool"), ("Producer", "pdf:Producer"), ("Keywords", "pdf:Keywords")];
        names.into_iter().find(|(known, _)| known == name).map(|(_, tag)| format!("<{tag}>{}</{tag}>\n", escape(value)))
    });
    let [format, title, author] = ["application/pdf", &document.title, &document.organisation]
        .map(|text| escape(&clutter.keep(text)).to_string());
    format!(
        "<?xpacket begin=\"\u{FEFF}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n\
         <rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n\
         <rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\" \
         xmlns:xmp=\"http://ns.adobe.com/xap/1.0/\" xmlns:pdf=\"http://ns.adobe.com/pdf/1.3/\">\n\
         <dc:format>{format}</dc:format>\n\
         <dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">{title}</rdf:li></rdf:Alt></dc:title>\n\
         <dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>\n\
         {}</rdf:Description>\n</rdf:RDF>\n</x:xmpmeta>\n<?xpacket end=\"w\"?>",
        String::from_iter(repeated)
    )
}
