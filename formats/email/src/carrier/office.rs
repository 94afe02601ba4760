//! Mail that one person writes to another.

use super::draft::Draft;

const COLUMNS: [&str; 3] = [
    r#"<div dir="ltr" style="padding:12px;color:$ink;font:14px/1.45 $body">"#,
    r#"<div class="WordSection1" style="padding:12px;color:$ink;font:11pt/1.35 $body">"#,
    r#"<div style="max-width:780px;padding:16px;color:$ink;font:15px/1.5 $body">"#,
];
/// What the recipient has asked, and what the sender had answered.
const EARLIER: [&str; 2] = [
    "[Hi|Hello|Morning],<br><br>[Could you|Would you|When you get a moment, can you] [send over|forward|paste in] \
    [the latest version|the full text|what you have so far]? [I can't open the attachment on my phone.|My copy seems to \
    be out of date.|{first_name} was asking, and I could not find it.|I'd like to read it before we speak.]<br><br>\
    [Thanks|Cheers|Many thanks],<br>{recipient}",
    "[Thanks for the nudge.|Sorry for the slow reply.|Good to hear from you.] [I'm waiting on {first_name} for one \
    detail|It needs one more read|I'm away from my desk today], [and will send it on after that|so bear with me|but it is \
    nearly there].<br><br>{sender}",
];
const OPENING: &str = "[Hello|Good afternoon],<br><br>[{person} suggested that I write to you.|We spoke briefly in \
    {town}.|I hope that you are the right person to ask.] [Is there anything in writing yet?|Who is looking after this \
    now?|Has anything changed since we last talked?]<br><br>{recipient}";
const DATES: [&str; 3] =
    ["{weekday -1}, {date -1} at {time}", "{weekday -3}, {date -3} at {time}", "{weekday -7}, {date -7} at {time}"];

pub(super) fn thread(draft: &mut Draft) {
    let document = draft.document;
    if !document.title.starts_with("Re:") {
        draft.subject = format!("{} {}", draft.rng.pick(&["Re:", "RE:"]), document.title);
    }
    open(
        draft,
        "<p>[As promised|Sorry for the wait|No problem], [I have pasted it below|here it is in full]. [Shout if anything is unclear.|See what you think.|]</p>",
    );
    draft.put("<p>[Best|Thanks|Cheers|Speak soon],<br>{sender}<br>{organisation}</p>");
    let (count, is_indented) = (draft.rng.between(1..=3) as usize, draft.rng.below(3) > 0);
    // Mail programs fold a quotation away, so it has no paragraph after which a plant could go.
    for (turn, template) in [EARLIER[0], EARLIER[1], OPENING].into_iter().enumerate().take(count) {
        let [author, reader] = [turn % 2, 1 - turn % 2].map(|side| [&document.recipient, &document.sender][side]);
        let date = draft.filler.fill(DATES[turn]);
        if is_indented {
            draft.put_with(
                r#"<div class="quote_header" style="margin-top:14px">*</div>"#,
                &format!("On {date}, {author} wrote:"),
            );
            draft.put(r#"<blockquote type="cite" style="margin:6px 0 0 6px;padding-left:12px;border-left:2px solid #cccccc;color:$muted">"#);
        } else {
            draft.put(r#"<div style="margin:18px 0 12px;padding-top:8px;border-top:1px solid #cccccc">"#);
            draft.put_with("<b>From:</b> *<br>", author);
            draft.put_with("<b>Sent:</b> *<br>", &date);
            draft.put_with("<b>To:</b> *<br>", reader);
            draft.put("<b>Subject:</b> {title}</div>");
        }
        draft.put("<div>");
        draft.put(template);
        draft.put("</div>");
    }
    (0..count).filter(|_| is_indented).for_each(|_| draft.put("</blockquote>"));
    draft.put("</div>");
    // Like many programs, it names only the first message and the last.
    let last = format!("<{:016x}@example.com>", draft.rng.bits());
    let domain = if count == 2 { document.domain() } else { "example.com".into() };
    let first = if count > 1 { format!("<{:016x}@{domain}>\r\n ", draft.rng.bits()) } else { String::new() };
    draft.headers = format!("In-Reply-To: {last}\r\nReferences: {first}{last}\r\n").into();
}

pub(super) fn signed(draft: &mut Draft) {
    open(
        draft,
        "<p>[Please find below|I have set out below|Below is] [the text that we discussed|a copy for your records|the final \
        wording]. [Do let me know if you have any questions.|I am happy to talk it through.|]</p>",
    );
    draft.put(r#"<p>[Kind regards|Best wishes|With thanks|Regards],</p><div><grid><tr><td valign="top" style="padding-right:14px">"#);
    let size = 4 * draft.rng.between(13..=18) as u32;
    draft.logo(size);
    draft.put(
        "</td><td style=\"padding-left:14px;border-left:2px solid $accent;font-size:13px;line-height:1.5\">\
        <b style=\"color:$accent;font-size:15px\">{sender}</b><br>[Office Manager|Coordinator|Administrator|Team Assistant|\
        Client Services], {organisation}<br>[Mobile|My desk] {phone}<br>",
    );
    draft.put_with(r##"<a href="#" style="color:$accent">*</a>"##, &draft.document.sender_address());
    draft.put("</td></tr></table></div>");
    if draft.rng.coin() {
        draft.put(
            "<div style=\"margin-top:14px;color:#2e7d32;font-size:12px\">[Please think before you print.|My working days \
            are Monday to Thursday.|I work flexibly, and do not expect a reply outside your own hours.]</div>",
        );
    }
    draft.put(
        "<div style=\"margin-top:16px;padding-top:8px;border-top:1px solid #cccccc;color:#6b6b6b;font-size:11px\">\
        This [message|email|communication] [and its attachments are|is] [confidential|private|meant only for the addressee]\
        [ and may be privileged|]. If [it has reached you by mistake|you are not the intended recipient], please [tell the \
        sender|let us know] and [delete it|destroy every copy]. [We scan our mail for viruses, but accept no liability for \
        damage.|Opinions are those of the author alone.|Mail to and from us may be monitored.] [Registered number|Company \
        no.] 0{int 1000000 9999999}.</div></div>",
    );
}

/// A greeting and the document. It leaves the column open.
fn open(draft: &mut Draft, introduction: &'static str) {
    let (document, column) = (draft.document, *draft.rng.pick(&COLUMNS));
    draft.put(column);
    // Such a document greets its reader itself.
    if !["message", "voicemail", "clinic-letter"].contains(&document.kind) {
        let name = document.recipient.split(' ').next().unwrap_or_default();
        let greeting = format!("{} {name},", draft.rng.pick(&["Hi", "Hello", "Dear"]));
        draft.put_with("<p>*</p>", &greeting);
        draft.put(introduction);
    }
    draft.put("<p><b>{title}</b><br>{subtitle}</p>");
    let heading =
        *draft.rng.pick(&["font-size:1em", "font-size:1em;text-decoration:underline", "font-size:1.1em;color:$accent"]);
    draft.sections(heading);
    draft.put_with("<p>*</p>", &document.footer);
}
