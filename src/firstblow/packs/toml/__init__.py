"""Reading TOML as people write it, and refusing it with the fault's place."""
