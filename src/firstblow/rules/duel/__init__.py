"""Duels: one against one, with secret tactics and momentum."""
