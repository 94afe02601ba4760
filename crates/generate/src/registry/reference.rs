//! The techniques' reference page, made from the registry.

use undertext_content::Layout;
use undertext_kit::{Param, Range, SPELLING, Spelled, Technique};

use super::FORMATS;

const INTRODUCTION: &str = "# Techniques

This page is the output of `undertext techniques --markdown`.

- **Hidden** says when the technique declares its plant unnoticeable to someone who reads or listens as usual. The
  thresholds are declarations, not results of tests on people. `audit` proves that a file stays within them.
- A **negative control** holds its text where no reader, OCR or recogniser perceives it.
- The **lookalike** is the everyday use of the same construct, which the `lookalike` role adds.
";

/// Every technique, parameter, spelling and layout, as Markdown tables.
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
        page += &table("| Parameter | Meaning | Values | Default | Techniques |", &techniques, parameters);
        page += &table("| [Spelling](realism.md#spellings) | Written as | Techniques |", &techniques, spellings);
        let layouts = format.layouts();
        if layouts.len() > 1 {
            page += "\n| [Layout](realism.md#layouts) | Design | Chosen for documents such as |\n|---|---|---|\n";
            page.extend(layouts.iter().map(|Layout { name, summary, suits, .. }| {
                format!(
                    "| `{name}` | {summary} | {} |\n",
                    if suits.is_empty() { "any".into() } else { suits.join(", ") }
                )
            }));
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

fn parameters(technique: &Technique) -> Vec<String> {
    technique.params.iter().filter(|param| param.name != SPELLING).map(cells).collect()
}

fn spellings(technique: &Technique) -> Vec<String> {
    let Some(Range::Spellings(spellings)) = technique.param(SPELLING).map(|param| param.range) else {
        return Vec::new();
    };
    spellings.iter().map(|Spelled { name, summary }| format!("| `{name}` | {summary} |")).collect()
}

/// A row for each distinct set of cells, with the techniques that have it. It is empty if there is none.
fn table(header: &str, techniques: &[&Technique], rows_of: fn(&Technique) -> Vec<String>) -> String {
    let mut rows: Vec<(String, Vec<String>)> = Vec::new();
    for technique in techniques {
        for cells in rows_of(technique) {
            let name = format!("`{}`", technique.name());
            match rows.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, users)) => users.push(name),
                None => rows.push((cells, vec![name])),
            }
        }
    }
    let users = |users: &[String]| if users.len() == techniques.len() { "all".into() } else { users.join(", ") };
    let rows: String = rows.iter().map(|(cells, names)| format!("{cells} {} |\n", users(names))).collect();
    let rule = "|---".repeat(header.matches('|').count() - 1);
    if rows.is_empty() { rows } else { format!("\n{header}\n{rule}|\n{rows}") }
}
