//! A product's page in a shop.

use crate::carrier::parts::SEARCH;
use crate::carrier::sheet::Styles;
use crate::carrier::site::Site;

pub(super) const STYLES: Styles = &[
    ("product", "display:grid;grid-template-columns:1fr 1fr;gap:44px|display:block"),
    ("product__views", "display:grid;grid-template-columns:repeat(4,1fr);gap:10px;margin-top:10px"),
    ("product__price", "margin-bottom:4px;font-size:30px;font-weight:700"),
    ("product__stock", "margin-bottom:18px;color:#15803d;font-weight:600"),
    ("product__order", "display:grid;grid-template-columns:76px 1fr auto;gap:10px;margin:18px 0 24px"),
    ("product__details", "display:grid;grid-template-columns:1fr 260px;gap:44px|display:block"),
    ("perk", "display:flex;align-items:center;gap:10px;padding:10px 0;border-top:1px solid $line;font-size:15px"),
    ("tabs", "display:flex;gap:28px;margin-top:36px;border-bottom:1px solid $line"),
    ("tabs__tab", "padding:10px 0;color:$muted"),
    ("tabs__tab--current", "padding:10px 0;border-bottom:3px solid $action;font-weight:700"),
    ("tabs__side", "padding-top:28px"),
    ("stars", "color:#b45309;letter-spacing:2px"),
];

const DEPARTMENTS: &str = "[New in|Just arrived];[Home|Household];Kitchen;[Outdoors|Camping];[Electricals|Technology];\
    [Sport|Cycling];Garden;Gifts;Brands;[Sale|Clearance|Offers]";
const RANGES: &str = "{surname} [Classic|Original];{town} [Compact|Mini];{surname} [Pro|Plus|Max];\
    {town} [Everyday|Essential];{surname} [Traveller|Lite];{town} [Studio|Signature]";
const PERKS: &str = "[Tracked|Carbon-neutral] delivery;[Collect from|Try it in] our {town} [shop|store];\
    [Easy returns|Returns by post or in store];[Secure checkout|Pay by card or in instalments];[Gift wrapping|Advice] on request";

pub(super) fn set(site: &mut Site) {
    site.sometimes(
        75,
        "<div @promo ?data-campaign=seasonal>[{month} offers|Members save more|New season, new range]: \
        [shop now|while stocks last|online and in store]</div>",
    );
    site.header(|site| {
        site.put(SEARCH);
        site.put(
            "<a href=\"/account\" ?aria-label=Your account><:icon user></a>\
            <a href=\"/saved\" ?title=Wish list><:icon heart><:label Items you have saved></a>\
            <a @nav__link href=\"/basket\" ?data-count=empty><:icon basket> [Basket|Bag|Cart] ({int 0 3})</a>",
        );
    });
    site.navigation_bar(DEPARTMENTS);
    site.cookie_banner();
    site.put("<main @container id=\"main\">");
    site.breadcrumbs("[Shop|All products];[Best sellers|Featured];[Our range|Catalogue]");
    site.put(
        "<div @product ?data-sku={ref}><div @column><:picture product><div @product__views><:picture product>\
        <:picture product><:picture product><:picture product></div></div><div @column>\
        <span @tag>[Best seller|New|Staff pick]</span><h1 @title>{title}</h1><div @lead>{subtitle}</div>",
    );
    order_form(site);
    site.put(
        "</div></div><nav @tabs ?aria-label=Product information><a @tabs__tab--current href=\"#details\">[Details|Description]</a>\
        <a @tabs__tab href=\"/delivery\">Delivery</a><a @tabs__tab href=\"/questions\">[Questions|Ask us]</a></nav>\
        <div @product__details id=\"details\"><section @column>",
    );
    site.sections();
    site.put(
        "</section><aside @tabs__side><div @panel><h2 @panel__title>[Need advice?|Not sure yet?]</h2>\
        <p>[Ask|Chat to] {first_name} [and the team|in our showroom].</p><a @button--quiet href=\"/chat\">Start a chat</a></div>\
        </aside></div><section @shelf><h2>[Customers also bought|You may also like|Recently viewed]</h2><ul @cards>",
    );
    site.some(
        4..=5,
        RANGES,
        "<li ?data-item=~><:picture goods><h3 @card__title><a href=\"/products/~\">*</a></h3>\
        <div @stars ?aria-label=Customer rating>★★★[★★|★☆|☆☆]</div><b>£{int 9 140}.[00|50|99]</b></li>",
    );
    site.put("</ul></section></main>");
    site.footer();
}

fn order_form(site: &mut Site) {
    // Any other price would contradict the document.
    let document = site.document;
    if document.answer.starts_with(['£', '$', '€']) && document.kind == "product-page" {
        site.put_with("<div @product__price>*</div>", &document.answer);
    }
    site.put("<div @product__stock>[In stock|Available to order|Ready to ship]</div><form action=\"#\"><div @row>");
    site.some(
        2..=3,
        "Standard;Gift boxed;With spares;With care plan",
        "<label @button--quiet><input type=\"radio\" name=\"option\" value=\"~\"> *</label>",
    );
    site.put(
        "</div><div @product__order><input @field type=\"number\" name=\"quantity\" value=\"1\" ?aria-label=Quantity>\
        <button @button ?data-action=add-to-basket>[Add to basket|Add to bag|Buy now]</button>\
        <button @button--quiet ?aria-label=Add to your wish list><:icon heart></button></div></form><ul @list>",
    );
    site.some(3..=4, PERKS, "<li @perk><:icon tick>*</li>");
    site.put("</ul>");
}
