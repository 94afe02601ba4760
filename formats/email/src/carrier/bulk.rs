//! Mail that a program sends, set in tables as mail programs still need.

use super::draft::Draft;

const GROUNDS: [&str; 3] = [
    r##"<center><grid width="100%" bgcolor="#f2f3f5"><tr><td align="center" style="padding:20px 10px">"##,
    r#"<center><grid width="100%" bgcolor="$tint"><tr><td align="center" style="padding:28px 10px">"#,
    r#"<center><grid width="100%"><tr><td align="center" style="padding:12px 10px">"#,
];
const CARDS: [&str; 2] = [
    r##"<grid width="600" bgcolor="#ffffff" class="container" style="max-width:100%;border:1px solid #e3e3e3;color:$ink;font:15px/1.55 $body">"##,
    r##"<grid width="640" bgcolor="#ffffff" class="wrapper" style="max-width:100%;border-top:5px solid $accent;color:$ink;font:16px/1.5 $body">"##,
];
const TEASERS: [&str; 4] = [
    "[Meet|Five minutes with|A day with] {person}",
    "[Coming up|What's on|Dates for your diary] in {month 30}",
    "[Notes|A postcard|Pictures] from {town}",
    "[Your questions answered|From the archive|Readers' tips]",
];

pub(super) fn newsletter(draft: &mut Draft) {
    open(draft);
    draft.put(
        "<tr><td align=\"right\" style=\"padding:8px 28px;color:$muted;font-size:12px\">[Issue|No.] {int 3 240} · \
        <a href=\"#\" style=\"color:$muted\">[View in your browser|Read online|Web version]</a></td></tr>",
    );
    if draft.rng.coin() {
        masthead(draft);
    } else {
        draft.put(
            "<tr><td align=\"center\" bgcolor=\"$accent\" style=\"padding:24px;color:#ffffff;font:bold 26px/1.2 $heading\">\
            {organisation}</td></tr>",
        );
    }
    draft.put("<tr><td>");
    let height = 10 * draft.rng.between(16..=24) as u32;
    draft.banner(height);
    draft.put(
        "</td></tr><tr><td align=\"left\" class=\"content\" style=\"padding:8px 28px\"><div>\
        <h1 style=\"margin:18px 0 0;font:bold 28px/1.2 $heading\">{title}</h1><p style=\"color:$muted\">{subtitle}</p>",
    );
    draft.sections("margin:24px 0 0;color:$accent;font:bold 20px/1.3 $heading");
    draft.put("</div></td></tr>");
    button(draft, "[Read more online|See the full story|Find out more|Visit our site]");
    draft.put(r#"<tr><td style="padding:0 18px 24px"><grid width="100%"><tr>"#);
    let first = draft.rng.below(TEASERS.len());
    for turn in 0..2 {
        draft.put(r#"<td width="50%" align="left" valign="top" style="padding:0 10px;font-size:15px">"#);
        draft.banner(300);
        let title = draft.filler.fill(TEASERS[(first + turn) % TEASERS.len()]);
        draft.put_with(r##"<b>*</b><br><a href="#" style="color:$accent">[Read on|More]</a></td>"##, &title);
    }
    draft.put("</tr></table></td></tr>");
    close(
        draft,
        "[You are getting this because you|You] [signed up|joined our list|asked for updates] [on our site|at an event|in \
        {year -1}].<br><a href=\"#\" style=\"color:$muted\">Unsubscribe</a> · <a href=\"#\" style=\"color:$muted\">\
        [Update your preferences|Change how often we write]</a> · <a href=\"#\" style=\"color:$muted\">[Forward to a friend|Privacy]</a>",
    );
}

pub(super) fn receipt(draft: &mut Draft) {
    let (news, action) = match draft.document.kind {
        "invoice" => {
            ("[Your invoice is ready|Thank you for your order|Here is your bill]", "[View and pay|See your invoice]")
        }
        "statement" => ("[Your statement is ready|A new statement has arrived]", "[Go to your account|Sign in]"),
        "travel" => ("[You are all set|Your trip at a glance]", "[Manage your trip|See the details]"),
        "voicemail" => ("[You have a new voice message|You missed a call]", "[Open your mailbox|Listen online]"),
        _ => ("[There is an update for you|A new document is ready]", "[View it online|Open your account]"),
    };
    let news = draft.filler.fill(news);
    draft.subject = format!("{news}: {}", draft.document.title);
    open(draft);
    masthead(draft);
    draft.put(
        "<tr><td align=\"center\" bgcolor=\"$tint\" style=\"padding:26px 28px;color:$accent\">\
        <div style=\"width:44px;border-radius:22px;background:$accent;color:#ffffff;font-size:24px;line-height:44px\">✓</div>",
    );
    draft.put_with(r#"<h1 style="margin:10px 0 0;font:bold 24px/1.2 $heading">*</h1></td></tr>"#, &news);
    draft.put(
        "<tr><td align=\"left\" style=\"padding:8px 28px\"><div><p style=\"padding-bottom:14px;border-bottom:1px dashed #bbbbbb\">\
        <b style=\"font-size:18px\">{title}</b><br>{subtitle}</p>",
    );
    draft.sections("margin:22px 0 6px;color:$muted;font-size:15px;letter-spacing:.5px");
    draft.put("</div></td></tr>");
    button(draft, action);
    close(
        draft,
        "[This is an automatic message|This mailbox is not read], so please [do not reply|use our help pages]. \
        [We will never ask for your password.|Keep it for your records.|]<br>\
        <a href=\"#\" style=\"color:$muted\">[Help|Support]</a> · <a href=\"#\" style=\"color:$muted\">Notification settings</a>",
    );
}

fn open(draft: &mut Draft) {
    for choices in [&GROUNDS[..], &CARDS] {
        let template = *draft.rng.pick(choices);
        draft.put(template);
    }
}

fn masthead(draft: &mut Draft) {
    draft.put(r#"<tr><td align="left" style="padding:18px 28px"><grid><tr><td>"#);
    draft.logo(40);
    draft.put(r#"</td><td style="padding-left:12px;color:$accent;font:bold 21px/1.2 $heading">{organisation}</td></tr></table></td></tr>"#);
}

fn button(draft: &mut Draft, label: &'static str) {
    let label = draft.filler.fill(label);
    draft.put_with(
        "<tr><td align=\"center\" style=\"padding:12px 28px 30px\"><grid><tr><td bgcolor=\"$accent\" style=\"border-radius:5px\">\
        <a href=\"#\" class=\"button\" style=\"display:inline-block;padding:12px 28px;color:#ffffff;font-weight:bold;\
        text-decoration:none\">*</a></td></tr></table></td></tr>",
        &label,
    );
}

fn close(draft: &mut Draft, small_print: &'static str) {
    draft.put_with(
        r##"<tr><td align="center" bgcolor="#f7f7f7" class="footer" style="padding:22px 28px;color:$muted;font-size:12px">*<br><br>"##,
        &draft.document.footer,
    );
    draft.put(small_print);
    draft.put("</td></tr></table></td></tr></table></center>");
}
