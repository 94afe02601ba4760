//! A document as an account or a public service shows it.

use crate::carrier::parts::{FEEDBACK, LIST_ITEM, SEARCH};
use crate::carrier::sheet::Styles;
use crate::carrier::site::Site;

pub(super) const STYLES: Styles = &[
    ("portal", "display:grid;grid-template-columns:230px 1fr;gap:32px|display:block"),
    ("menu", "margin-bottom:24px;border-top:4px solid $accent;background:$pale"),
    (
        "menu__link",
        "display:flex;align-items:center;justify-content:space-between;padding:11px 14px;border-bottom:1px solid $line;font-size:15px",
    ),
    (
        "menu__link--current",
        "display:flex;align-items:center;gap:10px;padding:11px 14px;background:$accent;color:$white;font-weight:600",
    ),
    ("account__photo", "width:34px;flex:none;border-radius:999px;overflow:hidden"),
    (
        "notice",
        "display:flex;align-items:center;gap:12px;margin-bottom:20px;padding:12px 16px;border-radius:$radius;background:#fef6d8;color:#5c4400;font-size:15px",
    ),
    ("record", "margin-bottom:24px;padding:20px 28px;border:1px solid $line;border-radius:$radius"),
    (
        "record__tools",
        "display:flex;flex-wrap:wrap;align-items:center;gap:10px;margin-bottom:16px;padding-bottom:16px;border-bottom:1px solid $line;font-size:14px",
    ),
    ("record__status", "margin-right:auto"),
];

pub(super) fn set(site: &mut Site) {
    let is_public = ["public-notice", "minutes", "education", "policy", "article"].contains(&site.document.kind);
    site.cookie_banner();
    site.header(|site| match is_public {
        true => {
            site.navigation(3, "Services;News;Events;Contact;[My account|Sign in]");
            site.put(SEARCH);
        }
        false => site.put(
            "<a href=\"/alerts\" ?aria-label=Notifications><:icon bell><:label You have new alerts></a>\
            <div @account__photo><:picture portrait></div><a @nav__link href=\"/profile\">[My account|Your profile]</a>\
            <a @button--quiet href=\"/sign-out\" ?data-action=sign-out>[Sign out|Log out]</a>",
        ),
    });
    site.put("<div @container>");
    site.breadcrumbs(if is_public {
        "[Residents|Community];[Notices|Publications]"
    } else {
        "[Account|Dashboard];[Documents|Inbox]"
    });
    site.put("<div @portal><aside>");
    side_menu(site, is_public);
    site.put("</aside><main @column id=\"main\">");
    site.sometimes(
        60,
        "<div @notice role=\"status\"><:icon bell>[Online services will pause|This site will be read-only] for \
        [maintenance|an upgrade] [overnight|early] on {weekday 3}.</div>",
    );
    site.put(
        "<article @record ?data-record={ref}><div @record__tools><div @record__status><span @tag>[New|Current|Latest]</span></div>\
        <button @button--quiet ?title=Print this page><:icon print> Print</button>\
        <button @button--quiet ?data-action=download><:icon page> [Download|Save a copy]<:label as a PDF file></button></div>\
        <h1 @title>{title}</h1><div @lead>{subtitle}</div>",
    );
    site.sections();
    site.put(
        "</article><form @panel action=\"#\"><h2 @panel__title>[Ask us about this|Send a message|Something not right?]</h2>\
        <div @form><label for=\"subject\">Subject</label><input @field id=\"subject\" name=\"subject\">\
        <label for=\"message\">[Your message|Details]</label><textarea @field id=\"message\" name=\"message\" rows=\"3\"></textarea>\
        <label><input type=\"checkbox\" name=\"copy\"> [Email me a copy|Call me back]</label>\
        <div><button @button>[Send|Submit]</button></div></div></form>",
    );
    site.sometimes(40, FEEDBACK);
    site.put("</main></div></div>");
    site.footer();
}

fn side_menu(site: &mut Site, is_public: bool) {
    let (pages, tasks) = match is_public {
        true => (
            "[Meetings|Calendar];Consultations;[Have your say|Petitions];Grants;[Volunteering|Get involved];Facilities;Archive",
            "Report a problem;[Book a room|Make a booking];Apply online;[Find your nearest|View the map];Get alerts",
        ),
        false => (
            "[Overview|Summary];Messages ({int 1 9});[Payments|Billing];[Bookings|Appointments];[Your details|Profile];Preferences;Security",
            "Change your address;Go paperless;[Add a contact|Share access];Reset your password;Request a call",
        ),
    };
    site.put("<nav @menu ?aria-label=In this section><ul @list><li><a @menu__link--current href=\"#main\"><:icon page>Documents</a></li>");
    site.some(4..=6, pages, "<li><a @menu__link href=\"/~\" ?data-section=menu-~>*<:icon next></a></li>");
    site.put("</ul></nav><nav @panel><h2 @panel__title>[Quick links|Popular tasks|Do it online]</h2><ul @list>");
    site.some(3..=4, tasks, LIST_ITEM);
    site.put("</ul></nav>");
}
