"""Runs real agent programs in a sandbox with no network, against a scripted model."""
