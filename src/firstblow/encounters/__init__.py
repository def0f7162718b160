"""Our fight files: from the text to a blueprint, and from that to a roster."""
