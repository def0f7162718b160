"""The seats around the table: their tokens, what each may do, and what each sees."""
