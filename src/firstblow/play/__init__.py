"""A fight in play. `LiveFight` is the one way to change it."""
