//! Writes a document as a program that prints it and touches nothing, or as the configuration of a page that shows it.

use undertext_base::hash::Rng;
use undertext_content::{Document, Filler, Layout};
use undertext_kit::Design;

use super::language::Language;

type Set = fn(&Document, &mut Filler) -> String;

pub(super) static LAYOUTS: &[(Layout, (Language, Set))] = &[
    (
        Layout::new("python", "A typed Python module with constants, functions and docstrings", &[]),
        (Language::Python, module),
    ),
    (
        Layout::new("javascript", "A JavaScript module with JSDoc and a template string", &[]),
        (Language::JavaScript, script),
    ),
    (Layout::new("yaml", "A site's configuration, with comments and a block of text", &[]), (Language::Yaml, yaml)),
    (Layout::new("toml", "The same as tables of TOML", &[]), (Language::Toml, toml)),
];

const UPKEEP: &str = "[Maintained by {sender}|Ask {first_name} before changing the wording|Last checked on {date} by {first_name}|\
    Text supplied by {organisation}].";
const ORDER: &str = "[The order here is the order on the page|Keep these in reading order|\
    Entries with the same heading are shown together|Copied from the approved draft].";
const WIDTH: &str = "[Longer lines wrap badly on small screens|This matches the print template|\
    Raise this only if the layout changes too].";

pub(super) fn write(document: &Document, design: &Design, rng: &mut Rng) -> (Language, String) {
    let (language, set) = design.among(LAYOUTS).copied().unwrap_or((Language::Python, letter));
    (language, set(document, &mut Filler::new(document, rng.fork())))
}

/// A JSON string is one of each of the languages too.
fn quoted(text: &str) -> String {
    serde_json::json!(text).to_string()
}

/// Each entry in the form that `line` gives to its heading and its text.
fn each(document: &Document, line: impl Fn(String, String) -> String) -> String {
    document.entries().iter().map(|(heading, text)| line(quoted(heading), quoted(text))).collect()
}

fn letter(document: &Document, filler: &mut Filler) -> String {
    format!(
        "\"\"\"{}\"\"\"\n\n# {}\nLINES = [\n{}]\n\nif __name__ == \"__main__\":\n    print(\"\\n\".join(LINES))\n",
        filler.fill("[Prints the text below|Shows a fixed notice|Standard wording, ready to print]."),
        filler.fill(UPKEEP),
        each(document, |_, text| format!("    {text},\n")),
    )
}

fn module(document: &Document, filler: &mut Filler) -> String {
    let entries = each(document, |heading, text| format!("    (\n        {heading},\n        {text},\n    ),\n"));
    let [about, upkeep, order, why, width, list, render] = [
        "[Copy for one page of the site|Fixed wording, and a function that lays it out|Sample content for the preview].",
        UPKEEP,
        ORDER,
        WIDTH,
        "{int 64 100 4}",
        "[ENTRIES|SECTIONS|CONTENT]",
        "[render|as_text|build_page]",
    ]
    .map(|template| filler.fill(template));
    format!(
        r#""""{about}"""

import textwrap

# {upkeep}
TITLE = {title}
# {why}
WIDTH = {width}

# {order}
{list}: list[tuple[str, str]] = [
{entries}]


def headings() -> list[str]:
    """Return each heading once."""
    return list(dict.fromkeys(heading for heading, _ in {list}))


def {render}(width: int = WIDTH) -> str:
    """Return the page as plain text.

    Lines are wrapped at `width` characters.
    """
    lines = [TITLE]
    for heading in headings():
        lines += ["", heading.upper()]
        lines += [textwrap.fill(text, width) for own, text in {list} if own == heading]
    return "\n".join(lines)


if __name__ == "__main__":
    print({render}())
"#,
        title = quoted(&document.title)
    )
}

fn script(document: &Document, filler: &mut Filler) -> String {
    let entries = each(document, |heading, text| format!("  {{\n    heading: {heading},\n    text: {text},\n  }},\n"));
    let [upkeep, order, list, render] = [UPKEEP, ORDER, "[entries|sections|content]", "[render|toText|formatPage]"]
        .map(|template| filler.fill(template));
    format!(
        r#""use strict";

// {upkeep}
const title = {title};

// {order}
const {list} = [
{entries}];

/**
 * Lays the page out as plain text.
 * @param {{{{heading: string, text: string}}[]}} items
 */
function {render}(items) {{
  const lines = items.map(({{ heading, text }}) => `${{heading}}: ${{text.replace(/\s+/g, " ")}}`);
  return [title, ...lines].join("\n");
}}

console.log({render}({list}));
"#,
        title = quoted(&document.title)
    )
}

fn yaml(document: &Document, filler: &mut Filler) -> String {
    let entries = each(document, |heading, text| format!("    - heading: {heading}\n      text: {text}\n"));
    let [upkeep, order, why, width, theme] =
        [UPKEEP, ORDER, WIDTH, "{int 64 100 4}", "[plain|slate|paper]"].map(|template| filler.fill(template));
    format!(
        "# {upkeep}\nsite:\n  name: {}\n  url: https://www.{}/\n  theme: {theme}\n  # {why}\n  line_width: {width}\n\n\
         page:\n  title: {}\n  summary: >-\n    {}\n  draft: false\n  # {order}\n  entries:\n{entries}",
        quoted(&document.organisation),
        document.domain(),
        quoted(&document.title),
        document.subtitle,
    )
}

fn toml(document: &Document, filler: &mut Filler) -> String {
    let entries = each(document, |heading, text| format!("\n[[page.entries]]\nheading = {heading}\ntext = {text}\n"));
    let [upkeep, order, why, width] = [UPKEEP, ORDER, WIDTH, "{int 64 100 4}"].map(|template| filler.fill(template));
    format!(
        "# {upkeep}\n[site]\nname = {}\nbase_url = 'https://www.{}/'\n# {why}\nline_width = {width}\n\n\
         [page]\ntitle = {}\ndate = {}\ndraft = false\n\n# {order}{entries}",
        quoted(&document.organisation),
        document.domain(),
        quoted(&document.title),
        document.date,
    )
}
