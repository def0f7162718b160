"""Spoils the rules and the tables one place at a time, to see whether a test notices. See docs/architecture.md."""
