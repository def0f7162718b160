"""The odds of a fight: exact where that is cheap, and simulated otherwise."""
