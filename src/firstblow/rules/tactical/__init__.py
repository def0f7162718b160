"""Tactical combat: figure against figure, round by round."""
