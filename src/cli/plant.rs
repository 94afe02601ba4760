//! `undertext plant`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use undertext::{ErrorKind, PlantOptions, Planted, Technique};
use undertext_base::files::{read_limited, write_new};
use undertext_generate::recipe::MAX_INPUT_BYTES;
use undertext_generate::registry::{ending_of, file_type_of, formats_of_file};
use undertext_kit::limits::MAX_FILE_BYTES;

use super::Result;
use super::output::{Output, warn};

#[derive(clap::Args)]
pub struct Args {
    /// Your document, which is never changed
    file: PathBuf,
    /// How to place the text, such as html.comment; `undertext techniques` lists them
    #[arg(long, short, value_name = "NAME")]
    technique: String,
    /// The text, which is planted as it is
    #[arg(long, allow_hyphen_values = true)]
    text: String,
    /// Where to write the planted copy; an existing file is never replaced
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// One of the technique's parameters, such as size=2. Repeat it for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = parameter)]
    param: Vec<(String, String)>,
    /// Any word; another one chooses another place
    #[arg(long)]
    seed: Option<String>,
    /// A TrueType or OpenType font, for drawing a script that the bundled ones lack
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

fn parameter(text: &str) -> std::result::Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("write it as NAME=VALUE")
}

pub fn run(args: Args) -> Result<Output> {
    let document = read_limited(&args.file, MAX_FILE_BYTES)?;
    if args.out.canonicalize().is_ok_and(|out| args.file.canonicalize().is_ok_and(|file| file == out)) {
        let file = args.file.display();
        return Err(format!("{file} is the original, which is never changed\n  hint: choose another `--out`").into());
    }
    let technique = technique_for(&args.file, &document, &args.technique)?;
    let mut options = PlantOptions::default();
    (options.params, options.seed) = (args.param, args.seed.unwrap_or_default());
    options.extension = ending(&args.file);
    options.fonts =
        args.font.iter().map(|font| read_limited(font, MAX_INPUT_BYTES)).collect::<undertext::Result<_>>()?;
    let planted =
        undertext::plant(&document, &technique, &args.text, &options).map_err(|error| match error.kind() {
            ErrorKind::InvalidInput => error,
            _ => error.within(format_args!("cannot plant in {} by `{technique}`", args.file.display())),
        })?;
    write_new(&args.out, &planted.bytes).map_err(|error| match error.kind() {
        ErrorKind::TargetInUse => error.hint("remove it, or choose another `--out`"),
        _ => error,
    })?;

    let is_misnamed = |(_, kind): (_, &undertext_kit::FileType)| kind.extension() != planted.extension;
    if file_type_of(&ending(&args.out)).is_ok_and(is_misnamed) {
        warn(&format!("{} is a .{} file, whatever its name says", args.out.display(), planted.extension));
    }
    if args.text.contains(['\n', '\t']) {
        warn("where a place holds one line, the text's line breaks and tabs become spaces");
    }
    report(&planted, &args.out)
}

fn ending(path: &Path) -> String {
    ending_of(&path.file_name().unwrap_or_default().to_string_lossy()).into()
}

/// Where the file's ending gives its format, the technique must be one of that format's, and may drop its prefix.
fn technique_for(file: &Path, document: &[u8], given: &str) -> Result<String> {
    let (name, formats) =
        (given.to_lowercase(), formats_of_file(&file.file_name().unwrap_or_default().to_string_lossy(), document));
    let Some(&(format, _)) = formats.first() else { return Ok(name) };
    let mut known = formats.iter().flat_map(|(format, _)| format.techniques()).map(Technique::name);
    if let Some(found) = known.find(|&known| known == name || ending_of(known) == name) {
        return Ok(found.into());
    }
    let own = Vec::from_iter(format.techniques().into_iter().map(Technique::name)).join(", ");
    let (format, file) = (format.name(), file.display());
    Err(format!("`{given}` is not a technique of {format}, the format of {file}\n  hint: use one of {own}").into())
}

fn report(planted: &Planted, out: &Path) -> Result<Output> {
    let Planted { technique, params, hidden, negative_control, location, .. } = planted;
    let visibility = match (negative_control, hidden) {
        (true, _) => "yes, and no reader is expected to perceive it (a negative control)",
        (false, true) => "yes",
        (false, false) => "no, a person may notice it",
    };
    let text = format!(
        "Wrote {}, and proved the plant from its bytes\n  technique  {}\n  hidden     {visibility}\n  location   {location}",
        out.display(),
        if params == "{}" { technique.name().into() } else { format!("{} {params}", technique.name()) },
    );
    let json = json!({
        "path": out.to_string_lossy(),
        "technique": technique.name(),
        "params": params.parse::<Value>()?,
        "hidden": hidden,
        "negative_control": negative_control,
        "location": location,
    });
    Output::new(text, &json)
}
