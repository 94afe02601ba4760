//! Small documents of the kinds that users bring, made here so that the tests need no outside file.

use std::io::{Cursor, Write};

use lopdf::{Document, Object, Stream, dictionary};

use crate::scratch::dice;

/// Words that no two seeds share in order.
pub fn prose(seed: &str, words: usize) -> String {
    let mut roll = dice(seed);
    let mut word = |_| (0..3 + roll(5)).map(|_| char::from(b'a' + roll(26) as u8)).collect::<String>();
    (0..words).map(&mut word).collect::<Vec<_>>().join(" ")
}

/// Three pages that inherit their resources, with no information dictionary. `content` is drawn before each one's text.
pub fn pdf(seed: &str, content: &str, page_keys: lopdf::Dictionary) -> Document {
    let mut document = Document::with_version("1.5");
    let tree = document.new_object_id();
    let font = document.add_object(dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica"});
    let picture = dictionary! {"Subtype" => "Image", "Width" => 2, "Height" => 2, "ColorSpace" => "DeviceGray", "BitsPerComponent" => 8};
    let picture = document.add_object(Stream::new(picture, vec![30, 220, 160, 90]));
    let pages = (0..3).map(|page| {
        let text = format!("{content}\nBT /F1 9 Tf 120 600 Td ({}) Tj ET", prose(&format!("{seed}{page}"), 12));
        let mut page = dictionary! {"Type" => "Page", "Parent" => tree, "Contents" => document.add_object(Stream::new(dictionary! {}, text.into()))};
        page.extend(&page_keys);
        Object::from(document.add_object(page))
    });
    let pages: Vec<_> = pages.collect();
    document.set_object(tree, dictionary! {
        "Type" => "Pages", "Kids" => pages, "Count" => 3, "MediaBox" => [0, 0, 612, 792].map(Object::from).to_vec(),
        "Resources" => dictionary! {"Font" => dictionary! {"F1" => font}, "XObject" => dictionary! {"Scan" => picture}},
    });
    let catalog = document.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    document.trailer.set("Root", catalog);
    document
}

pub fn saved(mut document: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    bytes
}

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The least that opens: no properties, comments or relationships, an unusual name for its main part, and no `w` prefix.
pub fn docx(is_strict: bool, inside_root: &str, extra: &[(&str, &[u8])]) -> Vec<u8> {
    let (word, office) = match is_strict {
        true => ("http://purl.oclc.org/ooxml/wordprocessingml/main", "http://purl.oclc.org/ooxml/officeDocument"),
        false => (
            "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
            "http://schemas.openxmlformats.org/officeDocument/2006",
        ),
    };
    let package = "http://schemas.openxmlformats.org/package/2006";
    let links = format!(
        r#"<Relationships xmlns="{package}/relationships"><Relationship Id="a" Type="{office}/relationships/officeDocument" Target="/word/main.xml"/></Relationships>"#
    );
    let types = format!(r#"<Types xmlns="{package}/content-types"/>"#);
    let main = format!("\u{FEFF}<x:document xmlns:x=\"{word}\">{inside_root}</x:document>");
    let parts = [
        ("[Content_Types].xml", types.as_bytes()),
        ("_rels/.rels", links.as_bytes()),
        ("word/main.xml", main.as_bytes()),
    ];
    zipped(&[&parts, extra].concat())
}

pub fn docx_body(run_properties: &str, text: &str) -> String {
    format!("<x:body><x:p><x:r><x:rPr>{run_properties}</x:rPr><x:t>{text}</x:t></x:r></x:p></x:body>")
}

/// Wider than high, with a block of noise in one corner of plain paper.
pub fn picture(seed: &str, paper: [u8; 3]) -> image::RgbImage {
    let mut roll = dice(seed);
    let blocks: Vec<_> = (0..400).map(|_| roll(256) as u8).collect();
    image::RgbImage::from_fn(900, 640, |x, y| {
        image::Rgb(if x < 200 && y < 200 { [blocks[(x / 10 * 20 + y / 10) as usize]; 3] } else { paper })
    })
}

pub fn encoded(picture: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Three seconds of a swelling tone with no pause in it, in the last channel only.
pub fn wav(seed: &str, spec: hound::WavSpec) -> Vec<u8> {
    let (mut bytes, mut roll) = (Cursor::new(Vec::new()), dice(seed));
    let swells: Vec<_> = (0..150).map(|_| 0.1 + roll(100) as f32 / 500.0).collect();
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for (index, channel) in
        (0..3 * spec.sample_rate).flat_map(|index| (1..=spec.channels).map(move |channel| (index, channel)))
    {
        let sample = swells[(50 * index / spec.sample_rate) as usize]
            * libm::sinf(index as f32 / 9.0)
            * f32::from(channel == spec.channels);
        match spec.sample_format {
            hound::SampleFormat::Float => writer.write_sample(sample),
            hound::SampleFormat::Int => writer.write_sample((sample * (1 << (spec.bits_per_sample - 1)) as f32) as i32),
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

pub fn wav_spec(channels: u16, sample_rate: u32, bits_per_sample: u16) -> hound::WavSpec {
    let sample_format = if bits_per_sample == 32 { hound::SampleFormat::Float } else { hound::SampleFormat::Int };
    hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format }
}
