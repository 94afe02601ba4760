//! A story on a news site or a blog.

use crate::carrier::parts::{LIST_ITEM, SEARCH};
use crate::carrier::sheet::Styles;
use crate::carrier::site::Site;

pub(super) const STYLES: Styles = &[
    ("story", "display:grid;grid-template-columns:1fr 290px;gap:48px;padding-top:28px|display:block"),
    ("story--narrow", "max-width:720px;margin:0 auto;padding-top:40px"),
    ("story__headline", "margin:14px 0 10px;font-size:40px;line-height:1.12|font-size:28px"),
    ("story__figure", "margin:0 0 24px"),
    ("byline", "display:flex;align-items:center;gap:12px;margin-bottom:20px;padding:12px 0;border-top:1px solid $line"),
    ("byline__photo", "width:44px;flex:none;border-radius:999px;overflow:hidden"),
    ("byline__text", "margin-right:auto;line-height:1.35"),
    ("advert", "margin-bottom:24px;padding:28px 20px;border-radius:$radius;background:$tint;text-align:center"),
];

const TOPICS: &str = "[News|Latest];[Business|Money];[Science|Research];Technology;[Opinion|Comment];[Culture|Arts];\
    Travel;[Food|Living];Health;[Podcasts|Video]";
const HEADLINES: &str = "[Why|How] {town} [changed its mind on|is rethinking] [parking|its high street|flood defences];\
    {company} [names|appoints] {person} as [chair|finance chief];\
    [Five|Seven|Ten] [walks|books|recipes] for {month};\
    [What we learned from|The numbers behind] [a year of four-day weeks|the {town} trial];\
    {person}: [my life in maps|the interview|a week in pictures];\
    [Rail|Bus|Ferry] link to {town} [reopens|faces delay|wins funding];\
    [Inside|A visit to] the last [mill|foundry|boatyard] in {town};\
    [Readers reply|Your letters] on [rents|school meals|night trains]";

pub(super) fn set(site: &mut Site) {
    site.cookie_banner();
    site.sometimes(
        30,
        "<div @promo>[Support independent writing|Read without limits]: [first month free|join today]</div>",
    );
    site.header(|site| {
        site.put(SEARCH);
        site.put("<a @button href=\"/subscribe\" ?data-track=subscribe>[Subscribe|Sign in|Support us]</a>");
    });
    site.navigation_bar(TOPICS);
    let has_sidebar = site.rng.below(4) > 0;
    site.put("<main @container id=\"main\">");
    site.put(if has_sidebar { "<div @story>" } else { "<div @story--narrow>" });
    site.put(
        "<article @column ?data-content-type=article><span @tag>[Feature|In depth|Long read|Latest]</span>\
        <h1 @story__headline>{title}</h1><div @lead>{subtitle}</div>\
        <div @byline><div @byline__photo><:picture portrait></div><div @byline__text>\
        <b>[Posted|Edited|Published] by {sender}</b><div @small>{int 3 9} min read</div></div>\
        <button @button--icon ?aria-label=Share by email><:icon mail></button>\
        <button @button--icon ?title=Copy the link><:icon link><:label Copy a link to this story></button>\
        <button @button--icon ?aria-label=Save for later><:icon heart></button></div>\
        <figure @story__figure><:picture scene><figcaption @small>[Illustration|Picture|Artwork]: {person}</figcaption></figure>",
    );
    site.sections();
    site.put("<div @row>");
    site.some(2..=4, TOPICS, "<a @tag href=\"/topics/~\">*</a>");
    site.put("</div></article>");
    if has_sidebar {
        sidebar(site);
    }
    site.put("</div><section @shelf><h2>[More stories|Read next|You may also like]</h2><ul @cards>");
    site.some(
        3..=4,
        HEADLINES,
        "<li ?data-card=story><:picture scene><h3 @card__title><a href=\"/stories/~\">*</a></h3>\
        <span @small>{int 2 14} min read</span></li>",
    );
    site.put("</ul></section></main>");
    site.footer();
}

fn sidebar(site: &mut Site) {
    site.put(
        "<aside ?aria-label=Related content><div @panel><h2 @panel__title>[Most read|Popular|Trending]</h2><ol @list>",
    );
    site.some(4..=5, HEADLINES, LIST_ITEM);
    site.put(
        "</ol></div><div @advert ?data-slot=sidebar-top><div @small>[Advertisement|Sponsored]</div>\
        <h3>[Weekends away|New homes|Evening classes] in {town}</h3><a @button href=\"/offers\">[Find out more|See offers]</a></div>",
    );
    site.sometimes(
        70,
        "<form @panel action=\"#\"><h2 @panel__title>The {weekday 2} [briefing|digest]</h2><div @form>\
        <input @field type=\"email\" placeholder=\"you@example.com\"><button @button>[Send it to me|Subscribe]</button></div></form>",
    );
    site.put("</aside>");
}
