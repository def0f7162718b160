"""Rule packs: their schema, loading them, and resolving them into what the rules use."""
