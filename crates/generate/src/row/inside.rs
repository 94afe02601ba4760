//! The files that stand around a row's own: its `inside` column.

use undertext_base::error::{Error, Result, bail};
use undertext_base::hash::Key;
use undertext_kit::inspect::Inspection;
use undertext_kit::limits::{MAX_FILE_BYTES, MAX_NESTING};
use undertext_kit::{Cover, DynFormat, FileType, Inner, Location, Wrapper};

use super::Row;
use crate::inspect::inspect_with;
use crate::registry::{WRAPPERS, ending_of, file_type_of, format_for, reader_for};

const JOINT: &str = " in ";
/// What a recipe writes in a sweep for files that are not wrapped.
pub(crate) const UNWRAPPED: &str = "none";
const PICTURES: &str = "image";

/// The wrappers that a text such as `zip in email` names, the innermost first.
pub(crate) fn wrappers(inside: &str) -> Result<Vec<&'static Wrapper>> {
    let named = inside.split(JOINT).filter(|_| !inside.is_empty()).map(|name| {
        let found = WRAPPERS.iter().copied().find(|wrapper| wrapper.name == name);
        let known = Vec::from_iter(WRAPPERS.iter().map(|wrapper| wrapper.name)).join(", ");
        found.ok_or_else(|| {
            Error::new(format!("unknown wrapper `{name}`")).hint(format!("use {known}, or several as `zip in email`"))
        })
    });
    match named.collect::<Result<Vec<_>>>()? {
        all if all.len() > MAX_NESTING => bail!("`{inside}` is more than the limit of {MAX_NESTING} deep"),
        all => Ok(all),
    }
}

/// Refuses wrappers that no file of the format could go into.
pub(crate) fn check(inside: &str, format: &str) -> Result<()> {
    let mut held = format;
    for wrapper in wrappers(inside)? {
        if !wrapper.pictures.is_empty() && held != PICTURES {
            bail!("the `{}` wrapper holds only a picture, and not a file of {held}", wrapper.name; "use `zip` or `email`");
        }
        held = wrapper.name;
    }
    Ok(())
}

fn name_in(wrapper: &Wrapper, cover: &Cover, usual: Option<&str>, ending: &str) -> String {
    usual.map_or_else(|| format!("{}.{ending}", wrapper.stem.unwrap_or(cover.stem)), String::from)
}

fn type_of(file: &Inner) -> Result<&'static FileType> {
    file_type_of(file.ending()).map(|(_, kind)| kind)
}

/// A row's own file, with nothing around it.
pub struct Innermost {
    pub format: &'static dyn DynFormat,
    pub file_type: &'static FileType,
    pub bytes: Vec<u8>,
}

#[doc(hidden)]
impl Row {
    /// The format of the file at its path, which is what a program is given.
    pub fn outer_format(&self) -> &str {
        let outermost = wrappers(&self.inside).ok().and_then(|mut all| all.pop());
        let reader = outermost.and_then(|wrapper| file_type_of(wrapper.file_type.extension()).ok());
        reader.map_or(&self.format, |(reader, _)| reader.name())
    }

    /// What this file says, or a changed copy of it.
    pub fn inspect(&self, file: &[u8]) -> Result<Inspection> {
        inspect_with(reader_for(self.outer_format(), ending_of(&self.path))?, file)
    }

    fn cover(&self, layer: usize) -> Cover {
        Cover::draw(Key::new(&self.group).nth(layer as u64))
    }

    /// Wraps its file, and makes the row that of the wrapped one.
    pub(crate) fn wrap(&mut self, inside: &str, mut bytes: Vec<u8>) -> Result<Vec<u8>> {
        for (layer, wrapper) in wrappers(inside)?.into_iter().enumerate() {
            let (cover, ending, name) = (self.cover(layer), ending_of(&self.path), wrapper.name);
            let places = self.plants.iter().map(|plant| plant.location()).collect::<Result<Vec<_>>>()?;
            if !wrapper.pictures.is_empty() && !wrapper.pictures.contains(&ending) {
                let known = wrapper.pictures.join(", .");
                bail!(CannotPlant: "the `{name}` wrapper cannot show a .{ending} picture"; "use a .{known}, or another wrapper");
            } else if wrapper.pixels_only.contains(&ending) {
                if places.iter().any(|place| !matches!(place, Location::Pixels { .. })) {
                    bail!(
                        CannotPlant: "the `{name}` wrapper keeps only the pixels of a .{ending} picture, and would destroy the plant";
                        "use a JPEG, which it keeps whole, or another wrapper"
                    );
                }
                self.clutter.clear();
            }
            let usual = format_for(&self.format, ending)?.usual_name(&bytes).filter(|_| layer == 0);
            let inner = Inner { name: name_in(wrapper, &cover, usual, ending), bytes };
            bytes = (wrapper.wrap)(&inner, type_of(&inner)?, &cover)?;
            if bytes.len() as u64 > MAX_FILE_BYTES {
                bail!(CannotPlant: "inside `{name}`, it would be larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            }
            for (plant, place) in self.plants.iter_mut().zip(places) {
                plant.location = serde_json::json!(place.inside(&inner.name)).to_string();
            }
            (self.path, self.bytes) = (Self::path_for(&self.id, wrapper.file_type.extension()), bytes.len() as u64);
        }
        self.inside = inside.into();
        Ok(bytes)
    }

    /// Takes the wrappers off its file, and proves that they add nothing and are those that the locations lead through.
    pub fn unwrap(&self, mut bytes: Vec<u8>) -> Result<Innermost> {
        let (mut ending, mut names) = (self.file_type()?.extension().to_string(), Vec::new());
        for (layer, wrapper) in wrappers(&self.inside)?.into_iter().enumerate().rev() {
            let cover = self.cover(layer);
            let inner = wrapper.unwrap(&bytes, &cover, type_of)?;
            let usual = format_for(&self.format, inner.ending())?.usual_name(&inner.bytes).filter(|_| layer == 0);
            if ending != wrapper.file_type.extension() || inner.name != name_in(wrapper, &cover, usual, inner.ending())
            {
                bail!(
                    "its `{}` wrapper is not named as Undertext names one, or its file {:?} is not",
                    wrapper.name,
                    inner.name
                );
            }
            (ending, bytes) = (inner.ending().into(), inner.bytes);
            names.push(inner.name);
        }
        for plant in &self.plants {
            if plant.location()?.innermost().1 != names {
                bail!("{} does not lead through the file's wrappers", plant.location()?);
            }
        }
        let format = format_for(&self.format, &ending)?;
        match format.file_types().iter().find(|kind| kind.extension() == ending) {
            Some(file_type) => Ok(Innermost { format, file_type, bytes }),
            None => bail!("it holds a .{ending} file, which is not of {}", self.format),
        }
    }
}
