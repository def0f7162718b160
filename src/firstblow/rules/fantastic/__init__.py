"""Fantastic combat: the boss."""
