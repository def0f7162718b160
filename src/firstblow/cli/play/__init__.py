"""A fight at the keyboard: the loop of play, and all that can be typed in it."""
