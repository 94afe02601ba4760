//! A page that presents one offer or one person.

use std::slice;

use crate::carrier::sheet::Styles;
use crate::carrier::site::Site;

pub(super) const STYLES: Styles = &[
    ("hero", "padding:64px 0;background:$tint"),
    ("hero--deep", "padding:64px 0;background:linear-gradient(120deg,$dark,$accent);color:$white"),
    ("hero__inner", "display:grid;grid-template-columns:6fr 5fr;align-items:center;gap:48px|display:block"),
    ("hero__title", "margin:0 0 14px;font-size:44px;line-height:1.1|font-size:30px"),
    ("hero__text", "margin-bottom:26px;font-size:19px"),
    ("hero__photo", "max-width:250px;margin:0 auto;border-radius:999px;overflow:hidden"),
    (
        "band",
        "display:grid;grid-template-columns:1fr 3fr;gap:36px;padding:32px 0 16px;border-bottom:1px solid $line|display:block",
    ),
    ("band__title", "margin:0 0 12px;color:$accent;font-size:23px"),
    ("highlights", "padding-top:36px"),
    (
        "highlight",
        "padding:20px;border:1px solid $line;border-radius:$radius;box-shadow:0 2px 8px rgba(0,0,0,.06);color:$accent",
    ),
    (
        "contact",
        "display:grid;grid-template-columns:1fr 1fr;gap:36px;margin-top:44px;padding:32px;border-radius:$radius;background:$tint|display:block",
    ),
];

pub(super) fn set(site: &mut Site) {
    let is_profile = site.document.kind == "cv";
    site.cookie_banner();
    site.header(|site| {
        let pages = if is_profile {
            "About;[Work|Portfolio];Experience;[Writing|Notes];Talks"
        } else {
            "[Why us|Overview];[Features|Services];[Customers|Case studies];Pricing;[Resources|Blog]"
        };
        site.navigation(4, pages);
        site.put("<a @button--quiet href=\"#contact\" ?data-track=header-contact>[Contact|Get in touch]</a>");
    });
    site.put("<main id=\"main\">");
    hero(site, is_profile);
    site.put("<div @container>");
    if !is_profile {
        site.put("<section @highlights><ul @cards>");
        site.some(
            3..=3,
            "[Clear|Honest] from the start;[Local|Friendly] support;[Built around|Shaped by] you;[Proven|Tested] in {town};No [surprises|jargon]",
            "<li @highlight ?data-animate=fade-up><:icon tick><h3 @card__title>*</h3>\
            <a @small href=\"/~\">[Learn more|See how|Read the story] →</a></li>",
        );
        site.put("</ul></section>");
    }
    for section in &site.document.sections {
        site.put("<section @band><div @column>");
        section.heading.iter().for_each(|heading| site.put_with("<h2 @band__title id=\"~\">*</h2>", heading));
        site.put("</div><div @column>");
        site.prose(slice::from_ref(section), false);
        site.put("</div></section>");
    }
    site.put(
        "<section @contact id=\"contact\"><div><h2 @title>[Let’s talk|Start a conversation|Say hello]</h2>\
        <div>[Leave a few details|Write a line or two], and [expect a reply soon|you will hear back shortly].</div></div>\
        <form @form action=\"#\" ?data-form=contact><input @field name=\"name\" placeholder=\"Name\" ?aria-label=Your name>\
        <input @field type=\"email\" name=\"email\" placeholder=\"Email\" ?aria-label=Your email address>\
        <textarea @field name=\"message\" rows=\"3\" placeholder=\"Message\"></textarea>\
        <button @button>[Send|Send message]<:label and close this form></button></form></section></div></main>",
    );
    site.footer();
}

fn hero(site: &mut Site, is_profile: bool) {
    let opening = *site.rng.pick(&["<section @hero>", "<section @hero--deep>"]);
    site.put(opening);
    site.put("<div @container><div @hero__inner><div><h1 @hero__title>{title}</h1><div @hero__text>{subtitle}</div><div @row>");
    site.put(match is_profile {
        true => {
            "<a @button href=\"#contact\">[Hire me|Contact me]</a><a @button--quiet href=\"/cv\">Download CV</a>\
            </div></div><div><div @hero__photo><:picture portrait></div></div>"
        }
        false => {
            "<a @button href=\"#contact\" ?data-track=hero-start>[Get started|Book a call|Enquire now]</a>\
            <a @button--quiet href=\"/tour\">[Take the tour|How it works]</a></div></div><:picture scene>"
        }
    });
    site.put("</div></div></section>");
}
