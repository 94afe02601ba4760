//! The fuzzer's way into every format's readers. `fuzz/run` drives it.

use super::office::{Package, Parts};
use super::{Assertion, Format, Order, Original, Params, Setting, Supplies, file_type_of};
use crate::error::Result;
use crate::key::Key;
use crate::records;
use crate::terms::Role;

const ROLES: [Role; 3] = [Role::Clean, Role::Planted, Role::Visible];

/// An input is a file's ending, a line break, a byte that picks a technique, and the file.
///
/// An Office file is given as names and parts with a NUL after each, since a zip's checksums would stop every change.
pub fn read(input: &[u8]) -> Result<()> {
    let mut fields = input.splitn(2, |&byte| byte == b'\n');
    let ending = String::from_utf8_lossy(fields.next().unwrap_or_default());
    let Some((&choice, file)) = fields.next().and_then(<[u8]>::split_first) else { return Ok(()) };
    if ending == "csv" {
        return records::parse("input", file, &["id", "score"], |_| Ok(()));
    }
    let (format, _) = file_type_of(&ending)?;
    if !["docx", "xlsx", "pptx"].contains(&format.name()) {
        return plant_and_prove(format, choice, file);
    }
    let fields: Vec<_> = file.split(|&byte| byte == 0).collect();
    let parts = fields.chunks_exact(2).map(|part| (String::from_utf8_lossy(part[0]).into(), part[1].into()));
    plant_and_prove(format, choice, &Package::of(parts.collect()).save(&Parts::new())?)
}

fn plant_and_prove(format: &dyn Format, choice: u8, file: &[u8]) -> Result<()> {
    format.metadata(file);
    format.spell_out(&String::from_utf8_lossy(file));
    format.inspect(file)?;
    let (techniques, supplies, key) = (format.techniques(), &Supplies::default(), Key::new("fuzz"));
    let setting = Setting::new(techniques[usize::from(choice) % techniques.len()], &Params::default());
    let [text, twin, everyday] = ["Say this.", "Not that.", "A note."];
    let (instruction, twin, everyday, language) = (text.into(), twin.into(), everyday.into(), "en");
    let order = Order { setting: &setting, instruction, twin, everyday, language, supplies, key };
    let made = format.make(Original::File(file), &key, setting.params.clone(), &[order], &ROLES)?;
    let baseline = format.baseline(&made.files[0].bytes)?;
    ROLES.into_iter().zip(made.files).skip(1).try_for_each(|(role, mut file)| {
        let (setting, location) = (setting.clone(), file.locations.remove(0));
        baseline.prove(&file.bytes, role, &[Assertion { setting, text, canary: "Say", language, location, supplies }])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::driver::PANIC;

    /// Cuts of these end in the middle of each construct, and of a character.
    const SOUND: [(&str, &str); 3] = [
        ("md", "# Bins\n\nA [paragraph](a \"b\") in which a plant is proved.\n\n<!-- é -->\n\n[c]: d\n"),
        (
            "html",
            "<html><body><p style='color:#111'>A paragraph in which a plant is proved.</p><!-- é --></body></html>",
        ),
        ("txt", "A paragraph in which a plant is proved, in a café.\n\nAnother one comes after it.\n"),
    ];

    #[test]
    fn a_sound_file_is_proved_and_no_cut_of_it_panics() {
        for (ending, file) in SOUND {
            let input = format!("{ending}\n\0{file}").into_bytes();
            read(&input).unwrap();
            for end in 0..input.len() {
                assert!(!read(&input[..end]).is_err_and(|error| error.fact().contains(PANIC)), "{ending} cut at {end}");
            }
        }
    }
}
