"""A campaign's fights: setting one up, starting it and settling it."""
