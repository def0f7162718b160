"""The names that `firstblow` exports. They keep working in every later release, so they are kept few."""
