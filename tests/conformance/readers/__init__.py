"""Readers that others wrote, each behind a few functions. None of them knows Undertext."""
