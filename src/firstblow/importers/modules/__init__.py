"""A published adventure: its keyed rooms, and the words in them that give creatures."""
