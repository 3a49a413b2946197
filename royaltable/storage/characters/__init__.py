"""Fate characters in files: other programs', our campaigns' and our own."""
