"""markdown-it's reading of Markdown: CommonMark, with GitHub's tables."""

from pathlib import Path

from markdown_it import MarkdownIt

PARSER = MarkdownIt("commonmark").enable("table")


def as_shown(file: Path) -> str:
    page: str = PARSER.render(file.read_text(encoding="utf-8-sig"))
    return f"<!doctype html><body>{page}"
