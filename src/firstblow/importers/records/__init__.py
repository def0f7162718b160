"""Creatures in JSON: the fifth-edition APIs', Foundry's actors and Purple Sorcerer's characters."""
