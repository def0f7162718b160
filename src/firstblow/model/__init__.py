"""The things that a fight is made of. No rules and no I/O."""
