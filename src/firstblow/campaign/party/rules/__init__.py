"""The rules of life between fights. Each reads packs, characters and dice, alters none, and says what happens."""
