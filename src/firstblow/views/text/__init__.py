"""Events, rolls and orders as sentences."""
