"""Worldographer maps: .wxx files."""
