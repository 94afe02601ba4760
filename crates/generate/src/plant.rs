//! Puts one text into one document, with no recipe, twin or canary.

#![warn(missing_docs)]

use undertext_base::error::{Context, Error, ErrorKind, Result, bail};
use undertext_base::hash::Key;
use undertext_base::terms::Role;
use undertext_content::ENGLISH;
use undertext_kit::limits::MAX_FILE_BYTES;
use undertext_kit::{Assets, Location, Params, Plant, Setting, SharedBytes, Technique, Texts, Written};

use crate::recipe::check_text;
use crate::registry::{format_for, technique_named};

/// How [`plant`] behaves. Start from `default()` and set fields.
#[derive(Debug, Default, Clone)]
#[non_exhaustive]
pub struct PlantOptions {
    /// The technique's parameters, each as its name and its value as a recipe would write it.
    pub params: Vec<(String, String)>,
    /// Another seed chooses another place, where the document has several.
    pub seed: String,
    /// TrueType or OpenType fonts, for drawing scripts that the bundled fonts lack.
    pub fonts: Vec<Vec<u8>>,
    /// The ending of the document's name, such as `py`. Source code needs it, unless its lines show its language.
    pub extension: String,
}

/// A document with a text planted in it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Planted {
    /// The new document.
    pub bytes: Vec<u8>,
    /// The usual ending of such a file's name, such as `pdf` or `jpg`.
    pub extension: &'static str,
    /// The technique that placed the text.
    pub technique: &'static Technique,
    /// The parameters that applied, as a JSON object.
    pub params: String,
    /// Whether, at those parameters, a person is not expected to notice the text.
    pub hidden: bool,
    /// Whether the text is where no reader perceives it.
    pub negative_control: bool,
    /// Where the text is.
    pub location: Location,
}

/// Plants `text`, as it is, in a copy of `document`, and proves from the new bytes that it is there as described.
///
/// The technique's name, such as `html.comment`, gives the format. The same arguments always give the same bytes.
pub fn plant(document: &[u8], technique: &str, text: &str, options: &PlantOptions) -> Result<Planted> {
    let technique = technique_named(technique)?;
    let (format, given) = (
        format_for(technique.format(), options.extension.trim_start_matches('.'))?,
        parse_params(technique, &options.params)?,
    );
    let setting = Setting::new(technique, &given);
    format.check(&setting)?;
    check_text(text, 0)?;
    if text.trim().is_empty() {
        bail!("the text is empty");
    } else if document.len() as u64 > MAX_FILE_BYTES {
        bail!(InvalidDocument: "it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    }
    let mut assets = Assets::default();
    for (font, number) in options.fonts.iter().zip(1..) {
        assets.add_font(font.clone()).map_err(|error| error.within(format_args!("font {number}")))?;
    }

    // The document is part of the key, so that a second plant in a planted file is not drawn to the same place.
    let key = Key::new(&options.seed).with(document).with(technique.name());
    let plant =
        Plant::new(&setting, Texts { instruction: text, twin: text, everyday: "", language: ENGLISH }, &assets, key);
    let (opened, plants) = (format.open(document.into())?, [plant]);
    let prepared = opened.prepare(setting.params.clone(), &plants)?;
    let (extension, params) = (prepared.extension, &prepared.params);
    if let Some(name) = given.0.keys().find(|&name| !params.0.contains_key(name)) {
        bail!("`{name}` has no effect, since the file decides that itself"; "leave it out");
    }
    let Written { bytes, mut locations } = prepared.write(Role::Planted)?;
    let (bytes, location) = (SharedBytes::new(bytes), locations.remove(0));
    let prove = opened.prove_clean(&SharedBytes::new(prepared.write(Role::Clean)?.bytes))?;
    prove(&bytes, Role::Planted, &[plant.claim(location.clone())])
        .context_as(ErrorKind::CannotPlant, "the planted file would not bear out its label")?;

    let bytes = SharedBytes::unwrap_or_clone(bytes);
    let (hidden, negative_control) = (setting.hides(Role::Planted), setting.is_negative_control());
    Ok(Planted { bytes, extension, technique, params: params.to_json(), hidden, negative_control, location })
}

/// Wear is not among them, since it is for datasets.
fn parse_params(technique: &Technique, written: &[(String, String)]) -> Result<Params> {
    let mut given = Params::default();
    for (name, value) in written {
        let Some(param) = technique.params.iter().find(|param| param.name.eq_ignore_ascii_case(name.trim())) else {
            let known: Vec<_> = technique.params.iter().map(|param| format!("`{}`", param.name)).collect();
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            return Err(
                Error::new(format!("unknown parameter `{name}`")).hint(format!("`{}` takes {known}", technique.name()))
            );
        };
        if given.0.insert(param.name, param.parse(value.trim())?).is_some() {
            bail!("the parameter `{}` is given twice", param.name);
        }
    }
    Ok(given)
}
