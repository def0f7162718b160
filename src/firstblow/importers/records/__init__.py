"""Creatures in JSON: from the fifth-edition APIs, Improved Initiative, Foundry and Purple Sorcerer."""
