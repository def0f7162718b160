"""The table: a campaign, the fight that is open in it, and the seats around it."""
