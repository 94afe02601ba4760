//! The kinds of Markdown file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use undertext_base::hash::Key;
use undertext_content::{Filler, Layout};

use super::Draft;
use crate::markup::escape;

/// How many such files in a hundred have front matter, and what writes their blocks.
type Setter = (usize, fn(&mut Draft));

pub(super) static LAYOUTS: &[(Layout, Setter)] = &[
    (
        Layout::new(
            "readme",
            "A repository's front page, with badges, a list of contents and commands",
            &["api-manual", "cv", "education", "paper", "product-page", "software-licence", "database-tutorial"],
        ),
        (3, readme),
    ),
    (
        Layout::new(
            "manual",
            "A page of a handbook or a wiki, with a trail of links, a note and a checklist",
            &["api-manual", "contract", "how-to", "invoice", "minutes", "policy", "proposal", "report", "statement"],
        )
        .long(),
        (55, manual),
    ),
    (
        Layout::new(
            "article",
            "A blog's post, with a byline, a picture, a quotation and tags",
            &["article", "message", "paper", "travel", "voicemail", "bread-recipe", "headphone-reviews"],
        )
        .long(),
        (80, article),
    ),
];

/// Each one's name, its value, and its description.
const BADGES: [[&str; 3]; 5] = [
    ["build", "passing", "[Build status|CI|Status of the latest build]"],
    ["docs", "[latest|stable]", "[Documentation|Docs status]"],
    ["checks", "{int 12 340} ok", "[Checks|Test results]"],
    ["stars", "{int 11 980}", "[Stars|Number of stars]"],
    ["chat", "[online|join us]", "[Chat|Join the conversation]"],
];
const COLORS: [&str; 5] = ["#3f9b2f", "#0b74b8", "#c9622b", "#7a52c7", "#1f8a8a"];

fn readme(draft: &mut Draft) {
    let (document, mut filler) = (draft.document, draft.filler());
    let (first, count) = (draft.rng.below(BADGES.len()), 2 + draft.rng.below(3));
    let badges = (first..first + count).map(|number| {
        let [name, value, description] = BADGES[number % BADGES.len()];
        let (value, color) = (filler.fill(value), draft.rng.pick(&COLORS));
        let shapes = format!(
            "<rect width='112' height='20' rx='3' fill='#555'/><rect x='50' width='62' height='20' rx='3' fill='{color}'/>\
            <g fill='#fff' font-family='sans-serif' font-size='11' text-anchor='middle'>\
            <text x='25' y='14'>{name}</text><text x='81' y='14'>{value}</text></g>"
        );
        format!("  <a href=\"#{name}\">{}</a>\n", draft.picture([112, 20], &shapes, description))
    });
    let badges: String = badges.collect();
    let alignment = draft.rng.pick(&["", "", " align=\"center\""]);
    draft.blocks.extend([
        format!("# {}", escape(&document.title)),
        format!("<p{alignment}>\n{badges}</p>"),
        format!("> {}", escape(&document.subtitle)),
        escape(&filler.fill("[Maintained|Looked after|Published] by {organisation}.")),
    ]);
    draft.contents(&filler.fill("## [Contents|Table of contents]"));
    draft.sections();
    let guide =
        draft.link("contributing guide", "CONTRIBUTING.md", "[How to contribute|Read this before you open a request]");
    draft.blocks.extend([
        filler.fill("## [Contributing|Getting involved|Development]"),
        format!(
            "{} {guide}.",
            filler.fill("[Corrections are welcome.|Found a mistake?|Small changes are best.] [See|Start with] the")
        ),
        format!(
            "```{}\n{}\n{}\n```",
            draft.rng.pick(&["sh", "bash", "shell"]),
            filler.fill("touch [notes|changes|draft]-{int 1 99}.md"),
            filler.fill("echo \"[ready for review|checked by {first_name}|all done]\"")
        ),
    ]);
    draft.footer();
}

fn manual(draft: &mut Draft) {
    let (document, mut filler, bullet) = (draft.document, draft.filler(), draft.bullet);
    let home = draft.link(&document.organisation, "../index.md", "[Back to the start|Home page]");
    let section =
        draft.link(&filler.fill("[Handbook|Records|Library|Guides]"), "./index.md", "All pages in this section");
    draft.blocks.extend([
        format!("{home} / {section}"),
        format!("# {}", escape(&document.title)),
        escape(&document.subtitle),
        format!(
            "| Page owner | Status | Label |\n|:--|:--|:--|\n| {} | {} | `{}` |",
            escape(&document.sender),
            filler.fill("[Current|Approved|In review]"),
            document.kind
        ),
        filler.fill(
            "> **[Note|Tip|Important]:** [This page is the master copy|Older versions are in the history|Others link to \
            these headings], so [suggest changes here|edit with care|ask {first_name} before moving it].",
        ),
    ]);
    draft.contents(&filler.fill("**[On this page|In this section]**"));
    draft.sections();
    let tasks =
        ["[Proofread|Checked] by {first_name}", "[Links|Headings] tested", "[Shared with|Sent to] the {town} team"];
    let tasks = tasks.map(|task| format!("{bullet} [{}] {}", draft.rng.pick(&["x", " "]), escape(&filler.fill(task))));
    draft.blocks.extend([
        filler.fill("## [Page upkeep|Review checklist]"),
        tasks.join("\n"),
        format!(
            "```text\n{}\n```",
            filler.fill("[revision|edit] {int 2 60}: [tidy the wording|fix a typo|add headings] ({surname})")
        ),
    ]);
    draft.footer();
}

fn article(draft: &mut Draft) {
    let (document, mut filler, emphasis) = (draft.document, draft.filler(), draft.emphasis);
    let (color, sun) = (draft.rng.pick(&COLORS), draft.rng.between(60..=660));
    let mut shapes =
        format!("<rect width='720' height='220' fill='#e6f0f7'/><circle cx='{sun}' cy='55' r='26' fill='#f6c453'/>");
    for level in [110, 150, 185] {
        let peaks: String =
            (0..=6).map(|step| format!("L{},{}", 120 * step, level + draft.rng.between(-35..=25))).collect();
        shapes += &format!("<path d='M0,220{peaks}V220z' fill='{color}' opacity='.4'/>");
    }
    let picture = draft.picture([720, 220], &shapes, "[Peaks|A ridge|Mountains] [at dawn|near {town}|in {month}]");
    let author = draft.link(&document.sender, "/about", "[More posts by this author|About the author]");
    draft.blocks.extend([
        format!("# {}", escape(&document.title)),
        format!(
            "{emphasis}Posted by {author} for {} · {}{emphasis}",
            escape(&document.organisation),
            filler.fill("{int 3 9} min read")
        ),
        format!("<p>{picture}</p>"),
        format!("> {}", escape(&document.subtitle)),
    ]);
    draft.sections();
    let others = [
        "[Notes from|A week in] {town}",
        "[A conversation with|Questions for] {person}",
        "[Looking back at|The best of] {year -1}",
    ];
    let others = others.map(|title| {
        let title = filler.fill(title);
        let link = draft.link(&title, &format!("/posts/{}", anchor(&title)), "[An earlier post|From the archive]");
        format!("{} {link}", draft.bullet)
    });
    draft.blocks.extend([
        filler.fill("### [Further reading|Related posts|Read next]"),
        others.join("\n"),
        format!("Tags: `{}` {}", document.kind, filler.fill("`[notes|long-read|updates]` `{year}`")),
    ]);
    draft.footer();
}

impl Draft<'_, '_> {
    fn filler(&mut self) -> Filler {
        Filler::new(self.document, Key::new("filler").nth(self.rng.bits()).rng(""))
    }

    fn contents(&mut self, title: &str) {
        let headings = self.document.sections.iter().filter_map(|section| section.heading.as_ref());
        let items =
            Vec::from_iter(headings.map(|text| format!("{} [{}](#{})", self.bullet, escape(text), anchor(text))));
        if items.len() > 1 {
            // The rule keeps a list that opens the document from joining this one.
            self.blocks.extend([title.into(), items.join("\n"), "---".into()]);
        }
    }

    /// A text that so many files in a hundred have, if this one is to have clutter.
    fn hidden(&mut self, rate: usize, template: &'static str) -> Option<String> {
        self.clutter.as_mut().and_then(|clutter| clutter.has(rate).then(|| clutter.fill(template)))
    }

    fn link(&mut self, text: &str, address: &str, title: &'static str) -> String {
        let title = self.hidden(12, title).map(|title| format!(" \"{}\"", escape(&title)));
        format!("[{}]({address}{})", escape(text), title.unwrap_or_default())
    }

    /// It is written as HTML, since renderers refuse an SVG in the address of Markdown's own images.
    fn picture(&mut self, [width, height]: [u32; 2], shapes: &str, description: &'static str) -> String {
        let file = format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>{shapes}</svg>");
        let alt = self.hidden(85, description).unwrap_or_default();
        let source = BASE64_STANDARD.encode(file);
        format!("<img alt=\"{}\" src=\"data:image/svg+xml;base64,{source}\">", undertext_markup::escape(&alt))
    }
}

/// As GitHub names a heading.
fn anchor(heading: &str) -> String {
    heading.replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "").replace(' ', "-").to_lowercase()
}
