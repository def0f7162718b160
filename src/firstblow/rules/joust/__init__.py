"""Jousts: sealed aims and seats, and no dice."""
