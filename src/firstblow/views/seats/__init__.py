"""The fight as each seat may see it."""
