"""Findings and bestiaries laid out as tables."""
