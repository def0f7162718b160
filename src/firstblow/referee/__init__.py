"""The use cases: what the library, the terminal and any other screen can do."""
