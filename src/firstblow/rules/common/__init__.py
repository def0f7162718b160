"""Rules that hold at every scale."""
