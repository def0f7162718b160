"""The table on the web: a JSON API, and pages that use it."""
