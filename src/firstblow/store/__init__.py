"""Keeping fights. Nothing here knows a rule, so what was stored stays readable when one changes."""
