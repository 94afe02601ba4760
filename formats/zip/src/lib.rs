//! ZIP archives. Nothing is planted in one, but it can wrap any file, and `inspect` reads what it holds.

use undertext_base::error::{Error, Result};
use undertext_kit::inspect::{Contents, Reason, Reasons};
use undertext_kit::{Cover, FileType, Inner, Location, Reader, Wrapper};
use undertext_ooxml::{Package, Parts, inspect_archive, is_same};

const FILE_TYPES: &[FileType] = &[FileType::new(&["zip", "skill"], "application/zip")];

/// The format, as the registry lists it.
pub static READER: &dyn Reader = &Zip;

pub static WRAPPER: Wrapper = Wrapper {
    name: "zip",
    file_type: &FILE_TYPES[0],
    pictures: &[],
    pixels_only: &[],
    stem: None,
    wrap,
    open,
    is_same,
};

struct Zip;

impl Reader for Zip {
    fn name(&self) -> &'static str {
        "zip"
    }

    fn file_types(&self) -> &'static [FileType] {
        FILE_TYPES
    }

    fn list(&self, file: &[u8]) -> Result<Contents> {
        let (archive, mut contents) = (Package::unpack(file)?, Contents::default());
        for (name, bytes) in &archive.parts {
            contents.unpacked += bytes.len() as u64;
            contents.add(name, Reasons::NONE, Location::property("zip", "name"));
            contents.offer(name, bytes, Reasons::NONE, Location::from(0..bytes.len()).inside(name));
        }
        inspect_archive(&archive, &mut contents);
        let margin = file.windows(4).position(|bytes| bytes == b"PK\x03\x04").unwrap_or(0);
        contents.add_bytes(&file[..margin], 0, Reason::Unused);
        Ok(contents)
    }
}

fn wrap(Inner { name, bytes }: &Inner, _: &FileType, _: &Cover) -> Result<Vec<u8>> {
    Package::of(Parts::from([(name.clone(), bytes.clone())])).save(&Parts::new())
}

fn open(file: &[u8]) -> Result<Inner> {
    let first = Package::unpack(file)?.parts.pop_first();
    first.map(|(name, bytes)| Inner { name, bytes }).ok_or_else(|| Error::new("it holds no file"))
}
