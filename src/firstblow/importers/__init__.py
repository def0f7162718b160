"""Reading what referees write and paste: fight files and stat blocks."""
