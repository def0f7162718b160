"""Reading other people's formats: stat blocks, JSON and spreadsheets."""
