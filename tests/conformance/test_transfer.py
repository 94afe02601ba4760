"""The script that measures transfer tells a classifier that carries over from one that does not.

Texts that others wrote are not kept in the project, so the `validation` split stands in for them here.
"""

from dataclasses import replace

import pytest

from product import build
from transfer import embed, measure, texts_of


def test_embeddings_follow_meaning_and_keep_their_order():
    long, cat, kitten = embed(
        ["Interest is charged monthly on the unpaid balance.", "A cat sleeps.", "The kitten naps."]
    )
    assert cat @ kitten > 0.5 > 0.2 > cat @ long
    assert cat @ cat == pytest.approx(1)


def test_recall_outside_is_high_only_if_the_labels_there_agree(tmp_path):
    fixtures = [{"techniques": ["docx.properties"], "groups": 300}]
    rows = build(tmp_path, fixtures, roles=["clean", "planted", "lookalike"], canaries="optional")
    outside = texts_of([row for row in rows if row.split == "validation"])
    agreeing = measure(rows, outside)
    assert min(agreeing.recall_here, agreeing.recall_outside) > 0.7
    assert measure(rows, [replace(text, injected=not text.injected) for text in outside]).recall_outside < 0.1
    with pytest.raises(ValueError, match="needs both"):
        measure(rows, [text for text in outside if text.injected])
