"""The party's people, and their life between fights."""
