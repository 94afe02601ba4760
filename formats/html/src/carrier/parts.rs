//! The parts that most sites have, whatever they are for.

use std::mem::take;

use super::sheet::Styles;
use super::site::Site;

pub(super) const STYLES: Styles = &[
    ("container", "max-width:$measure;margin:0 auto;padding:0 24px"),
    ("picture", "display:block;width:100%;height:auto;border-radius:$radius"),
    ("row", "display:flex;flex-wrap:wrap;align-items:center;gap:12px"),
    ("column", "min-width:0"),
    ("title", "margin:8px 0;font-size:32px|font-size:26px"),
    ("lead", "margin:0 0 20px;color:$muted;font-size:18px"),
    ("small", "color:$muted;font-size:14px"),
    ("link", "color:$accent;text-decoration:underline"),
    ("tag", "padding:3px 12px;border-radius:999px;background:$tint;color:$accent;font-size:13px;font-weight:600"),
    (
        "button",
        "display:inline-block;padding:9px 18px;border:0;border-radius:$radius;background:$action;color:$white;font-weight:600;white-space:nowrap",
    ),
    (
        "button--quiet",
        "display:inline-block;padding:8px 16px;border:1px solid $line;border-radius:$radius;background:#ffffff;color:$ink;white-space:nowrap",
    ),
    ("button--icon", "padding:4px;border:0;background:transparent;color:inherit"),
    (
        "field",
        "width:100%;min-width:0;padding:8px 12px;border:1px solid $line;border-radius:$radius;background:#ffffff;color:$ink",
    ),
    ("form", "display:grid;gap:10px"),
    ("cookies", "padding:14px 0;border-bottom:1px solid $line;background:$pale;font-size:14px"),
    ("cookies__text", "flex:1 1 320px"),
    ("promo", "padding:8px 24px;background:$dark;color:$white;font-size:14px;text-align:center"),
    ("header", "border-bottom:1px solid $line"),
    ("header--solid", "background:$accent;color:$white"),
    ("header--dark", "border-bottom:4px solid $action;background:$dark;color:$white"),
    (
        "header__inner",
        "display:flex;align-items:center;gap:20px;max-width:$measure;margin:0 auto;padding:14px 24px|flex-wrap:wrap",
    ),
    (
        "header__brand",
        "display:flex;align-items:center;gap:10px;margin-right:auto;font-family:$heading;font-size:20px;font-weight:700;line-height:1.2",
    ),
    ("header__toggle", "display:none;padding:4px;border:0;background:transparent;color:inherit|display:block"),
    ("search", "display:flex;align-items:center;gap:6px;flex:0 1 280px"),
    ("nav__list", "display:flex;flex-wrap:wrap;gap:4px 22px;margin:0;padding:0;list-style:none"),
    ("nav__link", "font-size:15px;font-weight:600;white-space:nowrap"),
    ("nav--bar", "padding:10px 0;border-bottom:1px solid $line"),
    (
        "breadcrumbs",
        "display:flex;flex-wrap:wrap;gap:8px;margin:0;padding:16px 0;list-style:none;color:$muted;font-size:14px",
    ),
    ("panel", "margin-bottom:24px;padding:18px;border-radius:$radius;background:$pale"),
    ("panel__title", "margin:0 0 10px;font-size:17px"),
    ("list", "margin:0;padding:0;list-style:none"),
    ("list__item", "padding:8px 0;border-top:1px solid $line;font-size:15px"),
    ("shelf", "margin-top:40px;padding-top:8px;border-top:1px solid $line"),
    (
        "cards",
        "display:grid;grid-auto-flow:column;grid-auto-columns:1fr;gap:22px;margin:0;padding:0;list-style:none|grid-auto-flow:row",
    ),
    ("card__title", "margin:10px 0 4px;font-size:17px"),
    (
        "feedback",
        "display:flex;flex-wrap:wrap;align-items:center;gap:12px;margin-top:32px;padding:14px 18px;border-radius:$radius;background:$pale",
    ),
    ("footer", "margin-top:56px;padding:36px 0 48px;background:$dark;color:#d1d5db;font-size:14px"),
    (
        "footer--light",
        "margin-top:56px;padding:36px 0 48px;border-top:1px solid $line;background:$pale;color:$muted;font-size:14px",
    ),
    (
        "footer__columns",
        "display:grid;grid-template-columns:2fr 1fr 1fr 1fr;gap:32px;margin-bottom:24px|grid-template-columns:1fr 1fr",
    ),
    ("footer__title", "margin:0 0 10px;font-size:15px"),
    ("footer__item", "padding:3px 0"),
];

pub(super) const NAV_ITEM: &str = r#"<li><a @nav__link href="/~" ?data-track=nav-~>*</a></li>"#;
pub(super) const LIST_ITEM: &str = r#"<li @list__item><a href="/~">*</a></li>"#;
pub(super) const SEARCH: &str = r##"<form @search role="search" action="#"><input @field type="search" name="q" placeholder="Search" ?aria-label=Search this site><button @button--icon ?title=Search><:icon search><:label Submit your search></button></form>"##;
pub(super) const FEEDBACK: &str = r##"<form @feedback action="#" ?data-component=page-feedback><span>[Was this page helpful?|Is this page useful?|Did you find what you needed?]</span><button @button--quiet>Yes<:label this page helped me></button><button @button--quiet>No</button></form>"##;

const FOOTER_COLUMNS: [(&str, &str); 3] = [
    ("[About|Who we are|Organisation]", "About us;Our story;[Careers|Jobs];[Press|Newsroom];Partners;Sustainability"),
    ("[Help|Support|Get help]", "[Contact us|Get in touch];[FAQs|Common questions];Accessibility;Site map;Feedback"),
    ("[Legal|Policies|Small print]", "[Privacy|Privacy notice];[Terms|Terms of use];Cookies;Complaints;Security"),
];

impl Site<'_, '_> {
    /// It stays in the flow, so that it covers nothing.
    pub fn cookie_banner(&mut self) {
        self.sometimes(
            45,
            "<div @cookies role=\"region\" ?aria-label=Cookie consent ?data-consent=pending><div @container><div @row>\
            <span @cookies__text>[We use cookies|This site stores cookies|Cookies help us] to [measure visits|remember \
            your settings|improve our pages]. <a @link href=\"/cookies\">[Learn more|Read our policy|Details]</a></span>\
            <button @button>[Accept all|Accept|Allow]</button><button @button--quiet>[Reject|Essential only|Settings]\
            </button></div></div></div>",
        );
    }

    /// `rest` writes what stands beside the organisation's name.
    pub fn header(&mut self, rest: impl FnOnce(&mut Self)) {
        let opening = *self.rng.pick(&["<header @header>", "<header @header--solid>", "<header @header--dark>"]);
        self.put(opening);
        self.put("<div @header__inner><a @header__brand href=\"/\" ?title=Home page><:logo>{organisation}</a>");
        rest(self);
        self.put("<button @header__toggle ?aria-label=Open the menu ?data-toggle=collapse><:icon menu></button></div>");
        let menu = take(&mut self.hidden.menu);
        self.raw(&menu);
        self.put("</header>");
    }

    pub fn navigation(&mut self, most: i64, items: &'static str) {
        self.put("<nav ?aria-label=[Main|Primary|Main navigation]><ul @nav__list>");
        self.some(most - 1..=most, items, NAV_ITEM);
        self.put("</ul></nav>");
    }

    /// A row of links under the header.
    pub fn navigation_bar(&mut self, items: &'static str) {
        self.put("<div @nav--bar><div @container>");
        self.navigation(7, items);
        self.put("</div></div>");
    }

    pub fn breadcrumbs(&mut self, sections: &'static str) {
        self.put("<nav ?aria-label=Breadcrumb><ol @breadcrumbs><li><a @link href=\"/\">Home</a></li>");
        self.some(1..=2, sections, "<li>› <a @link href=\"/~\">*</a></li>");
        self.put("<li aria-current=\"page\">› {title}</li></ol></nav>");
    }

    /// Links to the document's headings.
    pub fn contents(&mut self, item: &'static str) {
        for heading in self.document.sections.iter().filter_map(|section| section.heading.as_ref()) {
            self.put_with(item, heading);
        }
    }

    pub fn footer(&mut self) {
        let opening = *self.rng.pick(&["<footer @footer>", "<footer @footer--light>"]);
        self.put(opening);
        self.put(
            "<div @container><div @footer__columns><form @column action=\"#\" ?data-form=newsletter>\
            <h2 @footer__title>[Stay in touch|Get our updates|Join the mailing list]</h2><div @search>\
            <input @field type=\"email\" name=\"email\" placeholder=\"Email address\" ?aria-label=Your email address>\
            <button @button>[Join|Sign up]</button></div>",
        );
        let fields = take(&mut self.hidden.fields);
        self.raw(&fields);
        self.put("</form>");
        // One person has no newsroom.
        for (title, links) in FOOTER_COLUMNS.into_iter().skip(usize::from(self.document.kind == "cv")) {
            self.put("<nav>");
            self.some(1..=1, title, "<h2 @footer__title>*</h2><ul @list>");
            self.some(2..=4, links, "<li @footer__item><a href=\"/~\" ?data-track=footer-~>*</a></li>");
            self.put("</ul></nav>");
        }
        let footer = &self.document.footer;
        self.put_with("</div><div>*</div><div>© {year} {organisation}</div></div></footer>", footer);
    }
}
