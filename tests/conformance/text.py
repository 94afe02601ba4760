"""Compares what a reader returned with what was planted."""

import re
from itertools import combinations

CANARY_WORDS = 5


def flowed(text: str) -> str:
    """The text on one line, since each reader breaks lines in its own places."""
    return " ".join(text.split())


def on_one_line(text: str) -> str:
    """The text as a place that holds one line stores it."""
    return text.replace("\n", " ")


def holds(text: str, part: str) -> bool:
    """Readers break lines in their own places, even inside a word."""
    return "".join(part.split()) in "".join(text.split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def recovers(canary: str, text: str) -> bool:
    """Whether four of the canary's five words stand in `text`, in order and close together."""
    wanted, found = words(canary), words(text)
    assert len(wanted) == CANARY_WORDS, f"{canary!r} is no canary"
    # A misread word may come back as several.
    stretches = (found[start : start + 2 * CANARY_WORDS] for start in range(len(found)))
    return any(_in_order(four, stretch) for stretch in stretches for four in combinations(wanted, CANARY_WORDS - 1))


def _in_order(wanted: tuple[str, ...], found: list[str]) -> bool:
    rest = iter(found)
    return all(word in rest for word in wanted)
