"""The odds lab: reports, comparisons, sweeps, balancing and house rules."""
