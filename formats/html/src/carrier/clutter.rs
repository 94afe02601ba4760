//! The harmless texts that real pages hold out of sight. None takes room or paints anything.

use undertext_base::error::Result;
use undertext_content::{Clutter, Document};
use undertext_kit::inspect::words::Count;
use undertext_markup::{COMMENT_MARKS, escape};

const FOR_SCREEN_READERS: &str = "position:absolute;width:1px;height:1px;margin:-1px;padding:0;overflow:hidden;\
    clip:rect(0,0,0,0);white-space:nowrap;border:0";
const SKIP_LINK_STYLES: [&str; 3] =
    [FOR_SCREEN_READERS, "position:absolute;left:0;top:-100px", "position:absolute;left:-9999px;top:0"];
const FOCUSED: &str = "left:8px;top:0;width:auto;height:auto;padding:8px;clip:auto;background:#ffffff";
const MENU_ITEMS: [&str; 7] = [
    "[Your account|Sign in|Create an account]",
    "[Saved items|Recently viewed|Your lists]",
    "[Help and support|Frequently asked questions|Help centre]",
    "[Find us in {town}|Our {town} office|Opening hours]",
    "[Language and region|Display settings|Accessibility options]",
    "[Work with us|Press office|Our partners]",
    "[Send us a message|Contact|Call {phone}]",
];
const DIALOGS: [&str; 5] = [
    "[Your session is about to end|You have been idle for {int 10 30 5} minutes]. [Do you want to stay signed in?|Unsaved changes will be lost.]",
    "[Choose which cookies we may use|Manage your privacy settings]. [Essential ones are always on.|You can change this at any time.]",
    "[Thanks for signing up|You are nearly there]. [Check your inbox to confirm your address.|We have sent you a link.]",
    "[Something went wrong|That did not work]. [Please try again in a moment.|Check your connection and reload the page.]",
    "[Your browser is out of date|This site works best in a newer browser]. [Some features may not work.|Please update it.]",
];

/// Markup for each place in a page. All of it is empty without clutter.
#[derive(Default)]
pub(super) struct Hidden {
    pub head: String,
    pub rules: String,
    /// For the start of the body, the header, a form, and the end of the body.
    pub top: String,
    pub menu: String,
    pub fields: String,
    pub bottom: String,
    /// Whether its icons have labels for screen readers.
    pub has_labels: bool,
    label_class: &'static str,
    /// How the names of the attributes that it fills in start.
    attributes: Vec<&'static str>,
}

impl Hidden {
    pub fn draw(document: &Document, clutter: &mut Clutter) -> Result<Self> {
        let rates = [("alt", 85), ("aria-", 70), ("data-", 70), ("title", 40)];
        let attributes = rates.into_iter().filter(|&(_, rate)| clutter.has(rate)).map(|(name, _)| name).collect();
        let mut hidden = Self { attributes, ..Self::default() };
        hidden.describe(document, clutter)?;
        if clutter.has(30) {
            let (name, value) = (*clutter.rng.pick(&["token", "form_id", "nonce"]), clutter.rng.bits());
            hidden.fields = field(name, &clutter.keep(format!("{value:016x}")));
            hidden.fields += &field("origin", &clutter.draw("field")?);
        }
        if clutter.has(67) {
            hidden.conceal(clutter)?;
        }
        if clutter.texts().is_empty() {
            hidden.head += &meta("name", "author", &clutter.fill("{organisation}"));
        }
        Ok(hidden)
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|start| name.starts_with(start))
    }

    pub fn label(&self, text: &str) -> String {
        format!("<span class=\"{}\">{}</span>", self.label_class, escape(text))
    }

    /// What search engines and link previews read.
    fn describe(&mut self, document: &Document, clutter: &mut Clutter) -> Result<()> {
        if clutter.has(85) {
            let description =
                if clutter.has(50) { clutter.draw("description")? } else { clutter.fill("{title}. {subtitle}") };
            self.head += &meta("name", "description", &description);
            if clutter.has(70) {
                self.head += &meta("property", "og:description", &description);
                let graph =
                    [("og:title", "{title}"), ("og:site_name", "{organisation}"), ("og:type", "[website|article]")];
                self.head.extend(graph.map(|(name, template)| meta("property", name, &clutter.fill(template))));
            }
        }
        let others = [
            (30, "generator", "{company} [CMS|Pages|Site Builder] {int 2 9}.{int 0 12}"),
            (30, "robots", "[index, follow|max-image-preview:large|noarchive]"),
            (25, "keywords", "{organisation}, {town}, [information|services|latest], [contact|help|guide]"),
            (25, "author", "{sender}"),
        ];
        for (rate, name, template) in others {
            if clutter.has(rate) {
                self.head += &meta("name", name, &clutter.fill(template));
            }
        }
        if clutter.has(40) {
            self.head += &linked_data(document, clutter);
        }
        Ok(())
    }

    /// Comments, and texts that styles or elements keep from the screen. It adds at least one.
    fn conceal(&mut self, clutter: &mut Clutter) -> Result<()> {
        let count = clutter.texts().len();
        if clutter.has(55) {
            self.label_class = clutter.rng.pick::<&str>(&["sr-only", "visually-hidden", "screen-reader-text"]);
            self.rules += &format!(".{}{{{FOR_SCREEN_READERS}}}", self.label_class);
            let away = clutter.rng.pick(&SKIP_LINK_STYLES);
            self.rules += &format!(".skip-link{{{away}}}.skip-link:focus{{{FOCUSED}}}");
            self.top += &format!("<a class=\"skip-link\" href=\"#main\">{}</a>\n", escape(&clutter.draw("skip_link")?));
            self.has_labels = true;
        }
        if clutter.has(50) {
            let items: Vec<_> =
                MENU_ITEMS.into_iter().filter(|&item| item == MENU_ITEMS[0] || clutter.has(60)).collect();
            let link = |item| format!("<li><a href=\"#\">{}</a></li>", escape(&clutter.fill(item)));
            let links: String = items.into_iter().map(link).collect();
            self.menu = format!("<nav {}><ul>{links}</ul></nav>", self.closed("dropdown-menu", clutter));
        }
        if clutter.has(35) {
            let template = *clutter.rng.pick(&DIALOGS);
            let text = if clutter.has(50) { clutter.draw("menu")? } else { clutter.fill(template) };
            let content = format!("<p>{}</p><button>{}</button>", escape(&text), clutter.fill("[Close|OK|Continue]"));
            let dialog = match clutter.has(30) {
                true => format!("<dialog>{content}</dialog>\n"),
                false => format!("<div role=\"dialog\" {}>{content}</div>\n", self.closed("modal", clutter)),
            };
            self.bottom += &dialog;
        }
        if clutter.has(12) {
            self.bottom += &format!("<template id=\"toast\"><p>{}</p></template>\n", escape(&clutter.draw("status")?));
        }
        if clutter.has(65) || clutter.texts().len() == count {
            let note = clutter.draw("build_note")?;
            *(if clutter.has(50) { &mut self.top } else { &mut self.bottom }) += &comment(&note);
            if clutter.has(60) {
                self.top += &comment(&clutter.fill("[Header|Site header|Begin masthead|navigation]"));
                self.bottom += &comment(&clutter.fill("[End footer|/.footer|Page served in {int 20 900} ms]"));
            }
        }
        Ok(())
    }

    /// The attributes of an element that waits to be opened.
    fn closed(&mut self, class: &str, clutter: &mut Clutter) -> String {
        let (rules, attribute) = *clutter.rng.pick(&[
            ("&{display:none}&.is-open{display:block}", ""),
            ("&:not(.is-open){display:none}", ""),
            ("&[aria-hidden=true]{display:none}", " aria-hidden=\"true\""),
            ("", " hidden"),
            ("", " style=\"display:none\""),
        ]);
        self.rules += &rules.replace('&', &format!(".{class}"));
        format!("class=\"{class}\"{attribute}")
    }
}

fn meta(key: &str, name: &str, content: &str) -> String {
    format!("<meta {key}=\"{name}\" content=\"{}\">\n", escape(content))
}

fn field(name: &str, value: &str) -> String {
    format!("<input type=\"hidden\" name=\"{name}\" value=\"{}\">", escape(value))
}

fn comment(text: &str) -> String {
    debug_assert!(COMMENT_MARKS.iter().all(|mark| !text.contains(mark)), "{text}");
    format!("<!-- {text} -->\n")
}

/// JSON-LD, which a browser neither runs nor follows.
fn linked_data(document: &Document, clutter: &mut Clutter) -> String {
    let all = [("name", &document.title), ("author", &document.sender), ("publisher", &document.organisation)];
    // A string of one word is taken for code, and could not be found again.
    let members = all.into_iter().filter(|(_, text)| Count::of(text).has(2)).map(|(name, text)| {
        let quoted = clutter.keep(text).replace('\\', "\\\\").replace('"', "\\\"").replace('<', "\\u003c");
        format!(r#","{name}":"{quoted}""#)
    });
    let json = format!(r#"{{"@context":"https://schema.org","@type":"WebPage"{}}}"#, members.collect::<String>());
    format!("<script type=\"application/ld+json\">{json}</script>\n")
}
