"""Spoils the rules and the shipped tables one place at a time, to see whether a test notices. See docs/testing.md."""
