"""A campaign: its party, its fights, and the one that is open."""
