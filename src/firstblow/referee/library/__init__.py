"""The library's public face. What is here keeps working in every later release, so it is kept small."""
