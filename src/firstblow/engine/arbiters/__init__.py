"""What answers the rules' questions: the record, a seeded stream, or every answer in turn."""
