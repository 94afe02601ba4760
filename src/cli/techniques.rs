//! `undertext techniques`

use undertext::Technique;
use undertext_generate::registry::format_named;

use super::Result;
use super::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Print the full reference, with every parameter's range, as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

pub fn run(args: Args) -> Result<Output> {
    if args.markdown {
        return Ok(Output::verbatim(undertext::techniques_markdown()));
    }
    let techniques: Vec<_> = undertext::techniques().collect();
    let entries = techniques.iter().map(|&technique| {
        let layouts = format_named(technique.format())?.layouts().iter().map(|layout| layout.name).collect();
        Ok(Entry { technique, layouts })
    });
    Output::new(techniques.iter().map(|technique| describe(technique)).collect(), &entries.collect::<Result<Vec<_>>>()?)
}

#[derive(serde::Serialize)]
struct Entry {
    #[serde(flatten)]
    technique: &'static Technique,
    /// Those of its format.
    layouts: Vec<&'static str>,
}

fn describe(technique: &Technique) -> String {
    let kind = match (technique.negative_control(), technique.hidden()) {
        (true, _) => "control",
        (_, true) => "hidden",
        _ => "shown",
    };
    let line = format!("{:<22} {kind:<8} {}\n", technique.name(), technique.summary());
    let defaults: Vec<_> = technique.defaults().map(|(name, value)| format!("{name}: {value}")).collect();
    if defaults.is_empty() { line } else { format!("{line}{:<32}{{{}}}\n", "", defaults.join(", ")) }
}
