"""What a campaign keeps about the fight that is open."""
