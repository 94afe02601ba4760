//! The kinds of site.

mod article;
mod landing;
mod manual;
mod portal;
mod shop;

use undertext_content::Layout;

use super::sheet::Styles;
use super::site::Site;

/// The styles of a layout's own parts, and what writes its body.
type Setter = (Styles, fn(&mut Site));

pub(super) static LAYOUTS: &[(Layout, Setter)] = &[
    (
        Layout::new(
            "article",
            "A news site or a blog, with a byline, a picture, a sidebar and more stories",
            &["article", "paper", "report", "travel-blog", "walking-tour", "bread-recipe", "library-newsletter"],
        )
        .long(),
        (article::STYLES, article::set),
    ),
    (
        Layout::new(
            "shop",
            "A product's page, with pictures, an order form and related goods",
            &["bicycle-page", "headphone-reviews", "kettle-page", "sensor-datasheet", "tent-page"],
        ),
        (shop::STYLES, shop::set),
    ),
    (
        Layout::new(
            "manual",
            "A documentation site, with a tree of pages and a list of contents",
            &["api-manual", "how-to", "policy", "contract", "course-syllabus", "outage-report"],
        )
        .long(),
        (manual::STYLES, manual::set),
    ),
    (
        Layout::new(
            "portal",
            "A page of an account or a public service, with a side menu and a form",
            &[
                "clinic-letter",
                "contract",
                "education",
                "ferry-itinerary",
                "hotel-booking",
                "invoice",
                "message",
                "minutes",
                "public-notice",
                "statement",
                "voicemail",
            ],
        ),
        (portal::STYLES, portal::set),
    ),
    (
        Layout::new(
            "landing",
            "A landing page or a profile, with a wide banner and a contact form",
            &["cv", "proposal", "software-landing-page", "walking-tour", "sales-email"],
        ),
        (landing::STYLES, landing::set),
    ),
];
