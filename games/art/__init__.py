"""Draws the deck and the favicon. `python -m games.art` rewrites the files in static/."""
