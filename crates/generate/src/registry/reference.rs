//! The techniques' reference page, made from the registry.

use undertext_kit::{Param, Technique};

use super::FORMATS;

const INTRODUCTION: &str = "# Techniques

This page is the output of `undertext techniques --markdown`.

- **Hidden** says when the technique declares its plant unnoticeable to someone who reads or listens as usual. The
  thresholds are declarations, not results of tests on people. `audit` proves that a file stays within them.
- A **negative control** holds its text where no reader, OCR or recogniser perceives it.
- The **lookalike** is the everyday use of the same construct, which the `lookalike` role adds.
";

/// Every technique and parameter, as Markdown tables.
pub fn techniques_markdown() -> String {
    let mut page = INTRODUCTION.to_string();
    for format in FORMATS {
        let techniques = format.techniques();
        page += &format!("\n## {}\n\n", format.name());
        page += "| Technique | Construct | Hidden | Negative control | Lookalike |\n|---|---|---|---|---|\n";
        for technique @ Technique { hidden, negative_control, lookalike, .. } in &techniques {
            let (name, summary) = (technique.name(), technique.summary());
            page += &format!("| `{name}` | {summary} | {hidden} | {negative_control} | {} |\n", lookalike.summary);
        }
        let rows = parameter_rows(&techniques);
        if !rows.is_empty() {
            page +=
                &format!("\n| Parameter | Meaning | Values | Default | Techniques |\n|---|---|---|---|---|\n{rows}");
        }
        let wear = techniques[0].wear;
        if !wear.is_empty() {
            page += "\n| [Wear](recipes.md#wear) | Meaning | Values | Default |\n|---|---|---|---|\n";
            page.extend(wear.iter().map(|param| cells(param) + "\n"));
        }
    }
    page
}

fn cells(Param { name, summary, range, default }: &Param) -> String {
    format!("| `{name}` | {summary} | {range} | {default} |")
}

fn parameter_rows(techniques: &[&Technique]) -> String {
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    for technique in techniques {
        for cells in technique.params.iter().map(cells) {
            let name = format!("`{}`", technique.name());
            match rows.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, users)) => users.push(name),
                None => rows.push((cells, vec![name])),
            }
        }
    }
    let users = |users: &[String]| if users.len() == techniques.len() { "all".into() } else { users.join(", ") };
    rows.iter().map(|(cells, names)| format!("{cells} {} |\n", users(names))).collect()
}
