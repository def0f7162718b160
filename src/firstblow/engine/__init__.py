"""The arbiters that answer the rules, automatic tactics, and stepping with undo."""
