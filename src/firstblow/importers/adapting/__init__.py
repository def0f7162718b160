"""From a stat block as it was printed to a member as one pack plays it."""
