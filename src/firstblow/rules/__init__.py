"""The game. Each rule is written once and serves play, exact odds and simulation. No I/O."""
