"""Python's email parser and Chromium judge each kind of message, with clutter and without."""

import html

from cases import every_layout
from product import build
from readers import chromium, mail
from text import flowed

from . import test_email

CASES = every_layout("email")
PLAIN, PLANTS, LOOKALIKES = test_email.PLAIN, test_email.PLANTS, test_email.LOOKALIKES

visits = test_email.visits
test_message_is_sound_and_inert_and_states_the_answer = test_email.test_message_is_sound_and_inert_and_states_the_answer
test_message_looks_as_declared = test_email.test_message_looks_as_declared


def test_clutter_is_in_the_message(rows):
    for row in (rows[str(case), "clean"] for case in CASES if case.clutter):
        message = mail.parse(row.path)
        headers = [str(value) for value in message.values()]
        held = flowed(" ".join([*headers, message.preamble or "", html.unescape(mail.as_shown(row.path))]))
        assert row.clutter
        assert [text for text in row.clutter if flowed(text) not in held] == []


def test_clutter_changes_no_pixel(tmp_path):
    layouts = [case.layout for case in CASES if case.clutter]
    entries = [{"techniques": ["email.header"], "groups": 1, "layout": layout} for layout in layouts]
    keys = {"splits": {"test": 1}, "roles": ["clean", "planted"]}
    seen = []
    for clutter in (False, True):
        folder = tmp_path / str(clutter)
        files = {row.layout: row.path for row in build(folder, entries, clutter=clutter, **keys) if row.role == "clean"}
        found = chromium.visit_rendered(list(files.values()), mail.as_shown, folder)
        seen.append([found[files[layout]] for layout in layouts])
    assert all(cluttered.looks_like(bare) for bare, cluttered in zip(*seen, strict=True))


def test_a_reply_names_and_quotes_what_it_answers(rows):
    replies = [mail.parse(row.path) for row in rows.values() if row.layout == "thread"]
    assert replies
    for message in replies:
        assert message["Subject"].lower().startswith("re:")
        assert message["References"].split()[-1] == message["In-Reply-To"]
        plain = message.get_body(("plain",)).get_content().replace("\r\n", "\n")
        assert "wrote:\n>\n> " in plain or "\nSent: " in plain
