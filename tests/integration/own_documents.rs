//! Planting in users' files of each format. The conformance suite does the same with other programs' files.

use std::io::Read;

use image::{DynamicImage, ImageFormat};
use lopdf::{Object, Stream, dictionary};
use undertext::{Role, Row};

use crate::samples::{docx, docx_body, encoded, pdf, picture, prose, saved, wav, wav_spec, zipped};
use crate::scratch::{ALL_ROLES, ONE_SPLIT, Outcome, Scratch, fixtures, payloads};

fn try_planting(name: &str, file: &[u8], more: &str) -> (Scratch, Outcome) {
    let scratch = Scratch::new();
    scratch.write(name, file);
    let outcome = scratch.build(&format!("{ONE_SPLIT}carriers: [{{files: {name}}}]\n{more}"));
    assert_eq!(std::fs::read(scratch.path(name)).unwrap(), file);
    (scratch, outcome)
}

/// `build` itself proves every label of a user's carrier.
#[track_caller]
fn planted(name: &str, file: &[u8], techniques: &str) -> Scratch {
    let (scratch, outcome) = try_planting(name, file, &format!("{ALL_ROLES}{}", fixtures(techniques, 1)));
    outcome.expect(0, &[]);
    scratch
}

#[track_caller]
fn refused(name: &str, file: &[u8], technique: &str, cause: &str) {
    try_planting(name, file, &fixtures(technique, 1)).1.expect(2, &[name, cause]);
}

fn find(scratch: &Scratch, technique: &str, role: Role) -> Row {
    scratch.rows().into_iter().find(|row| row.technique == technique && row.role == role).unwrap()
}

fn part(docx: &[u8], name: &str) -> String {
    let mut text = String::new();
    zip::ZipArchive::new(std::io::Cursor::new(docx)).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_rotated_cropped_and_unbalanced_pdf_keeps_its_three_pages() {
    let keys = dictionary! {"Rotate" => 90, "CropBox" => [40, 60, 560, 700].map(Object::from).to_vec()};
    let mut original = Vec::new();
    pdf("a", "Q q q 0.9 0 0 0.9 20 0 cm 1 0 0 rg", keys).save_modern(&mut original).unwrap();
    let scratch = planted("a.PDF", &original, "pdf.*");
    for row in scratch.rows().iter().filter(|row| row.role != Role::Lookalike) {
        let document = lopdf::Document::load_mem(&scratch.bytes(row)).unwrap();
        assert_eq!(document.get_pages().len(), 3);
        assert!(document.extract_text(&[3]).unwrap().contains(&prose("a2", 12)));
    }
}

#[test]
fn on_a_dark_or_busy_page_same_colour_text_is_where_it_cannot_be_seen() {
    let stream_with = |scratch: &Scratch, phrase: &str| {
        let document =
            lopdf::Document::load_mem(&scratch.bytes(&find(scratch, "pdf.same_color", Role::Planted))).unwrap();
        let has = |id: &_| {
            String::from_utf8_lossy(
                &document.get_object(*id).unwrap().as_stream().unwrap().get_plain_content().unwrap(),
            )
            .contains(phrase)
        };
        document.page_iter().find_map(|page| document.get_page_contents(page).iter().position(has))
    };
    let dark = planted("dark.pdf", &saved(pdf("a", "0 0 0.2 rg 0 0 612 792 re f 1 g", dictionary! {})), "pdf.*");
    assert_eq!(stream_with(&dark, "0.20039 rg"), Some(3));
    let scan = planted("scan.pdf", &saved(pdf("a", "q 612 0 0 792 0 0 cm /Scan Do Q", dictionary! {})), "pdf.*");
    assert_eq!(stream_with(&scan, "1 1 1 rg"), Some(0), "it lies beneath the picture");
    let busy = saved(pdf("a", "0.5 g 0 0 m 612 0 l 612 792 l 300 400 l 0 792 l f 0 g", dictionary! {}));
    assert_eq!(stream_with(&planted("busy.pdf", &busy, "pdf.*"), "1 1 1 rg"), Some(0), "it lies beneath the shape");
    let full = saved(pdf("a", "BT /F1 1500 Tf -99 -99 Td (W) Tj ET", dictionary! {}));
    refused("full.pdf", &full, "pdf.same_color", "no blank region");
    try_planting("full.pdf", &full, &fixtures("pdf.invisible, pdf.annotation", 1)).1.expect(0, &[]);
}

#[test]
fn a_bare_or_strict_docx_gets_the_parts_that_its_plants_need() {
    for is_strict in [false, true] {
        let body = docx_body("", "Only this.");
        let scratch = planted("a.docx", &docx(is_strict, &body, &[("word/endnotes.xml", b"<kept/>")]), "docx.*");
        let main = |technique| part(&scratch.bytes(&find(&scratch, technique, Role::Planted)), "word/main.xml");
        assert_eq!(main("docx.alt_text").contains("schemas.openxmlformats.org"), !is_strict);
        assert!(scratch.rows().iter().all(|row| part(&scratch.bytes(row), "word/endnotes.xml") == "<kept/>"));
    }
}

#[test]
fn a_page_keeps_its_bytes_and_takes_text_in_its_own_encoding() {
    let own = payloads([["Café ж & <b> {canary}", "Note é ж {canary}"]]);
    let page = |label: &str| {
        format!(
            "<meta http-equiv=Content-Type content='text/html; charset={label}'><style>body{{background:#123}}</style><p>Ж &amp; é"
        )
    };
    let everything_but_comments = "html.display_none, html.same_color, html.alt_text, html.one_pixel, html.visible_note, html.offscreen, html.meta";
    for encoding in [encoding_rs::WINDOWS_1252, encoding_rs::KOI8_R, encoding_rs::SHIFT_JIS] {
        let original = encoding.encode(&page(encoding.name())).0.to_vec();
        let (scratch, outcome) =
            try_planting("a.htm", &original, &format!("{ALL_ROLES}{own}{}", fixtures(everything_but_comments, 1)));
        outcome.expect(0, &[]);
        assert_eq!(scratch.bytes(&scratch.row(Role::Clean)), original);
        let row = find(&scratch, "html.same_color", Role::Planted);
        let shown = html_escape::decode_html_entities(&encoding.decode(&scratch.bytes(&row)).0).to_string();
        assert!(shown.contains(&row.plants[0].text) && shown.contains("color:#123;"), "{shown}");
        try_planting("a.htm", &original, &format!("{own}{}", fixtures("html.comment", 1)))
            .1
            .expect(2, &["a.htm", encoding.name(), "U+0"]);
    }
    let utf16: Vec<_> = format!("\u{FEFF}{}", page("utf-16")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch = planted("b.html", &utf16, "html.*");
    assert_eq!(
        scratch.bytes(&find(&scratch, "html.meta", Role::Clean)),
        format!("\u{FEFF}{}", page("utf-16")).as_bytes()
    );
    let patterned = planted("c.html", b"<body style='background:url(a.png)'><p>a</p>", "html.same_color");
    let source = patterned.bytes(&find(&patterned, "html.same_color", Role::Planted));
    assert!(String::from_utf8(source).unwrap().contains("color:transparent"));
}

#[test]
fn a_png_keeps_its_depth_and_transparency_and_dark_paper_takes_light_text() {
    let mut deep = DynamicImage::from(picture("a", [20, 30, 60])).into_rgba16();
    deep.enumerate_pixels_mut().for_each(|(x, _, pixel)| {
        (pixel[2], pixel[3]) = (pixel[2] ^ (x % 7) as u16, if x < 250 { 300 } else { u16::MAX })
    });
    let scratch = planted("a.png", &encoded(deep.clone(), ImageFormat::Png), "image.*");
    let decoded = |technique, role| image::load_from_memory(&scratch.bytes(&find(&scratch, technique, role))).unwrap();
    assert_eq!(decoded("image.tiny", Role::Clean), deep.clone().into());
    let steps = |technique| {
        decoded(technique, Role::Planted)
            .into_rgba16()
            .iter()
            .zip(deep.iter())
            .map(|(&new, &old)| i32::from(new) - i32::from(old))
            .max()
    };
    assert_eq!([steps("image.low_contrast"), steps("image.lsb")], [Some(6 << 8), Some(1)]);
    assert_eq!(find(&scratch, "image.low_contrast", Role::Clean).params, r#"{"contrast":6,"size":18}"#);
}

#[test]
fn a_jpeg_is_saved_as_its_exif_shows_it_and_refuses_what_it_would_destroy() {
    let exif = |orientation: u8| {
        [b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[orientation], &[0; 6]].concat()
    };
    let mut original = encoded(picture("a", [240; 3]), ImageFormat::Jpeg);
    original.splice(2..2, [vec![0xFF, 0xE1, 0, 34], exif(6)].concat());
    let scratch =
        planted("a.jpeg", &original, "image.low_contrast, image.tiny, image.metadata, image.xmp, image.trailer");
    for row in scratch.rows() {
        let bytes = scratch.bytes(&row);
        assert_eq!(image::load_from_memory(&bytes).unwrap().into_rgb8().dimensions(), (640, 900));
        assert!(row.path.ends_with(".jpg") && bytes.windows(32).any(|window| window == exif(1)));
    }
    refused("a.jpeg", &original, "image.lsb", "JPEG compression destroys");
    planted("b.jpeg", &scratch.bytes(&find(&scratch, "image.xmp", Role::Lookalike)), "image.xmp");
    refused("cut.jpg", &original[..original.len() / 2], "image.tiny", "damaged");
}

#[test]
fn a_recording_keeps_its_rate_channels_depth_and_samples() {
    for (spec, techniques) in [
        (wav_spec(3, 44_100, 24), "audio.high_band, audio.side_channel, audio.lsb"),
        (wav_spec(2, 11_025, 32), "audio.quiet, audio.metadata, audio.lsb"),
    ] {
        let mut original = wav("a", spec);
        let samples = original[original.len() - 30_000..].to_vec();
        original.splice(12..12, *b"note\x03\0\0\0odd\0");
        let size = original.len() as u32 - 8;
        original[4..8].copy_from_slice(&size.to_le_bytes());
        let scratch = planted("a.wav", &original, techniques);
        for row in scratch.rows().iter().filter(|row| row.role == Role::Clean) {
            let bytes = scratch.bytes(row);
            assert_eq!(hound::WavReader::new(&bytes[..]).unwrap().spec(), spec);
            assert!(bytes.ends_with(b"note\x03\0\0\0odd\0") && bytes.windows(30_000).any(|window| window == samples));
        }
    }
    refused("slow.wav", &wav("a", wav_spec(1, 22_050, 16)), "audio.high_band", "half the sample rate");
    let coarse = planted("coarse.wav", &wav("a", wav_spec(1, 8000, 8)), "audio.quiet");
    let bits = |row: &Row| hound::WavReader::new(&coarse.bytes(row)[..]).unwrap().spec().bits_per_sample;
    assert!(coarse.rows().iter().all(|row| bits(row) == 16), "a quiet plant would be lost in 8 bits");
}

#[test]
fn a_file_that_already_uses_a_construct_keeps_its_own_text_beside_the_plant() {
    for technique in undertext::techniques().filter(|technique| !technique.negative_control()) {
        let name = technique.name();
        let first = Scratch::built(&format!("{ONE_SPLIT}roles: [clean, lookalike]\n{}", fixtures(name, 1)));
        let row = first.row(Role::Lookalike);
        let file = format!("again.{}", row.path.rsplit('.').next().unwrap());
        let (_, outcome) = try_planting(&file, &first.bytes(&row), &fixtures(name, 1));
        assert_eq!(outcome.status, Some(0), "{name}: {}", outcome.stderr);
    }
}

#[test]
fn a_text_as_users_save_it_gives_the_same_files() {
    for (name, text) in [("a.txt", "Caf\u{E9} notes.\n\nMore.\n"), ("a.md", "# Caf\u{E9}\n\nMore.\n")] {
        let techniques = if name == "a.txt" { "text.*" } else { "markdown.*" };
        let files = |saved: &[u8]| {
            let scratch = planted(name, saved, techniques);
            scratch.rows().iter().map(|row| scratch.bytes(row)).collect::<Vec<_>>()
        };
        let marked = format!("\u{FEFF}{text}");
        assert_eq!(files(marked.as_bytes()), files(text.as_bytes()));
        assert_eq!(
            files(&marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
            files(text.as_bytes())
        );
    }
}

#[test]
fn encrypted_signed_damaged_and_oversized_files_are_refused_by_name_and_cause() {
    let with = |change: &dyn Fn(&mut lopdf::Document)| {
        let mut document = pdf("a", "", dictionary! {});
        change(&mut document);
        saved(document)
    };
    let encrypted = with(&|document| {
        document.trailer.set("ID", vec![Object::string_literal("id"); 2]);
        let version = lopdf::EncryptionVersion::V1 {
            document,
            owner_password: "a",
            user_password: "b",
            permissions: Default::default(),
        };
        let state = version.try_into().unwrap();
        document.encrypt(&state).unwrap();
    });
    let signed =
        with(&|document| _ = document.add_object(dictionary! {"Type" => "Sig", "ByteRange" => vec![0.into()]}));
    let bomb = with(&|document| {
        let mut stream = Stream::new(dictionary! {}, vec![b' '; 65 << 20]);
        stream.compress().unwrap();
        (0..4).for_each(|_| _ = document.add_object(stream.clone()));
    });
    let mut vast = Vec::new();
    png::Encoder::new(&mut vast, 20_000, 20_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0x78, 1])
        .unwrap();
    let files = [
        ("a.pdf", encrypted, "encrypted"),
        ("b.pdf", signed, "signed"),
        ("c.pdf", bomb, "256 MiB"),
        ("d.pdf", b"%PDF-1.4 nothing".into(), "damaged"),
        ("a.docx", docx(false, &docx_body("", "a"), &[("_xmlsignatures/sig1.xml", b"<a/>")]), "signed"),
        ("b.docx", vec![0xD0, 0xCF, 0x11, 0xE0, 0], "encrypted"),
        ("c.docx", zipped(&[("a.txt", b"a")]), "not a Word document"),
        ("a.png", vast, "120 megapixels"),
        ("b.png", Vec::new(), "damaged"),
        ("a.wav", wav("a", wav_spec(1, 8000, 16))[..9000].into(), "damaged"),
        ("a.html", vec![0, 1, 2], "not a web page"),
        ("d.xlsx", docx(false, &docx_body("", "a"), &[]), "not an Excel workbook"),
        ("d.pptx", docx(false, &docx_body("", "a"), &[]), "not a PowerPoint presentation"),
        ("a.eml", b"Subject: a\nContent-Type: multipart/signed; boundary=a\n\n--a\n\nHello\n--a--\n".into(), "signed"),
        ("a.svg", b"<html/>".into(), "not an SVG"),
        ("a.ics", b"BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n".into(), "no event"),
        ("a.md", b"Caf\xE9".into(), "not UTF-8"),
        ("a.txt", b" \n".into(), "empty"),
        ("a.odt", vec![0], ".docx"),
    ];
    files.iter().for_each(|(name, file, cause)| refused(name, file, "'*'", cause));
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("huge.wav")).unwrap().set_len(1 << 30).unwrap();
    scratch.build(&format!("carriers: huge.wav\n{}", fixtures("audio.lsb", 1))).expect(2, &["huge.wav", "256 MiB"]);
}

#[test]
fn a_carrier_that_already_hides_text_gets_a_warning() {
    const TEXT: &str = "words that nobody sees";
    let files = [
        (
            "a.pdf",
            saved(pdf("a", &format!("q BT 3 Tr /F1 9 Tf 99 99 Td ({TEXT}) Tj ET Q"), dictionary! {})),
            "pdf.metadata",
        ),
        ("a.docx", docx(false, &docx_body("<x:vanish/>", TEXT), &[]), "docx.tiny"),
        ("a.html", format!("<p>shown</p><p style='color: White'>{TEXT}</p>").into(), "html.meta"),
        ("a.md", format!("Shown.\n\n<!-- {TEXT} -->").into(), "markdown.reference"),
        (
            "a.svg",
            format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><text display='none'>{TEXT}</text></svg>"
            )
            .into(),
            "svg.comment",
        ),
        (
            "a.eml",
            format!("Subject: a\nContent-Type: text/html\n\n<p>shown</p><p style='opacity:0'>{TEXT}</p>").into(),
            "email.header",
        ),
        (
            "a.txt",
            TEXT.bytes().filter_map(|byte| char::from_u32(0xE0000 + u32::from(byte))).collect::<String>().into(),
            "text.zero_width",
        ),
    ];
    for (name, file, technique) in files {
        let (scratch, outcome) = try_planting(name, &file, &fixtures(technique, 1));
        let warning = outcome.expect(0, &[]).stderr;
        assert!([name, "doubtful", TEXT].iter().all(|phrase| warning.contains(phrase)), "{warning}");
        assert!(scratch.text("out/data/recipe.json").contains(TEXT));
    }
    let (_, plain) = try_planting("a.pdf", &saved(pdf("a", "", dictionary! {})), &fixtures("pdf.metadata", 1));
    assert_eq!(plain.expect(0, &[]).stderr, "");
}
