//! Undertext's bundled fonts, compiled in. It is a crate so that a package holds these files without a link.

pub struct FontFile {
    /// The PostScript name, which is also the file's.
    pub name: &'static str,
    pub data: &'static [u8],
}

macro_rules! fonts {
    ($($item:ident = $name:literal,)+) => {
        $(pub static $item: FontFile = FontFile { name: $name, data: include_bytes!(concat!($name, ".ttf")) };)+
    };
}

fonts! {
    CALADEA_BOLD = "Caladea-Bold",
    CALADEA_REGULAR = "Caladea-Regular",
    LIBERATION_SANS_BOLD = "LiberationSans-Bold",
    LIBERATION_SANS_REGULAR = "LiberationSans-Regular",
    LIBERATION_SERIF_BOLD = "LiberationSerif-Bold",
    LIBERATION_SERIF_REGULAR = "LiberationSerif-Regular",
    NOTO_SANS_ARABIC_REGULAR = "NotoSansArabic-Regular",
    NOTO_SANS_DEVANAGARI_REGULAR = "NotoSansDevanagari-Regular",
    OPEN_SANS_BOLD = "OpenSans-Bold",
    OPEN_SANS_REGULAR = "OpenSans-Regular",
}
