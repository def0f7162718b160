"""The terminal. A command imports what it needs when it runs, so that the small ones start at once."""
