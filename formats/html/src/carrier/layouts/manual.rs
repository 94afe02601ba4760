//! A page of a documentation site or a help centre.

use crate::carrier::parts::{FEEDBACK, SEARCH};
use crate::carrier::sheet::Styles;
use crate::carrier::site::Site;

pub(super) const STYLES: Styles = &[
    (
        "docs",
        "display:grid;grid-template-columns:210px 1fr 170px;gap:32px;max-width:1360px;margin:0 auto;padding:0 24px|display:block",
    ),
    ("tree", "padding:8px 16px 0 0;border-right:1px solid $line;font-size:14px|border-right:0"),
    ("tree__title", "margin:22px 0 6px;font-size:12px;letter-spacing:1px;text-transform:uppercase"),
    ("tree__link", "display:block;padding:5px 10px;color:$muted"),
    (
        "tree__link--current",
        "display:block;padding:5px 10px;border-radius:$radius;background:$tint;color:$accent;font-weight:600",
    ),
    ("outline", "padding-top:8px;font-size:13px|display:none"),
    ("outline__link", "display:block;padding:4px 0 4px 12px;border-left:2px solid $line;color:$muted"),
    ("callout", "margin:0 0 20px;padding:12px 16px;border-left:4px solid $accent;background:$tint;font-size:15px"),
    (
        "snippet",
        "margin:0 0 20px;padding:14px 16px;border-radius:$radius;background:$dark;color:#e5e7eb;font-size:14px;white-space:pre-wrap",
    ),
    ("pager", "display:grid;grid-template-columns:1fr 1fr;gap:16px;margin-top:24px"),
    ("pager__link", "padding:12px 16px;border:1px solid $line;border-radius:$radius;color:$accent;font-weight:600"),
];

/// The title of each branch, and its pages.
type Tree = [(&'static str, &'static str); 3];

const FOR_DEVELOPERS: Tree = [
    ("[Getting started|Basics]", "[Introduction|Welcome];[Quick start|First steps];Installation;Concepts;Tutorials"),
    (
        "[Guides|How-to]",
        "Configuration;Authentication;[Deployment|Going live];Testing;Logging;[Upgrading|Migration];Webhooks",
    ),
    ("[Reference|Resources]", "Command line;Error codes;[Changelog|Releases];Glossary;Client libraries;Limits"),
];
const FOR_EVERYONE: Tree = [
    ("[Start here|Overview]", "[Welcome|About this site];[What is new|Recent changes];Who to ask;Key terms"),
    (
        "[Topics|Guidance]",
        "[Safety|Staying safe];Payments;[Your data|Records];Equipment;Training;Making a request;Templates",
    ),
    ("[More help|Resources]", "Forms;Troubleshooting;[Archive|Earlier versions];Downloads;[Contacts|Directory]"),
];
const PAGE_LINK: &str = "<li><a @tree__link href=\"/docs/~\" ?data-page=docs-~>*</a></li>";

pub(super) fn set(site: &mut Site) {
    let is_technical = site.document.kind == "api-manual";
    let tree = if is_technical { FOR_DEVELOPERS } else { FOR_EVERYONE };
    site.cookie_banner();
    site.sometimes(25, "<div @promo>[These pages have a new look|Search now covers every guide]. [Tell us what you think|See what changed]</div>");
    site.header(|site| {
        site.navigation(
            4,
            if is_technical {
                "Docs;API;Examples;Blog;Community;Status"
            } else {
                "Guides;Topics;Updates;Community;Support"
            },
        );
        site.put(SEARCH);
    });
    site.put("<div @docs><nav @tree ?aria-label=Documentation>");
    for (number, (title, pages)) in tree.into_iter().enumerate() {
        site.some(1..=1, title, "<h2 @tree__title>*</h2><ul @list>");
        site.some(3..=5, pages, PAGE_LINK);
        if number == 1 {
            site.put("<li><a @tree__link--current href=\"#main\" aria-current=\"page\">{title}</a></li>");
        }
        site.put("</ul>");
    }
    site.put("</nav><main @column id=\"main\">");
    site.breadcrumbs("[Docs|Library];[Guides|Topics]");
    site.put("<article><h1 @title>{title}</h1><div @lead>{subtitle}</div>");
    site.sometimes(
        65,
        "<div @callout role=\"note\"><b>[Note|Tip]</b> [This page describes the current version|Earlier versions are in the \
        archive|Bookmark this page, since printed copies go out of date].</div>",
    );
    if is_technical {
        site.put("<pre @snippet ?data-language=shell><code># [Check your shell|Try it out]<br>$ echo \"[ready|hello|connected]\"</code></pre>");
    }
    site.sections();
    site.put("</article>");
    site.put(FEEDBACK);
    site.put("<nav @pager ?aria-label=Neighbouring pages>");
    site.some(1..=1, tree[0].1, "<a @pager__link rel=\"prev\" href=\"/docs/~\"><div @small>Previous</div>« *</a>");
    site.some(1..=1, tree[2].1, "<a @pager__link rel=\"next\" href=\"/docs/~\"><div @small>Next</div>* »</a>");
    site.put("</nav></main><aside @outline><h2 @tree__title>[On this page|Contents]</h2><ul @list>");
    site.contents("<li><a @outline__link href=\"#~\">*</a></li>");
    site.put("</ul></aside></div>");
    site.footer();
}
