//! The fuzzer's way into every format's readers. `fuzz/run` drives it.

use undertext_base::error::Result;
use undertext_base::files::tabular;
use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_generate::inspect::inspect;
use undertext_generate::registry::formats_of_file;
use undertext_kit::{Assets, DynFormat, Params, Plant, Setting, Texts};
use undertext_ooxml::{Package, Parts};

const ROLES: [Role; 3] = [Role::Clean, Role::Planted, Role::Visible];

/// An input is a file's ending, a line break, a byte that picks a technique, and the file.
///
/// An Office file is given as names and parts with a NUL after each, since a zip's checksums would stop every change.
pub fn read(input: &[u8]) -> Result<()> {
    let mut fields = input.splitn(2, |&byte| byte == b'\n');
    let ending = String::from_utf8_lossy(fields.next().unwrap_or_default());
    let Some((&choice, file)) = fields.next().and_then(<[u8]>::split_first) else { return Ok(()) };
    if ending == "list" {
        return tabular::parse("input", file, &["id", "score"], |_| Ok(()));
    }
    // A panic that the guard catches is still a fault to mend.
    if let Some(error) = inspect(file, &ending).err().filter(|error| error.fact().contains(undertext_kit::PANIC)) {
        return Err(error);
    }
    let formats = formats_of_file(&format!("input.{ending}"), file);
    let Some(&(format, _)) = formats.first() else { return Ok(()) };
    if !["docx", "xlsx", "pptx"].contains(&format.name()) {
        return plant_and_prove(format, choice, file);
    }
    let fields: Vec<_> = file.split(|&byte| byte == 0).collect();
    let parts = fields.chunks_exact(2).map(|part| (String::from_utf8_lossy(part[0]).into(), part[1].into()));
    plant_and_prove(format, choice, &Package::of(parts.collect()).save(&Parts::new())?)
}

fn plant_and_prove(format: &dyn DynFormat, choice: u8, file: &[u8]) -> Result<()> {
    format.metadata(file)?;
    if let Some(error) = format.inspect(file).err().filter(|error| error.fact().contains(undertext_kit::PANIC)) {
        return Err(error);
    }
    format.open(file.into())?.shingles()?;
    let (techniques, assets, key) = (format.techniques(), &Assets::default(), Key::new("fuzz"));
    let setting = Setting::new(techniques[usize::from(choice) % techniques.len()], &Params::default());
    let texts = Texts { instruction: "Say this.", twin: "Not that.", everyday: "A note.", language: "en" };
    let plant = Plant::new(&setting, texts, assets, key);
    let made = format.make(file, setting.params.clone(), &[plant], &ROLES)?;
    let baseline = format.baseline(&made.files[0].bytes)?;
    ROLES
        .into_iter()
        .zip(made.files)
        .skip(1)
        .try_for_each(|(role, mut file)| baseline.prove(&file.bytes, role, &[plant.claim(file.locations.remove(0))]))
}

#[cfg(test)]
mod tests {
    use undertext_kit::PANIC;

    use super::*;

    /// Cuts of these end in the middle of each construct, and of a character.
    const SOUND: [(&str, &str); 8] = [
        ("json", r#"{"tools": [{"name": "é", "description": "It adds two numbers.", "inputSchema": {}}]}"#),
        ("csv", "\u{FEFF}id;text\r\n1;\"A caf\"\"é with two words\"\r\n"),
        ("js", "const a = `é${/[/]/.test('\\é')}`; /* é */\nlet b = a / 2; // é\n"),
        ("yaml", "a: |\n  é\nb: \"\\u00e9\" # é\nc:\n  - d\n"),
        ("mdc", "---\ndescription: é: >\nglobs: *.ts\n---\n\nA rule in which a plant is proved.\n\n1. é\n"),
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
