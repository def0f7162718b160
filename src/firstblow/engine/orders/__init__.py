"""Applying an order to a figure or a unit, or saying why it cannot be."""
