"""What people see: events and questions as sentences, the roster, and a pack as tables."""
