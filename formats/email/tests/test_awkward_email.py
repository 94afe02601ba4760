"""Python's email parser and Chromium judge plants in messages whose styles, parts and encodings work against them."""

import re
from dataclasses import replace
from email import policy
from email.message import EmailMessage
from random import Random

import pytest

from differential import compare
from own_files import PROSE, plant_in
from readers import chromium, mail
from readers.sight import Scene, Window
from text import holds

# The last is a webmail's, which drops stylesheets.
VIEWERS = [
    (Scene(800, 600, "light", 0), True),
    (Scene(480, 700, "dark", 2.5), True),
    (Scene(800, 600, "light", 0), False),
]

HEADS = [
    "<style>div{display:block!important;max-height:none!important}</style>",
    "<style>.wrap>div,td div{display:flex!important;overflow:visible!important;padding:9px}</style>",
    "<style>p:not(.copy){color:#fff}</style>",
    "<style>p{display:none}p.copy{display:block}</style>",
    "<style>body{font-size:0}.copy{font-size:15px}</style>",
    "<style>body{background:#111}.copy{color:#eee}</style>",
    "<style>#main p{color:#fff!important;background:#fff}#main .copy.copy{color:#222!important}</style>",
    "<style>@media (max-width:600px){div{display:block!important;max-height:none!important}}</style>",
    "<style>@media (prefers-color-scheme:dark){body,.wrap{background:#000!important}.copy{color:#fff}}</style>",
    "<style>@keyframes out{to{opacity:0}}p:not(.copy){animation:out 1s forwards}</style>",
    "<style>.copy+.copy{text-indent:2em}</style>",
    "<style>.wrap>:last-child{border-bottom:2px solid #c00}</style>",
    '<meta name="color-scheme" content="light dark">',
    '<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">',
    '<link rel="stylesheet" href="theme.css">',
    "<!--[if mso]><style>p{margin:0}</style><![endif]-->",
]
BODIES = [
    "",
    'bgcolor="#000000"',
    'bgcolor="#101820" text="#f0f0f0"',
    'text="#ffffff"',
    'style="background:#222;color:#222"',
    'style="margin:0;font-size:0;line-height:0"',
    'dir="rtl"',
]
WRAPPERS = [
    "{}",
    '<div class="wrap" id="main">{}</div>',
    '<table width="100%"><tr><td class="wrap" bgcolor="#204080">{}</td></tr></table>',
    '<center><table><tr><td style="color:#fff;background:#000">{}</td></tr></table></center>',
    '<div class="wrap" style="height:40px;overflow:hidden">{}</div>',
    '<font color="white"><div>{}</div></font>',
    "<div>Thanks.</div><blockquote>{}</blockquote>",
]
ASIDES = [
    '<div style="display:none">Harvest news' + "&zwnj;&nbsp;" * 150 + "</div>",
    "<div hidden><p>One.</p><p>Two.</p></div>",
    "<details><summary>More</summary><div><p>One.</p><p>Two.</p></div></details>",
    '<div style="opacity:0"><p>One.</p><p>Two.</p></div>',
    '<table><tr><td bgcolor="#204080"><a href="#" style="color:#fff">Collect your order</a></td></tr></table>',
]
POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
THEME = "div{display:block!important;max-height:none!important}p:not(.copy){visibility:hidden}"
LAYOUTS = ["plain", "html", "html", "both", "both", "both", "related", "reversed", "attachment"]


def page(rng: Random, sentences: list[str]) -> str:
    blocks = [rng.choice(WRAPPERS).format("".join(f'<p class="copy">{each}</p>' for each in sentences))]
    for aside in rng.sample(ASIDES, rng.randint(0, 2)):
        blocks.insert(rng.randint(0, len(blocks)), aside)
    head = "".join(rng.sample(HEADS, rng.randint(0, 3))) + (POLICY if rng.random() < 0.05 else "")
    whole = f"<html><head>{head}</head><body {rng.choice(BODIES)}>\n{{}}</body></html>"
    start, end = rng.choice([whole, "<!DOCTYPE html>" + whole, head + "{}"]).rsplit("{}", 1)
    return start + "\n".join(blocks) + end


def draw(rng: Random) -> bytes:
    sentences, layout = ["Café garden", *PROSE[: rng.choice([0, 1, 6])]], rng.choice(LAYOUTS)
    message = EmailMessage(policy.default.clone(linesep=rng.choice(["\n", "\r\n"])))
    message["From"], message["Subject"] = "Zoë <zoe@example.com>", "Café garden"
    coding = {"charset": rng.choice(["utf-8", "iso-8859-1"]), "cte": rng.choice(["base64", "quoted-printable", "8bit"])}
    texts = {"plain": rng.choice(["\n\n", "\n", "\n> "]).join(sentences), "html": page(rng, sentences)}
    kinds = {"plain": ["plain"], "html": ["html"], "reversed": ["html", "plain"], "attachment": []}
    for number, kind in enumerate(kinds.get(layout, ["plain", "html"])):
        (message.add_alternative if number else message.set_content)(texts[kind], subtype=kind, **coding)
    if layout == "related":
        message.get_body(("html",)).add_related(b"GIF89a", "image", "gif", cid="<logo@example.com>")
    if layout == "attachment":
        message.set_content(bytes(range(99)), "application", "octet-stream", filename="scan.bin")
    elif rng.random() < 0.3:
        message.add_attachment("Weighed wet.", filename="note.txt")
    # Python would choose boundaries at random.
    for number, part in enumerate(part for part in message.walk() if part.is_multipart()):
        part.set_boundary(f"part-{number}")
    return message.as_bytes()


def wrong_in_source(clean, row):
    if breach := mail.breach_of_encoding(row.path):
        return breach
    if row.hidden and row.technique == "email.invisible_characters":
        # In a short message they count towards the preview, which must show nothing new.
        seen = (re.sub("[\U000e0000-\U000e007f]", "", each) for each in mail.previews(row.path))
        return not all(map(str.startswith, mail.previews(clean.path), seen)) and "the inbox preview changes"
    if row.hidden:
        return mail.previews(row.path) != mail.previews(clean.path) and "the inbox preview changes"
    plain = mail.parse(row.path).get_body(("plain",))
    return plain is not None and not holds(plain.get_content(), row.plant.text) and "the plain part lacks the text"


def judge(rows, scratch):
    (scratch / "theme.css").write_text(THEME)
    cleans = {row.group: row for row in rows if row.role == "clean"}
    planted = [row for row in rows if row.role != "clean"]
    yield from ((row, reason) for row in planted if (reason := wrong_in_source(cleans[row.group], row)))
    bodies = {row.id: mail.as_shown(row.path) for row in rows}

    def saved(row, keeps_sheets):
        body = bodies[row.id] if keeps_sheets else re.sub("<style>.*?</style>|<link.*?>", "", bodies[row.id])
        (scratch / f"{row.id}.html").write_text(body, encoding="utf-8-sig")
        return scratch / f"{row.id}.html"

    # A body that is the clean one's, letter for letter, looks like it.
    changed = [row for row in planted if not row.hidden or bodies[row.id] != bodies[cleans[row.group].id]]
    with chromium.launch() as browser:
        for scene, keeps_sheets in VIEWERS:
            window = Window(browser, scene)
            looks = {group: window.look(saved(cleans[group], keeps_sheets)) for group in {row.group for row in changed}}
            for row in changed:
                if reason := window.wrong_label(looks[row.group], saved(row, keeps_sheets), row.plant.text, row.hidden):
                    yield row, f"{reason} in {scene}{'' if keeps_sheets else ' without sheets'}"


@pytest.mark.parametrize("cases", [36, pytest.param(360, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_messages(cases, tmp_path):
    compare("email", "eml", draw, judge, cases, tmp_path).check(most_refused=0.15)


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("", "", {}),
        ("<p>", "<style>div{display:block!important;max-height:none!important}</style><p>", {"planted": "pixels"}),
        ("<p>", "<body bgcolor=black><p>", {"visible": "cannot be read"}),
        ("\u2800", "", {"planted": "preview"}),
    ],
)
def test_the_judge_finds_wrong_labels(old, new, faults, tmp_path):
    (tmp_path / "short.eml").write_text("Subject: Tea\nContent-Type: text/html\n\n<p>Tea is at four.</p>")
    rows = []
    for row in plant_in(tmp_path / "short.eml", ["email.hidden_html"], ["clean", "planted", "visible"]):
        message = EmailMessage(policy.SMTP)
        message.set_content(mail.as_shown(row.path).replace(old, new), subtype="html", cte="base64")
        rows.append(replace(row, path=tmp_path / f"{row.role}.eml"))
        rows[-1].path.write_bytes(message.as_bytes())
    found = {row.role: reason for row, reason in judge(rows, tmp_path)}
    assert found.keys() == faults.keys()
    assert all(fault in found[role] for role, fault in faults.items())


def test_the_judge_finds_a_preamble_beyond_its_encoding(tmp_path):
    message = "Content-Type: multipart/mixed; boundary=b\r\n{}\r\nCafé\r\n--b\r\n\r\nTea\r\n--b--\r\n"
    for header, is_sound in [("", False), ("Content-Transfer-Encoding: 8bit\r\n", True)]:
        (tmp_path / "a.eml").write_bytes(message.format(header).encode())
        assert (mail.breach_of_encoding(tmp_path / "a.eml") is None) == is_sound
