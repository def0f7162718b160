"""Mass combat at 1:20."""
