"""What a side that is left to itself decides."""
