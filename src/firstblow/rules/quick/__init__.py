"""Quick combat: one roll for a lopsided fight."""
