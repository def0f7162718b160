"""Turning a pack's tables into the plain fields that the rules use."""
