"""Before a game: new characters, imports, random tables and maps."""
