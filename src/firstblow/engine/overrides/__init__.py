"""Applying the referee's overrides, or saying why one cannot be."""
